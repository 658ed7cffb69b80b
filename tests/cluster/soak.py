"""Real rounds through nginx while things break, and then a count of what was acknowledged.

python -m tests.cluster.soak [--kills N] [--seed S]
"""

import argparse
import json
import socket
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from threading import Event

import psycopg

from tests.clients import PARTY, create, join_jury, start
from tests.cluster.installation import Installation
from tests.postgres import Postgres
from tests.waiting import eventually

CLOCKS = {"turn": 2, "claim": 1, "ballot": 2}


class Table:
    """Players who answer at random, and who sometimes send an answer twice at once."""

    def __init__(self, players, seed):
        self.players = players
        self.chance = Random(seed)
        self.acknowledged = {}
        self.unavailable = 0
        """Replies that said that the database did not answer."""

    def play(self, until):
        while not until.is_set():
            eventually(lambda: until.is_set() or self.try_a_move(), seconds=120)

    def try_a_move(self):
        player = self.chance.choice(self.players)
        response = player.get()
        assert response.status_code in (200, 502, 503), response.text
        self.unavailable += response.status_code == 503
        view = response.json() if response.is_success else {}
        return view.get("prompt") and self.answer(player, view)

    def answer(self, player, view):
        action = {**self.choose(view), "prompt": view["prompt"]["id"]}
        with ThreadPoolExecutor() as pool:
            times = self.chance.choice((1, 1, 2))
            replies = list(pool.map(player.post, ["/actions"] * times, [action] * times))
        statuses = {reply.status_code for reply in replies}
        assert statuses <= {200, 409, 502, 503}, [reply.text for reply in replies]
        self.unavailable += 503 in statuses
        if 200 in statuses:
            self.acknowledged[action.pop("prompt")] = action
        return 200 in statuses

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


def await_moves(tables, count):
    def total():
        return sum(len(table.acknowledged) for table in tables)

    wanted = total() + count
    eventually(lambda: total() >= wanted, seconds=60)


def await_outage(tables):
    before = [table.unavailable for table in tables]
    eventually(lambda: [table.unavailable for table in tables] != before)


def kill(server, tables, chance):
    """The other process plays alone for a few moves."""
    server.kill()
    await_moves(tables, chance.randint(0, 10))
    server.start()


def restart_database(postgres, tables):
    postgres.crash()
    await_outage(tables)
    postgres.start()


def forbid_writes(postgres, tables):
    for setting in ("on", "off"):
        postgres.execute(f"ALTER SYSTEM SET default_transaction_read_only = {setting}")
        postgres.execute("SELECT pg_reload_conf()")
        if setting == "on":
            await_outage(tables)


def open_stream(server, player):
    """Nobody ever reads it."""
    stream = socket.socket()
    stream.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    stream.connect(("127.0.0.1", server.port))
    lines = (
        f"GET {player.url}/events HTTP/1.1",
        "Host: soak",
        f"Authorization: Bearer {player.token}",
    )
    stream.sendall("\r\n".join([*lines, "", ""]).encode())
    return stream


def break_things(installation, postgres, tables, kills, chance):
    others = [
        lambda: restart_database(postgres, tables),
        lambda: postgres.cut("query LIKE 'LISTEN%'"),
        lambda: forbid_writes(postgres, tables),
        postgres.cut,
    ]
    faults = [lambda: kill(chance.choice(installation.servers), tables, chance)] * kills
    faults += others * max(1, kills // 10)
    for fault in chance.sample(faults, len(faults)):
        with open_stream(chance.choice(installation.servers), chance.choice(tables).players[0]):
            await_moves(tables, chance.randint(10, 40))
            fault()


def count_stored(installation, tables):
    """Raises unless each acknowledged answer is in the log once, as it was sent."""
    counts = Counter()
    with psycopg.connect(installation.variables["TILETELL_DATABASE_URL"]) as database:
        for table in tables:
            query = "SELECT prompt, entry FROM log WHERE room = %s AND prompt IS NOT NULL"
            rows = database.execute(query, [table.players[0].code]).fetchall()
            logged = {prompt: json.loads(entry) for prompt, entry in rows}
            assert len(logged) == len(rows)
            assert all(
                logged[key].get("action") == sent for key, sent in table.acknowledged.items()
            )
            counts["acknowledged moves"] += len(table.acknowledged)
            counts["timeouts"] += sum(entry["type"] == "lapse" for entry in logged.values())
        for name in ("rounds", "votes", "picks"):
            [(counts[name],)] = database.execute(f"SELECT count(*) FROM {name}")
    return dict(counts)


def soak(installation, postgres, kills, seed):
    http, chance, over = installation.http, Random(seed), Event()
    seatings = [start(http, seats, clocks=CLOCKS) for seats in (2, 3, 4)]
    seatings.append([create(http, bots=["normal"] * 3)])
    party = start(http, 3, clocks=CLOCKS, rounds=2, deck="office", **PARTY)
    seatings.append([*party, *(join_jury(http, party[0].code, name) for name in ("Ann", "Bo"))])
    party[0].order("rotate")
    tables = [Table(players, chance.random()) for players in seatings]
    with ThreadPoolExecutor(len(tables)) as pool:
        playing = [pool.submit(table.play, over) for table in tables]
        try:
            break_things(installation, postgres, tables, kills, chance)
        finally:
            over.set()
    for table, played in zip(tables, playing, strict=True):
        played.result()
        eventually(table.try_a_move, seconds=40)
    check = installation.command("check")
    assert check.returncode == 0, check.stdout + check.stderr
    return count_stored(installation, tables)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Postgres() as postgres,
        Installation(Path(folder), postgres.new_database()) as installation,
    ):
        print(
            "Nothing lost or stuck:", soak(installation, postgres, arguments.kills, arguments.seed)
        )


if __name__ == "__main__":
    main()
