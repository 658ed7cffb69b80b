"""Looking tiles up, the learner's level, My words and the bots' names."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, sit_down
from tests.rigging import stack_deck

pytestmark = pytest.mark.slow

JUNK = "么电球啊呢得过个机"

# Chromium here has no voices. This gives it one that notes what it is asked to say.
VOICE = """
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: "zh-CN", localService: true }];
speechSynthesis.speak = ({ text }) => spoken.push(text);
localStorage.setItem("tiletell.speech", "false");
"""


def hand_tile(someone, tile):
    return someone["#hand .tile"].filter(has_text=tile).first


def centre(target):
    box = target.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def hold(someone, tile, then_drag_to=None):
    """A finger rests on a tile of the hand until it is marked, and then lifts or drags it."""
    session = someone.context.new_cdp_session(someone.page)

    def touch(kind, *points):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    start, end = centre(hand_tile(someone, tile)), centre(hand_tile(someone, then_drag_to or tile))
    touch("touchStart", start)
    someone.page.wait_for_function("() => document.querySelector('.long-pressed, #look-up[open]')")
    if then_drag_to:
        touch("touchMove", end)
    touch("touchEnd")


def close_look_up(someone):
    someone.click(someone["#look-up .close"])
    expect(someone["#definition"]).to_be_empty()


def kept(someone):
    return someone.page.evaluate("JSON.parse(localStorage.getItem('tiletell.words'))")


def download(someone, button):
    with someone.page.expect_download() as saved:
        someone.click(someone[button])
    return saved.value.path()


def test_a_learner_looks_up_plays_reviews_and_moves_their_words(person, server, audit):
    stack_deck(server.data_dir, ["我不有钱猫吃鱼今天", JUNK, JUNK], wall="冷雨雪风")
    learner = person("East")
    learner.context.add_init_script(VOICE)
    learner.page.goto(learner.url)
    learner.press("Practice")
    expect(learner["[name=learner]:checked"]).to_have_value("hsk1")
    learner.click(learner["[name=learner][value=hsk2]"])
    learner.press("Start")
    expect(learner["#rivals .name"]).to_have_text(["Rabbit", "Puppy"])

    learner.compose("我不有")
    hold(learner, "天")
    learner.sees("tiān", "#look-up")
    learner.press("Listen")
    assert learner.page.evaluate("spoken") == ["天"]
    audit(learner)
    close_look_up(learner)
    learner.has_tiles("#tray", "我不有")
    learner.lay("钱")
    learner.sees("我没有钱", "#check")
    learner.press("Go back")
    learner.press("Clear")
    learner.lay("猫吃鱼")
    learner.click(learner["#ruling .tile"].last)
    expect(learner["#look-up .pressed"]).to_contain_text("fish")
    learner.click(learner["#look-up .term"].filter(has_text="to eat"))
    learner.sees("好吃", "#look-up")
    close_look_up(learner)
    learner.page.wait_for_function("() => localStorage['tiletell.words'].includes('猫吃鱼')")

    learner.page.goto(learner.url)
    learner.sees("Player, Rabbit, Puppy")
    learner.follow("My words", ".welcome")
    expect(learner["#entries b"]).to_have_text(["鱼", "吃", "猫", "天"])
    expect(learner["#entries .due.now"]).to_have_count(1)
    audit(learner)
    learner.click(learner["[name=list][value=mistakes]"])
    expect(learner["#entries b"]).to_have_text(["✗ 我不有钱", "✓ 我没有钱"])
    assert "猫[貓]\tmao1\tcat\n" in download(learner, "#pleco").read_text(encoding="utf-8")

    elsewhere = person("East", screen=LAPTOP, locale="zh-TW")
    elsewhere.page.goto(f"{learner.url}/words")
    elsewhere["#file"].set_input_files(download(learner, "#save"))
    expect(elsewhere["#entries b"]).to_have_text(["魚", "吃", "貓", "天"])
    assert kept(elsewhere) == kept(learner)

    with learner.page.expect_request("**/rooms") as opened:
        learner.press("Review deal")
    assert opened.value.post_data_json["options"] == {"deck": "hsk2", "targets": ["天"]}
    learner.lay("今天冷")
    learner.page.wait_for_function("() => localStorage['tiletell.words'].includes('今天冷')")
    assert {word["text"]: word["step"] for word in kept(learner)["words"]}["天"] == 1


def test_the_keyboard_looks_up_and_a_held_tile_can_still_be_dragged(person):
    east, south = person("小兔", screen=LAPTOP), person("South")
    sit_down(east, south, clocks="off")
    expect(south["#rivals .name"]).to_have_text(["小兔"])
    hold(south, "你", then_drag_to="好")
    south.has_tiles("#hand", "他好你的是有吃很要")

    hand_tile(south, "好").press("l")
    south.sees("hǎo", "#look-up")
    hand_tile(east, "猫").click(button="right")
    east.sees("熊猫", "#look-up")
    east.page.keyboard.press("Escape")
    east.discard("猫")
    south.click(south["#look-up-alert"].filter(has_text="Claim 猫?"))
    expect(hand_tile(south, "好")).to_be_focused()

    east["#discards"].press("ArrowLeft")
    east.page.keyboard.press("Enter")
    east.sees("māo", "#look-up")
    assert [word["text"] for word in kept(east)["words"]] == ["猫"]

    south.press("Menu")
    south.follow("My words")
    south.sees("The table is waiting for you.")
    expect(south["#entries b"]).to_have_text(["好"])


def test_on_one_device_a_look_up_goes_with_the_hand_and_is_not_kept(person):
    shared = person("East")
    shared.page.goto(shared.url)
    shared.press("One device")
    shared["#player-1"].fill("East")
    shared["#player-2"].fill("South")
    shared.press("Sit down")
    shared.ready()
    shared.press("I'm East")
    hold(shared, "猫")
    shared.sees("māo", "#look-up")
    shared.set_hidden(True)
    expect(shared["#look-up"]).to_be_hidden()
    expect(shared["#definition"]).to_be_empty()
    assert kept(shared) is None


def test_full_storage_is_reported_and_the_words_can_still_be_saved(person):
    learner = person("East")
    learner.page.goto(f"{learner.url}/rules")
    learner.page.evaluate("""() => {
        for (let size = 1 << 22, key = 0; size > 0; key += 1) {
            try { localStorage.setItem(key, "x".repeat(size)); } catch { size >>= 1; }
        }
    }""")
    hold(learner, "猫")
    learner.sees("cannot store My words")
    learner.page.goto(f"{learner.url}/words")
    learner.sees("cannot store My words", "main")
    saved = json.loads(download(learner, "#save").read_bytes())
    assert [word["text"] for word in saved["words"]] == ["猫"]
