"""The judge that uses only the dictionary's words and patterns. Its public name is `dictionary`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tiletell.judges.verdict import (
    DICTIONARY,
    Finding,
    Gloss,
    Grade,
    PatternName,
    Verdict,
    VerdictReason,
)
from tiletell.language.dictionary import Dictionary
from tiletell.language.grammar.parsing import Parse
from tiletell.language.lexicon.words import MAX_LENGTH, SHORTEST_PHRASE, Word
from tiletell.language.script.characters import is_chinese, simplify, strip_punctuation
from tiletell.language.script.pinyin_readings import Readings


@dataclass(frozen=True)
class GrammarJudge:
    dictionary: Dictionary
    readings: Readings

    def rule(self, tiles: str, meaning: str | None = None) -> Verdict:
        """Takes any text."""
        tiles = simplify(strip_punctuation(tiles))
        meaning = (
            self.readings.normalise(meaning, tiles)
            if meaning and strip_punctuation(meaning)
            else tiles
        )
        if fault := self._fault(tiles, meaning):
            return Verdict(tiles, meaning, False, "rejected", (), DICTIONARY, fault)
        parse = Parse(self.dictionary, meaning)
        grade, reason = _grade(parse)
        glosses = tuple(self._glosses(parse.words()))
        patterns = dict.fromkeys(parse.derivation.patterns if parse.derivation else ())
        return Verdict(
            tiles,
            meaning,
            accepted=grade != "rejected",
            grade=grade,
            words=tuple(gloss.word for gloss in glosses),
            judge=DICTIONARY,
            reason=reason,
            glosses=glosses,
            patterns=tuple(PatternName(p.english, p.chinese) for p in patterns if p.shown),
        )

    def _fault(self, tiles: str, meaning: str) -> VerdictReason | None:
        if other := next((each for each in tiles + meaning if not is_chinese(each)), None):
            return VerdictReason.of(Finding.NOT_CHINESE, text=other)
        if not SHORTEST_PHRASE <= len(tiles) <= MAX_LENGTH:
            return VerdictReason.of(Finding.WRONG_LENGTH, length=len(tiles))
        if len(meaning) != len(tiles) or not all(map(self.readings.sound_alike, tiles, meaning)):
            return VerdictReason.of(Finding.NOT_HOMOPHONE, tiles=tiles, meaning=meaning)
        return None

    def _glosses(self, texts: Iterable[str]) -> Iterator[Gloss]:
        for text in texts:
            sources = self.dictionary.grammar.sources.get(text) or (
                self.dictionary.words.get(text, Word(text, frozenset())),
            )
            if "".join(word.text for word in sources) != text:
                # A form such as 看一看 is glossed by the word that it is made from.
                sources = (Word(text, frozenset(), sources[0].gloss),)
            for word in sources:
                spoken = (reading for each in word.text for reading in self.readings.of(each)[:1])
                yield Gloss(word.text, word.pinyin or " ".join(spoken), word.gloss)


def _grade(parse: Parse) -> tuple[Grade, VerdictReason]:
    if parse.natural:
        return "natural", VerdictReason.of(Finding.NATURAL)
    if parse.derivation:
        return "plausible", VerdictReason.of(Finding.PLAUSIBLE)
    if parse.unknown:
        return "rejected", VerdictReason.of(Finding.UNKNOWN_WORD, characters=parse.unknown)
    return "rejected", VerdictReason.of(Finding.NO_PATTERN, parts=" / ".join(parse.fragments()))
