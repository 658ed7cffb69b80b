"""The prompts of each phase: which seats must act, their legal actions, and their time limits."""

from collections.abc import Callable
from typing import ParamSpec

from tiletell.games.protocol import IllegalMove, Prompt, Timeout
from tiletell.games.word.actions import Discard
from tiletell.games.word.rules.claims import claim_gang, claim_peng, may_chi
from tiletell.games.word.rules.jury import SECONDS_TO_PICK, SECONDS_TO_VOTE, is_juror, only_jurors
from tiletell.games.word.rules.turn import declare_gang, tile_on_timeout
from tiletell.games.word.state import Claims, LastCall, Over, Picking, Ruling, State, Table, Turn
from tiletell.games.word.tiles import MIN_PHRASE

WAIT_SECONDS = 45
MIN_SECONDS_AFTER_RULING = 20

P = ParamSpec("P")


def prompts(state: State) -> list[Prompt]:
    match state:
        case Turn():
            return [_turn_prompt(state)]
        case Claims():
            return [_claim_prompt(state, seat) for seat in state.waiting]
        case Ruling():
            return _ballot_prompts(state, f"ballot {state.table.rulings}", ("vote",))
        case LastCall():
            return [_last_call_prompt(state.table, seat) for seat in state.waiting]
        case Picking():
            return _ballot_prompts(state, "best line", ("pass", "pick"))
        case Over():
            return []


def gang_tiles(turn: Turn) -> str:
    """The tiles that the seat could declare a gang of now."""
    if turn.rejected:
        return ""
    hand, groups = turn.table.hands[turn.seat], turn.table.groups[turn.seat]
    held = hand + "".join(group.tiles for group in groups)
    fours = (tile for tile in dict.fromkeys(hand) if held.count(tile) >= 4)
    return "".join(tile for tile in fours if _is_legal(declare_gang, turn.table, turn.seat, tile))


def _turn_prompt(turn: Turn) -> Prompt:
    table = turn.table
    can_lay = _can_split(len(table.hands[turn.seat])) or _is_phrase_mode(table)
    types = _enabled(
        discard=True,
        lay=can_lay and not turn.rejected,
        gang=bool(gang_tiles(turn)),
        win=not turn.rejected,
    )
    # The default names the tile, so that a record replays the same if `tile_on_timeout` changes.
    tile = tile_on_timeout(turn)
    default = Timeout() if tile == turn.drawn else Discard(tile)
    seconds = table.options.seconds.turn
    key = f"turn {table.turns}"
    return Prompt(turn.seat, key, types, seconds, default, resume_with=MIN_SECONDS_AFTER_RULING)


def _claim_prompt(window: Claims, seat: int) -> Prompt:
    table, discarded = window.table, not window.offer.upgrade
    given_time = seat in window.given_time
    can_chi = may_chi(window, seat) and _can_split(len(table.hands[seat]) + 1)
    has_pair = discarded and table.hands[seat].count(window.offer.tile) >= 2
    types = _enabled(
        wait=not given_time,
        chi=discarded and (can_chi or _is_phrase_mode(table)),
        peng=has_pair and _is_legal(claim_peng, window, seat),
        gang=has_pair and _is_legal(claim_gang, window, seat),
        win=True,
    )
    seconds = table.options.seconds.claim
    if given_time and seconds is not None:
        seconds = WAIT_SECONDS if seconds < WAIT_SECONDS else seconds + WAIT_SECONDS
    key, optional = f"claim {table.turns}", table.options.is_party
    return Prompt(seat, key, ("pass", *types), seconds, Timeout(), secret=True, optional=optional)


def _ballot_prompts(state: Ruling | Picking, key: str, types: tuple[str, ...]) -> list[Prompt]:
    for_seats = state.table.options.seconds.ballot
    grace = SECONDS_TO_VOTE if isinstance(state, Ruling) else SECONDS_TO_PICK
    for_jurors = grace if only_jurors(state.waiting) else None
    return [
        Prompt(seat, key, types, for_jurors, Timeout(), optional=True)
        if is_juror(seat)
        else Prompt(seat, key, types, for_seats, Timeout(), optional="pass" in types)
        for seat in state.waiting
    ]


def _last_call_prompt(table: Table, seat: int) -> Prompt:
    types = ("pass", *_enabled(lay=len(table.hands[seat]) >= MIN_PHRASE))
    seconds = table.options.seconds.turn
    return Prompt(seat, "last call", types, seconds, Timeout(), secret=True, optional=True)


def _can_split(tiles: int) -> bool:
    """Whether these tiles could give a phrase and still leave three."""
    return tiles >= 2 * MIN_PHRASE


def _is_phrase_mode(table: Table) -> bool:
    return table.options.mode == "phrase"


def _enabled(**types: bool) -> tuple[str, ...]:
    return tuple(name for name, is_enabled in types.items() if is_enabled)


def _is_legal(rule: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> bool:
    try:
        rule(*args, **kwargs)
    except IllegalMove:
        return False
    return True
