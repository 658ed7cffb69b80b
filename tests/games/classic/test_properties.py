"""Seeded deals, legal and illegal moves alike, and what must hold at every step of them."""

from collections import Counter
from functools import cache
from itertools import islice, pairwise
from random import Random

import pytest
from msgspec import json
from msgspec.structs import replace

from tests.games.classic.tables import GAME, SEATS, shuffle_and_deal
from tiletell.games.claims import Pass
from tiletell.games.classic.actions import Chow, Discard, Kong, Pung, Win
from tiletell.games.classic.distance_to_win import distance
from tiletell.games.classic.record import Record
from tiletell.games.classic.sets import tiles_of, without
from tiletell.games.classic.state import Claims, Over, State, Turn
from tiletell.games.classic_tiles import ALL_TILES, BONUSES
from tiletell.games.protocol import IllegalMove, Move
from tiletell.games.records import play_record

SEEDS = range(36, 52)  # Some of these have a concealed kong, which is rare.


def attempts(state, seat):
    """An action of each type, by its name. It is a legal one if the seat's view shows any."""
    seen, hand = GAME.view(state, seat).table, state.table.holdings[seat].hand
    kongs = seen.turn.kongs if seen.turn else ()
    return {
        "discard": Discard(min(hand, key=lambda tile: distance(without(hand, [tile])))),
        "pass": Pass(),
        "chow": Chow(seen.chows[-1] if seen.chows else ()),
        "pung": Pung(),
        "kong": Kong(kongs[0] if kongs else None),
        "win": Win(),
    }


def choose(rng, state, prompt):
    if prompt.types == ("pass",) or rng.random() < 0.1:
        return prompt.default
    weights = {"discard": 1, "pass": 1, "chow": 1, "pung": 2, "kong": 20, "win": 2}
    [name] = rng.choices(prompt.types, [weights[name] for name in prompt.types])
    return attempts(state, prompt.seat)[name]


@cache
def played(seed):
    """The record, and every state."""
    rng = Random(seed)
    state, record = shuffle_and_deal(seed, scoring=("classical", "simple")[seed % 2])
    states, moves = [state], []
    while prompts := GAME.prompts(state):
        prompt = rng.choice(prompts)
        move = Move(prompt.seat, choose(rng, state, prompt))
        state = GAME.apply(state, move).state
        states.append(state)
        moves.append(move.as_json())
    return replace(record, actions=tuple(moves)), states


def every_state(step=1):
    return islice((state for seed in SEEDS for state in played(seed)[1]), 0, None, step)


def endings():
    return [played(seed)[1][-1] for seed in SEEDS]


def test_the_deals_reach_every_kind_of_set_and_ending():
    held = [one for over in endings() for holding in over.table.holdings for one in holding.sets]
    kinds = {("chow", True), ("pung", True), ("kong", True), ("kong", False)}
    assert {(one.kind, one.exposed) for one in held} == kinds
    was_drawn = {over.finish and over.finish.discarder is None for over in endings()}
    assert was_drawn == {None, True, False}


def test_tiles_are_conserved():
    expected = sorted(ALL_TILES)
    for state in every_state():
        table = state.table
        found = [*table.wall, *table.discards]
        found += [state.offer.tile] if isinstance(state, Claims) else []
        for holding in table.holdings:
            found += holding.hand + tiles_of(holding.sets) + holding.bonuses
        assert sorted(found) == expected


def test_the_dead_wall_is_never_short():
    assert min(len(state.table.wall) for state in every_state()) == 14


def test_a_hand_is_thirteen_tiles_or_fourteen_on_its_turn_and_holds_no_flower():
    for state in (state for state in every_state() if not isinstance(state, Over)):
        for seat, holding in enumerate(state.table.holdings):
            has_turn = isinstance(state, Turn) and state.seat == seat
            assert len(holding.hand) + 3 * len(holding.sets) == 13 + has_turn
            assert set(holding.hand).isdisjoint(BONUSES)


def test_payments_sum_to_zero_and_account_for_every_point():
    for over in endings():
        net = Counter()
        for payment in over.settlement.payments:
            assert payment.amount > 0
            net[payment.payee] += payment.amount
            net[payment.payer] -= payment.amount
        assert GAME.points(over) == tuple(net[seat] for seat in SEATS)
        assert sum(GAME.points(over)) == 0


def test_a_score_sheet_shows_every_tile_once():
    for over in endings():
        for holding, sheet in zip(over.table.holdings, over.settlement.sheets, strict=True):
            shown = tiles_of(line.set for line in sheet.points if line.set) + sheet.spare
            assert sorted(shown) == sorted(holding.hand + tiles_of(holding.sets))


def test_a_prompt_offers_exactly_what_the_rules_allow():
    for state in every_state(step=13):
        offered = {prompt.seat: prompt.types for prompt in GAME.prompts(state)}
        for seat in offered:
            for name, action in attempts(state, seat).items():
                if name in offered[seat]:
                    assert GAME.apply(state, Move(seat, action)).state != state
                else:
                    with pytest.raises(IllegalMove):
                        GAME.apply(state, Move(seat, action))


def with_hidden_tiles_shuffled(state, seat, rng):
    table, others = state.table, [other for other in SEATS if other != seat]
    hidden = [*table.wall, *(tile for other in others for tile in table.holdings[other].hand)]
    hidden = iter(rng.sample(hidden, len(hidden)))
    for other in others:
        table = table.with_holding(
            other, hand=tuple(islice(hidden, len(table.holdings[other].hand)))
        )
    state = replace(state, table=replace(table, wall=tuple(hidden)))
    if isinstance(state, Turn) and state.seat != seat and state.drawn:
        return replace(state, drawn=table.holdings[state.seat].hand[-1])
    return state


def test_a_view_is_unchanged_when_hidden_tiles_are_shuffled():
    rng = Random(0)
    for state in (state for state in every_state(step=13) if not isinstance(state, Over)):
        for seat in (*SEATS, None):
            shuffled = with_hidden_tiles_shuffled(state, seat, rng)
            assert GAME.view(shuffled, seat) == GAME.view(state, seat)


def test_no_view_shows_who_has_answered_a_discard_or_how():
    steps = [pair for pair in pairwise(every_state()) if {*map(type, pair)} == {Claims}]
    claims = [(before, after) for before, after in steps if before.claims != after.claims]
    assert len(claims) > 20
    for before, after in claims + steps[::13]:
        for seat in (*SEATS, None):
            assert GAME.view(before, seat) == GAME.view(after, seat)


def test_a_state_survives_being_stored():
    decoder = json.Decoder(State)
    for state in (*every_state(step=7), *endings()):
        assert decoder.decode(json.encode(state)) == state


def test_a_record_replays_to_the_same_outcome():
    for record, states in map(played, SEEDS):
        saved, over = json.decode(json.encode(record), type=Record), states[-1]
        assert [step.state for step in GAME.play_back(saved)] == states
        outcome = play_record(GAME, saved).outcome
        assert (outcome.phase, outcome.points, outcome.refused) == ("over", GAME.points(over), None)
        assert outcome.winner == (over.finish and over.finish.seat)
