"""The review queue and the ledger."""

import html
import io
import re
from datetime import UTC, datetime

import pytest
from openpyxl import load_workbook

from tests.clients import API, create, join, ok, start
from tests.rigging import stack_deck
from tests.web.curators import STANDARD
from tiletell.curation.editions.editing import Editor
from tiletell.curation.editions.entries import Entry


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
        ("猫鱼雨", True),
        ("我上班", False),
        ("我上班", False),
        ("我很好", True),
        ("雨鱼猫", False),
        ("鱼雨猫", None),
    ]:
        rule_on(site, tiles, yes, note="<i>Why not</i>")
    player = create(site.http, bots=["easy"])
    player.post("/appeals", {"tiles": "球么电"})
    assert queue(curator) == ["我上班", "猫鱼雨", "球么电"]
    assert html.escape("<i>Why not</i>") in curator.page(f"{STANDARD}/review").text
    assert site.library.draft("standard").number == 0
    for meaning, outcome in [("我上班", "block"), ("猫鱼雨", "accept"), ("球么电", "dismiss")]:
        curator.send(f"{STANDARD}/review", meaning=meaning, outcome=outcome)
    assert queue(curator) == []
    curator.send(f"{STANDARD}/publish")
    grades = [
        site.http.post(f"{API}/judge", json={"tiles": text}).json()["grade"]
        for text in ("我上班", "猫鱼雨", "球么电")
    ]
    assert grades == ["plausible", "plausible", "rejected"]


def test_the_ledger_is_searched_and_exported_without_open_ballots(site, curator):
    rule_on(site, "猫鱼雨", True, note="=100% sure")
    rule_on(site, "我上班", False)
    rule_on(site, "鱼雨猫", None)
    page = curator.page("/admin/ledger", q="%").text
    assert ("猫鱼雨" in page, "我上班" in page) == (True, False)
    _, *rows = curator.page("/admin/ledger.csv").text.splitlines()
    assert sorted(row.split(",", 2)[2] for row in rows) == [
        "1,phrase,我上班,我上班,,0,1,rejected,vote,,,",
        "1,phrase,猫鱼雨,猫鱼雨,'=100% sure,1,0,accepted,vote,,,",
    ]


def test_a_dismissal_is_shown_listed_undone_and_ended_by_a_new_appeal(site, curator):
    player, dismissed = create(site.http, bots=["easy"]), f"{STANDARD}/review/dismissed"
    ok(player.post("/appeals", {"tiles": "球么电"}))
    for bring_back in (
        lambda: curator.send(dismissed, meaning="球么电"),
        lambda: ok(player.post("/appeals", {"tiles": "球么电"})),
    ):
        page = curator.send(f"{STANDARD}/review", meaning="球么电", outcome="dismiss")
        assert re.search("“球么电” is dismissed.*Undo", page.text, re.DOTALL)
        assert (queue(curator), queue(curator, dismissed)) == ([], ["球么电"])
        bring_back()
        assert (queue(curator), queue(curator, dismissed)) == (["球么电"], [])


def test_each_dictionary_has_a_queue_of_its_own(site, curator):
    chosen = site.library.create("Class 1", "standard", "First").id
    rule_on(site, "猫鱼雨", True)
    ok(create(site.http, bots=["easy"], dictionary=chosen).post("/appeals", {"tiles": "球么电"}))
    host = create(site.http, dictionary=chosen)
    players = host, join(site.http, host.code, "South")
    for player in players:
        player.act("ready")
    mover, voter = sorted(players, key=lambda player: player.prompt is None)
    laid = mover.act("lay", tiles=mover.view["hand"])["table"]["ballot"]["proposal"]["parts"][0]
    voter.act("vote", yes=True)
    assert queue(curator) == ["猫鱼雨"]
    assert set(queue(curator, f"/admin/d/{chosen}/review")) == {"球么电", laid["meaning"]}


def test_accept_on_an_old_page_shows_what_another_curator_wrote(site, curator):
    rule_on(site, "猫鱼雨", True)
    form = curator.form(f"{STANDARD}/review", "meaning")
    theirs = Entry("phrase", "猫鱼雨", gloss="it rains cats and fish")
    Editor(site.library, "standard", "Second").save(theirs, was=None)
    page = curator.submit(form, outcome="accept")
    assert (page.status_code, theirs.gloss in page.text) == (409, True)
    assert site.library.draft("standard").get(("phrase", "猫鱼雨")) == theirs


@pytest.mark.parametrize("typed", ["覺得", "觉得", "貓 魚 雨。", "{lower}", " {code} "])
def test_the_ledger_is_searched_as_people_type(site, curator, typed):
    code = rule_on(site, "猫鱼雨", True, note="我覺得可以")
    rule_on(site, "我上班", True)
    page = curator.page("/admin/ledger", q=typed.format(code=code, lower=code.lower())).text
    assert ("猫鱼雨" in page, "我上班" in page) == (True, False)


def test_the_ledgers_workbook_has_real_dates_and_plain_text(site, curator):
    code = rule_on(site, "猫鱼雨", True, note="=1+1")
    when = datetime.fromtimestamp(site.now, UTC).replace(tzinfo=None)
    _, row = load_workbook(io.BytesIO(curator.page("/admin/ledger.xlsx").content)).active
    cells = [(row[column].value, row[column].data_type) for column in (0, 1, 6)]
    assert cells == [(when, "d"), (code, "s"), ("=1+1", "s")]
    assert curator.page("/admin/ledger.csv").text.splitlines()[1].startswith(f"{when},")
