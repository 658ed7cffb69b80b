"""What a player can ask of the room itself, with no prompt to answer."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from tiletell.games.protocol import Level
from tiletell.rooms.speech import MAX_CHAT, Face


class _Command(Struct, frozen=True, tag_field="type", tag=str.lower):
    pass


class Leave(_Command, frozen=True):
    """Give up the seat."""


class Remove(_Command, frozen=True, omit_defaults=True):
    """Host only: free the seat of a guest, named by id.

    One who is playing a round must be away, unless `even_if_present` is set.
    """

    player: int
    even_if_present: bool = False


class AddBot(_Command, frozen=True, tag="add_bot"):
    """Host only, in a game whose bots join friends: give a free seat to a bot."""

    level: Level = "normal"


class Configure(_Command, frozen=True):
    """Host only, between rounds: change the options named and keep the rest."""

    options: dict[str, Any] = {}
    dictionary: str | None = None


class Unready(_Command, frozen=True):
    """Take back `ready`."""


class Back(_Command, frozen=True):
    """Stop being away."""


class Pause(_Command, frozen=True):
    """Stop every clock."""


class Resume(_Command, frozen=True):
    """Start the clocks again."""


class EndRound(_Command, frozen=True, tag="end_round"):
    """End the round as a draw, while one of its players is away."""


class Chat(_Command, frozen=True):
    """Say something while a ballot is open."""

    text: Annotated[str, Meta(description=f"Up to {MAX_CHAT} characters.")]


class React(_Command, frozen=True):
    """Show the table a reaction. With `to_ruling`, it is to the latest proposal."""

    face: Face
    to_ruling: bool = False


class Uncover(_Command, frozen=True):
    """On one device: show this seat's hand or, with null, cover every hand."""

    seat: int | None


Command = (
    Leave
    | Remove
    | AddBot
    | Configure
    | Unready
    | Back
    | Pause
    | Resume
    | EndRound
    | Chat
    | React
    | Uncover
)
