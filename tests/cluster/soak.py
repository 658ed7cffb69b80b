"""Real rounds and a lesson through nginx while things break, and a check of what was acknowledged.

python -m tests.cluster.soak [--kills N] [--seed S]
"""

import argparse
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random
from threading import Event

import httpx
import psycopg

from tests.clients import create, start
from tests.cluster.installation import Installation
from tests.cluster.soak_faults import faults
from tests.cluster.soak_lesson import Classroom
from tests.cluster.soak_tables import CLOCKS, PartyTable, Table
from tests.postgres import Postgres
from tests.waiting import eventually

KINDS = (
    *("moves", "moves in a last call", "picks", "jurors' votes", "jurors' joins"),
    *("pupils' moves", "pupils' joins", "teacher's actions"),
)
"""A run goes on until some of each have been acknowledged."""


def lasting_client(installation):
    """It keeps its connections to nginx, since TLS handshakes would take most of the run's time."""
    client = installation.client(installation.url)
    del client.headers["Connection"]
    client.timeout = 60
    return client


def repeat(step, moves, tables, until):
    """Takes the step each time that the tables have made so many moves."""

    def total():
        return sum(len(table.answers) for table in tables)

    while not until.is_set():
        due = total() + moves
        with suppress(httpx.TransportError):
            step()
        eventually(lambda due=due: until.is_set() or total() >= due, seconds=120)


def play_through(planned_faults, tables, party, classroom):
    over = Event()
    with ThreadPoolExecutor(len(tables) + 2) as pool:
        running = [pool.submit(table.play, over) for table in tables]
        running.append(pool.submit(repeat, party.change_guest, 20, [party], over))
        running.append(pool.submit(repeat, classroom.take_a_step, 8, tables, over))

        def has_failed():
            return any(job.done() for job in running)

        try:
            for _ in planned_faults:
                if has_failed():
                    break
            eventually(lambda: has_failed() or acknowledged(tables).keys() >= {*KINDS}, seconds=120)
        finally:
            over.set()
            for job in running:
                job.result()


def acknowledged(tables):
    return sum((Counter(dict(table.counts)) for table in tables), Counter())


def check_stored(installation, tables):
    """Returns the size of the ledger."""
    check = installation.command("check")
    assert check.returncode == 0, check.stdout + check.stderr
    url, counts = installation.variables["TILETELL_DATABASE_URL"], {}
    with psycopg.connect(url, autocommit=True) as database:
        for table in tables:
            table.check(database)
        for name in ("rounds", "votes"):
            [(counts[f"stored {name}"],)] = database.execute(f"SELECT count(*) FROM {name}")
    return counts


def soak(installation, postgres, kills, seed):
    chance = Random(seed)
    with lasting_client(installation) as http, lasting_client(installation) as desk:
        classroom = Classroom(installation, http, desk, chance.random())
        seatings = [start(http, seats, clocks=CLOCKS) for seats in (2, 4)]
        seatings.append([create(http, bots=["normal"] * 3)])
        party = PartyTable(http, chance.random())
        tables = [*(Table(players, chance.random()) for players in seatings), party, classroom]
        play_through(
            faults(installation, postgres, tables, kills, chance), tables, party, classroom
        )
        classroom.press("start")
        for table in tables:
            eventually(table.try_a_move, seconds=40)
    return dict(acknowledged(tables)) | check_stored(installation, tables)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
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
