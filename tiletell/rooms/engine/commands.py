"""Commands: what a player can ask of the room itself, with no prompt to answer."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from tiletell.errors import Conflict, Forbidden, NotFound, Refusal
from tiletell.games.protocol import (
    Abandon,
    AnyGame,
    AskAbout,
    Departure,
    Discards,
    Level,
    PlayerLeft,
)
from tiletell.rooms.engine.chat import MAX_CHAT, add_message, react
from tiletell.rooms.engine.party import jury
from tiletell.rooms.engine.play import Change, make_move
from tiletell.rooms.engine.room import Face, Member, Room
from tiletell.rooms.engine.seating import add_bot, check_takes_guests, leave, update_player
from tiletell.rooms.engine.validation import read_options

MAX_WANTED = 1000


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
    """Host only: give a free seat to a bot."""

    level: Level = "normal"


class Configure(_Command, frozen=True):
    """Host only, between rounds: change the options named and keep the rest."""

    options: dict[str, Any] = {}
    dictionary: str | None = None


class TakeSeat(_Command, frozen=True, tag="take_seat"):
    """A juror takes a free seat, between rounds."""


class Rotate(_Command, frozen=True):
    """Host only: have jurors and players change places after each round, so that everyone plays."""

    on: bool = True


class OwnTiles(_Command, frozen=True, tag="own_tiles"):
    """Between rounds: set the characters that you add to the tiles."""

    characters: Annotated[str, Meta(max_length=40)]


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
    """Say something to the room."""

    text: Annotated[str, Meta(description=f"Up to {MAX_CHAT} characters.")]


class React(_Command, frozen=True):
    """Show the table a reaction. With `to_ruling`, it is to the latest proposal."""

    face: Face
    to_ruling: bool = False


class Uncover(_Command, frozen=True):
    """On one device: show this seat's hand or, with null, cover every hand."""

    seat: int | None


class SetAskAbout(_Command, frozen=True, tag="ask_about"):
    """In practice: choose the discards that you are asked about, from the next one on.

    The server passes for you on the rest, except on the tiles in `wanted`.
    """

    discards: Discards
    wanted: Annotated[str, Meta(max_length=MAX_WANTED)] = ""


Command = (
    Leave
    | Remove
    | AddBot
    | Configure
    | TakeSeat
    | Rotate
    | OwnTiles
    | Unready
    | Back
    | Pause
    | Resume
    | EndRound
    | Chat
    | React
    | Uncover
    | SetAskAbout
)


def apply_command(
    room: Room, game: AnyGame, member: Member, command: Command, now: float
) -> Change:
    _check_lesson_allows(room, command)
    match command:
        case Leave():
            return _give_up_seat(room, game, member, "left")
        case Remove() | AddBot() | Configure() | Rotate():
            _check_host(room, member)
            return _apply_host_command(room, game, command)
        case EndRound():
            _check_may_end(room, member)
            return make_move(room, game, member, Abandon())
        case Unready() | Back() | TakeSeat() | OwnTiles():
            return Change(_apply_own_command(room, game, member, command))
        case Pause() | Resume():
            if not (room.playing and member.kind == "juror" and member == room.host):
                _check_dealt_in(room, member)
            pausing = isinstance(command, Pause)
            return Change(replace(room, paused_by=member.name if pausing else None))
        case Chat(text):
            return Change(add_message(room, member, text, now))
        case React(face, to_ruling):
            return Change(react(room, member, face, to_ruling, now))
        case Uncover() | SetAskAbout():
            return Change(_apply_device_command(room, command))


def _apply_own_command(
    room: Room, game: AnyGame, member: Member, command: Unready | Back | TakeSeat | OwnTiles
) -> Room:
    match command:
        case Unready():
            return update_player(room, member, ready=False)
        case Back():
            return update_player(room, member, timeouts=0, online=True)
        case TakeSeat():
            return jury.take_seat(room, game, member)
        case OwnTiles(characters):
            return _set_own_tiles(room, game, member, characters)


def _apply_host_command(
    room: Room, game: AnyGame, command: Remove | AddBot | Configure | Rotate
) -> Change:
    match command:
        case Remove():
            return _give_up_seat(room, game, _removable(room, command), "removed")
        case AddBot(level):
            return Change(add_bot(room, game, level))
        case Configure():
            return Change(_configure(room, game, command))
        case Rotate(on):
            jury.check_has_jury(room, game)
            return Change(replace(room, rotates=on))


def _apply_device_command(room: Room, command: Uncover | SetAskAbout) -> Room:
    """These are for rooms that are played at a single screen."""
    if isinstance(command, Uncover):
        return _uncover(room, command.seat)
    if room.kind != "practice":
        raise Refusal(Forbidden.NOT_PRACTICE)
    return replace(room, ask_about=AskAbout(command.discards, command.wanted))


def _give_up_seat(room: Room, game: AnyGame, member: Member, cause: Departure) -> Change:
    """A round goes on without a player, unless that leaves nobody to play against."""
    was_playing = member in room.players
    room = leave(room, member, was_removed=cause == "removed")
    staying = [player for player in room.players if not player.left]
    if room.playing and (len(staying) < 2 or all(player.kind == "bot" for player in staying)):
        return make_move(room, game, member, Abandon(None if room.is_in_old_log else cause))
    if was_playing and not room.is_in_old_log:
        return make_move(room, game, member, PlayerLeft(cause))
    return Change(room)


def _removable(room: Room, command: Remove) -> Member:
    check_takes_guests(room)
    guest = room.member(command.player)
    if guest is None or guest.left:
        raise Refusal(NotFound.NO_SUCH_PLAYER)
    if guest in room.players and not (guest.away or command.even_if_present):
        raise Refusal(Conflict.MID_ROUND)
    return guest


def _configure(room: Room, game: AnyGame, command: Configure) -> Room:
    """People were ready for the old settings, so they are asked again."""
    if room.playing:
        raise Refusal(Conflict.MID_ROUND)
    options = read_options(game, command.options, room.options, room.kind)
    if any(member.kind == "bot" for member in room.members):
        game.check_bots(options)
    changed = replace(room, options=options, dictionary=command.dictionary or room.dictionary)
    return room if changed == room else changed.with_members(lambda old: replace(old, ready=False))


def _set_own_tiles(room: Room, game: AnyGame, member: Member, typed: str) -> Room:
    """On one device, the first seat holds everyone's."""
    if room.playing:
        raise Refusal(Conflict.MID_ROUND)
    sharing = room.members if room.kind == "one_device" else (member,)
    return room.with_member(sharing[0].id, own_tiles=game.read_own_tiles(typed, len(sharing)))


def _uncover(room: Room, seat: int | None) -> Room:
    if room.kind != "one_device":
        raise Refusal(Forbidden.NOT_ONE_DEVICE)
    if seat is None:
        return replace(room, holder=None)
    if not 0 <= seat < len(room.players) or room.players[seat].prompt is None:
        raise Refusal(Conflict.PROMPT_CLOSED)
    return replace(room, holder=room.players[seat].id)


def _check_lesson_allows(room: Room, command: Command) -> None:
    """The teacher runs the table. Pupils have no chat, since the teacher could not read it."""
    if room.lesson and not isinstance(command, Unready | Back | React):
        raise Refusal(Forbidden.IN_LESSON)


def _check_host(room: Room, member: Member) -> None:
    if room.kind == "friends" and member != room.host:
        raise Refusal(Forbidden.HOST_ONLY)


def _check_dealt_in(room: Room, member: Member) -> None:
    if member not in room.players:
        raise Refusal(Forbidden.NOT_DEALT_IN)


def _check_may_end(room: Room, member: Member) -> None:
    """Among bots or on one device, a round can be given up at any time: nobody could object."""
    _check_dealt_in(room, member)
    others = [player for player in room.players if player.id != member.id]
    could_object = room.kind == "friends" and any(other.kind != "bot" for other in others)
    if could_object and not any(other.away for other in others):
        raise Refusal(Conflict.NOBODY_AWAY)
