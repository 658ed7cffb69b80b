"""The characters that people add to the tiles, such as a friend's name."""

from tiletell.errors import Conflict, Forbidden, Invalid, Refusal
from tiletell.games.protocol import AnyGame
from tiletell.language.script.characters import is_chinese, simplify, strip_punctuation
from tiletell.rooms.engine.room import Member, Room

OWN_TILES_A_PERSON = 3


def set_own_tiles(room: Room, game: AnyGame, member: Member, typed: str) -> Room:
    """On one device, the first seat holds everyone's."""
    if not game.takes_own_tiles:
        raise Refusal(Forbidden.NO_OWN_TILES)
    if room.playing:
        raise Refusal(Conflict.MID_ROUND)
    sharing = room.members if room.kind == "one_device" else (member,)
    characters, limit = simplify(strip_punctuation(typed)), OWN_TILES_A_PERSON * len(sharing)
    if len(characters) > limit or not all(map(is_chinese, characters)):
        raise Refusal(Invalid.BAD_OWN_TILES, limit=limit)
    return room.with_member(sharing[0].id, own_tiles=characters)
