"""What a lesson's tables have done: where each one stands, and every line that was ruled on.

Nothing here reads a hand.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tiletell.curation.editions.cache import LruCache
from tiletell.games.events import Part
from tiletell.games.word.state import Table as Tiles
from tiletell.games.word.targets import targets_in
from tiletell.judges.verdict import Verdict
from tiletell.lessons.lesson import Lesson, Mark, Pupil, Table
from tiletell.lessons.registry import LessonRegistry
from tiletell.rooms.engine.room import Room
from tiletell.rooms.history.ledger import LedgerRuling, read_ledger
from tiletell.storage.store import Store

_LEDGERS_KEPT = 300


class SeatProgress(NamedTuple):
    pupil: Pupil | None
    """None for a bot."""
    away: bool
    is_awaited: bool
    """It is their turn or, between rounds, they are not ready."""
    filled: int
    """Of the ten slots."""


class TableProgress(NamedTuple):
    number: int
    round: int
    rounds: int
    is_playing: bool
    is_finished: bool
    seats: list[SeatProgress]


class SaidLine(NamedTuple):
    """One phrase of a ruling. A rejected win has only the phrases that it failed on, if known."""

    id: str
    at: float
    table: int
    pupil: Pupil | None
    part: Part
    words: list[str]
    """The target words in it."""
    ruling: LedgerRuling
    verdict: Verdict | None
    """A machine judge's, on this phrase."""
    mark: Mark

    @property
    def counts(self) -> bool:
        """Approved, and not marked as wrong."""
        return self.ruling.accepted and not self.mark.wrong

    @property
    def is_doubtful(self) -> bool:
        """Only the dictionary approved it, and as well formed rather than as everyday Chinese."""
        return self.counts and bool(self.verdict and self.verdict.grade == "plausible")

    def is_in_target(self, place: int) -> bool:
        """Whether the character at this place belongs to one of its target words."""
        meaning = self.part.meaning
        return any(
            word in meaning[max(0, place - len(word) + 1) : place + len(word)]
            for word in self.words
        )


@dataclass(frozen=True)
class Progress:
    tables: list[TableProgress]
    """Those that have pupils."""
    lines: list[SaidLine]
    """Oldest first."""
    points: Counter[int]
    """By pupil, of finished rounds."""

    @property
    def said_by_pupils(self) -> Counter[str]:
        """How many of pupils' lines that count have each target word."""
        lines = (line for line in self.lines if line.pupil and line.counts)
        return Counter(word for line in lines for word in line.words)


class ProgressReader:
    def __init__(self, lessons: LessonRegistry, store: Store) -> None:
        self._lessons = lessons
        self._store = store
        self._rulings: LruCache[tuple[str, str, int], list[LedgerRuling]] = LruCache(_LEDGERS_KEPT)

    def read(self, lesson: Lesson) -> Progress:
        tables, points = [], Counter[int]()
        lines: list[SaidLine] = []
        for table in lesson.tables:
            live = self._lessons.live_room(table)
            room = live.room if live else None
            if table.pupils:
                tables.append(_table_progress(lesson, table, room))
            if room and room.lesson:
                lines += _lines(
                    lesson, table, room.lesson.authors, self._closed_rulings(lesson, room)
                )
                points.update(room.lesson.points if lesson.pupils else {})
        return Progress(tables, sorted(lines, key=lambda line: line.at), points)

    def _closed_rulings(self, lesson: Lesson, room: Room) -> list[LedgerRuling]:
        """The projector asks every second, so a ledger is read again only when it has grown."""
        closed = room.proposals - bool(room.round and room.round.has_open_ruling)

        def read() -> list[LedgerRuling]:
            return [one for one in read_ledger(self._store, room).rulings if one.number <= closed]

        return self._rulings.get((lesson.code, room.code, closed), read)


def _table_progress(lesson: Lesson, table: Table, room: Room | None) -> TableProgress:
    match = room.match if room else None
    seats = [
        _seat_progress(lesson.pupil(pupil) if pupil else None, room, seat)
        for seat, pupil in enumerate(table.seats)
    ]
    return TableProgress(
        table.number,
        round=match.round if match else 0,
        rounds=max(lesson.rules.rounds, match.round if match else 0),
        is_playing=bool(room and room.playing),
        is_finished=bool(match and match.podium),
        seats=seats,
    )


def _seat_progress(pupil: Pupil | None, room: Room | None, seat: int) -> SeatProgress:
    if room is None:
        return SeatProgress(pupil, away=False, is_awaited=False, filled=0)
    member = room.members[seat]
    is_awaited = member.prompt is not None and not member.prompt.secret
    tiles: Tiles | None = room.round.state.table if room.round and room.match else None
    filled = sum(group.slots for group in tiles.groups[seat]) if tiles else 0
    return SeatProgress(pupil, member.away, is_awaited, filled)


def _lines(
    lesson: Lesson, table: Table, authors: Sequence[int | None], rulings: Sequence[LedgerRuling]
) -> Iterator[SaidLine]:
    pupils, targets = {pupil.id: pupil for pupil in lesson.pupils}, lesson.targets
    for ruling in rulings:
        heard = ruling.hearing.verdicts if ruling.hearing else ()
        verdicts = {verdict.meaning: verdict for verdict in heard}
        author = pupils.get(authors[ruling.number - 1] or 0)
        for place, part in enumerate(ruling.parts):
            verdict = verdicts.get(part.meaning)
            is_peng = len(set(part.meaning)) == 1 and len(ruling.parts) > 1
            passed = verdict is not None and verdict.accepted and not ruling.votes
            if is_peng or (passed and not ruling.accepted):
                continue
            line_id = f"{table.room}-{ruling.number}-{place}"
            words, mark = targets_in([part.meaning], targets), lesson.marks.get(line_id, Mark())
            yield SaidLine(
                line_id,
                ruling.at,
                table.number,
                author,
                part,
                words,
                ruling,
                verdict,
                mark,
            )
