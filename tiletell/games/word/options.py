from typing import Literal

from msgspec import Struct

from tiletell.games.clocks import ClockSetting


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """The host's settings, fixed for a round."""

    mode: Literal["phrase", "sentence"] = "phrase"
    judge: Literal["vote", "ai", "dictionary"] = "vote"
    homophones: bool = False
    chi: Literal["anyone", "next"] = "anyone"
    clocks: ClockSetting = "relaxed"
    deck: str | None = None
