"""What a room does of its own accord: clocks run out, and bots move."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol
from zlib import crc32

from msgspec import to_builtins

from tiletell.games.protocol import AnyGame, Bots, Move
from tiletell.judges.dictionary import DictionaryJudge
from tiletell.rooms import entries
from tiletell.rooms.reading import read_action
from tiletell.rooms.room import Member, OpenPrompt, Room
from tiletell.threads import on_thread

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Machines:
    """`games` and `bots` are by the game's name."""

    games: Mapping[str, AnyGame]
    bots: Mapping[str, Bots]
    judge: DictionaryJudge

    def entry_due(self, room: Room, now: float) -> entries.Entry | None:
        for member in room.players:
            if member.prompt is None:
                continue
            prompt, clock = member.prompt, member.prompt.clock
            due = room.stopwatch.has_reached(prompt.due, now)
            if due and member.bot:
                return self._bot_move(room, member, prompt)
            if due or (clock and room.stopwatch.has_reached(clock.ends, now)):
                return entries.Lapse(member.id, prompt.id)
        return None

    def _bot_move(self, room: Room, member: Member, prompt: OpenPrompt) -> entries.Entry:
        """A bot that fails would fail again, so its seat then plays as if it had timed out."""
        game, seat, bot = self.games[room.game], room.players.index(member), member.bot
        assert room.playing
        assert bot
        seen = game.view(room.playing.state, seat)
        seed = crc32(f"{room.code} {room.playing.number} {seat}".encode())
        try:
            play = self.bots[room.game].play
            action = to_builtins(on_thread(play, bot, room.options, seen, prompt.types, seed))
            game.apply(room.playing.state, Move(seat, read_action(game, action)))
        except Exception:
            logger.exception("A bot in room %s gave no legal move", room.code)
            return entries.Lapse(member.id, prompt.id)
        return entries.Answer(member.id, prompt.id, action)


class Shelf(Protocol):
    """The dictionaries that rooms can play with."""

    def live_edition(self, dictionary: str) -> int:
        """Raises a Refusal if there is no such dictionary."""

    def check_offered(self, dictionary: str) -> None:
        """Raises a Refusal unless a room may choose it."""

    def machines(self, edition: int) -> Machines: ...
