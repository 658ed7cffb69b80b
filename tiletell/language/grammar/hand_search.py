"""The phrases that a hand of tiles can spell, in any order."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from itertools import islice

from tiletell.language.dictionary import Dictionary, max_stretch
from tiletell.language.grammar.bit_sets import bits, set_of
from tiletell.language.grammar.chart import Chart
from tiletell.language.grammar.fillers import Leaves
from tiletell.language.grammar.known_errors import find_error
from tiletell.language.grammar.parsing import Parse
from tiletell.language.grammar.subsets import Subsets
from tiletell.language.grammar.waits import find_waits
from tiletell.language.lexicon.segmentation import jieba_entry
from tiletell.language.lexicon.words import MAX_LENGTH, SHORTEST_PHRASE, TAUGHT, Word

# How many derivations of one subset are looked at.
_NATURAL_LIMIT = 24
_ACCEPTED_LIMIT = 40
# In a large hand, waits for longer phrases cost much time and almost never change the best plan.
_LARGE_HAND = 8
_MOST_HELD_IN_A_LARGE_HAND = 4
_SPELLINGS_KEPT = 16_384


class Vocabulary:
    """The listed words that a tile set can spell.

    Apart from those in `known`, it has none above the level `hsk`, and none that is rarer than
    `min_frequency` and was not imported.
    """

    def __init__(
        self,
        dictionary: Dictionary,
        characters: Iterable[str],
        min_frequency: int = 0,
        known: Container[str] = (),
        hsk: int | None = None,
    ) -> None:
        self.dictionary = dictionary
        self.grammar = dictionary.grammar.natural
        self.characters = "".join(characters)
        levels = [f"hsk{level}" for level in range(1, hsk + 1)] if hsk else []

        def is_known(word: Word) -> bool:
            is_common = jieba_entry(word.text).uses >= min_frequency or TAUGHT in word.classes
            is_too_hard = bool(levels) and word.classes.isdisjoint(levels)
            return word.text in known or (is_common and not is_too_hard)

        spellable = set(self.characters)
        self.words = [
            _spelling(text, filler.natural_leaves)
            for first in sorted(spellable)
            for text, filler in dictionary.fillers.starting_with(first).items()
            if filler.natural_leaves and spellable.issuperset(text)
            if all(map(is_known, filler.words))
        ]


@lru_cache(maxsize=_SPELLINGS_KEPT)
def _spelling(text: str, leaves: Leaves) -> tuple[str, frozenset[str], Leaves]:
    """Cached only so that the vocabularies of all levels, decks and editions share one copy."""
    return text, frozenset(text), leaves


def _masks_for(text: str, places: dict[str, list[int]]) -> set[int]:
    """The subsets of a hand that spell the text."""
    subsets = {0}
    for character in text:
        subsets = {s | place for s in subsets for place in places[character] if not s & place}
    return subsets


def _bits_by_tile(tiles: str) -> dict[str, list[int]]:
    places = defaultdict(list)
    for place, tile in enumerate(tiles):
        places[tile].append(1 << place)
    return places


def spellings(text: str, tiles: str) -> list[int]:
    """The subsets of the tiles that spell the text."""
    return sorted(_masks_for(text, _bits_by_tile(tiles)))


def tiles_in(subset: int, tiles: str) -> str:
    return "".join(tiles[place] for place in bits(subset))


@dataclass(frozen=True)
class NaturalPhrases:
    """The natural phrases in some tiles. A subset is a bit mask of places among them."""

    vocabulary: Vocabulary
    tiles: str

    @cached_property
    def _chart(self) -> Chart:
        places, held = _bits_by_tile(self.tiles), set(self.tiles)
        words = (
            (text, leaves, set_of(_masks_for(text, places)))
            for text, characters, leaves in self.vocabulary.words
            if characters <= held
        )
        return Chart(self.vocabulary.grammar, Subsets(len(self.tiles)), words)

    def subsets(self) -> list[int]:
        """The subsets that fit the patterns. For a few, `phrases` filters out every phrase."""
        found = self._chart.items[self.vocabulary.grammar.root]
        return [subset for subset in bits(found) if subset.bit_count() >= SHORTEST_PHRASE]

    def phrases(self, subset: int) -> list[str]:
        dictionary, root = self.vocabulary.dictionary, self.vocabulary.grammar.root
        derivations = islice(self._chart.derivations(root, subset), _NATURAL_LIMIT)
        return sorted({"".join(one.words) for one in derivations if dictionary.is_natural(one)})

    def waits(self) -> dict[int, str]:
        """For each subset that is one tile short of a phrase, the tiles that would complete it."""
        size, characters = len(self.tiles), self.vocabulary.characters
        most_held = _MOST_HELD_IN_A_LARGE_HAND if size >= _LARGE_HAND else size
        words = self._words_one_short(most_held)
        found = find_waits(self.vocabulary.grammar, self._chart.items, words, size, most_held)
        waits: dict[int, str] = defaultdict(str)
        for wait in sorted(found):
            missing, subset = divmod(wait, 1 << size)
            if subset.bit_count() >= SHORTEST_PHRASE - 1:
                waits[subset] += characters[missing]
        return waits

    def _words_one_short(self, most_held: int) -> Iterator[tuple[Leaves, set[int]]]:
        places, held = _bits_by_tile(self.tiles), set(self.tiles)
        numbers = {tile: n << len(self.tiles) for n, tile in enumerate(self.vocabulary.characters)}
        spelling = cache(partial(_masks_for, places=places))
        for text, characters, leaves in self.vocabulary.words:
            missing = characters - held
            if len(missing) <= 1 and len(text) <= most_held + 1:
                found = {
                    numbers[character] | subset
                    for character in missing or characters
                    for subset in spelling(text.replace(character, "", 1))
                }
                if found:
                    yield leaves, found


class AcceptedPhrases:
    """The phrases in some tiles that the judge would accept, whether natural or only plausible."""

    def __init__(
        self,
        dictionary: Dictionary,
        tiles: str,
        longest: int = MAX_LENGTH,
        most_stretch: int = max_stretch(MAX_LENGTH),
    ) -> None:
        """In a large hand, the search is many times faster with small limits."""
        longest = min(longest, len(tiles))
        self._most_stretch = min(most_stretch, max_stretch(longest))
        space, places = Subsets(len(tiles), self._most_stretch, longest), _bits_by_tile(tiles)
        words = (
            (text, leaves, set_of(_masks_for(text, places)) << stretch * space.step & space.allowed)
            for text in dictionary.word_finder.spelled_with(tiles)
            for leaves, stretch in dictionary.leaves_for(text)
        )
        self._dictionary, self._step = dictionary, space.step
        self._chart = Chart(dictionary.grammar, space, words)
        self.stretches: dict[int, int] = {}
        """The least stretch of each subset that parses in some order, if only as a known error."""
        for item in bits(self._chart.items[dictionary.grammar.root]):
            stretch, subset = divmod(item, space.step)
            if subset.bit_count() >= SHORTEST_PHRASE and stretch <= max_stretch(subset.bit_count()):
                self.stretches.setdefault(subset, stretch)

    def phrases(self, subset: int) -> Iterator[str]:
        """Least stretch first, up to a limit, without known errors and the block list."""
        dictionary, root = self._dictionary, self._dictionary.grammar.root
        most = min(self._most_stretch, max_stretch(subset.bit_count()))
        derivations = (
            derivation
            for stretch in range(self.stretches[subset], most + 1)
            for derivation in self._chart.derivations(root, stretch * self._step + subset)
        )
        for found in islice(derivations, _ACCEPTED_LIMIT):
            text = "".join(found.words)
            if not (dictionary.is_blocked(text) or find_error(Parse(dictionary, text))):
                yield text
