"""A dictionary at one moment: the built-in entries, with its curators' changes applied.

Only the changes are stored. So a release that improves a built-in entry improves it in every
dictionary whose curators have not changed that entry.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple, Self

from msgspec import Struct, json, structs

from tiletell.curation.editions.entries import SECTIONS, Entry, EntryLines, Section, entries_in
from tiletell.curation.errors import EditConflict
from tiletell.errors import Refusal
from tiletell.language.lexicon.sources import Sources
from tiletell.storage.rows import ChangeRow

Key = tuple[Section, str]

TEXTS_IN_SUMMARY = 6


class Edits(Struct, frozen=True):
    """What one change does. `reset` entries return to their built-in version, if any."""

    put: list[Entry] = []
    removed: list[Key] = []
    reset: list[Key] = []

    def touched(self) -> Iterator[Key]:
        yield from ((entry.section, entry.text) for entry in self.put)
        yield from self.removed
        yield from self.reset

    def __len__(self) -> int:
        return len(self.put) + len(self.removed) + len(self.reset)


class ChangeSummary(NamedTuple):
    number: int
    kind: str
    curator: str
    at: float
    size: int
    first_texts: tuple[str, ...]
    touched: Mapping[Section, str]
    """The texts, each between line breaks. As keys, old imports would take ten times the memory."""

    @classmethod
    def of(cls, change: ChangeRow, edits: Edits) -> Self:
        first = tuple(text for _, text in islice(edits.touched(), TEXTS_IN_SUMMARY))
        texts = defaultdict(list)
        for section, text in edits.touched():
            texts[section].append(text)
        touched = {section: "\n".join(["", *listed, ""]) for section, listed in texts.items()}
        return cls(
            change.number, change.kind, change.curator, change.at, len(edits), first, touched
        )

    def touched_keys(self) -> Iterator[Key]:
        for section, lines in self.touched.items():
            yield from ((section, text) for text in lines[1:-1].split("\n"))


@dataclass(frozen=True)
class LastChanges:
    """The last change to each entry."""

    history: tuple[ChangeSummary, ...]

    def get(self, key: Key) -> ChangeSummary | None:
        section, line = key[0], f"\n{key[1]}\n"
        found = (one for one in reversed(self.history) if line in one.touched.get(section, ""))
        return next(found, None)

    def __getitem__(self, key: Key) -> ChangeSummary:
        if change := self.get(key):
            return change
        raise KeyError(key)


class Difference(NamedTuple):
    before: Entry | None
    after: Entry | None


class EditedMeanwhile(Refusal):
    """`theirs` are the entries that others have changed, as they are now."""

    def __init__(self, curator: str, theirs: Mapping[Key, Entry | None]) -> None:
        super().__init__(EditConflict.EDITED_MEANWHILE, curator=curator, text=next(iter(theirs))[1])
        self.theirs = theirs


def _sharing_details(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Most words of an import have the same few classes, so one string serves many."""
    known: dict[str, str] = {}
    for entry in entries:
        yield structs.replace(entry, details=known.setdefault(entry.details, entry.details))


@dataclass(frozen=True, eq=False)
class Contents:
    sources: Sources
    """The source files of the built-in dictionary."""
    built_in: Mapping[Section, Mapping[str, Entry]]
    entries: Mapping[Section, Mapping[str, Entry]]
    """Contents share each section that the changes between them did not touch."""
    history: tuple[ChangeSummary, ...] = ()

    @classmethod
    def of(cls, sources: Sources) -> Self:
        entries: dict[Section, dict[str, Entry]] = {section: {} for section in SECTIONS}
        for entry in entries_in(sources):
            entries[entry.section][entry.text] = entry
        return cls(sources, entries, entries)

    @property
    def number(self) -> int:
        """The number of the last change."""
        return len(self.history)

    @property
    def last_changes(self) -> LastChanges:
        return LastChanges(self.history)

    def __iter__(self) -> Iterator[Entry]:
        return (entry for section in SECTIONS for entry in self.entries[section].values())

    def get(self, key: Key) -> Entry | None:
        return self.entries[key[0]].get(key[1])

    def is_modified(self, key: Key) -> bool:
        return self.get(key) != self.built_in[key[0]].get(key[1])

    def after(self, changes: Iterable[ChangeRow]) -> Self:
        changed: dict[Section, dict[str, Entry]] = {}
        history = list(self.history)
        for change in changes:
            edits = json.decode(change.edits, type=Edits)
            history.append(ChangeSummary.of(change, edits))
            for section in history[-1].touched.keys() - changed.keys():
                changed[section] = dict(self.entries[section])
            for section, text in (*edits.removed, *edits.reset):
                changed[section].pop(text, None)
            restored = (self.built_in[section].get(text) for section, text in edits.reset)
            for entry in (*filter(None, restored), *_sharing_details(edits.put)):
                changed[entry.section][entry.text] = entry
        return replace(self, entries={**self.entries, **changed}, history=tuple(history))

    def edits_to(self, wanted: Mapping[Key, Entry | None]) -> Edits:
        """The edits that give these keys these values. None removes an entry."""
        edits = Edits([], [], [])
        for key, entry in wanted.items():
            if entry == self.get(key):
                continue
            if entry == self.built_in[key[0]].get(key[1]):
                edits.reset.append(key)
            elif entry is None:
                edits.removed.append(key)
            else:
                edits.put.append(entry)
        return edits

    def has_changed(self, key: Key, since: int) -> bool:
        change = self.last_changes.get(key)
        return change is not None and change.number > since

    def check_no_conflict(self, edits: Edits, since: int) -> None:
        if since >= self.number:
            return
        ours, theirs = set(edits.touched()), set[Key]()
        for change in self.history[max(since, 0) :]:
            theirs |= ours.intersection(change.touched_keys())
        if keys := [key for key in edits.touched() if key in theirs]:
            raise EditedMeanwhile(
                self.last_changes[keys[0]].curator, {key: self.get(key) for key in keys}
            )

    def texts_unlike(self, other: "Contents", section: Section) -> list[str]:
        """Those that are changed or new here, and then those that only the other has."""
        mine, theirs = self.entries[section], other.entries[section]
        if mine is theirs:
            return []
        changed = [text for text, entry in mine.items() if theirs.get(text) != entry]
        return changed + [text for text in theirs if text not in mine]

    def differences_from(self, older: Self) -> dict[Key, Difference]:
        keys = (
            (section, text) for section in SECTIONS for text in self.texts_unlike(older, section)
        )
        return {key: Difference(older.get(key), self.get(key)) for key in keys}

    def as_sources(self, only: Collection[str] | None = None) -> Sources:
        """With `only`, they have no words or phrases but those texts."""
        lines = {section: EntryLines(self.entries[section].values()) for section in SECTIONS}
        words, phrases = self.entries["word"], self.entries["phrase"]
        if only is not None:
            lines["word"] = EntryLines([words[text] for text in only if text in words])
            lines["phrase"] = EntryLines([phrases[text] for text in only if text in phrases])
        built_in = (*self.built_in["word"], *self.built_in["phrase"])
        return replace(
            self.sources,
            words=lines["word"],
            phrases=lines["phrase"],
            patterns=lines["pattern"],
            readings=lines["reading"],
            blocked=lines["blocked"],
            tiles=lines["tile"],
            decks=lines["deck"],
            withdrawn=frozenset(
                text for text in built_in if not (text in words or text in phrases)
            ),
        )
