from itertools import permutations

import pytest

from tests.games.classic.tables import EAST, GAME, SOUTH, WEST, Deal, deal, shuffle_and_deal, tiles
from tiletell.bots.classic.hand_analysis import HandAnalysis
from tiletell.bots.classic.player import ClassicBots
from tiletell.games.claims import Pass
from tiletell.games.classic.actions import Chow, Discard, Kong, Pung, Win
from tiletell.games.classic.options import Options
from tiletell.games.protocol import Move

LEVELS = ["easy", "normal", "hard"]
DEALER = "147m 158p 147s E S W N C"
WAITING = "[222m] 789m 123s 46p 99s"
THREATENING = "[222s] [888s] [333m] [666m] 9s"


def decide(table, seat, level, seed):
    seen = GAME.view(table.state, seat)
    return ClassicBots().play(level, Options(), seen, table.prompt(seat).types, seed)


def choices(table, seat, level):
    return {decide(table, seat, level, seed) for seed in range(25)}


def discards(text):
    return set(map(Discard, tiles(text)))


def offer(*rivals):
    table = deal(DEALER, *rivals)
    table.discard(EAST, "5p")
    return table


def play_deal(level, seed):
    table, moves = Deal(shuffle_and_deal(3)[0]), []
    while table.waiting:
        seat = table.waiting[0]
        move = Move(seat, decide(table, seat, level, seed + seat))
        assert move.as_json()["type"] in table.prompt(seat).types
        table.state = GAME.apply(table.state, move).state
        moves.append(move)
    return moves


@pytest.mark.parametrize("level", LEVELS)
def test_play_is_legal_and_the_seed_repeats_it(level):
    assert play_deal(level, seed=0) == play_deal(level, seed=0)


def test_another_seed_plays_otherwise():
    assert play_deal("easy", seed=0) != play_deal("easy", seed=10)


@pytest.mark.parametrize("level", LEVELS)
def test_a_win_is_always_taken(level):
    assert choices(deal(f"{WAITING} 5p"), EAST, level) == {Win()}
    assert choices(offer(WAITING), SOUTH, level) == {Win()}


@pytest.mark.parametrize("level", LEVELS)
def test_the_discard_keeps_the_nearest_hand(level):
    assert choices(deal(f"{WAITING} C"), EAST, level) == discards("C")
    assert choices(deal("123m 789m 45p 78s 99p N W"), EAST, level) <= discards("N W")


def test_hard_keeps_the_wait_with_more_live_tiles():
    assert choices(deal("123m 789m 123s 99s 457p"), EAST, "hard") == discards("7p")
    assert choices(deal("123m 789m 123s 99s 357p", discards="444p"), EAST, "hard") == discards("3p")
    assert choices(deal("123m 789m 123s 99s 357p", discards="666p"), EAST, "hard") == discards("7p")


def test_hard_makes_a_claim_that_brings_the_hand_nearer():
    assert choices(offer(None, "55p 123m 789m 78s 99s N"), WEST, "hard") == {Pung()}
    assert choices(offer(None, "555p 123m 789m 78s 9p N"), WEST, "hard") == {Kong()}
    assert choices(offer("34678p 123m 78s 99m N"), SOUTH, "hard") == {Chow(tiles("345p"))}


@pytest.mark.parametrize("level", LEVELS)
def test_a_claim_that_does_not_help_is_passed(level):
    assert choices(offer("345567p 123m 78s 99m"), SOUTH, level) == {Pass()}


@pytest.mark.parametrize("level", LEVELS)
def test_a_kong_is_declared_unless_it_breaks_up_the_hand(level):
    assert choices(deal("NNNN 123m 789m 78s 99p"), EAST, level) == {Kong("N")}
    assert choices(deal("122223m 789m 78s 99p N"), EAST, level) == discards("N")


def test_late_in_the_deal_hard_gives_up_a_wider_wait_for_a_safe_discard():
    hand = "123m 789m 123s 99p 357p"
    # Throwing 3p waits for four 6p, and throwing 7p for three 4p. A 7p has just gone unclaimed.
    early = deal(hand, discards="4p 7p")
    late = deal(hand, THREATENING, discards="4p 7p", wall="EE SS WW")
    assert choices(early, EAST, "hard") == discards("3p")
    assert choices(late, EAST, "hard") == discards("7p")


def test_with_a_hopeless_hand_hard_breaks_a_pair_to_play_safe_and_normal_does_not():
    hand = "147m 55p 19p 147s E S W N"
    late = deal(hand, THREATENING, discards="5p", wall="CC FF PP")
    assert choices(late, EAST, "hard") == discards("5p")
    assert Discard("5p") not in choices(late, EAST, "normal")


@pytest.mark.parametrize("honour", ["C", "E"])
def test_hard_keeps_the_honour_that_could_double(honour):
    table = deal(f"123m 789m 123s 456p N {honour}")
    assert choices(table, EAST, "hard") == discards("N")
    assert choices(table, EAST, "normal") == discards(f"N {honour}")


def test_hard_keeps_to_one_suit():
    table = deal("[123m] [456m] [777m] [NNN] 9m 9p")
    assert choices(table, EAST, "hard") == discards("9p")
    assert choices(table, EAST, "normal") == discards("9m 9p")


def test_equal_honours_are_worth_exactly_the_same():
    table = GAME.view(deal(DEALER).state, SOUTH).table
    analysis = HandAnalysis((), table, SOUTH)
    hands = [(*tiles("123m 123p"), pair, pair, *others) for pair, *others in permutations("CFP")]
    assert len(set(map(analysis.expected_doubles, hands))) == 1
