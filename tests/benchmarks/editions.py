"""Moves with many editions in play, and memory after many publishes of a large dictionary.

python -m tests.benchmarks.editions [play] [edits] [imports] [replacements] [--editions N]

Each part has its own server. `replacements` runs only when it is named.
"""

import argparse
import re
import statistics
import tempfile
import time
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from random import Random

import psutil

from tests.benchmarks.imports import CHARACTERS, QUERIES
from tests.clients import API, create, join, ok
from tests.lessons.classroom import Pupil, Teacher
from tests.servers import PLAIN, ServerProcess
from tests.web.curators import STANDARD, Browser
from tiletell.curation.spreadsheets import write_table
from tiletell.language.lexicon.tile_set import by_copies
from tiletell.wiring import CompiledEdition

PUBLISHES = 12
LARGE = 100_000
MOVES = 600
CLASSES = ("food", "pet measure:头", "role", "noun:thing measure:本")
UNLIMITED = {"TILETELL_RATE_LIMITS": "off"}

BUILT_IN = CompiledEdition.built_in()


@contextmanager
def running_server():
    """Gives a curator's browser, and the server's process."""
    with (
        tempfile.TemporaryDirectory() as folder,
        ServerProcess(Path(folder), PLAIN, variables=UNLIMITED) as server,
    ):
        browser = Browser.by_link(server.url, server.process.stdout.readline())
        yield browser, psutil.Process(server.process.pid)


def resident(process):
    return f"{process.memory_info().rss / 1e6:.0f} MB"


def post(browser, path, files=None, **fields):
    """Returns where it leads. It is not followed: a dictionary's page judges every example."""
    token = re.search(r'"csrf_token" value="(.*?)"', browser.page("/admin/sign-in").text)[1]
    data = {"csrf_token": token, **fields}
    reply = browser.http.post(path, data=data, files=files, follow_redirects=False)
    assert reply.status_code == 303, reply.text
    return reply.headers["location"]


def new_words(chance, count):
    words = {}
    while len(words) < count:
        word = "".join(chance.choices(CHARACTERS, k=chance.randint(2, 4)))
        if word not in BUILT_IN.dictionary.words:
            words[word] = None
    return list(words)


def new_dictionary(browser, name):
    return post(browser, "/admin/", name=name, original="standard").rstrip("/")


def edit_a_little(browser, path, chance):
    word, phrase, blocked = new_words(chance, 3)
    post(browser, f"{path}/word/edit", text=word, details=chance.choice(CLASSES))
    post(browser, f"{path}/phrase/edit", text=f"{phrase}了")
    post(browser, f"{path}/blocked/edit", text=blocked)
    removed = chance.choice([text for text in BUILT_IN.dictionary.words if len(text) == 2])
    post(browser, f"{path}/word/", action="remove", text=removed)
    tiles = by_copies(BUILT_IN.tile_set | {word[0]: 1})
    post(browser, f"{path}/tiles", **{f"copies-{copies}": run for copies, run in tiles.items()})


def table_on(http, dictionary):
    host = create(http, dictionary=dictionary, options={"clocks": "off"})
    players = [host, join(http, host.code, "South")]
    for player in players:
        player.act("ready")
    return players


def ask_about(http, edition):
    """What a player's page asks for."""
    ok(http.post(f"{API}/judge", json={"tiles": "我想吃鱼", "edition": edition}))
    ok(http.post(f"{API}/look-up", json={"texts": ["猫"], "edition": edition}))
    ok(http.get(f"{API}/homophones/雨", params={"edition": edition}))


def practise_on(http, dictionary):
    """With a bot of each level."""
    player = create(http, dictionary=dictionary, bots=["easy", "normal", "hard"])
    ask_about(http, player.view["edition"])
    http.get(f"/r/{player.code}").raise_for_status()
    return player


def take_practice_turn(player):
    """The player asks for a hint and moves, and then the bots do."""
    view = player.view
    if (prompt := view["prompt"]) and "ready" not in prompt["types"]:
        ok(player.get("/hint"))
        if "discard" in prompt["types"]:
            player.attempt("discard", prompt=prompt["id"], tile=view["hand"][0])
        else:
            player.attempt("pass", prompt=prompt["id"])


def open_lesson(browser, chance):
    common = [text for text, word in BUILT_IN.dictionary.words.items() if "hsk3" in word.classes]
    teacher = Teacher(browser, " ".join([*chance.sample(common, 12), *new_words(chance, 3)]))
    pupil = Pupil(browser.http, teacher.code, "Pupil")
    teacher.order("start")
    ask_about(browser.http, pupil.view["edition"])


def move(players):
    """The seconds that a discard or a pass took, or None if the round is over."""
    for player in players:
        view = player.view
        if (prompt := view["prompt"]) and "ready" not in prompt["types"]:
            is_turn = "discard" in prompt["types"]
            action = {"type": "discard", "tile": view["hand"][0]} if is_turn else {"type": "pass"}
            began = time.perf_counter()
            ok(player.post("/actions", {**action, "prompt": prompt["id"]}))
            return time.perf_counter() - began
    for player in players:
        player.act("ready")
    return None


def report_moves(label, tables, process):
    cpu = sum(process.cpu_times()[:2])
    times = [1000 * one for one in map(move, islice(cycle(tables), MOVES)) if one]
    cpu = 1000 * (sum(process.cpu_times()[:2]) - cpu) / MOVES
    centiles = statistics.quantiles(times, n=100)
    print(
        f"{label}: a move takes {centiles[49]:.1f} ms at the median and {centiles[94]:.1f} ms at "
        f"the 95th percentile; {cpu:.1f} ms of CPU with its views; {resident(process)} resident",
        flush=True,
    )


def play(count):
    """Every fourth edition is a lesson's. Each of the others has a table and a practice room."""
    with running_server() as (browser, process):
        chance, http, tables, practising = Random(0), browser.http, [], []
        for number in range(count):
            if number % 4 == 3:
                open_lesson(browser, chance)
                continue
            path = new_dictionary(browser, f"Class {number}")
            edit_a_little(browser, path, chance)
            post(browser, f"{path}/publish")
            dictionary = path.rpartition("/")[2]
            tables.append(table_on(http, dictionary))
            if number == 0:
                on_one = [table_on(http, dictionary) for _ in range(count * 3 // 4)]
                report_moves("1 edition", on_one, process)
            practising.append(practise_on(http, dictionary))
            for player in practising[-12::3]:
                take_practice_turn(player)
        report_moves(f"{count} editions", tables, process)
        report_moves("1 edition, while the others' bots play", on_one, process)


def import_large_list(browser, path, seed):
    words = new_words(Random(seed), LARGE)
    rows = [(word, f"the meaning of word {n} in list {seed}") for n, word in enumerate(words)]
    file = ("words.csv", write_table([("词语", "英文"), *rows], "csv"))
    preview = post(browser, f"{path}/import", files={"file": file})
    browser.page(preview).raise_for_status()
    post(browser, preview)


def edit_one_word(browser, number):
    if number == 0:
        import_large_list(browser, STANDARD, 0)
    [word] = new_words(Random(f"edit {number}"), 1)
    post(browser, f"{STANDARD}/word/edit", text=f"{word}的糖", details="food")
    return STANDARD


def import_into_a_new_dictionary(browser, number):
    path = new_dictionary(browser, f"List {number}")
    import_large_list(browser, path, number)
    return path


def replace_the_imported_words(browser, number):
    if number:
        post(browser, f"{STANDARD}/word/?filter=own", action="remove", everything="on")
    import_large_list(browser, STANDARD, number)
    return STANDARD


def publish_repeatedly(label, change):
    """The curator searches, tries a phrase and publishes. Then a player uses the edition."""
    with running_server() as (browser, process):
        for number in range(PUBLISHES):
            path = change(browser, number)
            for query in QUERIES:
                browser.page(f"{path}/word/", q=query).raise_for_status()
            began = time.perf_counter()
            browser.page(f"{path}/try", text="我想吃鱼").raise_for_status()
            seconds = time.perf_counter() - began
            browser.page(f"{path}/").raise_for_status()
            post(browser, f"{path}/publish")
            browser.page(f"{path}/editions").raise_for_status()
            asked = {"dictionary": path.rpartition("/")[2]}
            ok(browser.http.post(f"{API}/judge", json={"tiles": "我想吃鱼", **asked}))
            ok(browser.http.post(f"{API}/look-up", json={"texts": ["猫"], **asked}))
            print(
                f"{label}, publish {number + 1}: {resident(process)} resident; "
                f"compiling and trying the draft took {seconds:.2f} s; "
                f"{sum(process.cpu_times()[:2]):.0f} s of CPU so far",
                flush=True,
            )


def main():
    changes = {
        "edits": edit_one_word,
        "imports": import_into_a_new_dictionary,
        "replacements": replace_the_imported_words,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["play", "edits", "imports"])
    parser.add_argument("--editions", type=int, default=200)
    arguments = parser.parse_args()
    for part in arguments.parts:
        if part == "play":
            play(arguments.editions)
        else:
            publish_repeatedly(part.capitalize(), changes[part])


if __name__ == "__main__":
    main()
