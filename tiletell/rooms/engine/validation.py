"""Checking what players send: JSON into typed values, and typed names into clean text."""

import unicodedata
from collections.abc import Collection
from functools import cache
from itertools import count
from typing import Any

from msgspec import ValidationError, convert, json, to_builtins

from tiletell.errors import Cause, Invalid, Refusal
from tiletell.games.protocol import Action, AnyGame
from tiletell.rooms.engine.prompts import Ready
from tiletell.rooms.engine.room import RoomKind

MAX_NAME = 20

# They would reverse the text around a name.
_DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
# Unicode counts them as letters and symbols, but they draw nothing.
_BLANKS = set("\u115f\u1160\u2800\u3164\uffa0")


def read_as(kind: Any, data: object) -> Any:
    try:
        return convert(data, kind)
    except ValidationError as error:
        raise Refusal(Invalid.MALFORMED, problem=error) from None


def read_action(game: AnyGame, data: dict[str, Any]) -> Action:
    # Converting to a union would work out its members afresh for every move.
    try:
        return _action_decoder(game.action_type).decode(json.encode(data))
    except ValidationError as error:
        raise Refusal(Invalid.MALFORMED, problem=error) from None


@cache
def _action_decoder(action_type: Any) -> json.Decoder[Action]:
    return json.Decoder(action_type | Ready)


def read_options(game: AnyGame, data: dict[str, Any], current: object, kind: RoomKind) -> Any:
    """The options named in `data`, and the rest as they are now or by default."""
    fixed = game.practice_options if kind == "practice" else {}
    options = read_as(game.options_type, {**to_builtins(current), **data, **fixed})
    for name, value in fixed.items():
        if data.get(name, value) != value:
            raise Refusal(Invalid.FIXED_IN_PRACTICE, option=name, value=value)
    if kind != "practice":
        game.check_options(options)
    return options


def read_name(typed: str, taken: Collection[str] = ()) -> str:
    """The name as it will be shown, numbered if someone at the table already has it."""
    name = read_line(typed, Invalid.BAD_NAME, MAX_NAME)
    numbered = (f"{name} {number}" for number in count(2))
    return name if name not in taken else next(new for new in numbered if new not in taken)


def read_line(typed: str, cause: Cause, limit: int) -> str:
    text = " ".join(typed.split())
    categories = {unicodedata.category(character) for character in set(text) - _BLANKS}
    if (
        len(text) > limit
        or "Cc" in categories
        or categories <= {"Cf", "Mn", "Zs"}
        or any(unicodedata.bidirectional(character) in _DIRECTION_CONTROLS for character in text)
    ):
        raise Refusal(cause, limit=limit)
    return text
