"""The soak test's lesson: pupils who come, play and are moved, and their teacher.

Changes to the lesson are made one at a time. After each, the stored lesson must be the one before
it with that change made once. It may be unchanged only if the change was not acknowledged.
"""

import re
from contextlib import suppress
from itertools import count, cycle

import httpx
import psycopg
from msgspec import json

from tests.clients import API, Player
from tests.cluster.soak_tables import UNKNOWN_OUTCOME, Table, logged_entries
from tests.lessons.classroom import Teacher, try_to_join
from tests.waiting import eventually
from tests.web.curators import PASSWORD, Browser
from tiletell.lessons import pupils, seating
from tiletell.lessons.controls import CONTROLS
from tiletell.lessons.lesson import Lesson
from tiletell.rooms.runtime.credentials import hash_token

PUPILS = 6
CONTROLS_PRESSED = ("pause", "start", "lock", "unlock", "deal", "reshuffle")


class SeatedPupil:
    """Asks the lesson for their room whenever a room refuses their token, as the page does."""

    def __init__(self, http, lesson, token):
        self.http, self.lesson, self.token, self.seat = http, lesson, token, None

    def get(self):
        if self.seat is None or (response := self.seat.get()).status_code == 401:
            headers = {"Authorization": f"Bearer {self.token}"}
            response = self.http.get(f"{API}/lessons/{self.lesson}", headers=headers)
            if response.is_success:
                self.seat = Player(
                    self.http, {"code": response.json()["room"], "token": self.token}
                )
                response = self.seat.get()
        return response

    def post(self, route, body):
        return self.seat.post(route, body)


def facts(lesson, with_seats):
    """What a change decides, without the revisions and room codes that the server adds."""
    seats = {table.number: table.seats for table in lesson.tables if table.pupils}
    return {
        "controls": (lesson.status, lesson.locked, lesson.match, lesson.deals),
        "pupils": [(pupil.name, pupil.removed) for pupil in lesson.pupils],
        "seats": seats if with_seats else sorted(n for t in lesson.tables for n in t.pupils),
    }


class Classroom(Table):
    refusals = frozenset({401, 409})  # A pupil may be moved while a move of theirs is being sent.

    def __init__(self, installation, http, desk, seed):
        """`desk` is a client of the teacher's own, which keeps their cookies."""
        super().__init__([], seed)
        self.http, self.database_url = http, installation.variables["TILETELL_DATABASE_URL"]
        self.browser = Browser()
        self.browser.http, desk.follow_redirects = desk, True
        link = re.search(r"/admin/join/\S+", installation.servers[0].process.stdout.readline())[0]
        self.browser.send(link, name="Teacher", password=PASSWORD)
        self.teacher = Teacher(
            self.browser, judge="vote", clocks="quick", rounds=20, last_call="on"
        )
        self.csrf_token = self.browser.form(self.teacher.url, "csrf_token").fields["csrf_token"]
        self.names = (f"Pupil {number}" for number in count())
        self.tokens = {}
        """Of those whose joining was acknowledged, by id."""
        self.lesson, _ = self.read()
        for _ in range(PUPILS):
            self.join()
        self.press("start")
        self.counts.clear()
        presses = [lambda name=name: self.press(name) for name in CONTROLS_PRESSED]
        self.steps = cycle([self.join, self.move, self.swap, self.rename, self.remove, *presses])

    def take_a_step(self):
        next(self.steps)()

    def join(self):
        if self.lesson.locked or len(self.lesson.pupils) == pupils.MAX_WITH_REMOVED:
            return
        name = next(self.names)
        expected = pupils.join(self.lesson, name, "", finished=())
        reply = self.change(
            lambda: try_to_join(self.http, self.teacher.code, name), expected, False
        )
        if reply:
            self.counts["pupils' joins"] += 1
            self.tokens[len(self.lesson.pupils)] = token = reply.json()["token"]
            self.players = [*self.players, SeatedPupil(self.http, self.teacher.code, token)]

    def press(self, control):
        with_seats = control != "reshuffle"
        self.order(f"tables/{control}", CONTROLS[control](self.lesson), with_seats)

    def move(self):
        pupil = self.chance.choice(self.lesson.present).id
        free = [table.number for table in self.lesson.tables if None in table.seats]
        if free:
            number = self.chance.choice(free)
            moved = seating.move(self.lesson, pupil, number)
            self.order(f"pupils/{pupil}/move", moved, to=f"table {number}")

    def swap(self):
        one, other = (pupil.id for pupil in self.chance.sample(self.lesson.present, 2))
        self.order(f"pupils/{one}/move", seating.swap(self.lesson, one, other), to=f"pupil {other}")

    def rename(self):
        pupil, name = self.chance.choice(self.lesson.present), next(self.names)
        self.order(f"pupils/{pupil.id}/rename", pupils.rename(self.lesson, pupil, name), name=name)

    def remove(self):
        """First any pupil who never got their token."""
        if len(self.lesson.present) > PUPILS:
            pupil = min(self.lesson.present, key=lambda one: one.id in self.tokens)
            self.order(f"pupils/{pupil.id}/remove", pupils.remove(self.lesson, pupil))
            present = {self.tokens.get(one.id) for one in self.lesson.present}
            self.players = [player for player in self.players if player.token in present]

    def order(self, path, expected, with_seats=True, **fields):
        def send():
            form = {"csrf_token": self.csrf_token, **fields}
            return self.browser.http.post(
                self.teacher.url + path, data=form, follow_redirects=False
            )

        self.counts["teacher's actions"] += bool(self.change(send, expected, with_seats))

    def change(self, send, expected, with_seats):
        """Returns the reply, if it acknowledged the change."""
        reply = None
        with suppress(httpx.TransportError):
            reply = send()
            assert reply.status_code in {201, 303, *UNKNOWN_OUTCOME}, reply.text
        is_acknowledged = reply is not None and reply.status_code not in UNKNOWN_OUTCOME
        allowed = [expected] if is_acknowledged else [expected, self.lesson]
        self.lesson, behind = eventually(self.read, seconds=60)
        assert facts(self.lesson, with_seats) in [facts(one, with_seats) for one in allowed], reply
        assert not (is_acknowledged and behind), behind
        self.counts["lesson changes cut short"] += not is_acknowledged
        return reply if is_acknowledged else None

    def read(self):
        """The stored lesson, and its tables whose rooms do not follow it yet. None in an outage."""
        writable = "-c default_transaction_read_only=off"
        with (
            suppress(psycopg.OperationalError),
            psycopg.connect(self.database_url, options=writable) as database,
        ):
            # The lock waits for a commit that is under way.
            [(state,)] = database.execute("SELECT state FROM lessons FOR SHARE")
            lesson = json.decode(state, type=Lesson)
            query = "SELECT code, (state::json #>> '{lesson,plan,revision}')::int FROM rooms"
            revisions = dict(database.execute(query).fetchall())
            tables = (table for table in lesson.tables if table.room or table.pupils)
            return lesson, [one for one in tables if revisions.get(one.room) != one.revision]
        return None

    def check(self, database):
        """Also: the lesson is as it was last left, and each room has its table's whole plan."""
        super().check(database)
        eventually(lambda: not self.read()[1], seconds=60)
        lesson, _ = self.read()
        assert facts(lesson, True) == facts(self.lesson, True)
        assert all(lesson.pupil(n).token_hash == hash_token(t) for n, t in self.tokens.items())
        for table in lesson.tables:
            entries = logged_entries(database, table.room) if table.room else []
            for plan in [entry["plan"] for entry in entries if entry["type"] == "arrange"][-1:]:
                assert plan == json.decode(json.encode(lesson.plan_for(table)))
