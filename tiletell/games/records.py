"""Reading any game's records from a file, and playing them back."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple, Protocol

from msgspec import Struct, ValidationError, convert
from msgspec.structs import replace

from tiletell.errors import Cause, Refusal
from tiletell.games.protocol import (
    AnyGame,
    IllegalMove,
    JudgeDecision,
    Jury,
    Move,
    NonVoters,
    Outcome,
    Refused,
    StateT,
    Step,
)
from tiletell.language.script.decoding import decode


class AnyRecord(Protocol):
    """The fields that replays read from any game's record."""

    game: str
    options: Any
    hands: Sequence[Sequence[str]]
    wall: Sequence[str]
    names: Sequence[str]


class _Seated(Struct):
    seat: int
    timed_out: bool = False


def read_moves(actions: Iterable[dict[str, Any]], action_type: Any) -> Iterator[Move]:
    """A record's actions as moves. Raises ValidationError at one that is malformed."""
    for written in actions:
        action = convert(written, action_type)
        has_seat = not isinstance(action, JudgeDecision | Jury | NonVoters)
        who = convert(written, _Seated) if has_seat else None
        yield Move(who.seat, action, who.timed_out) if who else Move(None, action)


def steps(
    opening: StateT, moves: Iterable[Move], apply: Callable[[StateT, Move], Step[StateT]]
) -> Iterator[Step[StateT]]:
    return accumulate(moves, lambda step, move: apply(step.state, move), initial=Step(opening))


class PlayedRecord(NamedTuple):
    outcome: Outcome
    refusal: IllegalMove | None = None


def play_record(game: AnyGame, record: object) -> PlayedRecord:
    """Play up to the end or the first refusal. A malformed action raises ValidationError."""
    steps = game.play_back(record)
    state, index = next(steps).state, 0
    try:
        for step in steps:
            state, index = step.state, index + 1
    except IllegalMove as refusal:
        refused = Refused(index, refusal.cause.code)
        return PlayedRecord(replace(game.outcome(state), refused=refused), refusal)
    except ValidationError as error:
        raise ValidationError(f"action {index}: {error}") from None
    return PlayedRecord(game.outcome(state))


FORMAT = 1


class RecordError(Cause):
    RECORD_TOO_LARGE = "The file is over the limit of {limit} bytes."
    RECORD_ENCODING = "The file is not text, or some of its characters are damaged."
    RECORD_NOT_JSON = (
        "This is not a record, or it is cut short: line {line}, column {column} is not JSON."
    )
    NO_RECORD = "The file holds no record."
    FEWER_RECORDS = "The file has no round {number}."
    NEWER_RECORD = "Record {number} is in format {format}, which needs a newer Tile & Tell."
    MALFORMED_RECORD = "Record {number} is damaged: {problem}"


def read_records(data: bytes, limit: int, games: Mapping[str, AnyGame]) -> Iterator[AnyRecord]:
    """A record may be wrapped as `{"record": …}`."""
    for number, item in enumerate(read_items(data, limit), start=1):
        yield _record(number, item.get("record", item) if isinstance(item, dict) else item, games)


def read_items(data: bytes, limit: int) -> list[Any]:
    """One JSON value, a list of them, or one a line."""
    if len(data) > limit:
        raise Refusal(RecordError.RECORD_TOO_LARGE, limit=f"{limit:,}")
    try:
        text, _ = decode(data, errors="strict")
    except UnicodeError:
        raise Refusal(RecordError.RECORD_ENCODING) from None
    items = [
        item
        for value in _json_values(text)
        for item in (value if isinstance(value, list) else [value])
    ]
    if not items:
        raise Refusal(RecordError.NO_RECORD)
    return items


def _record(number: int, item: Any, games: Mapping[str, AnyGame]) -> Any:
    fields = item if isinstance(item, dict) else {}
    written = fields.get("format")
    if isinstance(written, int) and written > FORMAT:
        raise Refusal(RecordError.NEWER_RECORD, number=number, format=written)
    try:
        # JSON can hold a lone surrogate, which cannot be encoded for output.
        json.dumps(item, ensure_ascii=False).encode()
        # If it names no known game, the first game's type says what is wrong with it.
        game = games.get(str(fields.get("game"))) or next(iter(games.values()))
        return convert(item, game.record_type)
    except (ValidationError, UnicodeError, RecursionError) as error:
        raise Refusal(RecordError.MALFORMED_RECORD, number=number, problem=error) from None


def _json_values(text: str) -> Iterator[object]:
    decoder = json.JSONDecoder()
    position = 0
    while position < len(text):
        if text[position].isspace():
            position += 1
            continue
        try:
            value, position = decoder.raw_decode(text, position)
        except (ValueError, RecursionError) as error:
            at = error if isinstance(error, json.JSONDecodeError) else None
            at = at or json.JSONDecodeError("", text, position)
            raise Refusal(RecordError.RECORD_NOT_JSON, line=at.lineno, column=at.colno) from None
        yield value
