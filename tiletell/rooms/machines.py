"""What a room does of its own accord: clocks run out, bots move, and machine judges rule."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ParamSpec, Protocol, TypeVar
from zlib import crc32

import gevent
from msgspec import to_builtins

from tiletell.games.protocol import AnyGame, Bots, Question
from tiletell.judges.verdict import Judge
from tiletell.refusals import Refusal
from tiletell.rooms import entries
from tiletell.rooms.room import Room

P = ParamSpec("P")
T = TypeVar("T")


def on_thread(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Only the calling greenlet waits, so that other tables play on."""

    # gevent would print a refusal as if it were a crash.
    def attempt() -> T | Refusal:
        try:
            return work(*args, **kwargs)
        except Refusal as refusal:
            return refusal

    outcome = gevent.get_hub().threadpool.apply(attempt)
    if isinstance(outcome, Refusal):
        raise outcome
    return outcome


@dataclass(frozen=True)
class Machines:
    """`games` and `bots` are by the game's name."""

    games: Mapping[str, AnyGame]
    bots: Mapping[str, Bots]
    judges: Mapping[str, Judge]

    def entry_due(self, room: Room, now: float) -> entries.Entry | None:
        game, playing = self.games[room.game], room.playing
        if playing is None:
            return None
        question = game.question(playing.state)
        if question and room.stopwatch.has_reached(playing.verdict_due, now):
            return on_thread(self._judge, question)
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

    def _judge(self, question: Question) -> entries.Judged:
        judge = self.judges[question.judge].judge
        return entries.Judged(
            tuple(judge(part.tiles, part.meaning, question.note) for part in question.parts)
        )


class Shelf(Protocol):
    """The dictionaries that rooms can play with."""

    def live_edition(self, dictionary: str) -> int:
        """Raises a Refusal if there is no such dictionary."""

    def machines(self, edition: int) -> Machines: ...
