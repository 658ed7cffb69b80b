"""Someone at Firefox or WebKit, on any address. Playwright drives only its own builds of these.

with firefox(folder) as visitor:
    visitor.open(url)
    visitor.press("Practice")
    assert visitor.new_faults() == []
"""

import os
import re
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.people import PHONE, SPACE_OUT_CLICKS

PATIENCE = 30  # Seconds.
PAGE_IS_CHANGING = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.JavascriptException,
    exceptions.StaleElementReferenceException,
)

# Firefox logs every error, even one in a worker or while a page loads.
LOGGED_FAULT = re.compile(r"^JavaScript error: (?:http|blob|, line 0: uncaught).*", re.M)

# WebKit logs none in a driven session, so each page is watched from the first look at it. An error
# before that is known by the page's own message.
TAKE_FAULTS = """() => {
    if (document.readyState === "loading") return [];
    if (!window.faults) {
        const isBroken = document.querySelector("#cannot-start:not([hidden])");
        window.faults = isBroken ? [`${location} cannot start`] : [];
        addEventListener("error", ({ filename, message }) => faults.push(`${filename} ${message}`));
        addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
        addEventListener("securitypolicyviolation", (event) => faults.push(event.blockedURI));
    }
    return faults.splice(0);
}"""

SHOWN = """
    const [selector, text, isExact] = arguments;
    const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    return [...document.querySelectorAll(selector)].filter((node) => {
        if (!top.contains(node) || node.closest(".sr-only, .moving-copy")) return false;
        if (!node.getClientRects().length || getComputedStyle(node).visibility === "hidden")
            return false;
        const names = [node.innerText.trim(), node.getAttribute("aria-label")];
        return isExact ? names.includes(text) : names[0].includes(text);
    });"""

# A driver clicks at a point, so the target must be still, and not under a bar that sticks.
IS_READY_FOR_CLICK = f"""
    const [target] = arguments;
    if (!window.spacesOutClicks) {SPACE_OUT_CLICKS}
    window.spacesOutClicks = true;
    const {{ x, y, width, height }} = target.getBoundingClientRect();
    if (!target.contains(document.elementFromPoint(x + width / 2, y + height / 2)))
        target.scrollIntoView({{ block: "center", inline: "center" }});
    const isMoving = ({{ effect, playState }}) => playState === "running"
        && effect.getTiming().iterations === 1 && effect.target.contains(target);
    return document.readyState === "complete" && !document.getAnimations().some(isMoving);"""


class Visitor:
    """Each step waits until the page shows what it needs. An open dialog hides all behind it."""

    def __init__(self, driver, log=None):
        self.driver = driver
        self._log = log
        self._logged_faults_given = 0
        self._faults = []

    def open(self, url):
        """Loads it anew. WebKit's driver may answer while the old page is still there."""
        self.run("window.isOldPage = true")
        self.driver.get(url)
        has_loaded = "return !window.isOldPage && document.readyState === 'complete'"
        self.wait_until(lambda: self.run(has_loaded), url)

    def run(self, script, *arguments):
        """The script is a function's body. It gives None if the page is left meanwhile."""
        both = f"return [(() => {{ {script} }})(), ({TAKE_FAULTS})()]"
        answer, faults = self.driver.execute_script(both, *arguments) or (None, [])
        self._faults += faults
        return answer

    def wait_until(self, holds, what, seconds=PATIENCE):
        """Gives the first true answer."""
        waiting = WebDriverWait(self.driver, seconds, 0.05, PAGE_IS_CHANGING)
        try:
            return waiting.until(lambda _: holds())
        except exceptions.TimeoutException:
            shown = " ".join(self.run("return document.body.innerText").split())
            raise AssertionError(f"{self.driver.name}: no {what} in: {shown}") from None

    def shown(self, selector, text="", is_exact=False):
        """The matching elements that show now."""
        return self.run(SHOWN, selector, text, is_exact) or []

    def sees(self, text, within="body", seconds=PATIENCE):
        """Gives the first element that matches `within` and has the text."""
        found = self.wait_until(lambda: self.shown(within, text), f"{within} {text}", seconds)
        return found[0]

    def click(self, selector, text="", is_exact=False):
        def has_clicked():
            targets = self.shown(selector, text, is_exact)
            if not targets or not self.run(IS_READY_FOR_CLICK, targets[0]):
                return False
            targets[0].click()
            return True

        self.wait_until(has_clicked, f"{selector} {text} to click")

    def press(self, label, within="body"):
        """A button or a link."""
        self.click(f"{within} :is(button, a):not([aria-disabled=true])", label, is_exact=True)

    def fill(self, selector, text):
        field = self.sees("", selector)
        field.clear()
        field.send_keys(text)

    def compose(self, tiles):
        for tile in tiles:
            self.click("#hand .tile", tile)

    def move(self, key):
        """Press a button of the tray, or of the ruling, whatever the language."""
        self.click(f'#table [data-key="{key}"]:not([aria-disabled])')

    def new_faults(self):
        """Uncaught script errors and breaches of the content policy, since the last call."""
        self.run("")
        logged = LOGGED_FAULT.findall(self._log.read_text("utf-8", "replace") if self._log else "")
        new = self._faults + logged[self._logged_faults_given :]
        self._faults, self._logged_faults_given = [], len(logged)
        return new

    def resize(self, screen):
        """Sets the size of the page, without the window's own bars."""
        wanted = [screen["width"], screen["height"]]
        if self.driver.name == "firefox":  # Its window cannot be as narrow as a phone.
            context = self.driver.current_window_handle
            self.driver.browsing_context.set_viewport(context=context, viewport=screen)
        else:
            bars = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
            self.driver.set_window_size(wanted[0] + bars[0], wanted[1] + bars[1])
        self.wait_until(lambda: self.run("return [innerWidth, innerHeight]") == wanted, wanted)


@contextmanager
def firefox(folder, screen=PHONE):
    """A new profile. The driver's log goes in the folder."""
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.enable_bidi = True
    options.set_preference("ui.useOverlayScrollbars", 1)  # As on a phone.
    log = folder / "firefox.log"
    program = _program(os.environ.get("GECKODRIVER", "geckodriver"))
    with webdriver.Firefox(
        options, webdriver.FirefoxService(program, log_output=str(log))
    ) as driver:
        visitor = Visitor(driver, log)
        visitor.resize(screen)
        yield visitor


@contextmanager
def webkit(folder, screen=PHONE):
    """WebKitGTK, which has Safari's engine, with no stored data. The log goes in the folder."""
    program = _program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    log = folder / "webkit.log"
    # With its usual toolbar, the window cannot be as narrow as a phone.
    (folder / "gtk-3.0").mkdir(exist_ok=True)
    (folder / "gtk-3.0" / "gtk.css").write_text("* { min-width: 0; margin: 0; padding: 0; }")
    with _virtual_display() as display:
        variables = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "LC_ALL": "C.UTF-8",
            "XDG_CONFIG_HOME": str(folder),
        }
        service = webdriver.WebKitGTKService(program, log_output=str(log), env=variables)
        with webdriver.WebKitGTK(options, service) as driver:
            visitor = Visitor(driver)
            visitor.resize(screen)
            yield visitor


@contextmanager
def _virtual_display():
    command = [_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


def _program(*names):
    """A full path, so that Selenium never looks for one to download."""
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        pytest.skip(f"needs {names[0]} on the PATH")
    return path
