"""Timeouts and bot moves: the entries that a room makes when a deadline passes."""

import logging
from zlib import crc32

from tiletell.games.protocol import Move
from tiletell.rooms.engine.editions import GamesAndBots
from tiletell.rooms.engine.entries import Answer, LogEntry, PromptTimeout
from tiletell.rooms.engine.room import Member, Room

logger = logging.getLogger(__name__)


def overdue_player(room: Room, now: float) -> Member | None:
    """The first player or juror whose prompt has passed its deadline."""
    for member in room.players + room.jurors:
        if member.prompt and room.stopwatch.has_reached(member.prompt.deadline, now):
            return member
    return None


def entry_for(room: Room, member: Member, parts: GamesAndBots, now: float) -> LogEntry:
    """An overdue player's timeout or, for a bot, its move. A bot's move takes CPU time."""
    assert room.playing
    assert member.prompt
    state, prompt = room.playing.state, member.prompt
    if (level := member.bot_level) and room.stopwatch.has_reached(prompt.due, now):
        game, seat = parts.games[room.game], room.players.index(member)
        seen = game.view(state, seat)
        seed = crc32(f"{room.code} {room.playing.number} {seat}".encode())
        try:
            action = parts.bots[room.game].play(level, room.options, seen, prompt.types, seed)
            game.apply(state, Move(seat, action))
            return Answer(member.id, prompt.id, action)
        except Exception:
            # It would fail again, so its seat times out instead.
            logger.exception("A bot in room %s gave no legal move", room.code)
    return PromptTimeout(member.id, prompt.id)
