"""Random rounds, legal and illegal moves alike, and what must hold at every step of them."""

from collections import Counter
from functools import cache
from itertools import product
from random import Random

import pytest
from msgspec import convert, json
from msgspec.structs import replace

from tests.games.word.tables import EDITION
from tiletell.games.protocol import (
    FIRST_JUROR,
    IllegalMove,
    JudgeDecision,
    Juror,
    Jury,
    Move,
    RoundSetup,
)
from tiletell.games.records import play_record
from tiletell.games.word import actions
from tiletell.games.word.options import Options
from tiletell.games.word.state import (
    AtLastCall,
    ByClaim,
    Claims,
    LastCall,
    Over,
    OwnTurn,
    Picking,
    Ruling,
    State,
    Turn,
    offer_in,
)
from tiletell.games.word.tiles import SLOTS

# Few characters, so that pengs and gangs are common.
TILES = Counter(dict.fromkeys("我你他不了的好是有想吃家小", 4))
JURORS = [Juror(FIRST_JUROR + number, f"Juror {number}") for number in range(3)]
GAME = EDITION.games["word"]
SEEDS = range(160)
PARTY_SEEDS = range(120, 160)


def random_action(rng, state, prompt):
    if isinstance(state, Ruling):
        return rng.choices([actions.Vote(True), actions.Vote(False), prompt.default], [6, 1, 2])[0]
    if isinstance(state, Picking):
        return rng.choice(
            [actions.Pick(rng.randrange(-1, 6))] * 4 + [actions.Pass(), prompt.default]
        )
    offer = offer_in(state)
    hand = state.table.hands[prompt.seat]
    tiles = "".join(rng.sample(hand, len(hand)))
    tiles = offer.tile + tiles if offer else tiles
    cut = rng.choice([2, 3, 3, 3, 4, 7])
    meaning = tiles[:cut].replace("□", "猫")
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
        actions.Lay(tiles[:cut], meaning): 60 if isinstance(state, LastCall) else 1,
        actions.Chi(tiles[:cut], meaning): 1,
        actions.Peng(): 1,
        actions.Win(phrases=split): 0.3,
        actions.Win(sentence=tuple(rng.sample(blocks, len(blocks)))): 0.3,
        actions.Vote(yes=True): 1,
        actions.Pick(0): 1,
    }
    return rng.choices(list(weights), list(weights.values()))[0]


def random_setup(rng, is_party):
    options = Options(rng.choice(["phrase", "sentence"]), chi=rng.choice(["anyone", "next"]))
    if not is_party:
        return RoundSetup(options, [*TILES.elements()], 0)
    party = {"scoring": "flair", "ending": "last_call", "best_line": True, "blanks": 3}
    options = replace(options, **{name: party[name] for name in party if rng.random() < 0.8})
    jury = tuple(JURORS[: rng.randrange(4)])
    return RoundSetup(options, [*TILES.elements()], 0, rng.choice([(), (1,)]), jury)


def random_move(rng, state, is_party):
    if is_party and rng.random() < 0.03:
        return Move(None, Jury(tuple(rng.sample(JURORS, rng.randrange(4)))))
    if GAME.question(state):
        return Move(None, JudgeDecision(rng.random() < 0.8))
    prompt = rng.choice(GAME.prompts(state))
    return Move(prompt.seat, random_action(rng, state, prompt))


@cache
def random_round(seed):
    """Every state of the round, and its record."""
    rng, is_party = Random(seed), seed in PARTY_SEEDS
    state, record = GAME.deal(random_setup(rng, is_party), rng.randint(2, 4), seed, None)
    states, moves = [state], []
    while not isinstance(state, Over):
        move = random_move(rng, state, is_party)
        offered = [kind for p in GAME.prompts(state) if p.seat == move.seat for kind in p.types]
        try:
            state = GAME.apply(state, move).state
        except IllegalMove:
            continue
        assert move.seat is None or move.as_json()["type"] in (*offered, "timeout")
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
    assert any(isinstance(state, LastCall) and state.lays for state in states)
    assert any(isinstance(state, Ruling) and state.no_voter for state in states)
    assert any(pick.juror for end in endings for pick in end.picks)
    laid = [group for end in endings for groups in end.table.groups for group in groups]
    assert {group.kind for group in laid if "□" in group.tiles} == {"phrase"}


def test_tiles_are_conserved(states):
    for state in states:
        table, offer = state.table, offer_in(state)
        laid = "".join(group.tiles for groups in table.groups for group in groups)
        offered = offer.tile if offer else ""
        everything = "".join(table.hands) + laid + table.wall + table.discards + offered
        assert Counter(everything) == TILES + Counter("□" * table.options.blanks)


def seat_with_ten_slots(state):
    if state.table.won:
        return state.table.won.decision.proposal.seat
    match state:
        case Turn(seat=seat):
            return seat
        case Ruling(origin=OwnTurn()):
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
            elif GAME.question(state):
                state = GAME.apply(state, Move(None, JudgeDecision(False))).state
        assert isinstance(state, Over)


def with_other_secrets(state, seat, rng):
    """A state that looks the same to this seat, but has other hands, wall and answers."""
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
            origin = AtLastCall(()) if isinstance(origin, AtLastCall) else origin
            return replace(state, votes=votes, origin=origin)
        case LastCall():
            waiting = [s for s in range(len(hands)) if s != seat and rng.random() < 0.5]
            waiting += [s for s in state.waiting if s == seat]
            return replace(state, waiting=tuple(waiting), lays=())
        case Picking():
            return replace(state, picks=())
    return state


def seen_by(state, seat):
    """A juror has the view of someone with no seat."""
    is_juror = seat is not None and seat >= FIRST_JUROR
    return GAME.view(state, None if is_juror else seat), [
        p for p in GAME.prompts(state) if p.seat == seat
    ]


def test_a_view_does_not_change_when_only_others_secrets_do(states):
    rng = Random(0)
    for state in states:
        if not isinstance(state, Over):
            seat = rng.choice([None, FIRST_JUROR, *range(len(state.table.hands))])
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
