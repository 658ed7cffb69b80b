"""jieba's dictionary of Chinese words, and finding every word that a text might contain."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from tiletell.language.lexicon.text_map import TextMap

_ENTRIES_KEPT = 16_384


class JiebaEntry(NamedTuple):
    uses: int
    """How often jieba counted the word."""
    tag: str


def jieba_file() -> Path:
    """Found without importing jieba, which would load models that the game does not use."""
    package = find_spec("jieba")
    if package is None or not package.submodule_search_locations:
        raise ModuleNotFoundError("jieba")
    return Path(package.submodule_search_locations[0], "dict.txt")


@cache
def _lines_by_first_character() -> dict[str, str]:
    """Each line follows a line break. As text they take 8 MB, and parsed they would take 80."""
    groups: dict[str, str] = defaultdict(lambda: "\n")
    with jieba_file().open(encoding="utf-8") as lines:
        for first, group in groupby(lines, itemgetter(0)):
            groups[first] += "".join(group)
    return dict(groups)


def _starts_a_jieba_word(text: str) -> bool:
    return f"\n{text}" in _lines_by_first_character().get(text[0], "")


@lru_cache(maxsize=_ENTRIES_KEPT)
def jieba_entry(text: str) -> JiebaEntry:
    """With no uses and no tag, if jieba does not list the text."""
    lines = _lines_by_first_character().get(text[:1], "")
    start = lines.find(f"\n{text} ") + 1
    if start:
        word, uses, tag = lines[start : lines.index("\n", start)].split()
        if word == text:
            return JiebaEntry(int(uses), tag)
    return JiebaEntry(0, "")


def jieba_words() -> Iterator[tuple[str, int]]:
    """Each with its uses."""
    for lines in _lines_by_first_character().values():
        fields = lines.split()
        yield from zip(fields[::3], map(int, fields[1::3]), strict=True)


@cache
def character_counts() -> Counter[str]:
    """How often each character is used, by the word counts in jieba's dictionary."""
    counts: Counter[str] = Counter()
    for word, uses in jieba_words():
        for character in word:
            counts[character] += uses
    return counts


class WordFinder:
    """Finds a dictionary's listed words, and jieba's."""

    def __init__(self, listed: TextMap[object]) -> None:
        self._listed = listed

    def words(self, text: str) -> Iterator[tuple[int, str]]:
        """Every word with its start. jieba's one best split is often wrong for short phrases.

        Where either source has no word that starts at a character, that character is one.
        """
        for start in range(len(text)):
            runs = [text[start:end] for end in range(start + 1, len(text) + 1)]
            starting_here = self._listed.starting_with(text[start])
            listed = [run for run in runs if run in starting_here]
            unlisted = [run for run in runs if jieba_entry(run).uses]
            for word in sorted({*(listed or runs[:1]), *(unlisted or runs[:1])}):
                yield start, word

    def spelled_with(self, tiles: str) -> Iterator[str]:
        """Each word, and each prefix of a word, that some of the tiles can spell."""
        held = set(tiles)
        starting = (self._listed.starting_with(tile) for tile in held)
        listed = (word for words in starting for word in filter(held.issuperset, words))
        prefixes = {word[:end] for word in listed for end in range(1, len(word) + 1)}
        return _continuations("", tiles, prefixes)


def _continuations(start: str, tiles: str, listed_prefixes: set[str]) -> Iterator[str]:
    for tile in dict.fromkeys(tiles):
        text = start + tile
        if text in listed_prefixes or _starts_a_jieba_word(text):
            yield text
            yield from _continuations(text, tiles.replace(tile, "", 1), listed_prefixes)
