"""A page keeps what is done before its scripts have run. One that cannot start says why."""

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.damage import DAMAGE, NOT_LOADED, damaging_proxy
from tests.browser.people import WECHAT, Person
from tests.servers import ROOT

pytestmark = pytest.mark.slow

RECORD = ROOT / "tests" / "releases" / "0.1.0" / "records.jsonl"


def test_a_form_sent_before_its_script_arrives_is_answered(person):
    ann = person("Ann")
    for send in (lambda: ann.press("Judge"), lambda: ann.page.keyboard.press("Enter")):
        with ann.before_scripts(f"{ann.url}/judge"):
            ann["#tiles"].fill("猫吃鱼")
            send()
            expect(ann.button("Judge")).to_have_attribute("aria-busy", "true")
        ann.sees("chī", "#answer")
        expect(ann["[aria-busy]"]).to_have_count(0)


def test_the_last_early_press_acts_once_with_what_was_typed(person):
    ann = person("Ann")
    posted = []
    ann.page.on("request", lambda request: request.method == "POST" and posted.append(request.url))
    with ann.before_scripts(ann.url):
        ann["#name"].fill("Ann")
        for label in ("Practice", "New room", "New room"):
            ann.press(label)
    ann.sees("Ann", "#players")
    assert posted.count(f"{ann.url}/api/v1/rooms") == 1
    ann.page.goto(ann.url)
    expect(ann["#name"]).to_have_value("Ann")


def test_a_file_chosen_before_the_script_arrives_is_opened(person):
    ann = person("Ann")
    with ann.before_scripts(f"{ann.url}/replay"):
        ann["#file"].set_input_files(RECORD)
    expect(ann["#playback"]).to_be_visible()


def test_an_early_press_still_asks_before_it_removes(teacher):
    teacher.page.goto(f"{teacher.url}/admin/d/standard")
    teacher.follow("Words", "aside")
    first = teacher["#many [name=text]"].first
    word = first.input_value()
    with teacher.page.expect_event("dialog") as asked, teacher.before_scripts(teacher.page.url):
        teacher.page.on("dialog", lambda question: question.dismiss())
        first.check()
        teacher.press("Remove")
    assert asked.value.message == "Remove these entries from the draft?"
    teacher.page.reload()
    expect(first).to_have_value(word)


def test_a_file_that_fails_gets_a_message_and_reloading_recovers(browser, server, audit):
    with damaging_proxy(server.url) as proxy:
        ann = Person(browser, proxy.url, "Ann")
        for path, text in DAMAGE.values():
            proxy.replaced = {path: text}
            ann.page.goto(f"{ann.url}/nowhere")
            ann.sees(NOT_LOADED, "#cannot-start")
            expect(ann["#too-old:visible, #wechat-tip:visible"]).to_have_count(0)
        audit(ann)
        proxy.replaced = {}
        with ann.page.expect_event("load"):
            ann.press("Reload")
        ann.press("Menu")
        ann.sees("Sound", "#menu")
        expect(ann["#cannot-start"]).to_be_hidden()
        ann.context.close()


def test_an_old_browser_in_wechat_is_told_in_its_language(person):
    ann = person("Ann", locale="zh-TW", user_agent=WECHAT)
    ann.context.add_init_script("delete Object.hasOwn")
    ann.page.goto(f"{ann.url}/rules")
    ann.sees("版本太舊", "#cannot-start")
    ann.sees("在微信", "#cannot-start")
    expect(ann["#load-failed"]).to_be_hidden()


def test_an_apps_own_script_and_a_later_error_give_no_message(browser, server):
    ann = Person(browser, server.url, "Ann")
    with ann.context:
        ann.context.add_init_script("document.onreadystatechange = () => WeixinJSBridge.call()")
        ann.page.goto(f"{ann.url}/nowhere")
        ann.press("Menu")
        fail = "import('/static/js/lib/dom.js').then(({ find }) => setTimeout(find, 0, '#none'))"
        with ann.page.expect_event("pageerror", lambda error: "#none" in error.message):
            ann.page.evaluate(fail)
        assert any("WeixinJSBridge" in fault for fault in ann.faults)
        expect(ann["#cannot-start"]).to_be_hidden()


def test_a_room_without_javascript_says_that_it_needs_it(person, server):
    room = httpx.post(f"{server.url}/api/v1/rooms", json={"name": "Bo"}).json()
    ann = person("Ann", java_script_enabled=False)
    ann.page.goto(f"{ann.url}/r/{room['code']}")
    expect(ann["noscript p"]).to_be_visible()
    assert "needs JavaScript" in ann["noscript p"].inner_text()


def test_an_apps_own_module_that_never_loads_holds_no_press(person):
    ann = person("Ann")
    with ann.before_scripts(ann.url):
        ann.press("Practice")
        ann.page.evaluate("document.head.insertAdjacentHTML('beforeend', '<script type=module>')")
    ann.sees("Start", "#practice")
