"""The review queue: phrases on which players and the dictionary disagree."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from tiletell.curation.editions.editing import Editor
from tiletell.curation.editions.entries import Entry, check
from tiletell.curation.editions.library import Library
from tiletell.curation.review.ballots import ballots
from tiletell.language.lexicon.words import UNCOMMON, is_word
from tiletell.storage.curation import ClosedRuling, RulingFilter
from tiletell.storage.rows import AppealRow, ReviewRow
from tiletell.storage.store import DuplicateKey
from tiletell.storage.threads import on_thread
from tiletell.wiring import CompiledEdition

ReviewReason = Literal["approved", "voted_down", "appealed"]
Decision = Literal["accept", "block", "dismiss"]

RULINGS_READ = 50_000


@dataclass(frozen=True)
class ReviewItem:
    meaning: str
    reasons: set[ReviewReason]
    rooms: set[str]
    yeses: int
    noes: int
    notes: list[str]


@dataclass(frozen=True)
class _Evidence:
    reason: ReviewReason
    room: str
    note: str
    yeses: int = 0
    noes: int = 0


def queue(library: Library, dictionary: str) -> list[ReviewItem]:
    """Compares this dictionary's rounds with its draft. Phrases from the most rooms come first."""
    compiled, store = library.compile_draft(library.draft(dictionary)), library.store
    editions = [edition.id for edition in library.editions(dictionary)]
    rulings = store.rulings(RulingFilter(editions=editions, voted_only=True), RULINGS_READ)
    dismissed = {row.meaning for row in store.reviews(dictionary)}
    return on_thread(_review_items, compiled, rulings, store.appeals(dictionary), dismissed)


def _review_items(
    compiled: CompiledEdition,
    rulings: list[ClosedRuling],
    appeals: list[AppealRow],
    dismissed: set[str],
) -> list[ReviewItem]:
    evidence: dict[str, list[_Evidence]] = defaultdict(list)
    for meaning, piece in _from_ballots(rulings):
        evidence[meaning].append(piece)
    for appeal in appeals:
        evidence[appeal.meaning].append(_Evidence("appealed", appeal.room, appeal.note))
    items = []
    for meaning in filter(is_word, evidence.keys() - dismissed):
        grade = compiled.judge.rule(meaning).grade
        against = {"rejected": ("approved", "appealed"), "natural": ("voted_down",)}.get(grade, ())
        if differing := [piece for piece in evidence[meaning] if piece.reason in against]:
            items.append(_item(meaning, differing, evidence[meaning]))
    return sorted(items, key=lambda item: (-len(item.rooms), -item.yeses - item.noes, item.meaning))


def _from_ballots(rulings: Iterable[ClosedRuling]) -> Iterator[tuple[str, _Evidence]]:
    for ruling, parts in ballots(rulings):
        # If a win of several phrases was voted down, we do not know which phrase failed.
        if ruling.accepted or len(parts) == 1:
            reason: ReviewReason = "approved" if ruling.accepted else "voted_down"
            piece = _Evidence(reason, ruling.room, ruling.note, ruling.yeses, ruling.noes)
            yield from ((part.meaning, piece) for part in parts)


def _item(meaning: str, differing: list[_Evidence], everything: list[_Evidence]) -> ReviewItem:
    return ReviewItem(
        meaning,
        reasons={piece.reason for piece in differing},
        rooms={piece.room for piece in differing},
        yeses=sum(piece.yeses for piece in everything),
        noes=sum(piece.noes for piece in everything),
        notes=list(dict.fromkeys(piece.note for piece in everything if piece.note)),
    )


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
