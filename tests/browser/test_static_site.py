"""The static site, from a first visit to flight mode and an update."""

import gzip
import json
import re
import shutil
import subprocess
import sys
from contextlib import closing
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.people import PENDING_TILE, Person
from tests.servers import PLAIN, ROOT, ServerProcess, environment
from tests.site.building import build_site
from tests.site.file_host import FileHost
from tests.site.scripts import PLAY_A_ROUND, SKIP_PAUSES, running_worker
from tiletell.games.solitaire.dealing import deal
from tiletell.games.solitaire.layout_files import built_in_layout
from tiletell.wiring import CompiledEdition

pytestmark = pytest.mark.slow

PATH = quote("/my games/麻将")
PREPARING = 120_000

SAVED_CHANGES = """async (code) => {
    const folder = document.querySelector("script[data-variant]").src;
    return (await (await import(new URL("saved-rooms.js", folder))).readRoom(code)).changes;
}"""


def visit(browser, url):
    """Until the site is saved and the engine is ready."""
    someone = Person(browser, url, "East", reduced_motion="reduce")
    someone.context.set_default_timeout(30_000)
    someone.page.goto(f"{url}/")
    wait_until_saved(someone)
    return someone


def wait_until_saved(someone):
    expect(someone["#offline-note [data-name=saved]"]).to_be_visible(timeout=PREPARING)
    expect(someone["#engine-status"]).to_be_hidden(timeout=PREPARING)


def start_practice(someone):
    someone.press("Practice")
    someone.press("Start")
    return hand_at_turn(someone)


def hand_at_turn(someone):
    """It passes until the player's own turn, where the table waits."""
    turn, claim = "#moves [data-key=pick]", "#moves [data-key=pass]"
    someone.page.wait_for_url("**/room-word*")
    someone["#hand .tile"].first.wait_for(timeout=PREPARING)
    someone.page.workers[0].evaluate(SKIP_PAUSES)
    while True:
        someone[f"{turn}, {claim}, #readiness .primary"].locator("visible=true").first.wait_for()
        if someone[turn].is_visible():
            return someone["#hand .tile"].all_text_contents()
        someone.page.evaluate(
            "(buttons) => document.querySelector(buttons)?.click()", f"{claim}, #readiness .primary"
        )


@pytest.fixture(scope="module")
def in_flight(browser, static_site):
    """Someone who has visited the home page once. The host is gone, and so is the network."""
    with FileHost(static_site.parent.parent) as host:
        someone = visit(browser, host.url + PATH)
    assert all(path.startswith(f"{PATH}/") for path in host.requested)
    someone.context.set_offline(True)
    someone.context.on("requestfailed", lambda request: note_failure(someone, request))
    with closing(someone.context):
        yield someone


def note_failure(someone, request):
    if request.failure != "net::ERR_ABORTED":  # Its page was left.
        someone.faults.append(f"{request.url}: {request.failure}")


@pytest.fixture
def player(in_flight):
    in_flight.faults.clear()
    in_flight.page.goto(f"{in_flight.url}/index.html?lang=en&script=zh-Hans")
    yield in_flight
    assert in_flight.faults == []


def test_the_download_is_at_most_14_mb_and_names_no_other_host(static_site):
    files = [path for path in static_site.rglob("*") if path.is_file()]
    assert sum(len(gzip.compress(path.read_bytes(), 1)) for path in files) <= 14_000_000
    for page in set(static_site.glob("*.html")) - {static_site / "lost.html"}:
        for address in re.findall(r'(?:href|src)="([^"#?]+)', page.read_text(encoding="utf-8")):
            assert address == "/" or (static_site / address).is_file(), (page.name, address)


def test_pages_show_before_the_engine_and_a_failed_download_says_so(person, static_site):
    with FileHost(static_site) as host:
        host.lets_packs_through.clear()
        newcomer = person("East", host.url, locale="zh-TW", reduced_motion="reduce")
        newcomer.page.goto(host.url)
        newcomer.click(newcomer["[data-opens=practice]"])
        expect(newcomer["#deck option"]).to_have_count(8)
        newcomer.click(newcomer["#practice .close"])
        newcomer.click(newcomer["#learn"])
        expect(newcomer["#hand .next-tap"].first).to_be_visible()
        expect(newcomer["html"]).to_have_attribute("lang", "zh-Hant")
        expect(newcomer["#engine-status progress"]).to_be_visible()
        assert newcomer.layout_faults() == []

        host.cuts_packs_short = True
        host.lets_packs_through.set()
        expect(newcomer["#engine-status"]).to_be_hidden()
        newcomer.page.goto(host.url)
        newcomer.sees("下載失敗", "#engine-status")


def test_an_unfinished_game_is_resumed_and_a_second_tab_follows_it(player, audit):
    audit(player)
    hand = start_practice(player)
    assert player.layout_faults() == []
    player.page.goto(f"{player.url}/")
    player.click(player["#past-rooms"].get_by_role("link", name="Play on").first)
    expect(player["#hand .tile"]).to_have_text(hand)
    player.press("Hint")
    expect(player["#tray .advice"]).to_be_visible()

    with closing(player.context.new_page()) as other:
        other.goto(player.page.url)
        expect(other.locator("#hand .tile")).to_have_text(hand)
        player.press("Menu")
        player.press("End round")
        player.press("End round", "#confirm")
        expect(other.locator("#result")).to_be_visible()

    player.follow("Replay")
    player.press("Share")
    with player.page.expect_download() as download:
        player.follow("Download the record")
    player.follow("Standings")
    player.sees("A draw", "#standings")
    player.page.goto(f"{player.url}/")
    player.follow("Open a record", "footer")
    player["#file"].set_input_files(download.value.path())
    expect(player["#playback"]).to_be_visible()


HOLD_REQUESTS = """() => {
    const send = Worker.prototype.postMessage;
    const held = [];
    Worker.prototype.postMessage = function (message) {
        held.push(() => send.call(this, message));
    };
    window.release = () => {
        Worker.prototype.postMessage = send;
        for (const request of held) request();
    };
}"""


def test_a_discard_is_pending_until_the_engine_has_saved_it(player):
    tile, *_ = start_practice(player)
    player.page.evaluate(HOLD_REQUESTS)
    player.compose(tile)
    player.move("discard")
    player.sees(f"Discarding {tile}…")
    expect(player[PENDING_TILE]).to_have_text(tile)
    player.page.evaluate("release()")
    expect(player[PENDING_TILE]).to_have_count(0)
    expect(player["#announcements"]).not_to_contain_text("back in your hand")


def test_the_same_seeds_and_actions_give_the_same_records_as_on_a_server(player):
    party = {"scoring": "flair", "ending": "last_call", "blanks": 2, "homophones": True}
    rooms = [
        {"game": "word", "bots": ["easy", "normal"], "options": {"deck": "hsk1"}},
        {"game": "word", "bots": ["hard", "normal", "hard"], "options": {"deck": "food", **party}},
        {"game": "classic", "bots": ["easy", "normal", "hard"], "options": {"length": "deal"}},
    ]
    running_worker(player.page).evaluate(SKIP_PAUSES)
    played = [player.page.evaluate(PLAY_A_ROUND, room) for room in rooms]
    saved = [(record["game"], player.page.evaluate(SAVED_CHANGES, code)) for code, record in played]
    command = [sys.executable, "-m", "tests.site.on_server"]
    on_server = subprocess.check_output(command, input=json.dumps(saved), cwd=ROOT, text=True)
    assert json.loads(on_server) == [record for _, record in played]
    assert all(record["actions"] for _, record in played)


def test_the_judge_look_ups_and_my_words(player):
    player.follow("Does it count?", "footer")
    player["#tiles"].fill("我想吃雨")
    player.press("Judge")
    player.sees("chī", "#answer")
    player.press("雨", "#answer")
    player.press("鱼", "#homophones")
    player.sees("An everyday thing to say.", "#answer")
    player["#tiles"].fill("我不有錢")
    player.press("Judge")
    player.sees("我没有钱", "#answer")
    expect(player.button("This should count")).to_have_count(0)

    player.page.goto(f"{player.url}/daily.html?puzzle=7")
    puzzle = CompiledEdition.built_in().puzzles.named("7")
    words = CompiledEdition.built_in().dictionary.words
    word = next(tile for tile in puzzle.tiles if tile in words)
    player["#hand .tile"].filter(has_text=word).first.click(button="right")
    expect(player["#definition"]).to_contain_text(words[word].gloss)
    player.click(player["#look-up .close"])
    player.press("Menu")
    player.follow("My words", "#menu")
    player.sees(word, "main")


def test_one_device_classic_and_solitaire(player):
    player.press("One device")
    for number in (1, 2):
        player[f"#player-{number}"].fill(f"P{number}")
    player.press("Sit down")
    player.press("Deal")
    player.move("uncover")
    expect(player["#hand .tile"]).to_have_count(10)
    player.lay([tile[0] for tile in player["#hand .tile"].all_text_contents()[:3]])
    player.sees("Pass the device")
    player.click(player["[data-key=uncover]:visible"])
    player.move("yes")
    player.sees("Approved", "#ruling")

    player.page.goto(f"{player.url}/")
    player.click(player["[data-opens=classic]"])
    expect(player["[name=company][value=friends]"]).to_have_count(0)
    player.click(player["#classic .primary"])
    expect(player["#hand .tile"].nth(12)).to_be_visible(timeout=30_000)

    player.page.goto(f"{player.url}/solitaire.html?layout=gate&number=7")
    dealt = deal(built_in_layout("gate"), 7)
    for place in dealt.solution[0]:
        player.click(player[f'[data-place="{place}"]'])
    player.press("Menu")
    player.follow("中文")
    expect(player["#deal-line"]).to_contain_text("第 7 号")
    expect(player["[data-place]:visible"]).to_have_count(dealt.board.filled.bit_count() - 2)


def test_a_room_that_is_not_here_leads_home(player):
    player.page.goto(f"{player.url}/room-word.html?code=AB3K7")
    player.sees("This game cannot be opened here")
    player.follow("Home")
    expect(player["#offline-note"]).to_be_visible()


def test_a_room_that_cannot_be_opened_says_why(player):
    player["#name"].evaluate("(field) => field.value = '\\u200b'")
    player.press("Practice")
    player.press("Start")
    player.sees("A name needs", "#join-error")


def teachers_site(folder, data_dir):
    def run(*arguments):
        command = [sys.executable, "-m", "tiletell", *arguments]
        subprocess.run(command, env=environment(data_dir), check=True)

    (data_dir / "words.txt").write_text("咕噜咪\tgūlūmī\ta cat's name", encoding="utf-8")
    run("dictionary", "import", "--publish", data_dir / "words.txt")
    return build_site(folder, "--dictionary", "standard", data_dir=data_dir)


def version_of(page):
    return re.search(r"app-\w+", page.content())[0]


def test_a_servers_copy_outlasts_it_and_an_update_keeps_the_game(browser, static_site, tmp_path):
    folder = shutil.copytree(static_site, tmp_path / "site")
    server = ServerProcess(tmp_path, PLAIN, variables={"TILETELL_OFFLINE_SITE": str(folder)})
    someone = Person(browser, "", "East", reduced_motion="reduce")
    with server, closing(someone.context):
        someone.url = server.url
        someone.page.goto(server.url)
        someone.follow("Practise offline")
        wait_until_saved(someone)
        hand, old = start_practice(someone), version_of(someone.page)

        # Half of an update has been uploaded.
        pack = next(teachers_site(folder, tmp_path).glob("engine/game-*"))
        whole = pack.read_bytes()
        pack.write_bytes(whole[:1000])
        assert try_to_update(someone) == "redundant"
        someone.page.reload()
        expect(someone["#hand .tile"]).to_have_text(hand, timeout=PREPARING)
        assert version_of(someone.page) == old

        pack.write_bytes(whole)
        assert try_to_update(someone) == "activated"
        assert not (folder / old).exists()
        someone["#hand .tile"].first.click(button="right")  # This loads more of the old version.
        expect(someone["#definition"]).to_contain_text(hand[0])

        someone.open_room()
        expect(someone["#players"]).to_contain_text("East")
        server.kill()
        someone.sees("Offline. Reconnecting…")
        expect(someone.button("Practise offline")).to_be_visible()
        someone.page.reload()
        someone.sees("The server cannot be reached")
        someone.click(someone["a.primary"])
        expect(someone["#past-rooms li"]).to_have_count(1)
        assert version_of(someone.page) != old
        someone.follow("Play on")
        expect(someone["#hand .tile"]).to_have_text(hand, timeout=PREPARING)
        assert len(someone.page.evaluate("caches.keys()")) == 2  # Its pages, and its files.
        someone.page.goto(f"{server.url}/offline/judge.html?q={quote('我喜欢咕噜咪')}")
        someone.sees("a cat's name", "#answer")
    assert someone.faults == []


def try_to_update(someone):
    """The state in which the new service worker ends."""
    return someone.page.evaluate("""async () => {
        const registration = await (await navigator.serviceWorker.ready).update();
        const worker = registration.installing ?? registration.waiting;
        while (worker && !["activated", "redundant"].includes(worker.state))
            await new Promise((resolve) => worker.addEventListener("statechange", resolve));
        return worker?.state ?? "redundant";
    }""")
