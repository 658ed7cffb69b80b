"""Someone at a browser, doing only what a player can: pressing what the page shows."""

import re
from contextlib import contextmanager, suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 360}
LAPTOP = {"width": 1280, "height": 800}
WECHAT = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 MicroMessenger/8.0.50"
PENDING_TILE = "#discards [aria-busy]"

SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""

# The page ignores a click that comes just after another. A test presses faster than a person, so
# each click is dated a second later than the last, unless it is the second of a real double click.
SPACE_OUT_CLICKS = """{
    let skipped = 0;
    addEventListener("click", (event) => {
        if (event.detail < 2 || event.pointerType === "touch") skipped += 1000;
        Object.defineProperty(event, "timeStamp", {
            value: event.timeStamp + skipped,
            configurable: true,
        });
    }, true);
}"""

LAYOUT_FAULTS = """() => {
    const page = document.documentElement;
    const faults = [];
    if (page.scrollWidth > page.clientWidth) faults.push("scrolls sideways");
    if (page.scrollHeight > page.clientHeight) faults.push("scrolls down");
    for (const node of document.querySelectorAll("button, a, input:not([role=switch]), .switch")) {
        const { width, height, top, right, bottom } = node.getBoundingClientRect();
        if (width && Math.min(width, height) < 43.9) faults.push(`small: ${node.outerHTML}`);
        const isUnderBar = width && top < 43 && !node.closest(".bar, .sr-only");
        if (isUnderBar) faults.push(`over the bar: ${node.outerHTML}`);
        if (right > innerWidth || bottom > innerHeight) faults.push(`cut off: ${node.outerHTML}`);
    }
    return faults;
}"""


class Person:
    def __init__(self, browser, url, name, screen=PHONE, locale="en-GB", **options):
        self.url = url
        self.name = name
        self.touch = screen["width"] < 900
        self.context = browser.new_context(
            viewport=screen, locale=locale, has_touch=self.touch, is_mobile=self.touch, **options
        )
        self.context.set_default_timeout(10_000)
        self.context.add_init_script(SPACE_OUT_CLICKS)
        self.page = self.context.new_page()
        self._waits_for_load = True
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", self._note_policy_violation)

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    @contextmanager
    def before_scripts(self, url):
        """Opens a page on a slow network: its modules arrive only as the block ends."""
        held = []
        self.page.route("**/js/lib/dom.js", lambda route: held.append(route), times=1)
        with self.page.expect_request("**/js/lib/dom.js"):
            self.page.goto(url, wait_until="commit")
        self._waits_for_load = False
        yield
        self._waits_for_load = True
        held.pop().continue_()

    def click(self, target):
        """A page keeps only the last press from before its scripts, so this waits for them."""
        if self._waits_for_load:
            self.page.wait_for_load_state()
        if self.touch:
            target.tap()
        else:
            target.click()

    def button(self, label, within="body"):
        return self[within].get_by_role("button", name=label, exact=True)

    def press(self, label, within="body"):
        self.click(self.button(label, within))

    def follow(self, link, within="body"):
        self.click(self[within].get_by_role("link", name=link, exact=True))

    def press_by_keyboard(self, label):
        """Tab to a button and press Enter."""
        target = self.button(label)
        expect(target).to_be_visible()
        for _ in range(40):
            if target.evaluate("(node) => node === document.activeElement"):
                break
            self.page.keyboard.press("Tab")
        expect(target).to_be_focused()
        self.page.keyboard.press("Enter")

    def sees(self, text, within="body"):
        shown = self[within].get_by_text(text).locator("visible=true")
        expect(shown.and_(self[":not(.sr-only, .sr-only *)"]).first).to_be_visible()

    def is_announced(self, text):
        """With a screen reader."""
        expect(self.page.get_by_role("log")).to_contain_text(text)

    def open_room(self):
        self.page.goto(self.url)
        self["#name"].fill(self.name)
        self.click(self["#new-room button"])
        expect(self["#lobby"]).to_be_visible()
        return self.code

    @property
    def code(self):
        return re.search(r"/r/(\w+)", self.page.url)[1]

    def join(self, code):
        self.page.goto(f"{self.url}/r/{code}")
        self["#name"].fill(self.name)
        self.click(self["#take-seat button"])
        expect(self["#join-screen"]).to_be_hidden()

    def choose(self, name, value=None):
        setting = f"#settings [name={name}]" + (f"[value={value}]" if value else "")
        expect(self["#settings-panel summary"]).to_be_visible()
        if not self[setting].is_visible():
            self.click(self["#settings-panel summary"])
        with self.page.expect_response("**/commands"):
            self.click(self[setting])

    def choose_party(self):
        with self.page.expect_response("**/commands"):
            self.click(self["#style [value=party]"])

    def ready(self):
        self.click(self["#readiness .primary"])

    def compose(self, tiles):
        for tile in tiles:
            self.click(self["#hand .tile"].filter(has_text=tile).first)

    def pun(self, tile, meant):
        self.click(self["#tray .tile"].filter(has_text=tile))
        self.press(meant, "#homophones")

    def move(self, key):
        """Press a button of the tray, or of the ruling, whatever the language."""
        self.click(self[f'#table [data-key="{key}"]:not([aria-disabled])'])

    def lay(self, tiles):
        self.compose(tiles)
        self.move("propose")

    def discard(self, tile):
        expect(self["#moves [data-key=pick], #moves [data-key=discard]"].first).to_be_visible()
        self.compose(tile)
        self.confirm_discard()

    def confirm_discard(self):
        """The tile shows in the pool before the server has it, so this waits for the server."""
        self.move("discard")
        expect(self[PENDING_TILE]).to_have_count(0)

    def dismiss_seal(self):
        """On a busy machine it may have gone by itself."""
        button = self["#ruling [data-key=dismiss]"]
        button.wait_for(state="attached")
        with suppress(PlaywrightTimeout):
            (button.tap if self.touch else button.click)(timeout=3000)

    def set_hidden(self, hidden):
        self.page.evaluate(SET_HIDDEN, hidden)

    def layout_faults(self):
        return self.page.evaluate(LAYOUT_FAULTS)

    def has_tiles(self, region, tiles):
        expect(self[f"{region} .tile:not(.empty)"]).to_have_text(list(tiles))


def sit_down(*people, **settings):
    """The first opens a room with these settings, the rest join, and a round begins."""
    host, *guests = people
    code = host.open_room()
    for name, value in settings.items():
        host.choose(name, None if value is True else value)
    for guest in guests:
        guest.join(code)
    for person in people:
        person.ready()
    for person in people:
        expect(person["#hand"]).to_be_visible()


def vote(yes, *voters):
    for voter in voters:
        voter.move("yes" if yes else "no")
