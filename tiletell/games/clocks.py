"""A table's time limits. A game puts them in its prompts, and the room runs the timers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Seconds = Annotated[float, Meta(ge=0.1, le=3600)]


class Clocks(Struct, frozen=True, forbid_unknown_fields=True):
    """Seconds for each kind of prompt, or null for no limit."""

    turn: Seconds | None = 90
    claim: Seconds | None = 12
    ballot: Seconds | None = 45


ClockSetting = Literal["relaxed", "quick", "off"] | Clocks

PRESETS = {"relaxed": Clocks(), "quick": Clocks(30, 6, 20), "off": Clocks(None, None, None)}


def clocks_for(setting: ClockSetting) -> Clocks:
    return setting if isinstance(setting, Clocks) else PRESETS[setting]
