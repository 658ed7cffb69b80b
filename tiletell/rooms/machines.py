"""What a room does of its own accord: clocks run out, and bots move."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol
from zlib import crc32

from msgspec import to_builtins

from tiletell.games.protocol import AnyGame, Bots
from tiletell.judges.dictionary import DictionaryJudge
from tiletell.rooms import entries
from tiletell.rooms.room import Room
from tiletell.threads import on_thread


@dataclass(frozen=True)
class Machines:
    """`games` and `bots` are by the game's name."""

    games: Mapping[str, AnyGame]
    bots: Mapping[str, Bots]
    judge: DictionaryJudge

    def entry_due(self, room: Room, now: float) -> entries.Entry | None:
        game, playing = self.games[room.game], room.playing
        if playing is None:
            return None
        for seat, member in enumerate(room.players):
            if member.prompt is None:
                continue
            prompt, clock = member.prompt, member.prompt.clock
            due = room.stopwatch.has_reached(prompt.due, now)
            if due and member.bot:
                seen = game.view(playing.state, seat)
                seed = crc32(f"{room.code} {playing.number} {seat}".encode())
                play = self.bots[room.game].play
                action = on_thread(play, member.bot, room.options, seen, prompt.types, seed)
                return entries.Answer(member.id, prompt.id, to_builtins(action))
            if due or (clock and room.stopwatch.has_reached(clock.ends, now)):
                return entries.Lapse(member.id, prompt.id)
        return None


class Shelf(Protocol):
    """The dictionaries that rooms can play with."""

    def live_edition(self, dictionary: str) -> int:
        """Raises a Refusal if there is no such dictionary."""

    def machines(self, edition: int) -> Machines: ...
