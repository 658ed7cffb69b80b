"""Stores what a user of this version might, in a folder that every later version must open.

python -m tests.releases.keep
"""

import io
import json
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from openpyxl import load_workbook

from tests.cli.running import lines, run
from tests.clients import API, PARTY, create, join_jury, ok, start
from tests.conftest import Site
from tests.lessons.classroom import Teacher, enrol, mover_first
from tests.rooms.engine.test_classic import (
    is_over,
    must_discard_in_mid_deal,
    open_table,
    play_until,
)
from tests.web.curators import PASSWORD, Browser
from tiletell.curation.editions.editing import Editor
from tiletell.curation.editions.entries import Entry
from tiletell.curation.editions.exports import export
from tiletell.storage.backups import back_up

RELEASES = Path(__file__).parent
SEAT_ROUTES = ("", "/ledger", "/rounds/1", "/rejoin")


def open_site(folder, database_url=None):
    """With real deals."""
    site = Site(folder, database_url)
    (folder / "deck.json").unlink()
    return site


def lines_in_report(browser, code):
    report = browser.page(f"/admin/lessons/{code}/report.xlsx").content
    heads, *rows = load_workbook(io.BytesIO(report))["Lines"].values
    return [dict(zip(heads, map(str, row), strict=False)) for row in rows]


def curate(site):
    site.services.curators.add("Teacher", PASSWORD)
    editor = Editor(site.library, "standard", "Teacher")
    editor.save(Entry("word", "榴莲", "food", gloss="durian"), was=None)
    site.library.publish("standard", "Fruit", "Teacher")
    editor.save(Entry("blocked", "上班"), was=None)


def word_room(site):
    """One round won, and a ballot open in the second. Gives the seat that must vote."""
    players = start(site.http, clocks="off")
    for is_last in (False, True):
        mover, voter = sorted(players, key=lambda player: player.prompt is None)
        mover.act("lay", tiles=mover.view["hand"], note="It was a typhoon.")
        if not is_last:
            voter.act("vote", yes=True)
            mover.act("ready")
            voter.act("ready")
    return voter, {"action": "vote", "yes": True}


def classic_room(site):
    (player,) = open_table(site.http)
    play_until(site, [player], is_over)
    view = play_until(site, [player], must_discard_in_mid_deal)
    return player, {"action": "discard", "tile": view["hand"].split()[0]}


def practice_room(site):
    player = create(site.http, bots=["easy"])
    player.act("ready")
    ok(player.post("/appeals", {"tiles": "瓜了他飞"}))
    player.order("end_round")
    return player, {"action": "ready"}


def party_room(site):
    """One round with a juror's vote and pick, and a ballot open in the second."""
    players = start(site.http, 3, clocks="off", rounds=2, deck="food", **PARTY)
    juror = join_jury(site.http, players[0].code, "Juror")
    answers = {"vote": {"yes": True}, "pick": {"line": 0}, "ready": {}, "pass": {}}
    while (juror.view["round"], juror.view["phase"]) != (2, "ruling"):
        person = next(one for one in (juror, *players) if one.prompt)
        view = person.view
        if view["phase"] in ("turn", "last_call"):
            person.act("lay", tiles=view["hand"][: None if view["phase"] == "turn" else 3])
        else:
            kind = next(kind for kind in answers if kind in view["prompt"]["types"])
            if not person.attempt(kind, **answers[kind]).is_success:
                person.act("pass")  # Nobody may pick their own line.
    return juror, {"action": "vote", "yes": True}


def lesson(site):
    """One round won by a vote, with its line corrected. Gives the teacher and a pupil's seat."""
    browser = Browser(site)
    browser.sign_in("Teacher")
    teacher = Teacher(browser, title="Fruit", clocks="off", judge="vote")
    pupils = enrol(site.http, teacher.code, 4)
    teacher.order("start")
    mover, *voters = (pupil.seat for pupil in mover_first(pupils))
    mover.act("lay", tiles=mover.view["hand"])
    for voter in voters:
        voter.act("vote", yes=True)
    while mover.view["phase"] != "over":
        next(seat for seat in (mover, *voters) if seat.prompt).act("pass")
    teacher.mark("wrong", correction="我很喜欢苹果")
    return teacher, (mover, {"action": "ready"})


def keep(folder, site):
    curate(site)
    rooms = [room(site) for room in (word_room, classic_room, practice_room, party_room)]
    teacher, pupil = lesson(site)
    seats = [
        {
            "code": player.code,
            "token": player.token,
            "gallery": player.gallery.removeprefix(API),
            "replies": {route: ok(player.get(route)) for route in SEAT_ROUTES},
            "next": move,
        }
        for player, move in (*rooms, pupil)
    ]
    records = (json.dumps(seat["replies"]["/rounds/1"], ensure_ascii=False) for seat in seats)
    (folder / "records.jsonl").write_text("\n".join(records), encoding="utf-8")
    outcomes = lines(run("replay", "--json", folder / "records.jsonl"))
    lessons = [{"code": teacher.code, "lines": lines_in_report(teacher.browser, teacher.code)}]
    found = {"seats": seats, "outcomes": outcomes, "lessons": lessons}
    expected = json.dumps(found, ensure_ascii=False)
    (folder / "expected.json").write_text(expected, encoding="utf-8")

    for kind in ("csv", "xlsx"):
        (folder / f"dictionary.{kind}").write_bytes(export(site.library.draft("standard"), kind))
    my_words = subprocess.check_output(["node", RELEASES / "my-words.mjs"])
    (folder / "my-words.json").write_bytes(my_words)
    (folder / "secret.key").write_bytes((site.data_dir / "secret.key").read_bytes())
    back_up(site.engine, site.services.secret_key, folder / "backup")
    with closing(sqlite3.connect(site.data_dir / "tiletell.db")) as database:
        database.execute("VACUUM INTO ?", [str(folder / "tiletell.db")])


if __name__ == "__main__":
    release = RELEASES / version("tiletell")
    release.mkdir()
    with tempfile.TemporaryDirectory() as scratch, closing(open_site(Path(scratch))) as fresh:
        keep(release, fresh)
