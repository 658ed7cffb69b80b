"""What each release stored opens whole. Never change the files: mend the code, or migrate."""

import csv
import json
import shutil
from contextlib import closing
from dataclasses import replace

import pytest

from tests.cli.running import lines, run
from tests.clients import API, Player, ok
from tests.curation.review.ledgers import whole_queue
from tests.releases.keep import RELEASES, lines_in_report, open_site
from tests.rooms.engine.test_classic import is_over, play_until
from tests.web.curators import Browser
from tiletell.curation.editions.contents import Contents
from tiletell.curation.editions.entries import Entry, lines_of
from tiletell.curation.spreadsheets import strip_apostrophe
from tiletell.language.dictionary import Dictionary
from tiletell.wiring import CompiledEdition


@pytest.fixture(params=sorted(RELEASES.glob("[0-9]*")), ids=lambda folder: folder.name)
def release(request, tmp_path, monkeypatch):
    monkeypatch.setenv("TILETELL_DATA_DIR", str(tmp_path))
    return request.param


def expected(release):
    return json.loads((release / "expected.json").read_text(encoding="utf-8"))


def as_then(now, then):
    """Without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return {tuple(map(strip_apostrophe, row[:5])) for row in list(csv.reader(file))[1:]}


@pytest.mark.parametrize("stored_as", ["database", "backup"])
def test_its_rooms_play_on_and_its_curators_find_their_work(release, tmp_path, request, stored_as):
    if stored_as == "backup":
        assert run("restore", release / "backup").exit_code == 0
    else:
        for name in ("tiletell.db", "secret.key"):
            shutil.copy(release / name, tmp_path)
    site = open_site(tmp_path)
    request.addfinalizer(site.close)

    seats = expected(release)["seats"]
    for seat in seats:
        player = Player(site.http, seat)
        replies = {route: ok(player.get(route)) for route in seat["replies"]}
        assert as_then(replies, seat["replies"]) == seat["replies"]
        assert ok(site.http.get(f"{API}{seat['gallery']}/rounds/1/replay"))["frames"]
        assert player.act(**seat["next"])["version"] > replies[""]["version"]
    assert run("check").stdout == f"Rooms checked: {len(seats)}. Faults: 0.\n"

    teacher = Browser(site)
    teacher.sign_in("Teacher")
    assert teacher.signed_in
    live = site.library.contents(site.library.live("standard"))
    assert live.get(("word", "榴莲")).gloss == "durian"
    assert list(site.library.draft("standard").differences_from(live)) == [("blocked", "上班")]
    for lesson in expected(release).get("lessons", ()):
        reported = lines_in_report(teacher, lesson["code"])
        assert as_then(reported, lesson["lines"]) == lesson["lines"] != []


def test_its_records_replay_to_the_same_outcomes(release):
    outcomes = expected(release)["outcomes"]
    assert as_then(lines(run("replay", "--json", release / "records.jsonl")), outcomes) == outcomes


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_its_dictionary_export_imports_whole(release, tmp_path, kind):
    assert run("dictionary", "import", release / f"dictionary.{kind}").exit_code == 0
    assert run("dictionary", "export", tmp_path / "again.csv").exit_code == 0
    assert rows(tmp_path / "again.csv") == rows(release / "dictionary.csv")


@pytest.mark.slow
def test_a_curators_copy_of_any_of_its_patterns_fits_the_built_in_ones(release):
    built_in = Contents.of(CompiledEdition.built_in().sources)
    with (release / "dictionary.csv").open(encoding="utf-8-sig", newline="") as file:
        stored = [Entry(*row) for row in csv.reader(file) if row[0] == "pattern"]
    assert len(stored) > 50
    for entry in (one for one in stored if one != built_in.get(("pattern", one.text))):
        patterns = {**built_in.entries["pattern"], entry.text: entry}
        kept = [line for pattern in patterns.values() for line in lines_of(pattern)]
        Dictionary.read(replace(CompiledEdition.built_in().sources, patterns=kept))


def test_logs_of_what_has_since_been_mended_replay_as_they_were_played(tmp_path, monkeypatch):
    """Release 0.1.0 wrote them: players leave, are removed, come back, time out and stay away."""
    monkeypatch.setenv("TILETELL_DATA_DIR", str(tmp_path))
    shutil.copy(RELEASES / "mishaps-0.1.0.db", tmp_path / "tiletell.db")
    assert run("check").stdout == "Rooms checked: 5. Faults: 0.\n"

    with closing(open_site(tmp_path)) as site:
        for code in site.rooms.store.codes():
            site.http.post(f"{API}/rooms/{code}/seats", json={"name": "Latecomer"})
        site.wait(5)
        appealed = [
            row.name for row in site.library.dictionaries() if whole_queue(site.library, row.id)
        ]
    assert run("check").stdout == "Rooms checked: 5. Faults: 0.\n"
    assert "Class 1" in appealed


def test_companions_bots_and_leavers_of_0_1_0_keep_their_seats(tmp_path, monkeypatch, request):
    """One device is in mid-ballot. A classic table has two friends, a bot and someone who left."""
    monkeypatch.setenv("TILETELL_DATA_DIR", str(tmp_path))
    shutil.copy(RELEASES / "seats-0.1.0.db", tmp_path / "tiletell.db")
    stored = json.loads((RELEASES / "seats-0.1.0.json").read_bytes())
    site = open_site(tmp_path)
    request.addfinalizer(site.close)
    device, host = Player(site.http, stored["one_device"]), Player(site.http, stored["friends"])
    guest = Player(site.http, {"code": host.code, "token": stored["friends"]["guest"]})
    for player, then in ((device, stored["one_device"]["view"]), (host, stored["friends"]["view"])):
        assert as_then(player.view, then) == then

    device.order("uncover", seat=2)
    assert device.act("vote", yes=True)["table"]["places"][1]["groups"][0]["tiles"] == "唱要就"
    assert [vote["name"] for vote in device.rulings[0]["votes"]] == ["East", "West"]
    assert play_until(site, [host, guest], is_over)["phase"] == "over"
    assert run("check").stdout == "Rooms checked: 2. Faults: 0.\n"
