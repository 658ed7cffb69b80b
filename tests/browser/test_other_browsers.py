"""The main games in Firefox and in WebKit, which is the engine of Safari and of every iPhone."""

import pytest
from selenium.webdriver import Keys

from tests.browser.damage import DAMAGE, NOT_LOADED, damaging_proxy
from tests.rigging import CAT, PLAIN, stack_deck
from tests.site.file_host import FileHost
from tiletell.games.solitaire.dealing import deal
from tiletell.games.solitaire.layout_files import built_in_layout

pytestmark = pytest.mark.slow

JUNK = "么电球啊呢得过个机"
HAS_FAILED = "return document.querySelector('#engine-status.failed')"
MY_WORDS = "return localStorage.getItem('tiletell.words') ?? ''"


@pytest.mark.parametrize(("first", "second"), [("firefox", "webkit"), ("webkit", "firefox")])
def test_friends_play_a_round_with_votes_and_a_win(visitor_in, server, first, second):
    stack_deck(server.data_dir, [PLAIN, CAT], wall="了雨鱼饭水茶")
    east, south = visitor_in(first), visitor_in(second)
    east.open(server.url)
    east.fill("#name", "East")
    east.press("New room")
    east.click("#settings-panel:not([open]) summary")
    east.click("#settings [name=clocks][value=off]")
    south.open(east.driver.current_url)
    south.fill("#name", "南风")
    south.click("#take-seat button")
    east.sees("南风", "#lobby")
    for someone in (east, south):
        someone.click("#readiness .primary")

    east.sees("Your turn", "#status")
    east.compose("了")
    east.move("discard")
    south.sees("discarded 了")
    south.compose("上班了")
    south.move("propose")
    east.sees("南风 wants to chi")
    east.move("yes")
    south.sees("", ".own-group")
    south.compose("也")
    south.move("discard")
    east.press("Pass")
    east.sees("雨", "#hand")
    east.compose("雨")
    east.move("discard")
    south.sees("discarded 雨")
    south.compose("我家小猫不想雨")
    south.move("propose")
    east.move("yes")
    south.sees("You win!")
    east.sees("南风 wins!")

    south.press("Picture")
    picture = south.sees("", "#picture img")
    south.wait_until(lambda: picture.rect["height"] > 200, "picture")


def test_practice_is_won_with_hints(visitor, server):
    stack_deck(server.data_dir, ["我上班猫吃鱼今天很", JUNK, JUNK], wall="冷雨雪风")
    visitor.open(server.url)
    visitor.press("Practice")
    visitor.click("[name=learner][value=standard]")
    visitor.press("Start")
    visitor.press("Hint")
    visitor.sees("You can win now!")
    visitor.press("More")
    visitor.sees("", "#hand .hinted")
    visitor.press("More")
    visitor.press("Win")
    visitor.sees("You win!")
    visitor.press("Ledger")
    visitor.sees("An everyday thing to say", "#ledger")
    visitor.wait_until(lambda: "猫吃鱼" in visitor.run(MY_WORDS), "sentence in My words")


def test_a_dialog_opens_no_taller_than_its_content(visitor, server):
    """If it shrinks later, its buttons move away from under a press."""
    visitor.open(server.url)
    visitor.press("Practice")
    body, start = visitor.sees("", "#practice .dialog-body"), visitor.sees("", "#bots .primary")
    assert body.rect["y"] + body.rect["height"] - start.rect["y"] - start.rect["height"] < 20


def test_solitaire_is_played_undone_and_kept_through_a_reload(visitor, server):
    dealt = deal(built_in_layout("gate"), 3)
    visitor.open(f"{server.url}/solitaire/gate/3")
    for pair in dealt.solution[:5]:
        for place in pair:
            visitor.click(f'.free[data-place="{place}"]')
    visitor.sees("10", "#score")
    visitor.press("Undo")
    visitor.open(f"{server.url}/solitaire")
    visitor.sees("8", "#score")
    board = dealt.board.play(dealt.solution[:4])[-1]
    free = [int(tile.get_attribute("data-place")) for tile in visitor.shown("#board .free")]
    assert sorted(free) == board.layout.free(board.filled)


def test_the_static_site_deals_gives_a_hint_and_resumes(visitor, static_site):
    with FileHost(static_site) as host:
        visitor.open(host.url)
        visitor.press("One device")
        for number in (1, 2):
            visitor.fill(f"#player-{number}", f"P{number}")
        visitor.press("Sit down")
        visitor.sees("Deal", "#readiness", seconds=120)
        visitor.press("Deal")
        visitor.sees("Pass the device")
        visitor.open(visitor.driver.current_url)
        visitor.sees("Pass the device", seconds=60)

        visitor.open(host.url)
        visitor.press("Practice")
        visitor.press("Start")
        visitor.sees("", "#hand .tile", seconds=60)
        visitor.sees("", "#moves [data-key=pick], #moves [data-key=pass]", seconds=60)
        visitor.press("Hint")
        visitor.sees("", "#tray .advice")
        visitor.open(f"{host.url}/NOTICES.txt")  # Its worker ends before the host does.


def test_an_engine_that_cannot_run_gives_one_message_and_spares_the_guided_hand(
    visitor, static_site
):
    with FileHost(static_site) as host, damaging_proxy(host.url) as proxy:
        [worker] = static_site.glob("*/js/site/worker.js")
        proxy.replaced = {f"/{worker.relative_to(static_site)}": "throw new Error('Too old')"}
        visitor.open(proxy.url)
        visitor.sees("The game cannot run here", "#engine-status")
        visitor.sees("", "#offline-note [data-name=failed]")
        assert not visitor.shown("#cannot-start")
        visitor.click("#learn")
        visitor.sees("", "#hand .next-tap")
        visitor.wait_until(lambda: visitor.run(HAS_FAILED), "failure")
        visitor.click("#hand .next-tap")
        assert not visitor.shown("#cannot-start, #engine-status")

        visitor.open(f"{proxy.url}/judge.html")
        visitor.wait_until(lambda: visitor.run(HAS_FAILED), "failure")
        visitor.fill("#tiles", f"猫吃鱼{Keys.ENTER}")
        visitor.sees("The game cannot run here", "#engine-status")


def test_a_file_that_fails_gets_a_message(visitor, server):
    """Each engine reports these failures with different events."""
    with damaging_proxy(server.url) as proxy:
        for damage, (path, text) in DAMAGE.items():
            proxy.replaced = {path: text}
            visitor.open(f"{proxy.url}/nowhere")
            visitor.wait_until(lambda: visitor.shown("#cannot-start", NOT_LOADED), damage)
    assert visitor.new_faults() != []


@pytest.mark.parametrize(
    "call", ["setTimeout(find, 0, '#none')", "Promise.resolve('#none').then(find)"]
)
def test_the_driver_notices_a_script_error(visitor, server, call):
    visitor.open(f"{server.url}/nowhere")
    visitor.run(f"import('/static/js/lib/dom.js').then(({{ find }}) => {call})")
    visitor.wait_until(lambda: "has no #none" in "".join(visitor.new_faults()), "fault")
