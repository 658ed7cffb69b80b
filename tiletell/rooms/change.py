from dataclasses import dataclass

from msgspec import Struct

from tiletell.games.events import Event
from tiletell.games.protocol import Move
from tiletell.rooms.room import Room


@dataclass(frozen=True)
class Change:
    """The room after a log entry, and what else must be stored with it."""

    room: Room
    move: Move | None = None
    events: tuple[Event, ...] = ()
    record: Struct | None = None
    """The opening of the round that was dealt, if one was."""
    secret_of: int | None = None
    """The one member who may learn that anything happened."""
