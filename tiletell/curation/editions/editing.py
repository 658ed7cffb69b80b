"""A curator's edits, each validated before it is saved in the draft."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from tiletell.curation.editions.contents import Key
from tiletell.curation.editions.entries import (
    Entry,
    Section,
    check,
    check_tile_set,
    lines_of,
    normalize,
    with_standard_pinyin,
)
from tiletell.curation.editions.library import Library
from tiletell.curation.errors import EditConflict, InvalidEdit
from tiletell.errors import Refusal
from tiletell.language.lexicon.classes import Classes
from tiletell.language.lexicon.words import read_words


@dataclass(frozen=True)
class Editor:
    """A method that returns an int returns the number of entries changed."""

    library: Library
    dictionary: str
    curator: str
    seen: int | None = None
    """The last change that the curator's page showed. A later one to the same entry conflicts."""

    @cached_property
    def classes(self) -> Classes:
        return Classes.read(self.library.built_in.sources.classes)

    def save(self, typed: Entry, was: str | None) -> Entry:
        """`was` is the text of the entry being changed, or None for a new one."""
        entry, draft = normalize(typed), self.library.draft(self.dictionary)
        check(entry, self.classes)
        entry = with_standard_pinyin(entry)
        key = (entry.section, entry.text)
        # If someone else has just added the same entry, `apply` refuses with their version.
        is_race = was is None and self.seen is not None and draft.has_changed(key, self.seen)
        if entry.text != was and draft.get(key) and not is_race:
            raise Refusal(EditConflict.ALREADY_LISTED, text=entry.text)
        renamed: dict[Key, Entry | None] = {} if was is None else {(entry.section, was): None}
        self.apply({**renamed, key: entry}, "edit")
        return entry

    def has_natural_use(self, word: Entry) -> bool:
        """Whether any built-in pattern would let a bot say a word of these classes."""
        built_in = self.library.built_in.dictionary
        [read] = read_words(lines_of(word), (), self.classes).values()
        by_class = built_in.grammar.natural.leaves_taking(read.classes)
        return bool(by_class or built_in.natural_leaves(read.text))

    def remove(self, section: Section, texts: Sequence[str]) -> int:
        return self._apply_to_selected({(section, text): None for text in texts}, "remove")

    def reset(self, section: Section, texts: Sequence[str]) -> int:
        """Entries that a curator added have no built-in version, and are not changed."""
        built_in = self.library.draft(self.dictionary).built_in[section]
        if not texts:
            raise Refusal(InvalidEdit.NOTHING_SELECTED)
        return self.apply({(section, t): built_in[t] for t in texts if t in built_in}, "reset")

    def set_classes(self, section: Section, texts: Sequence[str], classes: str, add: bool) -> int:
        listed = self.library.draft(self.dictionary).entries[section]
        wanted: dict[Key, Entry | None] = {}
        for entry in filter(None, map(listed.get, texts)):
            names = [*(entry.details.split() if add else ()), *classes.split()]
            changed = normalize(replace(entry, details=" ".join(dict.fromkeys(names))))
            check(changed, self.classes)
            wanted[section, entry.text] = replace(changed, text=entry.text)
        return self._apply_to_selected(wanted, "edit")

    def set_tiles(self, tile_set: Mapping[str, int]) -> int:
        check_tile_set(tile_set)
        old = self.library.draft(self.dictionary).entries["tile"]
        wanted: dict[Key, Entry | None] = {("tile", tile): None for tile in old}
        wanted |= {("tile", tile): Entry("tile", tile, str(n)) for tile, n in tile_set.items()}
        return self.apply(wanted, "tiles")

    def discard(self, only: Key | None) -> int:
        """Revert one entry, or all of them, to the live edition's version."""
        library = self.library
        live = library.contents(library.live(self.dictionary))
        differences = library.draft(self.dictionary).differences_from(live)
        wanted = {key: pair.before for key, pair in differences.items() if only in (None, key)}
        return self.apply(wanted, "discard")

    def apply(self, wanted: Mapping[Key, Entry | None], kind: str) -> int:
        return self.library.change(self.dictionary, wanted, kind, self.curator, self.seen)

    def _apply_to_selected(self, wanted: Mapping[Key, Entry | None], kind: str) -> int:
        if not wanted:
            raise Refusal(InvalidEdit.NOTHING_SELECTED)
        return self.apply(wanted, kind)
