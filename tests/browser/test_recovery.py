"""Lost connections, reloads, double clicks and absent players."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, sit_down, vote
from tests.rigging import CAT, PLAIN, stack_deck
from tests.servers import ServerProcess

pytestmark = pytest.mark.slow


def test_the_page_says_it_is_offline_then_catches_up_after_a_restart(person, own_server):
    east, south = person("East", own_server.url), person("South", own_server.url)
    sit_down(east, south)
    own_server.kill()
    south.sees("Offline")
    own_server.start()
    expect(east["#notices"]).to_be_empty()
    east.discard("了")
    south.sees("East discarded 了")
    expect(south["#notices"]).to_be_empty()


def test_a_move_made_while_the_database_is_down_counts_once_it_is_back(person, postgres, tmp_path):
    stack_deck(tmp_path)
    variables = {"TILETELL_DATABASE_URL": postgres.new_database()}
    with ServerProcess(tmp_path, variables=variables) as server:
        east, south = person("East", server.url), person("South", server.url)
        sit_down(east, south)
        postgres.crash()
        try:
            with east.page.expect_response(lambda response: response.status == 503):
                east.compose("了")
                east.move("discard")
        finally:
            postgres.start()
        south.sees("East discarded 了")
        expect(east["#notices"]).to_be_empty()


def test_a_hidden_tab_shows_the_present_state_on_return(person):
    east, south = person("East"), person("South")
    sit_down(east, south)
    south.set_hidden(True)
    east.discard("了")
    east.sees("Waiting for claims")
    south.set_hidden(False)
    south.sees("East discarded 了")


def hold_events_until_polling(someone, times=None):
    someone.page.route("**/events", lambda _never_answered: None, times=times)
    with someone.page.expect_request(lambda request: "?after=" in request.url):
        someone.page.reload()


def test_long_polling_takes_over_when_events_are_held_back(person):
    east, south = person("East"), person("South")
    sit_down(east, south)
    hold_events_until_polling(south)
    east.discard("了")
    south.sees("East discarded 了")


def test_a_page_that_fell_back_to_polling_tries_the_stream_again(person):
    east, south = person("East"), person("South")
    south.page.clock.install()
    sit_down(east, south)
    hold_events_until_polling(south, times=1)
    south.page.clock.fast_forward(16_000)
    with south.page.expect_response("**/events"):
        east.discard("了")
    south.sees("East discarded 了")


def test_double_clicks_make_one_room_and_one_deal(person):
    east, south = person("East", screen=LAPTOP), person("South", screen=LAPTOP)
    posts = []
    east.page.on("request", lambda request: request.method == "POST" and posts.append(request.url))
    east.page.goto(east.url)
    east["#name"].fill("East")
    east.button("New room").dblclick()
    expect(east["#lobby"]).to_be_visible()
    assert sum(post.endswith("/rooms") for post in posts) == 1
    south.join(east.code)
    east.ready()
    south.ready()
    east.lay(CAT + "了")
    vote(True, south)
    east.button("Next round").dblclick(delay=40)
    south.button("Next round").dblclick(delay=40)
    east.sees("South's turn")
    east.sees("Round 2")


def test_an_arrangement_outlasts_a_rivals_move_and_a_reload(person):
    east, south = person("East"), person("South", screen=LAPTOP)
    sit_down(east, south)
    south.button("你", "#hand").drag_to(south.button("好", "#hand"))
    south.button("要", "#hand").press("Shift+ArrowLeft")
    south.compose("他很好")
    south.press("Explain")
    south.page.keyboard.type("Half a thou")
    east.discard("了")
    south.sees("East discarded 了")
    expect(south["#note"]).to_be_focused()
    for _ in ("before the reload", "after it"):
        expect(south["#note"]).to_have_value("Half a thou")
        south.has_tiles("#tray", "他很好")
        south.has_tiles("#hand", "你的是有吃要了")
        south.page.reload()


def test_a_device_clock_eight_hours_off_shows_the_same_countdown(person):
    east, south = person("East"), person("South")
    south.page.clock.set_system_time(time.time() + 8 * 3600)
    sit_down(east, south)
    east.press("Menu")
    east.press("Pause", "#menu")
    south.sees("East paused the clocks")
    shown = east["#dock .clock"].inner_text()
    assert 60 < int(shown) <= 90
    expect(south["#dock .clock"]).to_have_text(shown)


def test_the_enter_that_confirms_a_pinyin_candidate_sends_no_form(person):
    east = person("East", screen=LAPTOP)
    east.page.goto(east.url)
    east["#name"].fill("小满")
    east.page.evaluate("addEventListener('submit', () => { window.sent = true; }, true)")
    safari = {"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": 229, "text": "\r"}
    east.context.new_cdp_session(east.page).send("Input.dispatchKeyEvent", safari)
    assert east.page.evaluate("window.sent") is None
    east["#name"].press("Enter")
    east.sees("小满", "#players")


def test_a_rejoin_code_moves_a_seat_to_another_browser(person):
    east, wechat, safari = person("East"), person("South"), person("South")
    sit_down(east, wechat)
    wechat.press("Menu")
    wechat.click(wechat["#rejoin-panel summary"])
    expect(wechat["#rejoin-code"]).not_to_be_empty()
    safari.page.goto(east.page.url)
    safari.click(safari["#join-screen summary"])
    safari["#rejoin-input"].fill(wechat["#rejoin-code"].inner_text())
    safari.press("Rejoin")
    safari.has_tiles("#hand", PLAIN)
    wechat.sees("has moved to another browser")


def test_the_table_goes_on_without_a_player_who_left(person):
    east, south, west = person("East"), person("South"), person("West")
    sit_down(east, south, west)
    west.press("Menu")
    west.press("Leave the room")
    west.press("Leave", "#confirm")
    east.sees("Left: West. They have no vote.")
    east.press("End round", "#notices")
    east.press("End round", "#confirm")
    south.sees("A draw")
    east.ready()
    south.ready()
    expect(east["#rivals .name"]).to_have_text(["South"])


def test_auto_pass_passes_unless_the_tile_is_wanted(person):
    east, south = person("East"), person("South")
    south.page.clock.install()
    sit_down(east, south)
    south.click(south["#auto-pass"])
    south.press("Tiles", "#tray")
    south.press("猫", "#tile-set")
    south.press("Close", "#tile-set")
    east.discard("了")
    south.sees("Your turn")
    south.discard("雨")
    east.press("Pass")
    east.discard("猫")
    south.sees("East discarded 猫")
    south.page.clock.run_for(2300)
    south.lay("你好猫")
    east.sees("South wants to chi")


TIMES_A_MOVING_TILE_TAKES_TAPS = """async () => {
    document.querySelector("#hand .drawn").click();
    const animations = document.getAnimations();
    const piece = document.querySelector("#tray .piece");
    return [5, 20, 50, 100, 200].filter((moment) => {
        for (const animation of animations) animation.currentTime = moment;
        const { x, y, width, height } = piece.getBoundingClientRect();
        return piece.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
}"""


def test_a_tile_on_its_way_takes_no_tap_from_the_buttons_that_it_crosses(person):
    east, south = person("East"), person("South")
    sit_down(east, south)
    east.sees("Your turn")
    assert east.page.evaluate(TIMES_A_MOVING_TILE_TAKES_TAPS) == []
    east.click(east["#tray .tile"])
    east.has_tiles("#tray", "")
