"""Reading the `TILETELL_` variables. One that is empty counts as not set."""

from typing import Any

from environs import Env, EnvError, validate

PREFIX = "TILETELL_"

_env = Env(prefix=PREFIX)


class BadSetting(ValueError):
    """The message names the variable. It never quotes the value, which may be a misplaced key."""


def text(name: str) -> str:
    return _env.str(name, "").strip()


def switch(name: str, default: bool) -> bool:
    passed_to_marshmallow: dict[str, Any] = {"pre_load": [str.strip, str.lower]}
    try:
        return bool(_env.bool(name, **passed_to_marshmallow)) if text(name) else default
    except EnvError:
        message = f"{PREFIX}{name} must be on or off, true or false, yes or no, or 1 or 0"
        raise BadSetting(message) from None


def whole_number(name: str, default: int, least: int, most: int) -> int:
    try:
        return _env.int(name, validate=validate.Range(least, most)) if text(name) else default
    except EnvError:
        message = f"{PREFIX}{name} must be a whole number from {least} to {most:,}"
        raise BadSetting(message) from None
