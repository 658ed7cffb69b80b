"""The review queue: phrases on which players and the dictionary disagree.

Judging a large ledger takes a minute. So each process keeps the queue in memory and brings it up
to date in steps: a few while the curator waits, and the rest in the background.
"""

import logging
from collections.abc import Iterable
from contextlib import suppress
from typing import Literal, NamedTuple

from gevent.event import Event
from gevent.lock import Semaphore
from msgspec import Struct
from msgspec.structs import replace

from tiletell.curation.editions.cache import LruCache
from tiletell.curation.editions.editing import Editor
from tiletell.curation.editions.entries import Entry, check
from tiletell.curation.editions.library import Library
from tiletell.curation.review.evidence import Evidence, EvidenceByPhrase, ReviewReason
from tiletell.curation.review.grades import Grades
from tiletell.judges.verdict import Grade
from tiletell.language.lexicon.words import UNCOMMON
from tiletell.storage.room_store import DuplicateKey
from tiletell.storage.rows import ReviewRow
from tiletell.storage.threads import CURATION, on_thread, running_in

logger = logging.getLogger(__name__)

Decision = Literal["accept", "block", "dismiss"]

PHRASES_IN_A_STEP = 12
STEPS_IN_A_VISIT = 8
SECONDS_BETWEEN_STEPS = 0.005
QUEUES_KEPT = 8

_REASONS_AGAINST: dict[Grade, tuple[ReviewReason, ...]] = {
    "rejected": ("approved", "appealed", "self_approved"),
    "natural": ("voted_down",),
}
_NOTE_ORDER = {"approved": 0, "voted_down": 0, "self_approved": 1, "appealed": 2}


class ReviewItem(Struct, frozen=True, gc=False):
    meaning: str
    reasons: tuple[ReviewReason, ...]
    rooms: int
    yeses: int
    noes: int
    notes: tuple[str, ...]


class QueueView(NamedTuple):
    """The draft has graded every item. Phrases from the most rooms come first."""

    items: list[ReviewItem]
    dismissed: set[str]
    unread_rooms: int
    unchecked_phrases: int
    """Of those that have been read. They are not among the items."""


class ReviewQueue:
    """Compares one dictionary's rounds with its draft."""

    def __init__(self, library: Library, dictionary: str) -> None:
        self._library = library
        self._dictionary = dictionary
        self._evidence = EvidenceByPhrase(library, dictionary)
        self._grades = Grades(library.built_in.judge)
        self._items: dict[str, ReviewItem] = {}
        self._unchecked: set[str] = set()
        self._checking_order: list[str] = []
        """The unchecked phrases with the most evidence last, or empty if it must be made again."""
        self._lock = Semaphore()

    @property
    def is_behind(self) -> bool:
        return bool(self._evidence.unread or self._unchecked)

    def visit(self) -> QueueView:
        """It takes no steps if the queue was behind already, since they are being taken.

        Raises DictionaryFileError if the draft does not compile.
        """
        library = self._library
        with self._lock:
            steps = 0 if self.is_behind else STEPS_IN_A_VISIT
            judge = library.compile_draft(library.draft(self._dictionary)).judge
            on_thread(lambda: self._update(self._grades.change_judge(judge)))
            on_thread(self._update, self._evidence.refresh())
            for _ in range(steps):
                self._step()
            dismissed = {row.meaning for row in library.store.reviews(self._dictionary)}
            items = on_thread(self._ranked, dismissed)
            return QueueView(items, dismissed, len(self._evidence.unread), len(self._unchecked))

    def step(self) -> None:
        """Does a little of what the last visit left undone."""
        with self._lock:
            self._step()

    def _step(self) -> None:
        if self._evidence.unread:
            on_thread(self._update, self._evidence.read_more())
        elif self._unchecked:
            on_thread(self._check_more)

    def _check_more(self) -> None:
        order = self._checking_order
        if not order:
            order += sorted(self._unchecked, key=lambda meaning: len(self._evidence.of(meaning)))
        for _ in range(min(PHRASES_IN_A_STEP, len(order))):
            meaning = order.pop()
            self._grades.judge(meaning)
            self._update_item(meaning)

    def _update(self, meanings: Iterable[str]) -> None:
        for meaning in meanings:
            self._checking_order.clear()
            self._update_item(meaning)

    def _update_item(self, meaning: str) -> None:
        self._items.pop(meaning, None)
        self._unchecked.discard(meaning)
        evidence, grade = self._evidence.of(meaning), self._grades.get(meaning)
        if not evidence:
            self._grades.forget(meaning)
        elif grade is None:
            self._unchecked.add(meaning)
        elif item := _item(meaning, grade, evidence):
            self._items[meaning] = item

    def _ranked(self, dismissed: set[str]) -> list[ReviewItem]:
        # A sort holds the GIL. Three stable sorts by plain keys are each far shorter than one by
        # a tuple.
        items = [self._items[meaning] for meaning in sorted(self._items.keys() - dismissed)]
        items.sort(key=lambda item: -item.yeses - item.noes)
        items.sort(key=lambda item: -item.rooms)
        return items


def _item(meaning: str, grade: Grade, evidence: list[Evidence]) -> ReviewItem | None:
    against = _REASONS_AGAINST.get(grade, ())
    differing = [piece for piece in evidence if piece.reason in against]
    if not differing:
        return None
    notes = sorted((_NOTE_ORDER[one.reason], -one.at, one.note) for one in evidence if one.note)
    return ReviewItem(
        meaning,
        reasons=tuple(sorted({piece.reason for piece in differing})),
        rooms=len({piece.room for piece in differing if piece.room}),
        yeses=sum(piece.yeses for piece in evidence),
        noes=sum(piece.noes for piece in evidence),
        notes=tuple(dict.fromkeys(note for _, _, note in notes)),
    )


class ReviewQueues:
    """The queues that curators have lately visited, and their catching up in the background."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._queues: LruCache[str, ReviewQueue] = LruCache(QUEUES_KEPT)
        self._behind: dict[str, ReviewQueue] = {}
        self._any_is_behind = Event()

    def visit(self, dictionary: str) -> QueueView:
        kept = self._queues.get(dictionary, lambda: ReviewQueue(self._library, dictionary))
        view = kept.visit()
        if kept.is_behind:
            self._behind[dictionary] = kept
            self._any_is_behind.set()
        return view

    def step(self) -> None:
        """Waits until a queue is behind. Queues take turns, a step each."""
        while not self._behind:
            self._any_is_behind.clear()
            self._any_is_behind.wait()
        dictionary = next(iter(self._behind))
        behind = self._behind.pop(dictionary)
        try:
            with running_in(CURATION):
                behind.step()
        except Exception:
            logger.exception("The review queue of %s stops until its next visit", dictionary)
            return
        if behind.is_behind:
            self._behind.setdefault(dictionary, behind)


def decide(editor: Editor, meaning: str, outcome: Decision) -> None:
    """Players may use an accepted phrase. Bots do not, because the vote may have been lenient."""
    entry = Entry("blocked", meaning)
    check(entry, editor.classes)
    library = editor.library
    if outcome == "dismiss":
        with suppress(DuplicateKey):
            library.store.add_review(
                ReviewRow(editor.dictionary, meaning, editor.curator, library.now())
            )
        return
    if outcome == "accept":
        is_listed = meaning in library.draft(editor.dictionary).entries["word"]
        entry = replace(entry, section="phrase", details="" if is_listed else UNCOMMON)
    editor.apply({(entry.section, meaning): entry}, "review")
