"""Solitaire, as one person plays it."""

import json
import re
from copy import copy
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAPTOP, PHONE, SIDEWAYS
from tiletell.errors import Refusal
from tiletell.games.solitaire.dealing import deal, shuffle
from tiletell.games.solitaire.layout_files import NAMES, built_in_layout

FREE = "(tiles) => tiles.map((tile) => Number(tile.dataset.place)).sort((a, b) => a - b)"


def open_deal(someone, name, number):
    someone.page.goto(f"{someone.url}/solitaire/{name}/{number}")
    expect(someone["#move-count"]).not_to_be_empty()
    return deal(built_in_layout(name), number)


def take(someone, *pairs):
    for pair in pairs:
        for place in pair:
            someone.click(someone[f'[data-place="{place}"]'])


def shows(someone, board):
    expect(someone["[data-place]:visible"]).to_have_count(board.filled.bit_count())
    assert someone[".free[data-place]"].evaluate_all(FREE) == board.layout.free(board.filled)
    expect(someone["#move-count"]).to_have_text(str(len(board.moves())))


def resume_a_lost_game(someone, can_shuffle):
    """The browser is given a game of random moves that has got stuck. Gives its last board."""
    chance, start = Random(1), deal(built_in_layout("gate"), 1).board
    while True:
        board, steps = start, []
        while moves := board.moves():
            steps.append({"pair": chance.choice(moves)})
            board = board.take(steps[-1]["pair"])
        if board.filled and is_shufflable(board) == can_shuffle:
            break
    saved = {"layout": "gate", "number": 1, "steps": steps, "done": len(steps), "elapsed": 9000}
    someone.page.goto(someone.url)
    keep = "(games) => localStorage.setItem('tiletell.solitaire.games', games)"
    someone.page.evaluate(keep, json.dumps([saved]))
    someone.follow("Solitaire")
    someone.sees("No move is left.")
    return board


def is_shufflable(board):
    try:
        return bool(shuffle(board, Random(1)))
    except Refusal:
        return False


@pytest.mark.slow
def test_pairs_are_taken_undone_and_kept_through_a_reload(person):
    ann = person("Ann")
    dealt = open_deal(ann, "gate", 3)
    boards = dealt.board.play(dealt.solution[:3])
    take(ann, (dealt.solution[0][0], dealt.solution[1][0]))
    shows(ann, boards[0])
    take(ann, [dealt.solution[1][0]], *dealt.solution[:3])
    expect(ann["#score"]).to_have_text("6")
    ann.press("Undo")
    ann.page.goto(f"{ann.url}/solitaire")
    shows(ann, boards[2])
    ann.press("Redo")
    shows(ann, boards[3])


@pytest.mark.slow
def test_a_whole_board_is_cleared_on_a_phone_across_a_restart(person, own_server, audit):
    ann = person("Ann", url=own_server.url)
    dealt = open_deal(ann, "turtle", 1)
    audit(ann)
    for number, board in enumerate(dealt.board.play(dealt.solution)[:-1]):
        if number == 30:
            own_server.kill()
            own_server.start()
            ann.page.reload()
        shows(ann, board)
        take(ann, dealt.solution[number])
    ann.sees("144 points in")
    audit(ann)
    ann.press("New game", "#message")
    expect(ann["[data-best=turtle]"]).to_contain_text("Best")
    audit(ann)
    ann.click(ann["[value=bird]"])
    ann["#number"].fill("12")
    ann.press("Start")
    shows(ann, deal(built_in_layout("bird"), 12).board)
    assert ann.page.url.endswith("/solitaire/bird/12")


@pytest.mark.slow
def test_a_stuck_board_is_rewound_or_shuffled(person, audit):
    ann = person("Ann")
    stuck = resume_a_lost_game(ann, can_shuffle=True)
    audit(ann)
    ann.press("Shuffle", "#message")
    expect(ann["#message"]).to_be_hidden()
    left = ann["[data-place]:visible"].evaluate_all("(all) => all.map((one) => one.dataset.face)")
    assert sorted(left) == sorted(filter(None, stuck.faces))
    ann.press("Can I still win?")
    ann.sees("Yes, you can still win.")

    ann.press("Undo")
    shows(ann, stuck)
    ann.press("How far back?")
    ann.sees("This board cannot be cleared.")
    ann.press("Rewind")
    ann.press("Can I still win?")
    ann.press("Show a safe pair")
    expect(ann[".hinted"]).to_have_count(2)


@pytest.mark.slow
def test_where_no_shuffle_can_help_it_says_so_and_offers_to_undo(person):
    ann = person("Ann")
    stuck = resume_a_lost_game(ann, can_shuffle=False)
    ann.press("Shuffle", "#message")
    ann.sees("No shuffle can help.")
    shows(ann, stuck)
    ann.press("Undo", "#message")
    expect(ann["[data-place]:visible"]).to_have_count(stuck.filled.bit_count() + 2)


@pytest.mark.slow
def test_the_keyboard_reaches_every_free_tile_and_hints_come_one_by_one(person):
    ann = person("Ann", screen=LAPTOP)
    board = open_deal(ann, "fish", 2).board
    keys, reached, hinted = ann.page.keyboard, [], set()
    ann['#board [tabindex="0"]'].focus()
    for _ in board.layout.free(board.filled):
        keys.press("ArrowRight")
        reached += ann[":focus"].evaluate_all(FREE)
    assert sorted(reached) == board.layout.free(board.filled)
    for _ in board.moves():
        keys.press("h")
        hinted.add(tuple(ann[".hinted"].evaluate_all(FREE)))
    assert hinted == set(board.moves())
    keys.press("Enter")
    keys.press("Enter")
    ann.is_announced("Tiles left: 142.")
    expect(ann["#board .free:focus"]).to_have_count(1)
    keys.press("u")
    shows(ann, board)


@pytest.mark.slow
def test_blocked_tiles_ignore_the_pointer_and_a_click_greys_them(person, audit):
    ann = person("Ann", screen=LAPTOP)
    open_deal(ann, "turtle", 1)
    blocked, free = ann['[data-place="1"]'], ann['[data-place="0"]']
    for tile, reacts in ((blocked, False), (free, True)):
        before = tile.screenshot()
        tile.hover()
        assert (tile.screenshot() != before) is reacts
    blocked.click()
    expect(ann["#board.greying"]).to_be_visible()
    expect(ann["#board [aria-pressed=true]"]).to_have_count(0)

    ann.press("Menu")
    ann.click(ann["[value=words]"])
    expect(ann["#board .word"]).to_have_count(136)
    audit(ann)
    ann.page.keyboard.press("Escape")
    audit(ann)


@pytest.mark.slow
def test_a_pause_hides_the_board_and_stops_the_clock(person):
    ann = person("Ann")
    ann.page.clock.install()
    take(ann, open_deal(ann, "gate", 1).solution[0])
    ann.page.clock.fast_forward(60_000)
    ann.press("Pause")
    expect(ann["#board"]).to_be_hidden()
    ann.page.clock.fast_forward(600_000)
    ann.press("Resume", "#message")
    expect(ann["#time"]).to_have_text(re.compile("^1:"))
    ann.press("Menu")
    ann.press("Restart", "#menu")
    ann.press("Restart", "#confirm")
    expect(ann["#time"]).to_have_text("0:00")
    expect(ann["#score"]).to_have_text("0")


@pytest.mark.slow
@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS])
def test_on_a_phone_the_controls_fit_and_tiles_can_be_a_fingers_width(person, screen):
    ann = person("Ann", screen=screen)
    for name in NAMES:
        open_deal(ann, name, 1)
        assert [fault for fault in ann.layout_faults() if "data-place" not in fault] == []
        if ann["#zoom"].get_attribute("aria-pressed") == "false":
            assert ann["#board .tile"].first.bounding_box()["width"] >= 28
            ann.press("Zoom")
        assert ann["#board .tile"].first.bounding_box()["width"] >= 44


@pytest.mark.slow
def test_two_windows_on_one_deal_keep_in_step(person):
    ann = person("Ann")
    dealt = open_deal(ann, "gate", 3)
    other = copy(ann)
    other.page = ann.context.new_page()
    open_deal(other, "gate", 3)
    boards = dealt.board.play(dealt.solution[:3])
    for moves, (window, watcher) in enumerate([(ann, other), (other, ann), (ann, other)]):
        take(window, dealt.solution[moves])
        shows(watcher, boards[moves + 1])
    other.page.close(run_before_unload=True)
    ann.page.reload()
    shows(ann, boards[3])


@pytest.mark.slow
def test_a_reload_keeps_a_pause_and_a_layouts_own_address_resumes_its_game(person):
    ann = person("Ann")
    take(ann, open_deal(ann, "gate", 3).solution[0])
    ann.press("Pause")
    ann.page.goto(f"{ann.url}/solitaire/turtle")
    expect(ann.page).to_have_url(re.compile(r"/solitaire/turtle/\d+"))
    ann.page.goto(f"{ann.url}/solitaire/gate")
    expect(ann["#message"]).to_contain_text("Paused")
    expect(ann["#score"]).to_have_text("2")


@pytest.mark.slow
def test_the_oldest_of_too_many_games_is_dropped_with_a_message(person):
    ann = person("Ann")
    ann.page.goto(ann.url)
    begun = {"layout": "fish", "steps": [{"pair": [0, 1]}], "done": 0, "elapsed": 1}
    games = json.dumps([{**begun, "number": number} for number in range(50)])
    ann.page.evaluate("(games) => localStorage.setItem('tiletell.solitaire.games', games)", games)
    dealt = open_deal(ann, "gate", 3)
    expect(ann["#toast"]).to_be_empty()
    take(ann, dealt.solution[0])
    ann.sees("dropped: Fish, deal 49")


COVERS_THE_GAME = """(node) => [...document.querySelectorAll("#frame, #tools")].some((part) => {
    const [a, b] = [node, part].map((one) => one.getBoundingClientRect());
    return a.left < b.right && b.left < a.right && a.top < b.bottom - 1 && b.top < a.bottom - 1;
})"""


@pytest.mark.slow
@pytest.mark.parametrize("screen", [PHONE, SIDEWAYS], ids=["upright", "sideways"])
def test_no_tip_or_card_covers_the_board_or_the_tools(person, screen):
    ann = person("Ann", screen=screen)
    open_deal(ann, "gate", 3)
    expect(ann["#tip"]).to_be_visible()
    ann.button("Undo").tap(force=True)
    assert not any(ann[part].evaluate(COVERS_THE_GAME) for part in ("#tip", "#toast"))
    resume_a_lost_game(ann, can_shuffle=True)
    assert not ann["#message"].evaluate(COVERS_THE_GAME)


LEAST_SHOWN = """(above) => {
    const tiles = [...document.querySelectorAll("[data-place]")].map((node, place) => (
        { place, z: Number(node.style.getPropertyValue("--z")), box: node.getBoundingClientRect() }
    ));
    const steps = [...Array(10).keys()].map((step) => (step + 0.5) / 10);
    return Math.min(...tiles.map(({ place, z, box }) => {
        const beside = tiles.filter((one) => one.z > z && !above[place].includes(one.place));
        const points = steps.flatMap((x) =>
            steps.map((y) => [box.x + x * box.width, box.y + y * box.height]));
        const hides = ({ box: b }, [x, y]) =>
            b.left < x && x < b.right && b.top < y && y < b.bottom;
        return points.filter((point) => !beside.some((one) => hides(one, point))).length;
    }));
}"""


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_most_of_a_free_tile_shows_however_tall_its_neighbours(person, name):
    ann = person("Ann", screen=LAPTOP)
    open_deal(ann, name, 1)
    places = built_in_layout(name).places
    above = [[n for n, other in enumerate(places) if one.overlaps(other)] for one in places]
    assert ann.page.evaluate(LEAST_SHOWN, above) >= 55
