"""The reading and gloss of each word in a parse, in the sense that the parse chose."""

from collections.abc import Iterator
from dataclasses import dataclass

from tiletell.language.dictionary import Dictionary
from tiletell.language.grammar.parsing import Parse
from tiletell.language.grammar.patterns import PLAIN_FORM, Choice
from tiletell.language.lexicon.words import Word
from tiletell.language.script.pinyin_parsing import syllable
from tiletell.language.script.pinyin_readings import Readings, main_readings

# What a form puts inside a word is unstressed: 看一看, 去不去, 唱个歌.
_INSIDE_A_FORM = {"一": "yi", "不": "bu", "个": "ge", "过": "guo", "了": "le", "着": "zhe"}


@dataclass(frozen=True)
class Glossary:
    dictionary: Dictionary
    readings: Readings

    def words(self, parse: Parse) -> Iterator[Word]:
        """Each has pinyin, with one syllable for each character."""
        grammar, fillers = self.dictionary.grammar, self.dictionary.fillers
        for text, leaf in parse.words():
            choice = Choice() if leaf is None else grammar.choices[leaf]
            if choice.word and text not in self.dictionary.words:
                yield from map(self.with_pinyin, fillers[text].words)
            elif choice.form != PLAIN_FORM and text not in self.dictionary.words:
                yield self._in_form(text, fillers[text].words[0], choice.form)
            else:
                yield self.with_pinyin(self._in_sense(text, choice))

    def _in_sense(self, text: str, choice: Choice) -> Word:
        word = self.dictionary.words.get(text, Word(text, frozenset()))
        for name, sense in self.dictionary.senses.get(text, {}).items():
            if name == choice.sense or not sense.classes.isdisjoint(choice.names):
                return word._replace(pinyin=sense.pinyin or word.pinyin, gloss=sense.gloss)
        return word

    def _in_form(self, text: str, word: Word, form: str) -> Word:
        """A form such as 看一看 is glossed by the word that it is made from."""
        first, *rest = self.with_pinyin(word).pinyin.split()
        said = {"A": [first], "B": rest} | {one: [read] for one, read in _INSIDE_A_FORM.items()}
        syllables = [each for letter in form for each in said.get(letter) or self._first(letter)]
        if form in ("AA", "AAB") and "adjective" not in word.classes:
            syllables[1] = syllable(first)
        return Word(text, word.classes, word.gloss, " ".join(syllables))

    def with_pinyin(self, word: Word) -> Word:
        if word.pinyin:
            return word
        syllables = self._first(word.text)
        if len(word.text) > 1 and len(syllables) == len(word.text):
            syllables = list(main_readings(word.text))
            if word.text in self.dictionary.words:
                syllables = list(map(self._in_word, word.text, syllables))
        return word._replace(pinyin=" ".join(syllables))

    def _in_word(self, character: str, suggested: str) -> str:
        """pypinyin knows many whole words. Elsewhere the dictionary's reading is better."""
        [alone] = main_readings(character)
        is_sandhi = character in "一不" and suggested != syllable(alone)
        return self._first(character)[0] if suggested == alone or is_sandhi else suggested

    def _first(self, text: str) -> list[str]:
        return [reading for each in text for reading in self.readings.of(each)[:1]]
