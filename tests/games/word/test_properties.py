"""Random rounds, legal and illegal moves alike, and what must hold at every step of them."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest
from msgspec import convert, json
from msgspec.structs import replace

from tests.games.word.tables import EDITION
from tiletell.games.protocol import IllegalMove, Move, RoundSetup
from tiletell.games.records import play_record
from tiletell.games.word import actions
from tiletell.games.word.options import Options
from tiletell.games.word.state import ByClaim, Claims, Over, Ruling, State, Turn, offer_in
from tiletell.games.word.tiles import SLOTS

# Few characters, so that pengs and gangs are common.
TILES = Counter(dict.fromkeys("我你他不了的好是有想吃家小", 4))
GAME = EDITION.games["word"]
SEEDS = range(120)


def random_action(rng, state, prompt):
    offer = offer_in(state)
    hand = state.table.hands[prompt.seat]
    tiles = "".join(rng.sample(hand, len(hand)))
    tiles = offer.tile + tiles if offer else tiles
    cut = rng.choice([2, 3, 3, 3, 4, 7])
    blocks = [*range(len(state.table.groups[prompt.seat])), tiles]
    split = (actions.Phrase(tiles[:cut]), actions.Phrase(tiles[cut:]))
    if "gang" in prompt.types and rng.random() < 0.9:
        return actions.Gang(offer.tile if offer else rng.choice(tiles))
    if "peng" in prompt.types and rng.random() < 0.8:
        return actions.Peng()
    weights = {
        prompt.default: 3,
        actions.Discard(rng.choice(tiles or "我")): 8,
        actions.Pass(): 20,
        actions.Wait(): 1,
        actions.Lay(tiles[:cut]): 1,
        actions.Chi(tiles[:cut]): 1,
        actions.Peng(): 1,
        actions.Win(phrases=split): 0.3,
        actions.Win(sentence=tuple(rng.sample(blocks, len(blocks)))): 0.3,
        actions.Vote(yes=True): 6,
        actions.Vote(yes=False): 1,
    }
    return rng.choices(list(weights), list(weights.values()))[0]


@cache
def random_round(seed):
    """Every state of the round, and its record."""
    rng = Random(seed)
    options = Options(rng.choice(["phrase", "sentence"]), chi=rng.choice(["anyone", "next"]))
    state, record = GAME.deal(
        RoundSetup(options, [*TILES.elements()], 0), rng.randint(2, 4), seed, None
    )
    states, moves = [state], []
    while prompts := GAME.prompts(state):
        prompt = rng.choice(prompts)
        move = Move(prompt.seat, random_action(rng, state, prompt))
        try:
            state = GAME.apply(state, move).state
        except IllegalMove:
            continue
        assert move.as_json()["type"] in (*prompt.types, "timeout")
        states.append(state)
        moves.append(move.as_json())
    return states, replace(record, actions=tuple(moves))


@pytest.fixture(scope="module")
def states():
    return [state for seed in SEEDS for state in random_round(seed)[0]]


def test_the_rounds_reach_every_corner_of_the_rules(states):
    kinds = {group.kind for state in states for laid in state.table.groups for group in laid}
    endings = [state for state in states if isinstance(state, Over)]
    assert kinds == {"phrase", "peng", "gang"}
    assert any((offer := offer_in(state)) and offer.upgrade for state in states)
    assert {(bool(end.win.sentence), end.self_drawn) for end in endings if end.win} == set(
        product([False, True], repeat=2)
    )
    assert any(end.win is None for end in endings)


def test_tiles_are_conserved(states):
    for state in states:
        table, offer = state.table, offer_in(state)
        laid = "".join(group.tiles for groups in table.groups for group in groups)
        offered = offer.tile if offer else ""
        assert Counter("".join(table.hands) + laid + table.wall + table.discards + offered) == TILES


def seat_with_ten_slots(state):
    match state:
        case Turn(seat=seat):
            return seat
        case Ruling(origin=origin) if not isinstance(origin, ByClaim):
            return state.proposal.seat
        case Over(win=win) if win:
            return win.seat
    return None


def test_slots_add_up(states):
    for state in states:
        for seat, hand in enumerate(state.table.hands):
            slots = len(hand) + sum(group.slots for group in state.table.groups[seat])
            assert slots == (SLOTS if seat == seat_with_ten_slots(state) else SLOTS - 1)


def test_no_turn_is_left_with_one_or_two_tiles(states):
    assert min(len(s.table.hands[s.seat]) for s in states if isinstance(s, Turn)) == 3


def test_a_round_ends_from_any_state_even_if_nobody_answers(states):
    for state in states[::25]:
        for _ in range(5 * sum(TILES.values())):
            if prompts := GAME.prompts(state):
                state = GAME.apply(state, Move(prompts[0].seat, prompts[0].default)).state
        assert isinstance(state, Over)


def with_other_secrets(state, seat, rng):
    """A state that looks the same to this seat, but has other hands, wall, claims and votes."""
    table = state.table
    hidden = list(table.wall + "".join(hand for n, hand in enumerate(table.hands) if n != seat))
    rng.shuffle(hidden)
    hands = tuple(
        hand if other == seat else "".join(hidden.pop() for _ in hand)
        for other, hand in enumerate(table.hands)
    )
    state = replace(state, table=replace(table, hands=hands, wall="".join(hidden)))
    match state:
        case Turn() if state.seat != seat:
            return replace(state, drawn=rng.choice(hands[state.seat]))
        case Claims():
            waiting = [s for s in table.seats_after(state.offer.seat) if rng.random() < 0.5]
            waiting = [s for s in waiting if s != seat] + [s for s in state.waiting if s == seat]
            given_time = tuple(s for s in state.given_time if s == seat)
            return replace(state, waiting=tuple(waiting), given_time=given_time, claims=())
        case Ruling(origin=origin):
            votes = tuple(replace(vote, yes=rng.random() < 0.5) for vote in state.votes)
            origin = replace(origin, claims=()) if isinstance(origin, ByClaim) else origin
            return replace(state, votes=votes, origin=origin)
    return state


def seen_by(state, seat):
    return GAME.view(state, seat), [p for p in GAME.prompts(state) if p.seat == seat]


def test_a_view_does_not_change_when_only_others_secrets_do(states):
    rng = Random(0)
    for state in states:
        if not isinstance(state, Over):
            seat = rng.choice([None, *range(len(state.table.hands))])
            assert seen_by(with_other_secrets(state, seat, rng), seat) == seen_by(state, seat)


def test_a_state_survives_being_stored(states):
    for state in states:
        assert convert(json.decode(json.encode(state)), State) == state


def test_a_record_replays_to_the_same_end():
    for seed in SEEDS:
        states, record = random_round(seed)
        outcome = play_record(GAME, record).outcome
        assert (outcome.refused, outcome.hands) == (None, states[-1].table.hands)
        assert outcome.points == GAME.points(states[-1])
