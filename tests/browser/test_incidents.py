"""The page reports a slow request, a timeout, a removal, and a table that is waiting."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import sit_down, vote
from tests.rigging import CAT, stack_deck

pytestmark = pytest.mark.slow


def set_turn_clock(host, seconds):
    host.choose("clocks", "custom")
    with host.page.expect_response("**/commands"):
        host["#settings [name=turn]"].fill(str(seconds))
        host["#settings [name=turn]"].blur()


def sit_down_with_turn_clock(host, guest, seconds):
    code = host.open_room()
    set_turn_clock(host, seconds)
    guest.join(code)
    for someone in (host, guest):
        someone.ready()


def test_a_claim_tapped_while_more_time_is_on_its_way_is_sent_after_it(person, server):
    stack_deck(server.data_dir, [CAT, "了了你好的是有吃很"])
    east, south = person("East"), person("South")
    sit_down(east, south)
    east.discard("了")
    held = []
    south.page.route("**/actions", lambda route: held.append(route), times=1)
    south.click(south["#hand .offered"])
    south.press("Peng")
    south.sees("Sending 了了了")
    held[0].continue_()
    east.sees("South pengs 了!")


def test_auto_pass_holds_back_once_more_time_is_asked_for(person):
    east, south = person("East"), person("South")
    south.page.clock.install()
    sit_down(east, south)
    south.click(south["#auto-pass"])
    held = []
    south.page.route("**/actions", lambda route: held.append(route), times=1)
    south.page.evaluate("Math.random = () => 1")
    east.discard("了")
    south.press("More time")
    south.page.clock.run_for(2300)
    with south.page.expect_response("**/actions"):
        held[0].continue_()
    expect(south.button("More time")).to_be_hidden()
    south.page.clock.run_for(2300)
    south.lay("你好了")
    east.sees("South wants to chi")
    assert held[0].request.post_data_json["type"] == "wait"


def test_a_sent_chi_says_so_until_it_is_judged(person):
    east, south, west = person("East"), person("South"), person("West")
    sit_down(east, south, west)
    east.discard("了")
    south.lay("你好了")
    for _ in ("before the reload", "after it"):
        south.sees("Sent: 你好了. Waiting for the others.")
        south.has_tiles("#tray", "你好了")
        south.page.reload()
    west.press("Pass")
    vote(True, east, west)
    south.sees("Your turn")
    south.has_tiles("#tray", "")


def test_a_timeout_and_a_removal_are_told_to_all_and_in_the_replay(person):
    east, south = person("East"), person("South")
    sit_down_with_turn_clock(east, south, seconds=2)
    south.sees("East's turn timed out.")
    south.is_announced("East's turn timed out.")
    east.sees("Your turn timed out", "#notices")
    east.press("Menu")
    east.press("Remove South", "#menu")
    east.press("Remove", "#confirm")
    south.sees("The host removed you")
    south.is_announced("The host removed you")
    east.sees("A draw: the host removed South")
    east.follow("Replay")
    east.press("Forward")
    east.sees("East's turn timed out.")


def test_a_timeout_is_told_to_someone_whose_page_was_closed(person):
    east, south = person("East"), person("South")
    sit_down_with_turn_clock(east, south, seconds=3)
    east.sees("Discard")
    table = east.page.url
    east.page.goto("about:blank")
    south.sees("East's turn timed out.")
    east.page.goto(table)
    east.sees("Your turn timed out", "#notices")


def test_a_replay_keeps_its_watcher_present_and_calls_them_back(person):
    east, south = person("East"), person("South")
    sit_down(east, south)
    east.lay(CAT + "了")
    vote(True, south)
    code = east.code
    with east.page.expect_response(f"**/rooms/{code}/events"):
        east.follow("Replay")
    south.ready()
    east.sees("The table is waiting for you.")
    assert east.layout_faults() == []
    east.follow("Back to the table")
    east.ready()
    south.sees("Your turn")


def test_on_one_device_the_cover_also_hides_the_picker_and_what_was_drawn(person):
    table = person("East")
    table.page.goto(table.url)
    table.press("One device")
    table["#player-1"].fill("East")
    table["#player-2"].fill("South")
    table.press("Sit down")
    table.choose("homophones")
    set_turn_clock(table, 4)
    table.ready()
    table.move("uncover")
    table.is_announced("You drew 了")
    table.compose("猫")
    table.click(table["#tray .tile"])
    expect(table["#homophones"]).to_be_visible()
    table.sees("Anyone claiming?")
    expect(table["#homophones"]).to_be_hidden()
    expect(table["#announcements"]).not_to_contain_text("You drew")


def test_a_phrase_is_shown_in_the_traditional_forms_of_its_words(person, server):
    stack_deck(server.data_dir, ["一只猫的头发很长了", "你他好的是有吃很要"])
    east, south = person("East"), person("South", locale="zh-TW")
    sit_down(east, south)
    east.lay("一只猫的头发")
    south.has_tiles("#ruling", "一隻貓的頭髮")
    expect(south["#ruling .meaning"]).to_have_text("一隻貓的頭髮")
