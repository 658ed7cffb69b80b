"""The review queue and the ledger."""

import html
import io
import re
from datetime import UTC, datetime

import pytest
from openpyxl import load_workbook

from tests.clients import API, create, join, ok, refusal, start
from tests.curation.review.ledgers import Ruling, save
from tests.rigging import stack_deck
from tests.waiting import eventually
from tests.web.curators import STANDARD
from tiletell.curation.editions.editing import Editor
from tiletell.curation.editions.entries import Entry
from tiletell.curation.review import queue as review_queue
from tiletell.storage import curation
from tiletell.web.admin import judges
from tiletell.web.api import practice


def rule_on(site, tiles, yes, note=""):
    stack_deck(site.data_dir, [tiles + "一二三四五六", "七八九十百千万个位"])
    east, south = start(site.http)
    east.act("lay", tiles=tiles, note=note)
    if yes is not None:
        south.act("vote", yes=yes)
    return east.code


def queue(curator, page=f"{STANDARD}/review"):
    return re.findall(r'name="meaning" value="(.*?)"', curator.page(page).text)


def test_the_queue_ranks_disagreements_by_rooms_and_a_curator_settles_them(site, curator):
    for tiles, yes in [
        ("们们们", True),
        ("我上班", False),
        ("我上班", False),
        ("我很好", True),
        ("的吗们", False),
        ("们的吗", None),
    ]:
        rule_on(site, tiles, yes, note="<i>Why not</i>")
    player = create(site.http, bots=["easy"])
    player.post("/appeals", {"tiles": "吗的们"})
    assert queue(curator) == ["我上班", "们们们", "吗的们"]
    assert html.escape("<i>Why not</i>") in curator.page(f"{STANDARD}/review").text
    assert site.library.draft("standard").number == 0
    for meaning, outcome in [("我上班", "block"), ("们们们", "accept"), ("吗的们", "dismiss")]:
        curator.send(f"{STANDARD}/review", meaning=meaning, outcome=outcome)
    assert queue(curator) == []
    curator.send(f"{STANDARD}/publish")
    grades = [
        site.http.post(f"{API}/judge", json={"tiles": text}).json()["grade"]
        for text in ("我上班", "们们们", "吗的们")
    ]
    assert grades == ["plausible", "plausible", "rejected"]


def test_the_queue_says_what_is_left_and_catches_up_in_the_background(site, curator, monkeypatch):
    def say(*meanings):
        save(site.rooms.store, *(Ruling(meaning, 1, (meaning,)) for meaning in meanings))

    def shown():
        return curator.page(f"{STANDARD}/review").text

    monkeypatch.setattr(review_queue, "STEPS_IN_A_VISIT", 0)
    say("们们们", "吗的们", "我上班")
    first = curator.page(f"{STANDARD}/review")
    page = first.text
    assert first.headers["Refresh"] == "2"
    assert ("Rooms still to be read: 3" in page, "Nothing is waiting" in page) == (True, False)
    eventually(lambda: "not complete" not in shown())
    assert queue(curator) == ["们们们", "吗的们"]
    ok(site.http.post(f"{API}/appeals", json={"tiles": "的吗们"}))
    assert "Phrases still to be checked: 1" in shown()
    eventually(lambda: queue(curator) == ["们们们", "吗的们", "的吗们"])


def test_exports_have_each_ruling_once_when_a_batch_ends_among_equal_times(
    site, curator, monkeypatch
):
    def notes(path, column):
        return [row.split(",")[column] for row in curator.page(path).text.splitlines()[1:]]

    monkeypatch.setattr(curation, "RULINGS_IN_A_BATCH", 2)
    monkeypatch.setattr(judges, "BALLOTS_EXPORTED", 5)
    times = {("A", 1): 9, ("B", 2): 5, ("A", 2): 5, ("C", 1): 5, ("B", 1): 5, ("D", 1): 1}
    rulings = [
        Ruling(*key, ("我上班",), note="room {} number {}".format(*key), at=at)
        for key, at in times.items()
    ]
    save(site.rooms.store, *rulings)
    newest_first = [ruling.note for ruling in rulings]
    assert notes("/admin/ledger.csv", 6) == newest_first
    assert notes("/admin/judges/ballots.csv", 2) == newest_first[:5]
    sheet = load_workbook(io.BytesIO(curator.page("/admin/ledger.xlsx").content)).active
    assert [cell.value for cell in sheet["G"]] == ["note", *newest_first]


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_an_export_that_cannot_read_the_ledger_is_an_error_and_not_a_short_file(
    site, curator, kind
):
    with site.engine.begin() as connection:
        connection.exec_driver_sql("ALTER TABLE votes RENAME TO hidden")
    assert curator.page(f"/admin/ledger.{kind}").status_code == 503


def test_the_ledger_is_searched_and_exported_without_open_ballots(site, curator):
    rule_on(site, "们们们", True, note="=100% sure")
    rule_on(site, "我上班", False)
    rule_on(site, "们的吗", None)
    page = curator.page("/admin/ledger", q="%").text
    assert ("们们们" in page, "我上班" in page) == (True, False)
    _, *rows = curator.page("/admin/ledger.csv").text.splitlines()
    assert sorted(row.split(",", 2)[2] for row in rows) == [
        "1,phrase,们们们,们们们,'=100% sure,1,0,accepted,vote,,,",
        "1,phrase,我上班,我上班,,0,1,rejected,vote,,,",
    ]


def test_a_dismissal_is_shown_listed_undone_and_ended_by_a_new_appeal(site, curator):
    player, dismissed = create(site.http, bots=["easy"]), f"{STANDARD}/review/dismissed"
    ok(player.post("/appeals", {"tiles": "吗的们"}))
    for bring_back in (
        lambda: curator.send(dismissed, meaning="吗的们"),
        lambda: ok(player.post("/appeals", {"tiles": "吗的们"})),
    ):
        page = curator.send(f"{STANDARD}/review", meaning="吗的们", outcome="dismiss")
        assert re.search("“吗的们” is dismissed.*Undo", page.text, re.DOTALL)
        assert (queue(curator), queue(curator, dismissed)) == ([], ["吗的们"])
        bring_back()
        assert (queue(curator), queue(curator, dismissed)) == (["吗的们"], [])


def test_what_a_player_counts_anyway_is_marked_for_the_curators(site, curator):
    stack_deck(site.data_dir, ["我想吃鱼们们们吗的", "七八九十百千万个位"], wall="们雨")
    player = create(site.http, bots=["easy"])
    player.act("ready")
    phrases = [{"tiles": tiles} for tiles in ("我想吃鱼", "们们们", "吗的们")]
    player.act("win", phrases=phrases, anyway=True)
    site.wait(1)
    assert queue(curator) == ["们们们", "吗的们"]
    assert "Self-approved in practice" in curator.page(f"{STANDARD}/review").text
    assert '"tag">Self-approved' in curator.page("/admin/ledger").text
    assert ",self-approved,self," in curator.page("/admin/ledger.csv").text


def test_appeals_without_a_room_are_checked_and_only_the_newest_are_kept(
    site, curator, monkeypatch
):
    def appeal(tiles, **body):
        site.now += 1
        return site.http.post(f"{API}/appeals", json={"tiles": tiles, **body})

    monkeypatch.setattr(practice, "PAGE_APPEALS_KEPT", 2)
    chosen = site.library.create("Class 1", "standard", "First").id
    ok(appeal("的吗们", dictionary=chosen))
    for tiles in ("们的吗", "们们们", "們們們", "吗的们"):
        assert appeal(tiles, edition=0).status_code == 201
    assert refusal(appeal("我上班")) == (422, "already_counts")
    assert refusal(appeal("=cmd()")) == (422, "not_a_phrase")
    assert appeal("们们们", dictionary="none").status_code == 404
    assert queue(curator) == ["们们们", "吗的们"]
    assert queue(curator, f"/admin/d/{chosen}/review") == ["的吗们"]


def test_each_dictionary_has_a_queue_of_its_own(site, curator):
    chosen = site.library.create("Class 1", "standard", "First").id
    rule_on(site, "们们们", True)
    ok(create(site.http, bots=["easy"], dictionary=chosen).post("/appeals", {"tiles": "吗的们"}))
    host = create(site.http, dictionary=chosen)
    players = host, join(site.http, host.code, "South")
    for player in players:
        player.act("ready")
    mover, voter = sorted(players, key=lambda player: player.prompt is None)
    laid = mover.act("lay", tiles=mover.view["hand"])["table"]["ballot"]["proposal"]["parts"][0]
    voter.act("vote", yes=True)
    assert queue(curator) == ["们们们"]
    assert set(queue(curator, f"/admin/d/{chosen}/review")) == {"吗的们", laid["meaning"]}


def test_accept_on_an_old_page_shows_what_another_curator_wrote(site, curator):
    rule_on(site, "们们们", True)
    form = curator.form(f"{STANDARD}/review", "meaning")
    theirs = Entry("phrase", "们们们", gloss="it rains cats and fish")
    Editor(site.library, "standard", "Second").save(theirs, was=None)
    page = curator.submit(form, outcome="accept")
    assert (page.status_code, theirs.gloss in page.text) == (409, True)
    assert site.library.draft("standard").get(("phrase", "们们们")) == theirs


@pytest.mark.parametrize("typed", ["覺得", "觉得", "們 們 們。", "{lower}", " {code} "])
def test_the_ledger_is_searched_as_people_type(site, curator, typed):
    code = rule_on(site, "们们们", True, note="我覺得可以")
    rule_on(site, "我上班", True)
    page = curator.page("/admin/ledger", q=typed.format(code=code, lower=code.lower())).text
    assert ("们们们" in page, "我上班" in page) == (True, False)


def test_the_ledgers_workbook_has_real_dates_and_plain_text(site, curator):
    code = rule_on(site, "们们们", True, note="=1+1")
    when = datetime.fromtimestamp(site.now, UTC).replace(tzinfo=None)
    _, row = load_workbook(io.BytesIO(curator.page("/admin/ledger.xlsx").content)).active
    cells = [(row[column].value, row[column].data_type) for column in (0, 1, 6)]
    assert cells == [(when, "d"), (code, "s"), ("=1+1", "s")]
    assert curator.page("/admin/ledger.csv").text.splitlines()[1].startswith(f"{when},")
