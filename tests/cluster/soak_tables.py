"""The soak test's players. They answer at random, and note what the server acknowledged."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from random import Random

from tests.clients import API, PARTY, Player, join_jury, start
from tests.waiting import eventually
from tiletell.rooms.runtime.credentials import hash_token

CLOCKS = {"turn": 2, "claim": 1, "ballot": 2}
UNKNOWN_OUTCOME = {502, 503}
"""The process died or the database did not answer, before or after the change was stored."""


def logged_entries(database, room):
    rows = database.execute("SELECT entry FROM log WHERE room = %s ORDER BY revision", [room])
    return [json.loads(entry) for (entry,) in rows]


class Table:
    """Its players sometimes send an answer twice at once."""

    refusals = frozenset({409})

    def __init__(self, players, seed):
        self.players = players
        self.chance = Random(seed)
        self.thinking_seconds = 0
        self.answers = {}
        """Those that were acknowledged, by room and prompt."""
        self.counts = Counter()
        self.unavailable = 0
        """Replies that said that the database did not answer."""

    def play(self, until):
        while not until.is_set():
            eventually(lambda: until.wait(self.thinking_seconds) or self.try_a_move(), seconds=120)

    def try_a_move(self):
        player = self.chance.choice(self.players)
        response = player.get()
        self.expect(response)
        view = response.json() if response.is_success else {}
        return view.get("prompt") and self.answer(player, view)

    def expect(self, response):
        assert response.is_success or response.status_code in self.refusals | UNKNOWN_OUTCOME, (
            response.text
        )
        self.unavailable += response.status_code == 503
        return response.is_success

    def answer(self, player, view):
        action, prompt = self.choose(view), view["prompt"]["id"]
        bodies = [{**action, "prompt": prompt}] * self.chance.choice((1, 1, 2))
        with ThreadPoolExecutor() as pool:
            replies = list(pool.map(lambda body: player.post("/actions", body), bodies))
        if is_acknowledged := sum(map(self.expect, replies)) > 0:
            self.answers[view["code"], prompt] = action
            self.counts.update(self.kinds_of(action, view))
        return is_acknowledged

    def choose(self, view):
        types, hand = view["prompt"]["types"], view.get("hand", "")
        if "vote" in types:
            return {"type": "vote", "yes": self.chance.random() < 0.7}
        if "pick" in types:
            lines = view["table"]["picking"]["lines"]
            others = [n for n, line in enumerate(lines) if line["seat"] != view.get("seat")]
            return {"type": "pick", "line": self.chance.choice(others)}
        if "lay" in types and self.chance.random() < 0.5:
            return {"type": "lay", "tiles": hand[:3] if len(hand) >= 6 else hand}
        return {"type": "discard", "tile": hand[0]} if "discard" in types else {"type": types[0]}

    def kinds_of(self, action, view):
        yield "moves"
        if action["type"] == "pick":
            yield "picks"
        if action["type"] == "vote" and view["juror"] is not None:
            yield "jurors' votes"
        if view["lesson"]:
            yield "pupils' moves"
        if view["phase"] == "last_call":
            yield "moves in a last call"

    def check(self, database):
        """Each acknowledged answer is in the log once, as it was sent."""
        for room in {room for room, _ in self.answers}:
            answers = [entry for entry in logged_entries(database, room) if "prompt" in entry]
            logged = {(room, entry["prompt"]): entry.get("action") for entry in answers}
            assert len(logged) == len(answers)
            wanted = {key: action for key, action in self.answers.items() if key[0] == room}
            assert {key: logged.get(key) for key in wanted} == wanted


class PartyTable(Table):
    """Players and jurors change places after each round, and guests join the jury and leave."""

    refusals = frozenset({401, 409})  # A guest may leave while a move of theirs is being sent.

    def __init__(self, http, seed):
        players = start(http, 3, clocks=CLOCKS, rounds=2, deck="office", **PARTY)
        self.http, self.code = http, players[0].code
        self.regulars = [*players, *(join_jury(http, self.code, name) for name in ("Ann", "Bo"))]
        players[0].order("rotate")
        super().__init__(self.regulars, seed)
        self.names = (f"Guest {number}" for number in count())
        self.guests = {}
        """The tokens of those whose joining was acknowledged, by name."""

    def change_guest(self):
        for guest in self.players[len(self.regulars) :]:
            reply = guest.request("leave")
            self.counts["leavings"] += self.expect(reply)
            if reply.status_code in UNKNOWN_OUTCOME:
                return
        self.players, name = self.regulars, next(self.names)
        reply = self.http.post(f"{API}/rooms/{self.code}/jurors", json={"name": name})
        if self.expect(reply):
            self.players = [*self.regulars, Player(self.http, reply.json())]
            self.guests[name] = reply.json()["token"]
            self.counts["jurors' joins"] += 1

    def check(self, database):
        """Also: nobody joined twice, and the ledger has a row for each vote and pick."""
        super().check(database)
        entries = logged_entries(database, self.code)
        joins = [entry for entry in entries if entry["type"] == "join_jury"]
        hashes = {entry["name"]: entry["token_hash"] for entry in joins}
        assert len(hashes) == len(joins)
        assert all(hashes.get(name) == hash_token(token) for name, token in self.guests.items())
        made = Counter(
            entry.get("action", entry.get("command", entry))["type"] for entry in entries
        )
        assert self.counts["leavings"] <= made["leave"] <= len(self.guests)
        for kind, rows in {"vote": "votes WHERE NOT silent AND", "pick": "picks WHERE"}.items():
            [(stored,)] = database.execute(f"SELECT count(*) FROM {rows} room = %s", [self.code])
            assert stored == made[kind], kind
