"""Finding entries by their characters, their toneless pinyin or their gloss."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Literal, NamedTuple

from tiletell.curation.editions.contents import Contents
from tiletell.curation.editions.entries import BLOCKS, Entry, Section
from tiletell.language.script.characters import simplify
from tiletell.language.script.pinyin_readings import Readings

SearchFilter = Literal["all", "own", "removed", "playable", "unplayable"]

_MOST_ENTRIES_IN_A_SMALL_INDEX = 20_000


class _Index(NamedTuple):
    entries: Mapping[str, Entry]
    keys: dict[Entry, str]


def toneless(pinyin: str) -> str:
    """lǜ sè, lv4se4 and lüse are all lvse."""
    letters = (
        unicodedata.normalize("NFD", pinyin.lower()).replace("u\u0308", "v").replace("u:", "v")
    )
    return "".join(letter for letter in letters if letter.isascii() and letter.isalpha())


class EntrySearch:
    def __init__(self, readings: Readings) -> None:
        self._pinyin_of = cache(lambda character: toneless("".join(readings.of(character)[:1])))
        self._indexes: dict[tuple[Section, bool], _Index] = {}
        """The latest small one and the latest large one of each section."""

    def find(
        self, draft: Contents, section: Section, typed: str, only: SearchFilter, class_name: str
    ) -> list[Entry]:
        """Exact matches come first. With `class_name`, only entries that list that class."""
        if only == "removed":
            removed = (
                e for e in draft.built_in[section].values() if e.text not in draft.entries[section]
            )
            index = {entry: self._key(entry) for entry in removed}
        else:
            index = self._index(draft, section)
        query = " ".join(typed.lower().split())
        text, sound = simplify(query), toneless(query)
        if not query:
            found = list(index)
        elif not text.isascii() and not sound:
            found = [entry for entry in index if text in entry.text or text in entry.details]
            found.sort(key=lambda entry: entry.text != text)
        else:
            sounds, exact = f" {sound or query}", f" {sound}|"
            found = [entry for entry, key in index.items() if exact in key]
            found += [
                e
                for e, key in index.items()
                if (query in key or sounds in key) and exact not in key
            ]
        if class_name:
            found = [
                one for one in found if class_name in one.details and _has_class(one, class_name)
            ]
        return found if only in ("all", "removed") else list(filter(_matcher(draft, only), found))

    def _index(self, draft: Contents, section: Section) -> dict[Entry, str]:
        """A new index reuses the keys of the one that it replaces."""
        entries = draft.entries[section]
        place = section, len(entries) <= _MOST_ENTRIES_IN_A_SMALL_INDEX
        indexed, keys = self._indexes.get(place) or _Index({}, {})
        if indexed is not entries:
            keys = {entry: keys.get(entry) or self._key(entry) for entry in entries.values()}
            self._indexes[place] = _Index(entries, keys)
        return keys

    def _key(self, entry: Entry) -> str:
        spoken = "".join(map(self._pinyin_of, entry.text))
        name = entry.text if entry.section in BLOCKS else ""
        return f" {spoken}| {toneless(entry.pinyin)}| {name} {entry.gloss}".lower()


def _has_class(entry: Entry, name: str) -> bool:
    return any(name in (one, one.partition(":")[0]) for one in entry.details.split())


def _matcher(draft: Contents, only: SearchFilter) -> Callable[[Entry], bool]:
    if only == "own":
        return lambda entry: entry != draft.built_in[entry.section].get(entry.text)
    can_spell = spelling_test(draft.entries["tile"].values())
    return lambda entry: can_spell(entry.text) == (only == "playable")


def spelling_test(tiles: Iterable[Entry]) -> Callable[[str], bool]:
    """Returns a function that says whether these tiles can spell a text."""
    copies = {tile.text: int(tile.details) for tile in tiles}
    characters = set(copies)
    return lambda text: (
        characters.issuperset(text) and all(text.count(c) <= copies[c] for c in text)
    )
