"""Finding every word that a text might contain, with jieba and its dictionary."""

import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

with warnings.catch_warnings(action="ignore"):
    import jieba


@dataclass(frozen=True)
class JiebaWords:
    counts: dict[str, int]
    """In jieba's own form: each word's count, and 0 for a prefix that is not a word."""
    tags: dict[str, str]


@cache
def jieba_words() -> JiebaWords:
    """Takes nearly a second. jieba's own loader drops the tags and trusts a shared cache file."""
    counts: dict[str, int] = {}
    tags: dict[str, str] = {}
    shared_tags: dict[str, str] = {}
    with jieba.get_dict_file() as file:
        for line in file:
            word, count, tag = line.decode().split()
            _add(counts, word, int(count))
            tags[word] = shared_tags.setdefault(tag, tag)
    return JiebaWords(counts, tags)


@cache
def character_counts() -> Counter[str]:
    """How often each character is used, by the word counts in jieba's dictionary."""
    counts: Counter[str] = Counter()
    for word, count in jieba_words().counts.items():
        for character in word if count else "":
            counts[character] += count
    return counts


def _add(counts: dict[str, int], word: str, count: int) -> None:
    counts[word] = count
    while (word := word[:-1]) and word not in counts:
        counts[word] = 0


class WordFinder:
    def __init__(self, listed: Iterable[str]) -> None:
        own: dict[str, int] = {}
        for word in listed:
            _add(own, word, 1)
        self._tokenizers = [_tokenizer(own), _tokenizer(jieba_words().counts)]

    def words(self, text: str) -> Iterator[tuple[int, str]]:
        """Every word with its start. jieba's one best split is often wrong for short phrases."""
        graphs = [tokenizer.get_DAG(text) for tokenizer in self._tokenizers]
        for start in range(len(text)):
            for last in sorted({last for graph in graphs for last in graph[start]}):
                yield start, text[start : last + 1]

    def spelled_with(self, tiles: str, start: str = "") -> Iterator[str]:
        """Each word, and each prefix of a word, that some of the tiles can spell."""
        for tile in dict.fromkeys(tiles):
            if any(start + tile in tokenizer.FREQ for tokenizer in self._tokenizers):
                yield start + tile
                yield from self.spelled_with(tiles.replace(tile, "", 1), start + tile)


def _tokenizer(counts: dict[str, int]) -> jieba.Tokenizer:
    tokenizer = jieba.Tokenizer()
    tokenizer.FREQ, tokenizer.initialized = counts, True
    return tokenizer
