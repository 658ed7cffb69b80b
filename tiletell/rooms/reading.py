"""Turning untrusted JSON into typed values."""

from typing import Any

from msgspec import ValidationError, convert, to_builtins

from tiletell.games.protocol import Action, AnyGame
from tiletell.refusals import Refusal
from tiletell.rooms.causes import Invalid
from tiletell.rooms.entries import Ready


def read_as(kind: Any, data: object) -> Any:
    try:
        return convert(data, kind)
    except ValidationError as error:
        raise Refusal(Invalid.MALFORMED, problem=error) from None


def read_action(game: AnyGame, data: dict[str, Any]) -> Action:
    action: Action = read_as(game.action_type | Ready, data)
    return action


def read_options(game: AnyGame, data: dict[str, Any], current: object, practice: bool) -> Any:
    """The options named in `data`, and the rest as they are now or by default."""
    fixed = game.practice_options if practice else {}
    options = read_as(game.options_type, {**to_builtins(current), **data, **fixed})
    for name, value in fixed.items():
        if data.get(name, value) != value:
            raise Refusal(Invalid.FIXED_IN_PRACTICE, option=name, value=value)
    if not practice:
        game.check_options(options)
    return options
