from collections import Counter
from datetime import date, timedelta

import httpx
import pytest

from tests.clients import API, ok, refusal
from tiletell.wiring import CompiledEdition


def answer(http, name, phrases):
    return http.post(f"{API}/puzzles/{name}/answers", json={"phrases": phrases})


def test_every_day_has_its_own_ten_tiles_with_a_natural_solution():
    compiled = CompiledEdition.built_in()
    days = [date(2027, 1, 1) + timedelta(number) for number in range(120)]
    puzzles = [compiled.puzzles.named(day.isoformat()) for day in days]
    assert len({puzzle.tiles for puzzle in puzzles}) == len(days)
    for puzzle in puzzles:
        assert len(puzzle.tiles) == 10
        assert (
            Counter("".join(puzzle.solution)) == Counter(puzzle.tiles) <= Counter(compiled.tile_set)
        )
        assert {compiled.judge.rule(phrase).grade for phrase in puzzle.solution} == {"natural"}


def test_another_process_deals_the_same_hand(http, server):
    route = f"{API}/puzzles/2027-01-31"
    assert ok(http.get(route)) == ok(httpx.get(server.url + route))


def test_any_accepted_split_wins_and_longer_phrases_score_more(http):
    puzzle = ok(http.get(f"{API}/puzzles/2027-01-13"))
    assert ok(answer(http, puzzle["name"], puzzle["solution"]))["points"] == puzzle["par"] == 50
    assert ok(answer(http, puzzle["name"], ["这不是他家", "你家有小说"]))["points"] == 50
    assert ok(answer(http, puzzle["name"], ["你家有这小说", "不是他家"]))["points"] == 52


def test_a_rejected_phrase_scores_nothing_and_other_tiles_are_refused(http):
    tiles = ok(http.get(f"{API}/puzzles/7"))["tiles"]
    marking = ok(answer(http, 7, [tiles[:2], tiles[2:]]))
    assert (marking["solved"], marking["points"]) == (False, 0)
    assert marking["verdicts"][0]["reason"]["code"] == "wrong_length"
    assert refusal(answer(http, 7, ["我上班"])) == (422, "not_the_tiles")


@pytest.mark.parametrize("name", ["2027-02-30", "2027-W01-1", "0", "1" * 10, "７", "today"])
def test_a_puzzle_is_named_by_a_date_or_a_number(http, name):
    assert refusal(http.get(f"{API}/puzzles/{name}")) == (404, "no_such_puzzle")
