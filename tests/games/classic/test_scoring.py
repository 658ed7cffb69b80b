"""Both scoring tables and the doubles. The seat is South and the round East, unless stated."""

import pytest

from tiletell.games.classic.notation import read_holding
from tiletell.games.classic.rules.scoring import Finish, Scorer

DISCARD = {"discarder": 2}
DRAWN = {}


def win(hand, tile, how=DISCARD, wind="S", prevailing="E", scoring="classical"):
    return Scorer(scoring, wind, prevailing).winner(read_holding(hand), Finish(1, tile, **how))


def lose(hand, wind="S", prevailing="E", scoring="classical"):
    return Scorer(scoring, wind, prevailing).loser(read_holding(hand))


def cases(names, table):
    return pytest.mark.parametrize(names, table.values(), ids=table.keys())


def bonuses(sheet):
    return {line.code: line.worth for line in sheet.points if line.set is None}


def doubles(sheet):
    return sorted((line.code, line.worth) for line in sheet.doubles)


SETS = {
    "exposed chow": ("[234m]", 0),
    "concealed chow": ("234m", 0),
    "exposed minor pung": ("[222m]", 2),
    "exposed pung of eights": ("[888m]", 2),
    "concealed minor pung": ("222m", 4),
    "exposed pung of ones": ("[111m]", 4),
    "exposed pung of nines": ("[999m]", 4),
    "exposed pung of winds": ("[NNN]", 4),
    "concealed pung of ones": ("111m", 8),
    "concealed pung of winds": ("NNN", 8),
    "exposed minor kong": ("[2222m]", 8),
    "concealed minor kong": ("(2222m)", 16),
    "exposed kong of nines": ("[9999m]", 16),
    "exposed kong of winds": ("[NNNN]", 16),
    "concealed kong of nines": ("(9999m)", 32),
    "concealed kong of winds": ("(NNNN)", 32),
}
PAIRS = {
    "red dragons": ("CC", "E", 2),
    "green dragons": ("FF", "E", 2),
    "white dragons": ("PP", "E", 2),
    "own wind": ("SS", "E", 2),
    "round's wind": ("EE", "E", 2),
    "both winds": ("SS", "S", 4),
    "another wind": ("NN", "E", 0),
    "ones": ("11m", "E", 0),
}


@cases(("one", "worth"), SETS)
def test_a_set_scores_for_a_loser(one, worth):
    assert lose(f"{one} 13579p 13579s").score == worth


@cases(("one", "worth"), SETS)
def test_a_set_scores_for_the_winner(one, worth):
    assert win(f"{one} [555s] 123s 456p CC", "4p").score == 20 + 2 + 2 + worth


@cases(("pair", "prevailing", "worth"), PAIRS)
def test_a_pair_scores_for_a_loser(pair, prevailing, worth):
    assert lose(f"{pair} 5m 13579p 13579s", prevailing=prevailing).score == worth


@cases(("pair", "prevailing", "worth"), PAIRS)
def test_a_pair_scores_for_the_winner(pair, prevailing, worth):
    assert win(f"[555m] 789m 123s 456p {pair}", "4p", prevailing=prevailing).score == 22 + worth


def test_a_loser_scores_every_such_pair():
    assert lose("CC FF PP SS EE NN 1m").score == 5 * 2


def test_four_alike_that_were_never_declared_are_a_pung():
    assert lose("2222m 1379p 13579s").score == 4


def test_flowers_and_seasons_score_nothing():
    assert lose("[222m] 13579p 13579s f1 f2 j2").score == 2
    assert win("[555m] 789m 123s 456p 99s f1 f2 j2", "4p").score == 22


@cases(
    ("hand", "tile", "how", "earned", "score"),
    {
        "winning": ("[555m] 789m 123s 456p 99s", "4p", DISCARD, {}, 22),
        "drawn": ("[555m] 789m 123s 456p 99s", "4p", DRAWN, {"drawn": 2}, 24),
        "only the middle": ("[555m] 789m 123s 456p 99s", "5p", DISCARD, {"only_tile": 2}, 24),
        "only the edge": ("[555m] 789m 123s 456p 99s", "3s", DISCARD, {"only_tile": 2}, 24),
        "only the pair": ("[555m] 789m 123s 456p 99s", "9s", DISCARD, {"only_tile": 2}, 24),
        "either pair": ("[555m] 789m 123s 444p 99s", "4p", DISCARD, {}, 24),
        "either end as the pair": ("[555m] 789m 123s 23455p", "5p", DISCARD, {}, 22),
        "the other wait is held in a kong": (
            "[7777p] 789m 123s 456p 99s",
            "4p",
            DISCARD,
            {"only_tile": 2},
            30,
        ),
        "the other wait is held in a pung and a chow": (
            "[777p] [789p] 123s 456p 99s",
            "4p",
            DISCARD,
            {"only_tile": 2},
            24,
        ),
        "the other wait is held concealed": (
            "[555m] [789m] 11112344p",
            "4p",
            DISCARD,
            {"only_tile": 2},
            32,
        ),
        "three of the other wait are held": ("[777p] 789m 123s 456p 99s", "4p", DISCARD, {}, 22),
        "replacement": (
            "[5555m] 789m 123s 456p 99s",
            "4p",
            {"replacement": True},
            {"drawn": 2, "replacement": 10},
            40,
        ),
        "worthless": ("[234m] 789m 123s 456p 99s", "4p", DISCARD, {"worthless": 10}, 30),
        "worthless, with a guest wind": (
            "[234m] 789m 123s 456p NN",
            "4p",
            DISCARD,
            {"worthless": 10},
            30,
        ),
        "chows with a scoring pair": ("[234m] 789m 123s 456p CC", "4p", DISCARD, {}, 22),
        "all at once": (
            "[234m] 789m 123s 456p 99s f1",
            "5p",
            {"replacement": True},
            {"drawn": 2, "only_tile": 2, "replacement": 10, "worthless": 10},
            44,
        ),
    },
)
def test_the_winner_adds_twenty_and_all_that_apply(hand, tile, how, earned, score):
    sheet = win(hand, tile, how)
    assert (bonuses(sheet), sheet.score) == ({"win": 20, **earned}, score)


def test_a_pung_completed_by_a_discard_is_exposed():
    hand = "999m 234m 123s 456p 55s"
    assert win(hand, "9m", DISCARD).score == 20 + 4
    assert win(hand, "9m", DRAWN).score == 20 + 8 + 2


def test_a_discard_that_fits_a_chow_leaves_the_pung_concealed():
    assert win("444456m 123s 456p 99s", "4m").score == 20 + 4


@cases(
    ("hand", "score"),
    {
        "three pungs beat three chows": ("111222333m 456p 99s", 20 + 8 + 4 + 4),
        "a major pung beats a minor one": ("[789s] 11123444m 456p", 20 + 8),
    },
)
def test_the_arrangement_worth_most_is_taken(hand, score):
    assert win(hand, "4p").score == score


@cases(
    ("one", "prevailing", "earned", "points"),
    {
        "pung of red dragons": ("[CCC]", "E", ["dragons"], 4),
        "concealed pung of green dragons": ("FFF", "E", ["dragons"], 8),
        "kong of white dragons": ("[PPPP]", "E", ["dragons"], 16),
        "concealed kong of dragons": ("(CCCC)", "E", ["dragons"], 32),
        "pung of own wind": ("[SSS]", "E", ["own_wind"], 4),
        "kong of own wind": ("[SSSS]", "E", ["own_wind"], 16),
        "pung of the round's wind": ("[WWW]", "W", ["prevailing_wind"], 4),
        "kong of the round's wind": ("[WWWW]", "W", ["prevailing_wind"], 16),
        "pung of both winds": ("[SSS]", "S", ["own_wind", "prevailing_wind"], 4),
        "pung of another wind": ("[NNN]", "E", [], 4),
    },
)
def test_an_honour_set_doubles_for_everyone(one, prevailing, earned, points):
    loser = lose(f"{one} 13579p 13579s", prevailing=prevailing)
    winner = win(f"{one} 789m 123s 456p 99s", "4p", prevailing=prevailing)
    assert doubles(loser) == doubles(winner) == [(code, 1) for code in earned]
    assert loser.score == points * 2 ** len(earned)
    assert winner.score == (20 + points) * 2 ** len(earned)


@cases(
    ("hand", "tile", "how", "earned", "score"),
    {
        "the last tile, drawn": (
            "[555m] 789m 123s 456p 99s",
            "4p",
            {"last": True},
            {"last_tile": 1},
            24 * 2,
        ),
        "the last tile, discarded": (
            "[555m] 789m 123s 456p 99s",
            "4p",
            {"last": True, **DISCARD},
            {"last_tile": 1},
            22 * 2,
        ),
        "no chows": ("[555m] [2222p] [333s] 777p 99s", "7p", DISCARD, {"no_chows": 1}, 34 * 2),
        "only major tiles": (
            "[111m] [999p] [NNN] 111s 99s",
            "1s",
            DISCARD,
            {"no_chows": 1, "all_major": 1},
            36 * 4,
        ),
        "a minor pair spoils only major tiles": (
            "[111m] [999p] [NNN] 111s 88s",
            "1s",
            DISCARD,
            {"no_chows": 1},
            36 * 2,
        ),
        "a one or nine in each chow is not enough": (
            "[111m] [789p] [NNN] 123s 99s",
            "1s",
            DISCARD,
            {},
            28,
        ),
        "one suit with winds": (
            "[NNN] [123p] [789p] 456p 99p",
            "4p",
            DISCARD,
            {"one_suit_with_honours": 1},
            24 * 2,
        ),
        "one suit with a pair of dragons": (
            "[222p] [123p] [789p] 456p CC",
            "4p",
            DISCARD,
            {"one_suit_with_honours": 1},
            24 * 2,
        ),
        "two suits with winds": ("[NNN] [123p] [789p] 456p 99s", "4p", DISCARD, {}, 24),
        "one suit alone": (
            "[222p] [123p] [789p] 456p 99p",
            "4p",
            DISCARD,
            {"one_suit": 3},
            22 * 8,
        ),
        "a pair of another suit spoils it": (
            "[222p] [123p] [789p] 456p 99s",
            "4p",
            DISCARD,
            {},
            22,
        ),
        "two dragon sets and a pair of the third": (
            "[CCC] [FFF] 123s 456p PP",
            "4p",
            DISCARD,
            {"little_dragons": 3},
            30 * 8,
        ),
        "the first row then gives none": (
            "[CCC] [FFFF] [SSS] 456p PP",
            "4p",
            DISCARD,
            {"little_dragons": 3, "one_suit_with_honours": 1},
            46 * 16,
        ),
    },
)
def test_the_winner_doubles_for(hand, tile, how, earned, score):
    sheet = win(hand, tile, how)
    assert (doubles(sheet), sheet.score) == (sorted(earned.items()), score)


def test_three_dragon_sets_double_once_each():
    sheet = win("[CCC] [FFF] [PPP] 456p 99s", "4p")
    assert (doubles(sheet), sheet.score) == ([("dragons", 1)] * 3, 32 * 8)


def test_honours_alone_are_no_suit():
    sheet = win("[WWW] [NNN] [CCC] FFF EE", "F")
    assert doubles(sheet) == [("all_major", 1), ("dragons", 1), ("dragons", 1), ("no_chows", 1)]
    assert sheet.score == (20 + 4 * 4 + 2) * 16


@cases(
    ("hand", "score"),
    {
        "no chows, only major tiles": ("[111m] [999p] [NNN] 111s 9s", 20),
        "one suit with winds": ("[NNN] 1234567899p", 4),
        "one suit alone": ("[222p] 1345677899p", 2),
        "two dragon sets and a pair of the third": ("[CCC] [FFF] PP 13579s", 10 * 4),
    },
)
def test_a_loser_has_only_the_first_row_of_doubles(hand, score):
    assert lose(hand).score == score


@cases(
    ("one", "worth"),
    {
        "chow": ("[234m]", 0),
        "exposed suit pung": ("[222m]", 2),
        "exposed pung of ones": ("[111m]", 2),
        "concealed suit pung": ("999m", 4),
        "exposed wind pung": ("[NNN]", 4),
        "exposed dragon pung": ("[FFF]", 4),
        "concealed wind pung": ("SSS", 8),
        "concealed dragon pung": ("FFF", 8),
        "exposed suit kong": ("[9999m]", 8),
        "concealed suit kong": ("(1111m)", 16),
        "exposed wind kong": ("[EEEE]", 16),
        "exposed dragon kong": ("[PPPP]", 16),
        "concealed wind kong": ("(NNNN)", 32),
        "concealed dragon kong": ("(PPPP)", 32),
    },
)
def test_simple_scoring_of_a_set(one, worth):
    assert win(f"{one} [555s] 123s 456p 99s", "4p", scoring="simple").score == 2 + worth


@cases(("pair", "prevailing", "worth"), PAIRS | {"both winds": ("SS", "S", 2)})
def test_simple_scoring_of_a_pair(pair, prevailing, worth):
    sheet = win(f"[555m] 789m 123s 456p {pair}", "4p", prevailing=prevailing, scoring="simple")
    assert sheet.score == 2 + worth


@cases(
    ("hand", "tile", "how", "score"),
    {
        "each flower or season is four": ("[555m] 789m 123s 456p 99s f1 f3 j4", "4p", DISCARD, 14),
        "a win is worth at least two": ("[234m] 789m 123s 456p 99s", "4p", DISCARD, 2),
        "the least is not added to more": ("[234m] 789m 123s 456p 99s j1", "4p", DISCARD, 4),
        "the winning tile earns nothing": (
            "[5555m] 789m 123s 456p 99s",
            "5p",
            {"replacement": True, "last": True},
            8,
        ),
        "nothing doubles": ("[CCC] [FFF] [SSS] [111p] PP", "P", DISCARD, 16),
        "the best arrangement counts": ("111222333m 456p 99s", "4p", DISCARD, 12),
    },
)
def test_simple_scoring(hand, tile, how, score):
    assert win(hand, tile, how, scoring="simple").score == score


def test_in_simple_scoring_only_the_winner_scores():
    assert lose("(CCCC) [SSS] EE 13579s f1", scoring="simple").score == 0
