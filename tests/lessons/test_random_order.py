"""The teacher acts in a random order, at every phase of a round, while pupils and bots play."""

import logging
from random import Random

import pytest
from msgspec import convert, json, to_builtins

from tests.clients import API
from tests.lessons.classroom import Pupil, Teacher, enrol
from tiletell.games.records import play_record
from tiletell.games.word.record import Record
from tiletell.rooms.history.audit import audit
from tiletell.rooms.history.ledger import read_round

pytestmark = pytest.mark.slow

STEPS = 100
WINNING_HANDS = "我很喜欢苹果你不去" * 4 + "了" * 14
CONTROLS = ["start"] * 5 + ["pause", "deal", "deal", "reshuffle", "end"]


class Class:
    def __init__(self, site, curator, seed):
        self.site, self.rng = site, Random(seed)
        self.teacher = Teacher(curator, **self.rules())
        self.devices = dict(
            enumerate(enrol(site.http, self.teacher.code, self.rng.randint(1, 6)), 1)
        )

    @property
    def lesson(self):
        return self.site.services.lessons.find(self.teacher.code)

    @property
    def rooms(self):
        return [self.site.rooms.find(one.room) for one in self.lesson.tables if one.room]

    def rules(self):
        pick = self.rng.choice
        switches = {name: "on" for name in ("last_call", "flair", "homophones") if pick([0, 1, 1])}
        judge, clocks = pick(["vote", "dictionary"]), pick(["quick", "off"])
        return {"judge": judge, "rounds": pick([1, 2, 3]), "clocks": clocks, **switches}

    def teach(self):
        rng, lesson, teacher = self.rng, self.lesson, self.teacher
        one, other = rng.choice(lesson.pupils), rng.choice(lesson.pupils)
        places = ["new", "table 1", "table 2", f"pupil {other.id}"]
        steps = [
            *[lambda: teacher.order(rng.choice(CONTROLS))] * 6,
            *[lambda: teacher.press(f"pupils/{one.id}/move", to=rng.choice(places))] * 4,
            lambda: teacher.press("rules", **self.rules()),
            lambda: teacher.press(f"pupils/{one.id}/remove"),
            lambda: teacher.press(f"pupils/{one.id}/rename", name=rng.choice(["小兔", other.name])),
            lambda: self.change_device(one),
            self.come_late,
            self.site.restart,
        ]
        is_idle = lesson.status != "playing" and rng.random() < 0.5
        (steps[0] if is_idle else rng.choice(steps))()

    def change_device(self, pupil):
        self.devices[pupil.id] = Pupil(
            self.site.http, self.teacher.code, pupil.name, returning=True
        )
        self.teacher.press(f"pupils/{pupil.id}/allow")

    def come_late(self):
        number = len(self.lesson.pupils) + 1
        if self.lesson.status != "ended":
            self.devices[number] = Pupil(self.site.http, self.teacher.code, f"Late{number}")

    def play(self):
        """Some pupils answer as a bot would, or lay nonsense."""
        for pupil in self.lesson.present:
            if self.rng.random() < 0.25:
                continue
            seat = self.devices[pupil.id].seat
            view = seat.view
            if view["prompt"]:
                action = self.choose(seat.code, view)
                response = seat.post("/actions", {**action, "prompt": view["prompt"]["id"]})
                assert response.status_code < 500, response.text

    def choose(self, code, view):
        types, live = view["prompt"]["types"], self.site.rooms.find(code)
        if "ready" in types:
            return {"type": "ready"}
        if "vote" in types:
            return {"type": "vote", "yes": self.rng.random() < 0.7}
        if "lay" in types and self.rng.random() < 0.3:
            return {"type": "lay", "tiles": "".join(view["hand"][:3])}
        seen = live.game.view(live.room.playing.state, view["seat"])
        bots = self.site.library.games_and_bots(live.edition).bots["word"]
        return to_builtins(bots.play("normal", live.room.options, seen, types, 1))

    def check(self):
        lesson = self.lesson
        seated = sorted(one for table in lesson.tables for one in table.pupils)
        assert seated == [one.id for one in lesson.present]
        for table in lesson.tables:
            if not table.room:
                assert not table.pupils
                continue
            live = self.site.rooms.find(table.room)
            room = live.room
            assert json.encode(room.lesson.plan) == json.encode(lesson.plan_for(table))
            assert tuple(one.pupil for one in room.members) == table.seats
            assert len({one.name for one in room.members}) == 4
            assert len(room.lesson.authors) == room.proposals
            assert not (
                room.playing and (lesson.status in ("ended", "waiting") or not table.pupils)
            )
            if room.playing:
                assert bool(live.game.question(room.playing.state)) == (
                    room.playing.verdict_due is not None
                )
            if lesson.status == "playing" and any(one.is_present_person for one in room.members):
                is_asked = any(one.prompt for one in room.members if one.is_present_person)
                assert (
                    is_asked
                    or room.deadline is not None
                    or room.match.podium
                    or any(one.prompt and one.away for one in room.members)
                ), room

    def check_history(self):
        store = self.site.rooms.store
        for live in self.rooms:
            assert audit(store, self.site.library, live.room.code) == []
            for number in range(1, live.room.rounds_finished + 1):
                past = read_round(store, live.room, number)
                game = self.site.library.games_and_bots(past.edition).games["word"]
                played = play_record(game, convert(past.record, Record))
                assert played.outcome.refused is None
                assert self.site.http.post(f"{API}/replays", json=past.record).status_code < 500
            if live.room.round and live.room.round.over:
                assert played.outcome == live.game.outcome(live.room.round.state)
        for page in ("", "projector", "report", "report.xlsx"):
            assert self.teacher.browser.page(self.teacher.url + page).status_code == 200


@pytest.mark.parametrize("seed", [0, 1])
def test_every_table_stays_playable(site, curator, seed, monkeypatch, caplog):
    monkeypatch.setattr("secrets.randbits", Random(seed).getrandbits)
    monkeypatch.setattr("tiletell.lessons.controls.Random", lambda: Random(seed))
    if seed % 2:  # Every draw wins, so claims, last calls and podiums come often.
        monkeypatch.setattr("tiletell.games.word.game.shuffle", lambda *_: (WINNING_HANDS, ""))
    group = Class(site, curator, seed)
    for _ in range(STEPS):
        roll = group.rng.random()
        if roll < 0.3:
            group.teach()
        elif roll < 0.65:
            group.play()
        else:
            site.wait(70 if roll > 0.99 else group.rng.randint(1, 3))
        group.check()
    group.check_history()
    assert [one.getMessage() for one in caplog.records if one.levelno >= logging.ERROR] == []
