"""A room's own time. Every deadline is a reading of it, so pausing it pauses every clock."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace


class Stopwatch(Struct, frozen=True):
    elapsed: float = 0
    started_at: float | None = None

    def read(self, now: float) -> float:
        return self.elapsed + (0 if self.started_at is None else now - self.started_at)

    def set_running(self, running: bool, now: float) -> Self:
        if running == (self.started_at is not None):
            return self
        return replace(self, elapsed=self.read(now), started_at=now if running else None)

    def has_reached(self, reading: float | None, now: float) -> bool:
        time = None if reading is None else self.time_of(reading)
        return time is not None and time <= now

    def time_of(self, reading: float) -> float | None:
        """When it will show this reading; None while it is stopped."""
        return None if self.started_at is None else self.started_at + reading - self.elapsed


class Timer(Struct, frozen=True):
    """A clock that allows `seconds` in all and runs out at the reading `ends`."""

    seconds: float
    ends: float

    def left(self, reading: float) -> float:
        return max(0.0, self.ends - reading)
