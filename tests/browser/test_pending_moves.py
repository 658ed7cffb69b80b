"""A player's own move shows at once, marked as pending, and is taken back if it is refused."""

import pytest
from playwright.sync_api import expect

from tests.browser.games.test_classic import SCATTERED, start
from tests.browser.held_moves import HeldMoves
from tests.browser.people import LAPTOP, PENDING_TILE, sit_down
from tests.browser.test_sounds_and_display import CLACK, RECORD_TONES
from tests.rigging import CAT, stack_wall

pytestmark = pytest.mark.slow

WITHOUT_CAT = "我家小也不想上班了"
TRIES = 12

RETRY_AT_ONCE = """{
    const later = setTimeout;
    window.setTimeout = (run, delay) => later(run, delay === 1000 ? 0 : delay);
}"""
RECORD_FLIGHTS = """() => {
    window.flights = [];
    new MutationObserver((changes) => {
        const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
        flights.push(...added.filter((node) => node.matches?.(".moving-copy")));
    }).observe(document.body, { childList: true });
}"""
PLACES = """() => {
    const parts = document.querySelectorAll("#discards .tile, #tray, #moves button, #hand .tile");
    return [...parts].map((node) => JSON.stringify(node.getBoundingClientRect()));
}"""
PLACES_AT_REST = f"""async () => {{
    await Promise.allSettled(document.getAnimations().map(({{ finished }}) => finished));
    return ({PLACES})();
}}"""
# The bots soon move on, so the places are read in the task that confirms the discard.
NOTE_PLACES_WHEN_CONFIRMED = f"""() => {{
    window.confirmed = new Promise((resolve) => {{
        const note = () => resolve({{ places: ({PLACES})(), flights: flights.length }});
        new MutationObserver(note).observe(document.querySelector("{PENDING_TILE}"), {{
            attributeFilter: ["aria-busy"],
        }});
    }});
}}"""
SAME_MOMENT_CLICKS = """() => {
    window.clicked = [];
    document.addEventListener("click", (event) => {
        clicked.push(event.target.dataset.key);
        Object.defineProperty(event, "timeStamp", { value: 1e9 });
    }, true);
}"""


@pytest.fixture
def table(person):
    east, south = person("East"), person("South")
    east.page.add_init_script(RECORD_TONES)
    east.page.add_init_script(RETRY_AT_ONCE)
    sit_down(east, south)
    east.page.evaluate(RECORD_FLIGHTS)
    return east, south, HeldMoves(east)


def send_discard(someone, tile):
    someone.compose(tile)
    someone.move("discard")
    someone.sees(f"Discarding {tile}…")


def chat(someone, text):
    someone.press("Chat and react")
    someone["#table-chat-input"].fill(text)
    someone.press("Send")


def test_a_discard_is_in_the_pool_at_once_and_confirming_it_moves_nothing(table):
    east, south, held = table
    send_discard(east, "猫")
    expect(east[PENDING_TILE]).to_have_text("猫")
    expect(east[PENDING_TILE]).to_have_css("outline-style", "dashed")
    east.has_tiles("#hand", WITHOUT_CAT)
    east.has_tiles("#tray", "")
    east.is_announced("Discarding 猫…")
    south.has_tiles("#discards", "")
    places = east.page.evaluate(PLACES_AT_REST)

    held.take().continue_()
    east.sees("Waiting for claims on 猫")
    expect(east["#discards .tile"]).to_have_css("outline-style", "solid")
    assert east.page.evaluate(PLACES_AT_REST) == places
    south.press("Pass")
    east.sees("South's turn")
    assert east.page.evaluate("flights.length") == 1
    assert east.page.evaluate("tones").count(CLACK) == 1


def test_a_pushed_view_leaves_a_discard_pending_until_the_one_that_has_it(table):
    east, south, held = table
    send_discard(east, "猫")
    chat(south, "Hurry up")
    east.sees("Hurry up", "#reactions")
    expect(east[PENDING_TILE]).to_have_text("猫")
    east.has_tiles("#hand", WITHOUT_CAT)

    move = held.take()
    reply = move.fetch()
    east.sees("Waiting for claims on 猫")
    expect(east[PENDING_TILE]).to_have_count(0)
    south.press("Pass")
    east.sees("South's turn")
    with east.page.expect_event("requestfinished", lambda request: request == move.request):
        move.fulfill(response=reply)
    east.sees("South's turn")
    east.has_tiles("#discards", "猫")
    assert east.page.evaluate("flights.length") == 1


def test_a_refused_discard_returns_to_its_place_and_can_be_made_again(table):
    east, south, held = table
    send_discard(east, "猫")
    held.refuse("Your teacher has paused the game.")
    expect(east["#toast"]).to_have_text("Your teacher has paused the game.")
    east.is_announced("Your teacher has paused the game.")
    east.is_announced("猫 is back in your hand.")
    east.has_tiles("#hand", CAT + "了")
    east.has_tiles("#discards", "")
    east.sees("Your turn")

    send_discard(east, "猫")
    held.take().continue_()
    south.sees("East discarded 猫")


def test_a_discard_that_comes_too_late_gives_way_to_the_one_that_was_stored(table):
    east, _, held = table
    send_discard(east, "猫")
    move = held.take()
    move.fetch(post_data=move.request.post_data_json | {"tile": "了"})
    east.has_tiles("#discards", "了")
    east.has_tiles("#hand", CAT)
    expect(east[PENDING_TILE]).to_have_count(0)
    move.continue_()
    east.is_announced("That moment has passed")


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_server_is_asked_again_and_at_last_the_tile_returns(table, status):
    east, _, held = table
    send_discard(east, "猫")
    for _ in range(TRIES - 1):
        held.refuse("Too busy.", status)
    east.is_announced("Not sent yet. Trying again…")
    expect(east[PENDING_TILE]).to_have_text("猫")
    held.refuse("Too busy.", status)
    expect(east["#toast"]).to_have_text("Too busy.")
    east.has_tiles("#hand", CAT + "了")
    east.has_tiles("#discards", "")


def test_a_discard_stays_pending_through_a_lost_connection(table):
    east, south, held = table
    send_discard(east, "猫")
    held.take().abort()
    east.is_announced("Not sent yet. Trying again…")
    east.compose("上班")
    expect(east[PENDING_TILE]).to_have_text("猫")
    held.take().continue_()
    south.sees("East discarded 猫")
    expect(east[PENDING_TILE]).to_have_count(0)
    east.has_tiles("#tray", "上班")


def test_a_reload_forgets_a_discard_that_never_arrived(table):
    east, _, _ = table
    send_discard(east, "猫")
    east.page.reload()
    east.has_tiles("#hand", CAT + "了")
    east.has_tiles("#discards", "")


def test_a_double_click_discards_once_and_presses_nothing_else(person):
    east, south = person("East", screen=LAPTOP), person("South")
    sit_down(east, south)
    held = HeldMoves(east)
    east.compose("猫")
    box = east.button("Discard 猫").bounding_box()
    east.page.evaluate(SAME_MOMENT_CLICKS)
    east.page.mouse.move(box["x"] + box["width"] - 12, box["y"] + box["height"] / 2)
    for count in (1, 2):
        east.page.mouse.down(click_count=count)
        east.page.mouse.up(click_count=count)
        east.sees("Discarding 猫…")
    assert east.page.evaluate("clicked") == ["discard", "tiles"]
    expect(east["#tile-set"]).to_be_hidden()
    held.take().continue_()
    south.sees("East discarded 猫")
    assert held.routes == []


def test_by_keyboard_and_without_motion_nothing_flies_and_the_focus_goes_to_the_hand(person, audit):
    east, south = person("East", screen=LAPTOP, reduced_motion="reduce"), person("South")
    sit_down(east, south)
    east.page.evaluate(RECORD_FLIGHTS)
    held = HeldMoves(east)
    east.compose("猫")
    east.press_by_keyboard("Discard 猫")
    expect(east[PENDING_TILE]).to_have_text("猫")
    expect(east["#hand .tile"].first).to_be_focused()
    assert east.page.evaluate("flights.length + document.getAnimations().length") == 0
    audit(east)
    held.refuse("No.")
    east.has_tiles("#hand", CAT + "了")
    assert east.page.evaluate("flights.length") == 0


def test_on_one_device_a_dragged_tile_is_pending_and_then_the_hand_is_covered(person):
    device = person("East", screen=LAPTOP)
    device.page.goto(device.url)
    device.press("One device")
    for number, name in enumerate(["East", "South"], start=1):
        device[f"#player-{number}"].fill(name)
    for label in ("Sit down", "Deal", "I'm East"):
        device.press(label)
    device.has_tiles("#hand", CAT + "了")
    held = HeldMoves(device)
    device.button("猫", "#hand").drag_to(device["#pool"])
    expect(device[PENDING_TILE]).to_have_text("猫")
    device.has_tiles("#hand", WITHOUT_CAT)
    held.take().continue_()
    device.sees("Anyone claiming?")
    device.has_tiles("#hand", "")
    expect(device[PENDING_TILE]).to_have_count(0)


def test_a_classic_discard_is_pending_is_taken_back_and_is_confirmed_in_place(person, server):
    stack_wall(server.data_dir, ["CCC 1111m 99m 23s 456s", *SCATTERED])
    ann = person("Ann")
    start(ann)
    expect(ann["#hand .tile"]).to_have_count(14)
    faces = "(tiles) => tiles.map((tile) => tile.dataset.face)"
    dealt = ann["#hand .tile"].evaluate_all(faces)
    held = HeldMoves(ann)

    def send():
        ann.click(ann['#hand [data-face="9m"]'].first)
        ann.move("discard")
        ann.sees("Discarding 9 of characters…")
        expect(ann[PENDING_TILE]).to_have_attribute("data-face", "9m")
        expect(ann["#hand .tile:visible"]).to_have_count(13)

    send()
    held.refuse("No.")
    ann.is_announced("9 of characters is back in your hand.")
    expect(ann["#discards .tile"]).to_have_count(0)
    assert ann["#hand .tile"].evaluate_all(faces) == dealt

    send()
    places = ann.page.evaluate(PLACES_AT_REST)
    ann.page.evaluate(RECORD_FLIGHTS)
    ann.page.evaluate(NOTE_PLACES_WHEN_CONFIRMED)
    held.take().continue_()
    assert ann.page.evaluate("confirmed") == {"places": places, "flights": 0}


def test_ready_a_vote_and_a_pass_stay_pressed_while_other_views_arrive(person):
    east, south, west = person("East"), person("South"), person("West")
    code = east.open_room()
    for guest in (south, west):
        guest.join(code)
    held = HeldMoves(south)

    def is_pending(label):
        expect(south.button(label)).to_have_attribute("aria-busy", "true")
        expect(south.button(label)).to_have_css("outline-style", "dashed")

    south.ready()
    for someone in (east, west):
        someone.ready()
    expect(south["#players .tag.good"]).to_have_count(2)
    is_pending("Ready")
    held.take().continue_()

    east.lay("我家小猫")
    south.move("yes")
    west.move("yes")
    south.sees("1 of 2 voted")
    is_pending("Makes sense")
    held.take().continue_()

    for someone in (east, south):
        someone.dismiss_seal()
    east.discard("了")
    south.press("Pass")
    is_pending("Pass")
    held.refuse("No.")
    expect(south.button("Pass")).not_to_have_attribute("aria-busy", "true")
