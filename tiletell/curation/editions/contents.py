"""A dictionary at one moment: the built-in entries, with its curators' changes applied.

Only the changes are stored. So a release that improves a built-in entry improves it in every
dictionary whose curators have not changed that entry.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple, Self

from msgspec import Struct, json

from tiletell.curation.editions.entries import SECTIONS, Entry, Section, entries_in, sources_with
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


class Difference(NamedTuple):
    before: Entry | None
    after: Entry | None


class EditedMeanwhile(Refusal):
    """`theirs` are the entries that others have changed, as they are now."""

    def __init__(self, curator: str, theirs: Mapping[Key, Entry | None]) -> None:
        super().__init__(EditConflict.EDITED_MEANWHILE, curator=curator, text=next(iter(theirs))[1])
        self.theirs = theirs


@dataclass(frozen=True, eq=False)
class Contents:
    sources: Sources
    """The source files of the built-in dictionary."""
    built_in: Mapping[Section, Mapping[str, Entry]]
    entries: Mapping[Section, Mapping[str, Entry]]
    last_changes: Mapping[Key, ChangeSummary] = field(default_factory=dict)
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

    def __iter__(self) -> Iterator[Entry]:
        return (entry for section in SECTIONS for entry in self.entries[section].values())

    def get(self, key: Key) -> Entry | None:
        return self.entries[key[0]].get(key[1])

    def is_modified(self, key: Key) -> bool:
        return self.get(key) != self.built_in[key[0]].get(key[1])

    def after(self, changes: Iterable[ChangeRow]) -> Self:
        entries = {section: dict(listed) for section, listed in self.entries.items()}
        last_changes, history = dict(self.last_changes), list(self.history)
        for change in changes:
            edits = json.decode(change.edits, type=Edits)
            texts = tuple(text for _, text in islice(edits.touched(), TEXTS_IN_SUMMARY))
            history.append(
                ChangeSummary(
                    change.number, change.kind, change.curator, change.at, len(edits), texts
                )
            )
            last_changes.update(dict.fromkeys(edits.touched(), history[-1]))
            for section, text in (*edits.removed, *edits.reset):
                entries[section].pop(text, None)
            restored = (self.built_in[section].get(text) for section, text in edits.reset)
            for entry in (*filter(None, restored), *edits.put):
                entries[entry.section][entry.text] = entry
        return type(self)(self.sources, self.built_in, entries, last_changes, tuple(history))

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
        return key in self.last_changes and self.last_changes[key].number > since

    def check_no_conflict(self, edits: Edits, since: int) -> None:
        touched = edits.touched() if since < self.number else ()
        keys = [key for key in touched if self.has_changed(key, since)]
        if keys:
            raise EditedMeanwhile(
                self.last_changes[keys[0]].curator, {key: self.get(key) for key in keys}
            )

    def differences_from(self, older: Self) -> dict[Key, Difference]:
        keys = dict.fromkeys([*self.last_changes, *older.last_changes])
        pairs = ((key, Difference(older.get(key), self.get(key))) for key in keys)
        return {key: pair for key, pair in pairs if pair.before != pair.after}

    def as_sources(self) -> Sources:
        listed = self.entries["word"].keys() | self.entries["phrase"].keys()
        changed = (text for section, text in self.last_changes if section in ("word", "phrase"))
        withdrawn = (text for text in changed if text not in listed and self._is_built_in(text))
        return sources_with(self, self.sources, withdrawn)

    def _is_built_in(self, text: str) -> bool:
        return text in self.built_in["word"] or text in self.built_in["phrase"]
