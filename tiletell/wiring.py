"""The one place that joins the games, their bots and the judge to a dictionary."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache, cached_property, lru_cache, partial
from typing import Self

from tiletell import DICTIONARIES
from tiletell.bots.word.hints import Coach
from tiletell.bots.word.player import WordBots
from tiletell.bots.word.puzzles import Puzzles
from tiletell.bots.word.review import Reviewer
from tiletell.games.protocol import AnyGame, Bots
from tiletell.games.registry import GAMES
from tiletell.games.word.game import WordGame
from tiletell.games.word.options import STANDARD_OPTIONS, Options
from tiletell.judges.grammar import GrammarJudge
from tiletell.language.data_file import Line
from tiletell.language.dictionary import Dictionary
from tiletell.language.grammar.glossing import Glossary
from tiletell.language.lexicon.decks import Decks
from tiletell.language.lexicon.sources import Sources
from tiletell.language.lexicon.tile_set import read_tile_set
from tiletell.language.look_up import Definition, LearnersDictionary
from tiletell.language.script.homophones import HomophoneIndex
from tiletell.language.script.pinyin_parsing import has_tone
from tiletell.language.script.pinyin_readings import Readings
from tiletell.rooms.engine.editions import BUILT_IN_EDITION, GamesAndBots

_PHRASE_READINGS_KEPT = 8192


class CompiledEdition:
    """A dictionary, and all that is built from it.

    Each part is built when it is first used, and may raise DictionaryFileError then.
    No part refers back to the edition, so its memory is freed as soon as nothing holds it.
    """

    def __init__(self, sources: Sources, dictionary: Dictionary | None = None) -> None:
        """`dictionary` is that of these sources, if it has been read."""
        self.sources = sources
        self._read_dictionary: Callable[[], Dictionary] = (
            (lambda: dictionary) if dictionary else cache(partial(Dictionary.read, sources))
        )

    @classmethod
    @cache
    def built_in(cls) -> Self:
        return cls(Sources.read(DICTIONARIES))

    def loaded(self) -> Self:
        """Build all that a table needs now, rather than in the middle of a move."""
        self.games_and_bots()
        return self

    def with_tiles(self, tiles: Iterable[Line]) -> Self:
        """It shares the dictionary, which is the slow and the large part."""
        return type(self)(replace(self.sources, tiles=tiles), self.dictionary)

    def games_and_bots(self, edition: int = BUILT_IN_EDITION) -> GamesAndBots:
        """`edition` is the id under which this dictionary was published."""
        return GamesAndBots(edition, self.games, self._tiles, self._bots, self.judge.rule)

    def pinyin(self, characters: Iterable[str], words: Iterable[str] = ()) -> dict[str, str]:
        """The reading that is printed over each tile.

        One that is no word by itself is read as in `words`: 觉 is jiào where 睡觉 is a target.
        """
        found = {tile: said for tile in set(characters) for said in self.readings.of(tile)[:1]}
        for word in filter(None, (self.dictionary.words.get(text) for text in words)):
            syllables = Glossary(self.dictionary, self.readings).with_pinyin(word).pinyin.split()
            found |= {
                tile: said
                for tile, said in zip(word.text, syllables, strict=False)
                if has_tone(said) and not self.dictionary.natural_leaves(tile)
            }
        return found

    @cached_property
    def pinyin_in_deck_words(self) -> dict[str, dict[str, str]]:
        """By the deck's id."""
        return {deck.id: self.pinyin((), sorted(deck.words)) for deck in self.decks.by_id.values()}

    def phrase_pinyin(self, meanings: Iterable[str]) -> dict[str, str]:
        """Each one's reading by its parse, with a syllable for each character."""
        readings = {meaning: self._read_phrase(meaning) for meaning in meanings}
        return {text: said for text, said in readings.items() if len(said.split()) == len(text)}

    @cached_property
    def _read_phrase(self) -> Callable[[str], str]:
        judge = self.judge

        @lru_cache(maxsize=_PHRASE_READINGS_KEPT)
        def read(meaning: str) -> str:
            return " ".join(gloss.pinyin for gloss in judge.rule(meaning).glosses)

        return read

    @cached_property
    def games(self) -> dict[str, AnyGame]:
        return {name: entry.rules(self) for name, entry in GAMES.items()}

    @cached_property
    def tile_set(self) -> dict[str, int]:
        return read_tile_set(self.sources.tiles)

    @cached_property
    def decks(self) -> Decks:
        return Decks(self.tile_set, self.sources.decks)

    @cached_property
    def readings(self) -> Readings:
        return Readings.read(self.sources.readings)

    @cached_property
    def dictionary(self) -> Dictionary:
        return self._read_dictionary()

    @cached_property
    def judge(self) -> GrammarJudge:
        return GrammarJudge(self.dictionary, self.readings)

    @cached_property
    def homophones(self) -> HomophoneIndex:
        built_in = self.built_in()
        is_shared = self is not built_in and self.readings == built_in.readings
        return built_in.homophones if is_shared else HomophoneIndex(self.readings)

    def look_up(self, texts: Iterable[str], deck: str | None, extra_tiles: str) -> list[Definition]:
        tiles = Counter(self.decks.get(deck).tile_set) + Counter(extra_tiles)
        return [self._learners_dictionary.define(text, tiles) for text in texts]

    @cached_property
    def _learners_dictionary(self) -> LearnersDictionary:
        return LearnersDictionary(self.dictionary, self.readings, self.sources.listed_texts())

    @cached_property
    def word_game(self) -> WordGame:
        standard = self.built_in().readings.curated
        own = {
            tile: said for tile, said in self.readings.curated.items() if standard.get(tile) != said
        }
        own |= {tile: self.readings.of(tile) for tile in standard.keys() - self.readings.curated}
        return WordGame(self.readings, self.decks.check, self.word_bots.could_claim, own)

    @cached_property
    def word_bots(self) -> WordBots:
        return WordBots(self._read_dictionary, self.decks, self.readings)

    def coach(self, options: Options = STANDARD_OPTIONS) -> Coach:
        return Coach(self.word_bots.level("hard", options))

    def reviewer(self, options: Options = STANDARD_OPTIONS) -> Reviewer:
        return Reviewer(self.word_bots.level("hard", options), self.built_in().readings)

    @cached_property
    def puzzles(self) -> Puzzles:
        return Puzzles(self.word_bots.level("easy").vocabulary, self.tile_set, self.judge)

    def _tiles(self, game: str, options: object) -> tuple[str, ...]:
        return tuple(GAMES[game].tiles(self, options))

    @cached_property
    def _bots(self) -> dict[str, Bots]:
        return {name: entry.bots(self) for name, entry in GAMES.items()}
