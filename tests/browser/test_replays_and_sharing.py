"""Replays, records, pictures, standings and the gallery."""

import base64

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, sit_down, vote
from tests.rigging import PLAIN, stack_deck

pytestmark = pytest.mark.slow

NOTE = "<b>Fish</b> again?"


@pytest.fixture
def friends(person, server):
    stack_deck(server.data_dir, ["我家小猫也不想吃了", PLAIN], wall="风雨水茶")
    people = person("East", permissions=["clipboard-read", "clipboard-write"]), person("South")
    sit_down(*people, homophones=True, clocks="off")
    return people


def win_with_a_pun(east, south):
    east.discard("风")
    south.press("Pass")
    south.discard("雨")
    east.compose("我家小猫也不想吃雨了")
    east.pun("雨", "鱼")
    east.press("Explain")
    east["#note"].fill(NOTE)
    east.press("Win")
    vote(True, south)
    east.sees("You win!")


def copied(someone):
    someone.sees("Copied")
    return someone.page.evaluate("navigator.clipboard.readText()")


def test_a_replay_steps_plays_and_reviews_from_any_seat(friends, person):
    east, south = friends
    win_with_a_pun(east, south)
    east.follow("Replay")
    east.has_tiles("#replay-hand", "我家小猫也不想吃了风")
    east.press("Forward")
    east.sees("East discarded 风")
    east.click(east["#seats input"].last)
    east.has_tiles("#replay-hand", PLAIN)
    east.press("Review")
    for _ in range(len(PLAIN)):
        east.press("Next mark")
        if east["#caption"].get_by_text("gave the win to East").count():
            break
    east.sees("Discarding 雨 gave the win to East")
    assert east.layout_faults() == []
    east.press("Share")
    east.press("Copy a link to this moment")

    stranger = person("Stranger", screen=LAPTOP)
    stranger.page.goto(copied(east))
    stranger.sees("South drew 雨")
    stranger.press("Play")
    stranger.sees(NOTE, "#step-card")
    stranger.sees("East wins!")
    east.press("Close", "#share")
    east.follow("‹ The table")
    east.sees("You win!")


def test_a_record_is_downloaded_and_opened_again_unless_it_is_damaged(friends, tmp_path):
    east, south = friends
    win_with_a_pun(east, south)
    south.follow("Replay")
    south.press("Share")
    with south.page.expect_download() as download:
        south.follow("Download the record")
    download.value.save_as(record := tmp_path / "record.json")
    (damaged := tmp_path / "damaged.json").write_bytes(
        record.read_bytes().replace("风".encode(), "雪".encode(), 1)
    )

    south.follow("Open a record", "#share")
    south["#file"].set_input_files(damaged)
    south.sees("The record is damaged at move 1")
    south["#file"].set_input_files(record)
    south.sees("East drew 风")


def test_a_picture_the_standings_and_the_room_on_the_home_page(friends):
    east, south = friends
    win_with_a_pun(east, south)
    south.press("Chat and react")
    south.press("Brilliant!")
    east.sees("Brilliant!", "#reactions")

    east.press("Picture")
    picture = east["#picture img"]
    expect(picture).to_have_attribute(
        "alt", f"East wins!, 我家小猫也不想吃雨了, meaning 我家小猫也不想吃鱼了, {NOTE}"
    )
    expect(picture).to_have_js_property("naturalWidth", 1080)
    with east.page.expect_download() as download:
        east.follow("Save")
    shown = base64.b64decode(picture.get_attribute("src").split(",")[1])
    assert download.value.path().read_bytes() == shown

    south.press("Standings", "#result")
    expect(south["#standings .players li .score"]).to_have_text(["18", "0"])
    expect(south["#standings .chart:not(.swatch) polyline"]).to_have_count(2)
    south.sees("East · Cheers: 1")
    south.press("Close", "#standings-dialog")
    south.press("Menu")
    south.press("Leave the room")
    south.press("Leave", "#confirm")
    south.sees("East, South", "#past")
    expect(south["#past a"]).to_have_text(["Replays"])
    south.follow("Replays")
    south.sees("The table's favourite")


def test_an_onlooker_follows_the_round_and_sees_no_hand_or_code(friends, person):
    east, south = friends
    east.press("Menu")
    east.press("Onlookers")
    east.press("Copy link", "#onlookers")
    television = person("Television", screen=LAPTOP)
    television.page.goto(copied(east))
    for dialog in ("#onlookers", "#menu"):
        east.press("Close", dialog)
    television.sees("East's turn")
    expect(television["#table .tile"]).to_have_count(0)
    assert east.code not in television.page.content() + television.page.url
    win_with_a_pun(east, south)
    television.sees("East wins!")
    television.sees(NOTE)
    television.follow("Round 1")
    television.sees("East drew 风")
