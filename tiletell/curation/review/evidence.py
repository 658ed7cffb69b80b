"""What players have said of each phrase: their votes, self-approvals and appeals."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Literal

from msgspec import Struct

from tiletell.curation.editions.library import Library
from tiletell.curation.review.ballots import ballots
from tiletell.language.lexicon.words import is_word
from tiletell.rooms.history.ledger import read_judge_result
from tiletell.storage.curation import ClosedRuling, RoomRulings, RulingFilter
from tiletell.storage.rows import AppealRow, PageAppealRow
from tiletell.storage.threads import on_thread

ReviewReason = Literal["approved", "voted_down", "appealed", "self_approved"]

RULINGS_IN_A_STEP = 400


class Evidence(Struct, frozen=True, gc=False):
    reason: ReviewReason
    room: str | None
    note: str
    at: float
    yeses: int = 0
    noes: int = 0


class EvidenceByPhrase:
    """One dictionary's evidence, in memory. A room is read again only if it has new rulings.

    Rooms are compared one by one, since rows of different rooms may commit out of time order.
    """

    def __init__(self, library: Library, dictionary: str) -> None:
        self._library = library
        self._dictionary = dictionary
        self._from_rulings: dict[str, list[Evidence]] = {}
        self._from_appeals: dict[str, list[Evidence]] = {}
        self._read: dict[str, RoomRulings] = {}
        self._meanings_in_room: dict[str, tuple[str, ...]] = {}
        self.unread: list[RoomRulings] = []

    def of(self, meaning: str) -> list[Evidence]:
        return [*self._from_rulings.get(meaning, ()), *self._from_appeals.get(meaning, ())]

    def refresh(self) -> set[str]:
        """Reads the appeals, forgets deleted rooms and finds the `unread` ones.

        Returns the meanings whose evidence has changed.
        """
        store, dictionary = self._library.store, self._dictionary
        rooms = store.rulings_by_room(self._editions())
        in_rooms, on_pages = store.appeals(dictionary), store.page_appeals(dictionary)
        return on_thread(lambda: self._compare(rooms) | self._replace_appeals(in_rooms, on_pages))

    def read_more(self) -> set[str]:
        """Reads a few `unread` rooms. Returns the meanings whose evidence has changed."""
        rooms, count = {}, 0
        for row in reversed(self.unread):
            rooms[row.room] = row
            if (count := count + row.rulings) >= RULINGS_IN_A_STEP:
                break
        wanted = RulingFilter(rooms=list(rooms), editions=self._editions())
        rulings = list(chain.from_iterable(self._library.store.ruling_batches(wanted)))
        changed = on_thread(lambda: self._forget(set(rooms)) | self._add(rulings))
        self._read |= rooms
        del self.unread[-len(rooms) :]
        return changed

    def _editions(self) -> list[int]:
        return [edition.id for edition in self._library.editions(self._dictionary)]

    def _compare(self, rooms: list[RoomRulings]) -> set[str]:
        self.unread = [row for row in rooms if self._read.get(row.room) != row]
        first_times = {row.room: row.first_at for row in rooms}
        # A deleted room's code may have gone to a new room.
        deleted = {
            room for room, row in self._read.items() if first_times.get(room) != row.first_at
        }
        return self._forget(deleted)

    def _forget(self, rooms: set[str]) -> set[str]:
        meanings: set[str] = set()
        for room in rooms:
            self._read.pop(room, None)
            meanings.update(self._meanings_in_room.pop(room, ()))
        for meaning in meanings:
            if kept := [one for one in self._from_rulings.pop(meaning) if one.room not in rooms]:
                self._from_rulings[meaning] = kept
        return meanings

    def _add(self, rulings: list[ClosedRuling]) -> set[str]:
        by_room = defaultdict(set)
        for meaning, piece in chain(_from_ballots(rulings), _from_self_approvals(rulings)):
            if piece.room and is_word(meaning):
                self._from_rulings.setdefault(meaning, []).append(piece)
                by_room[piece.room].add(meaning)
        self._meanings_in_room |= {room: tuple(meanings) for room, meanings in by_room.items()}
        return set(chain.from_iterable(by_room.values()))

    def _replace_appeals(
        self, in_rooms: list[AppealRow], on_pages: list[PageAppealRow]
    ) -> set[str]:
        old = self._from_appeals
        new: dict[str, list[Evidence]] = {}
        for row in chain[AppealRow | PageAppealRow](in_rooms, on_pages):
            if row.meaning in old or is_word(row.meaning):
                room = row.room if isinstance(row, AppealRow) else None
                new.setdefault(row.meaning, []).append(Evidence("appealed", room, row.note, row.at))
        self._from_appeals = new
        return {meaning for meaning in old | new if old.get(meaning) != new.get(meaning)}


def _from_ballots(rulings: Iterable[ClosedRuling]) -> Iterator[tuple[str, Evidence]]:
    for ruling, parts in ballots(rulings):
        # If a win of several phrases was voted down, we do not know which phrase failed.
        if ruling.accepted or len(parts) == 1:
            reason: ReviewReason = "approved" if ruling.accepted else "voted_down"
            piece = Evidence(reason, ruling.room, ruling.note, ruling.at, ruling.yeses, ruling.noes)
            yield from ((part.meaning, piece) for part in parts)


def _from_self_approvals(rulings: Iterable[ClosedRuling]) -> Iterator[tuple[str, Evidence]]:
    for ruling in rulings:
        hearing = read_judge_result(ruling.hearing) if ruling.self_approved else None
        for verdict in hearing.verdicts if hearing else ():
            if not verdict.accepted:
                piece = Evidence("self_approved", ruling.room, ruling.note, ruling.at)
                yield verdict.meaning, piece
