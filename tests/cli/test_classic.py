import json
from pathlib import Path

import pytest

from tests.cli.running import lines, run

DEALS_FILE = Path(__file__).parents[1] / "games" / "classic" / "deals.json"
DEALS = json.loads(DEALS_FILE.read_text(encoding="utf-8"))
DEAL = DEALS[0]


def score(content):
    content = content if isinstance(content, bytes) else json.dumps(content)
    return run("classic", "score", "--json", "-", stdin=content)


def with_hand(seat, hand):
    return {"hands": [hand if other == seat else old for other, old in enumerate(DEAL["hands"])]}


def simulate(*arguments):
    return run("simulate", "--game", "classic", *arguments)


def test_the_worked_deals_score_as_written():
    result = run("classic", "score", "--json", DEALS_FILE)
    assert result.exit_code == 0
    assert lines(result) == [{"scores": deal["scores"], "net": deal["net"]} for deal in DEALS]


def test_without_json_each_deal_is_a_line():
    first, *others = run("classic", "score", DEALS_FILE).stdout.splitlines()
    assert first == "Deal 1: East 12 (-48), South 36 (+144), West 8 (-40), North 4 (-56)"
    assert len(others) == 3


@pytest.mark.parametrize(
    ("change", "south"),
    [
        ({"how": "discard"}, 34),
        ({"how": "last"}, 72),
        ({"how": "last_discard"}, 68),
        ({"how": "replacement", **with_hand(1, "[777m] 999p 444s 234p 88s f1")}, 46),
        ({"how": "discard", **with_hand(1, "[777m] 999p 444s [234p] 88s")}, 34),
    ],
)
def test_how_the_tile_came_changes_the_winners_score(change, south):
    assert lines(score(DEAL | change))[0]["scores"] == [12, south, 8, 4]


def test_simple_scoring_can_be_asked_for():
    result = score(DEAL | {"scoring": "simple", "how": "discard", "discarder": "N"})
    assert lines(result) == [{"scores": [0, 10, 0, 0], "net": [0, 10, 0, -10]}]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (with_hand(1, "[777m] 999p 444s 234p 89s"), "South's hand: it is not four sets and a pair"),
        (with_hand(1, "2288m 3344p 4488s EE"), "South's hand: it is not four sets and a pair"),
        (with_hand(1, "[777m] 999p 444s 234p 8s"), "South's hand: it has 13 tiles, not 14"),
        (with_hand(0, "[111m] 999s 345m 67p 2s WW"), "East's hand: it has 14 tiles, not 13"),
        (with_hand(2, ""), "West's hand: it has 0 tiles"),
        (with_hand(0, "[111m] 999s 345m 67p NN"), "more of N than the 4"),
        (with_hand(0, "[111m] 999s 345m 67p 2s W f1 f1"), "more of f1 than the 1"),
        (with_hand(0, "[124m] 999s 345m 67p 2s W"), "[124m] is not a chow, a pung or a kong"),
        (with_hand(0, "[ESW] 999s 345m 67p 2s W"), "[ESW] is not a chow, a pung or a kong"),
        (with_hand(0, "[] 111m 999s 345m 67p 2s W"), "[] is not a chow, a pung or a kong"),
        (with_hand(0, "(111m) 999s 345m 67p 2s W"), "(111m) is not a kong"),
        (with_hand(0, "[111m 999s 345m 67p 2s W"), "“[” is not a tile"),
        (with_hand(0, "[111m] 999s 345m 67p 0s W"), "“0s” is not a tile"),
        (with_hand(0, "[111m] 999s 345m 67p 2s X"), "“X” is not a tile"),
        (with_hand(0, "\ud800"), "impossible"),
        ({"tile": "1s"}, "the winning tile, 1s, is not among"),
        ({"tile": "7m"}, "the winning tile, 7m, is not among"),
        ({"tile": "10p"}, "$.tile"),
        ({"winner": "C"}, "$.winner"),
        ({"round": 1}, "$.round"),
        ({"how": "luck"}, "$.how"),
        ({"hands": DEAL["hands"][:3]}, "$.hands"),
        ({"how": "discard", "discarder": "S"}, "must be one of the losers"),
        ({"how": "discard", "scoring": "simple"}, "must be one of the losers"),
    ],
)
def test_an_impossible_deal_is_named_and_nothing_is_scored(change, message):
    result = score([DEAL, DEAL | change])
    assert (result.exit_code, result.stdout) == (1, "")
    assert "Deal 2 is impossible" in result.stderr
    assert message in result.stderr


def test_a_misspelt_field_is_pointed_out():
    result = score([DEAL, DEAL | {"scorng": "simple"}])
    assert result.stderr == "Deal 2: the unknown field 'scorng' was ignored.\n"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        pytest.param(b"", "holds no record", id="empty"),
        pytest.param(b"[]", "holds no record", id="no deals"),
        pytest.param(json.dumps(DEAL).encode()[:60], "cut short", id="cut short"),
        pytest.param(b"\x89PNG\r\n\x1a\n", "is not text", id="a picture"),
        pytest.param(b"[7]", "Expected `object`", id="a number"),
        pytest.param(b"{}", "missing required field", id="no fields"),
    ],
)
def test_a_broken_file_gets_a_clear_error(content, message):
    result = score(content)
    assert (result.exit_code, result.stdout) == (1, "")
    assert message in result.stderr


def test_a_missing_file_gets_a_clear_error(tmp_path):
    result = run("classic", "score", tmp_path / "absent.json")
    assert result.exit_code == 2
    assert "absent.json" in result.stderr


@pytest.fixture(scope="module")
def simulated():
    return simulate("--json", "--rounds", 3, "--seed", 5, "--bots", "easy,normal,hard,normal")


def test_simulated_deals_replay_and_their_points_carry_on(simulated):
    replayed = run("replay", "--json", "-", stdin=simulated.stdout)
    assert (simulated.exit_code, replayed.exit_code) == (0, 0)
    outcomes = lines(replayed)
    assert [(one["phase"], one["refused"]) for one in outcomes] == [("over", None)] * 3
    assert lines(simulated)[1]["progress"]["totals"] == outcomes[0]["points"]


def test_the_summary_names_the_winner_of_the_same_seeds_record(simulated):
    winner = lines(run("replay", "--json", "-", stdin=simulated.stdout))[0]["winner"]
    summary = simulate("--seed", 5, "--bots", "easy,normal,hard,normal").stdout
    assert summary.startswith(f"Round 1: seat {winner} won with ")


def test_a_record_with_an_illegal_claim_is_refused_at_that_action(simulated):
    record = lines(simulated)[0]
    record["actions"][1]["type"] = "win"
    result = run("replay", "--json", "-", stdin=json.dumps(record))
    assert (result.exit_code, lines(result)[0]["refused"]) == (1, {"index": 1, "code": "not_a_win"})


@pytest.mark.parametrize(
    ("change", "message"),
    [({"wall": ["E"] * 5}, "more of E"), ({"hands": [["1m"]] * 4}, "the dealer must have 14")],
)
def test_a_record_with_impossible_tiles_is_unreadable(simulated, change, message):
    result = run("replay", "-", stdin=json.dumps(lines(simulated)[0] | change))
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["--bots", "easy,hard"], "give 4 levels"), (["--homophones"], "only the word game")],
)
def test_simulate_refuses_what_classic_does_not_have(arguments, message):
    result = simulate(*arguments)
    assert result.exit_code == 2
    assert message in result.stderr
