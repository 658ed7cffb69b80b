"""Chat during a ballot, and reactions at any time."""

from msgspec.structs import replace

from tiletell.errors import Conflict, Invalid, Refusal
from tiletell.rooms.engine.room import ChatMessage, Cheer, Face, Member, Reaction, Room
from tiletell.rooms.engine.validation import read_line

MAX_CHAT = 200
MAX_CHATS_A_BALLOT = 20
SECONDS_BETWEEN_REACTIONS = 1
CHEERING: tuple[Face, ...] = ("bravo", "laugh")


def add_message(room: Room, member: Member, typed: str) -> Room:
    chat = room.round.chat if room.round else None
    if chat is None:
        raise Refusal(Conflict.NO_BALLOT)
    if sum(message.player == member.id for message in chat) >= MAX_CHATS_A_BALLOT:
        raise Refusal(Conflict.CHAT_FULL, limit=MAX_CHATS_A_BALLOT)
    text = read_line(typed, Invalid.BAD_CHAT, MAX_CHAT)
    return room.with_round(chat=(*chat, ChatMessage(member.id, member.name, text)))


def react(room: Room, member: Member, face: Face, to_ruling: bool, now: float) -> Room:
    if member.reaction and 0 <= now - member.reaction.at < SECONDS_BETWEEN_REACTIONS:
        raise Refusal(Conflict.REACTED_JUST_NOW)
    cheer = Cheer(room.proposals, member.name)
    if to_ruling and face in CHEERING and cheer not in room.cheers:
        room = replace(room, cheers=(*room.cheers, cheer))
    return room.with_member(member.id, reaction=Reaction(face, now))
