"""Whole rounds, as friends play them."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, sit_down, vote
from tests.rigging import CAT, PLAIN, THIRD, stack_deck


@pytest.mark.slow
def test_a_phrase_mode_win_with_a_chi(person, server):
    stack_deck(server.data_dir, [PLAIN, CAT, THIRD], wall="了雨鱼饭水茶")
    people = east, south, west = person("East", screen=LAPTOP), person("South"), person("West")
    sit_down(*people, clocks="off")
    east.discard("了")
    west.press("Pass")
    south.lay("上班了")
    east.sees("South wants to chi")
    vote(True, east, west)
    west.has_tiles("#rivals .groups", "上班了")
    south.dismiss_seal()
    south.discard("也")
    east.press("Pass")
    west.press("Pass")
    west.dismiss_seal()
    west.discard("雨")
    east.press("Pass")
    south.compose("我家小猫不想雨")
    south.press("Split")
    south.press("Split")
    south.move("propose")
    vote(True, east, west)
    south.sees("You win!")
    east.sees("South wins!")
    expect(west["#result .score"]).to_have_text(["+14", "+0", "+0"])

    east.press("Ledger")
    expect(east[".ledger-entry"]).to_have_count(2)
    east.press("Close", "#ledger")
    for someone in people:
        someone.ready()
    east.sees("South's turn")
    east.sees("14", "#rivals")


@pytest.mark.slow
def test_a_sentence_with_a_homophone(person, server):
    stack_deck(server.data_dir, ["我家小猫也不想吃雨", PLAIN], wall="了饭水茶")
    east, south = person("东", locale="zh-CN"), person("南", screen=LAPTOP, locale="zh-CN")
    sit_down(east, south, mode="sentence", homophones=True)
    east.lay("我家小猫")
    vote(True, south)
    east.dismiss_seal()
    east.click(east[".own-group"])
    east.compose("也不想吃雨了")
    east.pun("雨", "鱼")
    east.move("explain")
    east["#note"].fill("吃腻了")
    east.move("propose")
    expect(south["#ruling .meaning"]).to_have_text("我家小猫也不想吃鱼了")
    expect(south["#ruling mark"]).to_have_text("鱼")
    south.sees("吃腻了")
    vote(True, south)
    expect(south["#result .seal"]).to_have_text("准")
    expect(south["#result .score"]).to_have_text(["+20", "+0"])


@pytest.mark.slow
def test_a_rejection_after_a_question_leaves_only_a_discard(person):
    east, south = person("<i>East</i>"), person("South")
    sit_down(east, south)
    east.lay("猫上班")
    south.sees("<i>East</i> wants to lay")
    south["#chat-input"].fill("<b>Where?</b>")
    south.press("Send")
    east.sees("<b>Where?</b>", "#chat-messages")
    vote(False, south)
    expect(east["#ruling .seal"]).to_have_text("驳")
    east.dismiss_seal()
    east.sees("Rejected, so you must discard")
    expect(east["#moves button"]).to_have_text(["Discard"])
    east.discard("了")
    south.sees("discarded 了")


@pytest.mark.slow
def test_one_device_covers_hands_and_votes_and_asks_once_for_claims(person):
    device = person("East")
    device.page.goto(device.url)
    device.press("One device")
    for number, name in enumerate(["East", "South", "West"], start=1):
        device[f"#player-{number}"].fill(name)
    device.press("Sit down")
    device.press("Deal")
    device.press("I'm East")
    device.has_tiles("#hand", CAT + "了")

    device.page.reload()
    device.sees("Pass the device to East")
    device.has_tiles("#hand", "")
    device.press("I'm East")
    device.discard("了")
    device.sees("Anyone claiming?")
    device.press("Nobody. I'm South")
    device.has_tiles("#hand", PLAIN + "雨")
    device.discard("雨")
    device.press("East", "#cover")
    device.lay(CAT + "雨")
    device.press("Nobody. I'm West")
    for voter in ("South", "West"):
        device.sees(f"Pass the device to {voter}")
        device.has_tiles("#hand", "")
        device.press(f"I'm {voter}")
        vote(True, device)
    device.sees("East wins!")


@pytest.mark.slow
def test_a_round_can_be_played_by_keyboard_alone(person):
    east, south = person("East", screen=LAPTOP), person("South", screen=LAPTOP)
    sit_down(east, south)
    for tile in CAT + "了":
        east.press_by_keyboard(tile)
    east.press_by_keyboard("Win")
    south.press_by_keyboard("Makes sense")
    east.sees("You win!")
