"""Chat and reactions."""

from msgspec.structs import replace

from tiletell.errors import Conflict, Invalid, Refusal
from tiletell.rooms.engine.room import ChatMessage, Cheer, Face, Member, Reaction, Room
from tiletell.rooms.engine.validation import read_line

MAX_CHAT = 200
MAX_CHATS_A_BALLOT = 20
CHATS_KEPT = 80
EARLIER_CHATS_KEPT = 20
SECONDS_BETWEEN_REACTIONS = 1
CHEERING: tuple[Face, ...] = ("bravo", "laugh")


def add_message(room: Room, member: Member, typed: str, now: float) -> Room:
    is_ballot = room.round is not None and room.round.has_open_ruling
    if is_ballot and sum(one.player == member.id for one in room.chat) >= MAX_CHATS_A_BALLOT:
        raise Refusal(Conflict.CHAT_FULL, limit=MAX_CHATS_A_BALLOT)
    text = read_line(typed, Invalid.BAD_CHAT, MAX_CHAT)
    message = ChatMessage(member.id, member.name, text, 0 if room.is_in_old_log else now)
    return replace(room, chat=(*room.chat, message)[-CHATS_KEPT:])


def set_ruling_open(room: Room, is_open: bool) -> Room:
    """A ballot's chat is only what is said during it."""
    earlier = () if room.is_in_old_log else (room.earlier_chat + room.chat)[-EARLIER_CHATS_KEPT:]
    return replace(room.with_round(has_open_ruling=is_open), chat=(), earlier_chat=earlier)


def react(room: Room, member: Member, face: Face, to_ruling: bool, now: float) -> Room:
    if member.reaction and 0 <= now - member.reaction.at < SECONDS_BETWEEN_REACTIONS:
        raise Refusal(Conflict.REACTED_JUST_NOW)
    cheer = Cheer(room.proposals, member.name)
    if to_ruling and face in CHEERING and cheer not in room.cheers:
        room = replace(room, cheers=(*room.cheers, cheer))
    return room.with_member(member.id, reaction=Reaction(face, now))
