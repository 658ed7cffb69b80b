"""The unit that a curator edits: one word, phrase, pattern, reading, blocked text, tile or deck."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, get_args

from msgspec import Struct, structs

from tiletell.curation.errors import InvalidEdit
from tiletell.errors import Refusal
from tiletell.language.data_file import DictionaryError, Line, read_line, split_at
from tiletell.language.grammar.patterns import read_patterns
from tiletell.language.lexicon.classes import Classes
from tiletell.language.lexicon.decks import STANDARD_DECK, read_deck
from tiletell.language.lexicon.sources import Sources
from tiletell.language.lexicon.tile_set import read_tile_set
from tiletell.language.lexicon.words import read_text, read_words, split_pinyin
from tiletell.language.script.characters import simplify, strip_punctuation, usual_forms
from tiletell.language.script.pinyin_parsing import has_tone, read_pinyin
from tiletell.language.script.pinyin_readings import Readings

Section = Literal["word", "phrase", "pattern", "reading", "blocked", "tile", "deck"]
SECTIONS: tuple[Section, ...] = get_args(Section)
BLOCKS: tuple[Section, ...] = ("pattern", "deck")
"""Their entries have several lines, under a name that is not Chinese."""

FEWEST_TILES = 60
MAX_TILES = 300
MAX_CHARACTERS = 200
MAX_FIELD = 200
MAX_BLOCK = 20_000


class Entry(Struct, frozen=True, array_like=True, gc=False):
    """`details` holds a word's classes, a pattern's or a deck's lines, or a tile's copies.

    A pattern's `text` is its English name, and its `gloss` its Chinese one. A deck's is its id.
    """

    section: Section
    text: str
    details: str = ""
    pinyin: str = ""
    gloss: str = ""


def entries_in(sources: Sources) -> Iterator[Entry]:
    for line in sources.words:
        yield _word_entry("word", line)
    for line in sources.phrases:
        yield _word_entry("phrase", line)
    yield from _pattern_entries(sources.patterns)
    for line in sources.readings:
        yield Entry("reading", line.fields[0], pinyin=" ".join(line.fields[1:]))
    for line in sources.blocked:
        yield Entry("blocked", line.fields[0])
    for tile, copies in read_tile_set(sources.tiles).items():
        yield Entry("tile", tile, str(copies))
    for head, *body in split_at("deck", sources.decks):
        written = (" | ".join(filter(None, (" ".join(one.fields), one.remark))) for one in body)
        yield Entry("deck", head.fields[1], "\n".join(written))


def _word_entry(section: Section, line: Line) -> Entry:
    pinyin, classes = split_pinyin(line)
    return Entry(section, line.fields[0], " ".join(classes), pinyin, line.remark)


def _pattern_entries(lines: Iterable[Line]) -> Iterator[Entry]:
    for head, *body in split_at("pattern", lines):
        details = "\n".join(" ".join(line.fields) for line in body)
        yield Entry("pattern", " ".join(head.fields[1:]), details, gloss=head.remark)


def lines_of(entry: Entry) -> list[Line]:
    """The entry as lines of a dictionary file. Its text takes the place of the file's name."""
    fields = [entry.text]
    match entry.section:
        case "word" | "phrase":
            fields += [f"({entry.pinyin})"] if entry.pinyin else []
            return [Line(entry.text, 0, [*fields, *entry.details.split()], entry.gloss)]
        case "pattern" | "deck":
            numbered = enumerate(entry.details.splitlines(), start=1)
            body = filter(None, (read_line(entry.text, number, text) for number, text in numbered))
            return [Line(entry.text, 0, [entry.section, entry.text], entry.gloss), *body]
        case "tile":
            return [Line(entry.text, 0, [entry.details, entry.text])]
        case "reading" | "blocked":
            return [Line(entry.text, 0, [*fields, *entry.pinyin.split()])]


@dataclass(frozen=True)
class EntryLines:
    """The lines of some entries, made as they are read. Kept, they would double the memory."""

    entries: Collection[Entry]

    def __iter__(self) -> Iterator[Line]:
        return (line for entry in self.entries for line in lines_of(entry))

    def __reduce__(self) -> tuple[object, ...]:
        """A static site has pickled sources, and does not have this module."""
        return list, (list(self),)


def normalize(entry: Entry) -> Entry:
    """What a curator typed, without stray spaces and in simplified script."""
    text, gloss = " ".join(entry.text.split()), " ".join(entry.gloss.split())
    pinyin = " ".join(entry.pinyin.replace("(", " ").replace(")", " ").lower().split())
    if entry.section in BLOCKS:
        block = "\n".join(
            filter(None, (" ".join(one.split()) for one in entry.details.splitlines()))
        )
        if entry.section == "deck":
            return Entry("deck", usual_forms(text).lower(), block)
        return Entry("pattern", text, block, gloss=gloss)
    details = " ".join(entry.details.replace("：", ":").replace("，", ",").split())
    # 笨蛋，傻瓜 is two words, which must not be joined. A phrase may contain a comma.
    is_several = entry.section != "phrase" and re.search(r"\w\W+\w", text)
    text = text if is_several else simplify(strip_punctuation(text)) or text
    return Entry(entry.section, text, details, pinyin, gloss)


def with_standard_pinyin(entry: Entry) -> Entry:
    """With tone marks, and a space between syllables. Raises a Refusal if it is not pinyin."""
    if not entry.pinyin:
        return entry
    readings = entry.pinyin.split() if entry.section == "reading" else [entry.pinyin]
    usual = [read_pinyin(typed, entry.text) for typed in readings]
    if not all(usual):
        raise Refusal(InvalidEdit.NOT_ITS_PINYIN, pinyin=entry.pinyin, text=entry.text)
    if entry.section == "reading":  # Here a reading with no tone is a neutral one.
        usual = [new if has_tone(old) else old for old, new in zip(readings, usual, strict=True)]
    return structs.replace(entry, pinyin=" ".join(usual))


def check(entry: Entry, classes: Classes) -> None:
    """Raise a Refusal if the entry is invalid by itself. Other entries are not considered."""
    most_details = MAX_BLOCK if entry.section in BLOCKS else MAX_FIELD
    limits = [(text, MAX_FIELD) for text in (entry.text, entry.pinyin, entry.gloss)]
    for text, most in [*limits, (entry.details, most_details)]:
        if len(text) > most:
            raise Refusal(InvalidEdit.TOO_LONG, text=text[:20], most=most)
    lines = lines_of(entry)
    match entry.section:
        case "word":
            read_words(lines, (), classes)
        case "phrase":
            read_words((), lines, classes)
        case "pattern":
            _check_pattern(entry, lines)
        case "deck":
            _check_deck(lines)
        case "reading":
            Readings.read(lines)
        case "blocked":
            read_text(lines[0])
        case "tile":
            _check_tile(entry, lines)


def check_tile_set(tile_set: Mapping[str, int]) -> None:
    count = sum(tile_set.values())
    if not FEWEST_TILES <= count <= MAX_TILES:
        raise Refusal(InvalidEdit.TILE_COUNT, least=FEWEST_TILES, most=MAX_TILES, count=count)
    if len(tile_set) > MAX_CHARACTERS:
        raise Refusal(InvalidEdit.MANY_CHARACTERS, most=MAX_CHARACTERS, count=len(tile_set))


def _check_tile(entry: Entry, lines: list[Line]) -> None:
    if list(read_tile_set(lines)) != [entry.text]:
        raise lines[0].broken(DictionaryError.NOT_ONE_CHARACTER, text=entry.text)


def _check_deck(lines: list[Line]) -> None:
    deck = read_deck(lines[0], lines[1:])
    if deck.id == STANDARD_DECK:
        raise lines[0].broken(DictionaryError.TWICE, text=deck.id)
    check_tile_set(deck.tile_set)


def _check_pattern(entry: Entry, lines: list[Line]) -> None:
    if not entry.text or set(entry.text) & set("#|"):
        raise Refusal(InvalidEdit.BAD_PATTERN_NAME)
    if any(line.fields[0] == "pattern" for line in lines[1:]):
        raise Refusal(InvalidEdit.NESTED_PATTERN)
    read_patterns(lines)
