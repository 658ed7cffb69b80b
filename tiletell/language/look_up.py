"""What a learner is told about a character, a word or a phrase. It gives no verdict."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from tiletell.errors import Cause, Refusal
from tiletell.language.dictionary import Dictionary
from tiletell.language.grammar.glossing import Glossary
from tiletell.language.grammar.parsing import Parse
from tiletell.language.lexicon.segmentation import jieba_entry
from tiletell.language.lexicon.words import FIXED_PHRASE, TAUGHT, UNCOMMON, Word, is_word
from tiletell.language.script.pinyin_readings import Readings
from tiletell.language.script.traditional import traditional_phrase

MOST_DECK_WORDS = 12
MOST_OTHER_WORDS = 6
_LEVELS = range(1, 10)


class LookUpError(Cause):
    NOTHING_TO_LOOK_UP = "A look-up takes 1 to 10 Chinese characters."


class Term(Struct, frozen=True):
    """`pinyin` has a syllable for each character. `english` is empty if there is no gloss.

    `hsk` is its level in HSK 2.0, and `new_hsk` in HSK 3.0.
    """

    text: str
    traditional: str
    pinyin: str
    english: str
    hsk: int | None
    new_hsk: int | None


class OtherSense(Struct, frozen=True):
    pinyin: str
    english: str


class Definition(Struct, frozen=True):
    """`parts` are a phrase's words, each in the sense that it has there, or a word's pieces.

    `deck_words` contain the text and can be spelled with the deck. `other_words` need more tiles.
    """

    term: Term
    is_phrase: bool
    other_senses: list[OtherSense]
    measure_word: Term | None
    parts: list[Term]
    deck_words: list[Term]
    other_words: list[Term]


class LearnersDictionary:
    def __init__(self, dictionary: Dictionary, readings: Readings, texts: Iterable[str]) -> None:
        """`texts` are all of its words. Of two equally useful ones, the earlier is shown first."""
        self._dictionary = dictionary
        self._glossary = Glossary(dictionary, readings)
        # Searching one string is quick, and takes far less memory than an index by character.
        self._lines = "".join(f"\n{text}" for text in texts) + "\n"

    def define(self, typed: str, tiles: Counter[str]) -> Definition:
        """`typed` may be in either script, and have punctuation. `tiles` are the deck's."""
        text = self._glossary.readings.clean(typed)
        if not is_word(text):
            raise Refusal(LookUpError.NOTHING_TO_LOOK_UP)
        words = self._split(text)
        is_phrase = len(words) > 1
        if is_phrase:
            whole = Word(text, frozenset(), pinyin=" ".join(word.pinyin for word in words))
        else:
            [whole] = words
            words = list(self._pieces(whole))
        senses = self._dictionary.senses.get(text, {}).values()
        in_deck, others = self._words_containing(text, tiles)
        return Definition(
            _term(whole),
            is_phrase,
            [OtherSense(sense.pinyin or whole.pinyin, sense.gloss) for sense in senses],
            _term(self._word(whole.measure)) if whole.measure else None,
            list(_terms_within(text, words)),
            [_term(self._word(word)) for word in in_deck[:MOST_DECK_WORDS]],
            [_term(self._word(word)) for word in others[:MOST_OTHER_WORDS]],
        )

    def _word(self, text: str) -> Word:
        listed = self._dictionary.words.get(text)
        return self._glossary.with_pinyin(listed or Word(text, frozenset()))

    def _split(self, text: str) -> list[Word]:
        if text in self._dictionary.words or len(text) == 1:
            return [self._word(text)]
        words = list(self._glossary.words(Parse(self._dictionary, text)))
        return words if "".join(word.text for word in words) == text else [self._word(text)]

    def _pieces(self, whole: Word) -> Iterator[Word]:
        """The longest shorter words that it is written with, from the left."""
        text, syllables, start = whole.text, whole.pinyin.split(), 0
        while len(text) > 1 and start < len(text):
            runs = (text[start:end] for end in range(len(text), start + 1, -1))
            listed = (run for run in runs if run != text and run in self._dictionary.words)
            piece = next(listed, text[start])
            said = syllables[start : start + len(piece)] if len(syllables) == len(text) else []
            yield self._read_as(piece, " ".join(said))
            start += len(piece)

    def _read_as(self, text: str, said: str) -> Word:
        """It has the gloss of that reading, or none: 行 in 银行 is not "all right"."""
        usual = self._word(text)
        if said in ("", usual.pinyin):
            return usual
        senses = self._dictionary.senses.get(text, {}).values()
        glosses = [sense.gloss for sense in senses if sense.pinyin == said]
        if glosses or (len(text) == 1 and said in self._glossary.readings.of(text)):
            return Word(text, frozenset(), "; ".join(glosses), said)
        return usual._replace(pinyin=said)

    def _words_containing(self, text: str, tiles: Counter[str]) -> tuple[list[str], list[str]]:
        """Those that the tiles spell, and the others. Uncommon ones only if there are no others."""
        longer = (one for one in self._texts_containing(text) if one != text)
        words = [
            self._dictionary.words[one] for one in longer if not self._dictionary.is_blocked(one)
        ]
        words.sort(key=_usefulness)
        common = [word for word in words if _is_studied(word) or UNCOMMON not in word.classes]
        texts = [word.text for word in common or words]
        in_deck = [word for word in texts if Counter(word) <= tiles | Counter(text)]
        return in_deck, [word for word in texts if word not in in_deck]

    def _texts_containing(self, text: str) -> Iterator[str]:
        end = 0
        while (found := self._lines.find(text, end)) >= 0:
            end = self._lines.index("\n", found)
            yield self._lines[self._lines.rindex("\n", 0, found) + 1 : end]


def _level(word: Word, syllabus: str) -> int | None:
    return next((level for level in _LEVELS if f"{syllabus}{level}" in word.classes), None)


def _is_studied(word: Word) -> bool:
    return bool(TAUGHT in word.classes or _level(word, "hsk") or _level(word, "new-hsk"))


def _usefulness(word: Word) -> tuple[bool, bool, int]:
    """Words of HSK or of a teacher's list, other words, then phrases; each commonest first."""
    count = jieba_entry(word.text).uses
    return not _is_studied(word), FIXED_PHRASE in word.classes, -count


def _term(word: Word, traditional: str = "") -> Term:
    levels = _level(word, "hsk"), _level(word, "new-hsk")
    form = traditional or traditional_phrase(word.text)
    return Term(word.text, form, word.pinyin, word.gloss, *levels)


def _terms_within(text: str, words: Sequence[Word]) -> Iterator[Term]:
    """Each takes its traditional form from the whole text: 只 is 隻 in 一只猫."""
    forms = traditional_phrase(text)
    for word in words:
        yield _term(word, forms[: len(word.text)])
        forms = forms[len(word.text) :]
