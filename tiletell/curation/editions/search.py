"""Finding entries by their characters, their toneless pinyin or their gloss."""

import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from typing import Literal
from weakref import WeakKeyDictionary

from tiletell.curation.editions.contents import Contents
from tiletell.curation.editions.entries import Entry, Section
from tiletell.language.script.characters import simplify
from tiletell.language.script.readings import Readings

Filter = Literal["all", "own", "removed", "playable", "unplayable"]


def toneless(pinyin: str) -> str:
    """lǜ sè, lv4se4 and lüse are all lvse."""
    letters = (
        unicodedata.normalize("NFD", pinyin.lower()).replace("u\u0308", "v").replace("u:", "v")
    )
    return "".join(letter for letter in letters if letter.isascii() and letter.isalpha())


class Search:
    def __init__(self, readings: Readings) -> None:
        self._sound = cache(lambda character: toneless("".join(readings.of(character)[:1])))
        self._keys: dict[Entry, str] = {}
        self._indexes: WeakKeyDictionary[Contents, dict[Section, list[tuple[str, Entry]]]] = (
            WeakKeyDictionary()
        )

    def find(
        self, draft: Contents, section: Section, typed: str, kept: Filter, named: str
    ) -> list[Entry]:
        """Exact matches first. `named` is a class that they must name."""
        if kept == "removed":
            gone = (
                e for e in draft.built_in[section].values() if e.text not in draft.entries[section]
            )
            index = [(self._key(entry), entry) for entry in gone]
        else:
            index = self._index(draft, section)
        query = " ".join(typed.lower().split())
        text, sound = simplify(query), toneless(query)
        if not query:
            found = [entry for _, entry in index]
        elif not text.isascii() and not sound:
            found = [entry for _, entry in index if text in entry.text or text in entry.details]
            found.sort(key=lambda entry: entry.text != text)
        else:
            sounds, exact = f" {sound or query}", f" {sound}|"
            found = [entry for key, entry in index if exact in key]
            found += [e for key, e in index if (query in key or sounds in key) and exact not in key]
        if named:
            found = [one for one in found if named in one.details and _names(one, named)]
        return found if kept in ("all", "removed") else list(filter(_keeps(draft, kept), found))

    def _index(self, draft: Contents, section: Section) -> list[tuple[str, Entry]]:
        indexes = self._indexes.setdefault(draft, {})
        if section not in indexes:
            indexes[section] = [
                (self._key(entry), entry) for entry in draft.entries[section].values()
            ]
        return indexes[section]

    def _key(self, entry: Entry) -> str:
        if entry not in self._keys:
            spoken = "".join(map(self._sound, entry.text))
            name = entry.text if entry.section == "pattern" else ""
            self._keys[entry] = f" {spoken}| {toneless(entry.pinyin)}| {name} {entry.gloss}".lower()
        return self._keys[entry]


def _names(entry: Entry, name: str) -> bool:
    return any(name in (one, one.partition(":")[0]) for one in entry.details.split())


def _keeps(draft: Contents, kept: Filter) -> Callable[[Entry], bool]:
    if kept == "own":
        return lambda entry: entry != draft.built_in[entry.section].get(entry.text)
    can_spell = speller(draft.entries["tile"].values())
    return lambda entry: can_spell(entry.text) == (kept == "playable")


def speller(tiles: Iterable[Entry]) -> Callable[[str], bool]:
    """Whether these tiles can spell a text."""
    copies = {tile.text: int(tile.details) for tile in tiles}
    characters = set(copies)
    return lambda text: (
        characters.issuperset(text) and all(text.count(c) <= copies[c] for c in text)
    )
