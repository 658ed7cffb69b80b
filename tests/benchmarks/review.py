"""The review queue, and the ledger's search and exports, on a real server with a large ledger.

python -m tests.benchmarks.review [--rulings N] [--postgresql] [--only many|few|exports]

In the ledger `many`, tables vote at random. In `few`, they mostly vote as the dictionary would.
"""

import argparse
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache, partial
from pathlib import Path
from random import Random

import httpx
from msgspec import json
from msgspec.structs import asdict, replace
from sqlalchemy import text

from tests.benchmarks.imports import write_list
from tests.clients import start
from tests.postgres import Postgres
from tests.servers import PLAIN, ServerProcess, environment
from tests.web.curators import STANDARD, Browser, form_in
from tiletell.games.events import Part
from tiletell.language.grammar.samples import samples
from tiletell.rooms.engine.judging import combine_verdicts
from tiletell.storage import rows, tables
from tiletell.storage.database import open_database
from tiletell.wiring import CompiledEdition

REVIEW = f"{STANDARD}/review"
RULINGS_IN_A_ROOM = 15
SAMPLES_OF_A_PATTERN = 350
IMPORTED_WORDS = 10_000
NOTES = ("", "", "", "", "It is what my cat says", "我觉得可以这么说")
TABLES = {
    rows.RoomRow: tables.rooms,
    rows.RoundRow: tables.rounds,
    rows.ProposalRow: tables.proposals,
    rows.VoteRow: tables.votes,
    rows.VerdictRow: tables.verdicts,
}


@cache
def phrases():
    """The grammar's samples, and half as many shuffles. Each with whether it is a sample."""
    dictionary, chance = CompiledEdition.built_in().dictionary, Random(0)
    drawn = (samples(dictionary, one, SAMPLES_OF_A_PATTERN) for one in dictionary.patterns)
    sampled = sorted({text for texts in drawn for text in texts if len(text) >= 3})
    shuffled = ("".join(chance.sample(text, len(text))) for text in sampled[::2])
    found = list((dict.fromkeys(shuffled, False) | dict.fromkeys(sampled, True)).items())
    chance.shuffle(found)
    return found


@cache
def real_verdicts():
    """By whether it accepts. A hearing is a copy of one, since judging each would take minutes."""
    judge = CompiledEdition.built_in().judge
    return {True: judge.rule("我家小猫不想上班"), False: judge.rule("班上想不猫小家我")}


def room_rows(number, disagreeing):
    """Of its rulings 80% are voted on, 17% are the dictionary's, and 3% are self-approved."""
    chance, code, at = Random(number), f"B{number:05}", 1_700_000_000 + 60 * number
    yield rows.RoomRow(code, 1, "{}", None, at)
    yield rows.RoundRow(code, 1, "[]", " " * 800, 0)
    for proposal in range(1, RULINGS_IN_A_ROOM + 1):
        # A fifth of all rulings are on the same 300 phrases.
        said, is_sample = chance.choice(phrases()[:300] if chance.random() < 0.2 else phrases())
        at, kind = at + chance.uniform(5, 60), chance.random()
        is_voted, self_approved = kind < 0.8, kind > 0.97
        parts, note = json.encode([Part(said, said)]).decode(), chance.choice(NOTES)
        judge = "vote" if is_voted else "dictionary"
        yield rows.ProposalRow(code, proposal, 1, 0, "phrase", said, said, parts, note, judge, at)
        if is_voted:
            accepted, hearing = is_sample != (chance.random() < disagreeing), None
            for seat in (1, 2, 3):
                yield rows.VoteRow(code, proposal, seat, accepted, False, at)
        else:
            accepted = is_sample or self_approved
            verdict = replace(real_verdicts()[is_sample], tiles=said, meaning=said)
            hearing = json.encode(combine_verdicts(judge, None, [verdict], 0.001)).decode()
        yield rows.VerdictRow(code, proposal, accepted, hearing, at, None, self_approved)


def add_rooms(url, numbers, disagreeing):
    """Returns how many distinct phrases they have."""
    values = defaultdict(list)
    for number in numbers:
        for row in room_rows(number, disagreeing):
            values[type(row)].append(asdict(row))
    engine = open_database(url)
    with engine.begin() as connection:
        for kind, table in TABLES.items():
            connection.execute(table.insert(), values[kind])
        if engine.dialect.name == "postgresql":
            connection.execute(text("ANALYZE"))  # As autovacuum would have done by now.
    engine.dispose()
    return len({row["meaning"] for row in values[rows.ProposalRow]})


def timed(request):
    began = time.perf_counter()
    reply = request().raise_for_status()
    return reply, 1000 * (time.perf_counter() - began)


def server_use(server):
    """Its seconds of CPU so far, and its peak megabytes. Linux only."""
    folder = Path(f"/proc/{server.process.pid}")
    user, system = (folder / "stat").read_text().split()[13:15]
    peak = re.search(r"VmHWM:\s*(\d+)", (folder / "status").read_text())[1]
    return (int(user) + int(system)) / 100, int(peak) / 1000


@contextmanager
def measuring(label, server):
    """Prints what the block cost the server, and how long a table's moves took meanwhile."""
    moves, is_over = [], False

    def play():
        while not is_over or len(moves) % 2:
            moves.append(timed(partial(east.request, ("pause", "resume")[len(moves) % 2]))[1])
            time.sleep(0.05)

    with httpx.Client(base_url=server.url, timeout=120) as http, ThreadPoolExecutor() as pool:
        east, _ = start(http, clocks="off")
        began, (cpu_before, _) = time.perf_counter(), server_use(server)
        playing = pool.submit(play)
        try:
            yield
        finally:
            seconds, is_over = time.perf_counter() - began, True
        playing.result()
    cpu, peak = server_use(server)
    print(
        f"  {label}: {seconds:.1f} s ({cpu - cpu_before:.1f} s of CPU), peak {peak:.0f} MB; moves "
        f"took {statistics.median(moves):.0f} ms at the median and {max(moves):.0f} ms at worst",
        flush=True,
    )


def still_to_do(page):
    notice = re.search(r'id="unchecked".*?<p[^>]*>(.*?)</p>', page.text, re.DOTALL)
    return " ".join(notice[1].split()) if notice else ""


def first_decision(curator, outcome):
    """The form of the first phrase in the queue that offers this outcome."""
    item = rf'name="meaning" value="([^"]*)">(?:(?!</form>).)*value="{outcome}"'
    for number in range(1, 100):
        page = curator.page(REVIEW, page=number)
        if found := re.search(item, page.text, re.DOTALL):
            return form_in(page, "meaning").fields | {"meaning": found[1], "outcome": outcome}
    raise LookupError(f"no phrase to {outcome}")


def measure_queue(server, curator, add_new_rooms):
    def visit(label):
        cpu_before, _ = server_use(server)
        page, milliseconds = timed(partial(curator.page, REVIEW))
        cpu = 1000 * (server_use(server)[0] - cpu_before)
        print(
            f"  {label}: {milliseconds:.0f} ms ({cpu:.0f} ms of CPU)", still_to_do(page), flush=True
        )

    visit("First visit after a start")
    with measuring("Catching up", server):
        slowest, is_behind = 0, True
        while is_behind:
            time.sleep(3)
            page, milliseconds = timed(partial(curator.page, REVIEW))
            slowest, is_behind = max(slowest, milliseconds), still_to_do(page)
    print(f"  Slowest visit meanwhile: {slowest:.0f} ms")
    visit("Plain visit")
    for outcome in ("dismiss", "accept", "block"):
        decision = first_decision(curator, outcome)
        assert curator.http.post(REVIEW, data=decision, follow_redirects=False).is_redirect
        visit(f"After {outcome}")
    add_new_rooms()
    visit("After 150 new rulings")
    words = server.data_dir / "words.csv"
    write_list(words, IMPORTED_WORDS)
    command = [sys.executable, "-m", "tiletell", "dictionary", "import", words]
    variables = environment(server.data_dir) | server.variables
    subprocess.run(command, env=variables, check=True, stdout=subprocess.DEVNULL)
    visit(f"After an import of {IMPORTED_WORDS:,} words")


def measure_exports(server, curator):
    with measuring("Doing nothing", server):
        time.sleep(2)
    for label, path, query in [
        ("The ledger's first page", "ledger", {}),
        ("A search that finds much", "ledger", {"q": "我"}),
        ("A search that finds nothing", "ledger", {"q": "nowhere"}),
        ("The labelled export", "judges/ballots.csv", {}),
        ("The CSV export", "ledger.csv", {}),
        ("The xlsx export", "ledger.xlsx", {}),
    ]:
        with measuring(label, server):
            curator.page(f"/admin/{path}", **query).raise_for_status()


def measure(ledger, arguments, postgres):
    rooms, disagreeing = arguments.rulings // RULINGS_IN_A_ROOM, {"many": 0.5, "few": 0.01}[ledger]
    with tempfile.TemporaryDirectory() as folder:
        url = postgres.new_database() if postgres else f"sqlite:///{folder}/tiletell.db"
        distinct = add_rooms(url, range(rooms), disagreeing)
        print(f"{ledger}: {arguments.rulings:,} rulings on {distinct:,} phrases", flush=True)
        variables = {"TILETELL_DATABASE_URL": url, "TILETELL_RATE_LIMITS": "off"}
        with ServerProcess(Path(folder), PLAIN, variables=variables) as server:
            curator = Browser.by_link(server.url, server.process.stdout.readline())
            if ledger == "many" and arguments.only in (None, "exports"):
                measure_exports(server, curator)
            if arguments.only != "exports":
                add_new_rooms = partial(add_rooms, url, range(rooms, rooms + 10), disagreeing)
                measure_queue(server, curator, add_new_rooms)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rulings", type=int, default=90_000)
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--only", choices=["many", "few", "exports"])
    arguments = parser.parse_args()
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres()) if arguments.postgresql else None
        ledgers = {None: ["many", "few"], "few": ["few"]}.get(arguments.only, ["many"])
        for ledger in ledgers:
            measure(ledger, arguments, postgres)


if __name__ == "__main__":
    main()
