"""From a pasted list to a lesson's target words, and a dictionary with tiles that spell them."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from tiletell.curation.editions.contents import Contents, Key
from tiletell.curation.editions.entries import Entry, lines_of
from tiletell.curation.editions.library import Library
from tiletell.curation.editions.tile_suggestion import suggest_tiles
from tiletell.curation.errors import InvalidEdit, LeftOut
from tiletell.curation.importing.csv_rows import split_lines
from tiletell.curation.importing.preview import preview
from tiletell.curation.importing.word_list import ImportOptions, WordList, read_word_list
from tiletell.errors import Cause, Refusal
from tiletell.games.word.options import LONGEST_TARGET, MAX_TARGET_CHARACTERS, MAX_TARGETS
from tiletell.language.grammar.glossing import Glossary
from tiletell.language.lexicon.classes import Classes
from tiletell.language.lexicon.words import TAUGHT, UNCOMMON
from tiletell.language.script.characters import simplify, usual_forms
from tiletell.lessons.errors import LessonInvalid
from tiletell.lessons.lesson import LeftOutText, TargetWord
from tiletell.storage.threads import on_thread
from tiletell.wiring import CompiledEdition

MAX_PASTED = 20_000
TILES = 144
"""Each hand is dealt a word, so the set needs few extra copies of their characters."""
LEFT_OUT_KEPT = 200
_LONGEST_LEFT_OUT = 40
_LONGEST_HEADING = 80

_NUMBER = r"\s*[\d一二三四五六七八九十]+\s*"
_LESSON_NUMBER = rf"第{_NUMBER}(?:课|单元|周)|(?i:lesson|unit|week){_NUMBER}"
# What a textbook prints among its words: 第五课 我的周末, 生词, 例：我喜欢游泳, 练习三.
_HEADING = re.compile(
    rf"(?:{_LESSON_NUMBER})(?:[\s.·]*[^\s:,、;]+)?(?:\s+[A-Za-z].*)?"
    rf"|生词:?|(?:例|例句|例如):.*|练习{_NUMBER}:?"
)


class LessonWords(NamedTuple):
    words: tuple[TargetWord, ...]
    left_out: tuple[LeftOutText, ...]
    dealt: tuple[str, ...]
    """For each word, the tiles that an opening hand gets."""
    contents: Contents
    """The original dictionary, with the words and their tiles."""
    compiled: CompiledEdition


def prepare_words(library: Library, original: str, pasted: str) -> LessonWords:
    """Raises a Refusal if no word can be played."""
    if len(pasted) > MAX_PASTED:
        raise Refusal(LessonInvalid.LONG_LIST, limit=f"{MAX_PASTED:,}")
    live = library.live(original)
    contents = library.contents(live)
    lines = split_lines(pasted)
    headings = dict.fromkeys(filter(_is_heading, lines))
    rest = ["" if line in headings else line for line in lines]
    found = _read("\n".join(rest), Classes.read(contents.sources.classes))
    left_out = [LeftOutText(_shortened(line), LeftOut.HEADING.code) for line in headings]
    left_out += [*_skipped(found, lines), *_drop_what_cannot_be_a_target(found)]

    entries = on_thread(preview, found, contents, library.built_in).entries
    wanted = {(one.section, one.text): _as_taught(one, found) for one in entries}
    taught = library.amended(contents, wanted)
    compiled = library.compiled(live.id) if taught is contents else library.compile_draft(taught)
    tiles = on_thread(suggest_tiles, list(found.words), compiled.dictionary, TILES)
    left_out += (LeftOutText(word, why.code) for word, why in tiles.left_out.items())

    words = tuple(_target(word, compiled, word in tiles.phrases) for word in tiles.spelled)
    dealt = tuple(map(tiles.with_companions, tiles.spelled))
    with_tiles = library.amended(taught, _tile_entries(taught, tiles.tile_set))
    tile_lines = [line for one in with_tiles.entries["tile"].values() for line in lines_of(one)]
    compiled = compiled.with_tiles(tile_lines)
    return LessonWords(words, _kept(left_out), dealt, with_tiles, compiled)


def _read(pasted: str, classes: Classes) -> WordList:
    if not pasted.strip():
        raise Refusal(InvalidEdit.NO_USABLE_WORDS)
    data = pasted.encode(errors="replace")
    return on_thread(read_word_list, data, classes, ImportOptions(encoding="utf-8"))


def _is_heading(line: str) -> bool:
    text = usual_forms(line).strip()
    return len(text) <= _LONGEST_HEADING and _HEADING.fullmatch(simplify(text)) is not None


def _kept(left_out: list[LeftOutText]) -> tuple[LeftOutText, ...]:
    """A long list ends with the number of those that are not named."""
    if len(left_out) <= LEFT_OUT_KEPT:
        return tuple(left_out)
    more = LeftOutText(str(len(left_out) - LEFT_OUT_KEPT), LeftOut.MORE_LEFT_OUT.code)
    return (*left_out[:LEFT_OUT_KEPT], more)


def _shortened(text: str) -> str:
    return text.strip()[:_LONGEST_LEFT_OUT]


def _skipped(found: WordList, lines: Sequence[str]) -> Iterator[LeftOutText]:
    for number, why in found.skipped:
        text = why.details.get("text") or "".join(lines[number - 1 : number])
        yield LeftOutText(_shortened(str(text)), why.cause.code)


def _drop_what_cannot_be_a_target(found: WordList) -> Iterator[LeftOutText]:
    kept: list[str] = []
    for word in list(found.words):
        if why := _why_no_target(word, kept):
            del found.words[word]
            yield LeftOutText(word, why.code)
        else:
            kept.append(word)


def _why_no_target(word: str, others: list[str]) -> Cause | None:
    if len(word) > LONGEST_TARGET:
        return LeftOut.LONG_FOR_A_TARGET
    if re.fullmatch(_LESSON_NUMBER, word):
        return LeftOut.HEADING
    if len(others) == MAX_TARGETS or len(set("".join(others) + word)) > MAX_TARGET_CHARACTERS:
        return LeftOut.MANY_TARGETS
    return None


def _as_taught(entry: Entry, found: WordList) -> Entry:
    """Bots may say it, and it has the teacher's own pinyin and gloss if the list gives them."""
    classes = [name for name in entry.details.split() if name != UNCOMMON] or [TAUGHT]
    pinyin, gloss, _ = found.words[entry.text]
    entry = replace(entry, pinyin=pinyin or entry.pinyin, gloss=gloss or entry.gloss)
    return replace(entry, details=" ".join(classes))


def _tile_entries(contents: Contents, tile_set: dict[str, int]) -> dict[Key, Entry | None]:
    entries: dict[Key, Entry | None] = {("tile", tile): None for tile in contents.entries["tile"]}
    return entries | {("tile", tile): Entry("tile", tile, str(n)) for tile, n in tile_set.items()}


def _target(text: str, compiled: CompiledEdition, bots_can_say: bool) -> TargetWord:
    word = Glossary(compiled.dictionary, compiled.readings).with_pinyin(
        compiled.dictionary.words[text]
    )
    return TargetWord(text, word.pinyin, word.gloss, bots_can_say)
