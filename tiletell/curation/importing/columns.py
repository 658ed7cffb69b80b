"""Which row of a table is its header, and which columns hold the words and their notes."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tiletell.curation.importing.cells import has_chinese, words_in_cell
from tiletell.curation.importing.markup import clean
from tiletell.curation.importing.notes import Notes, read_notes, tag_in
from tiletell.curation.importing.tables import MAX_COLUMNS, SAMPLE_ROWS, Row
from tiletell.language.script.characters import simplify

EVERY_COLUMN = 0

_HEADER_WITHIN = 10
_WORD_HEADINGS = re.compile(
    r"(中文|汉语|简体|简体中文)?(词语?|单词|生词|词汇|词条|字词|词组|短语|成语|汉字|生字)|中文|汉语|简体字?"
    r"|(chinese |simplified )?(words?|terms?|hanzi|characters?"
    r"|vocab(ulary)?|text|front)|chinese|simplified"
)
_GLOSS_HEADINGS = re.compile(
    r"english|meaning|definitions?|gloss|translation|back|英[文语].*|释义|意思|翻译"
)
_OTHER_HEADINGS = re.compile(
    r"(hanyu )?pinyin|no|id|level|traditional|context|parts? of speech|pos|tags?|examples?"
    r"|(汉语)?拼音|注音|序号|编号|词[性类]|等级|级别|繁体字?|例句|词频|备注|任务领域"
)
# Alone on a line, 汉字 or 中文 is as likely to be the first word of a list.
_LONE_HEADINGS = re.compile(
    r"词语?|单词|生词|词汇|词条|字词|词组|words?|terms?|hanzi|chinese|vocab(ulary)?"
)


class Layout(NamedTuple):
    start: int
    """The index of the first row of words."""
    header: Row | None
    words: list[int]
    pinyin: int | None
    gloss: int | None
    part_of_speech: int | None


def heading(cell: str) -> str:
    """Of a heading in both languages, such as 詞彙 Vocabulary, the Chinese."""
    name = simplify(re.sub(r"\(.*\)|[^\w ]", "", clean(cell)).strip().lower())
    both = re.fullmatch(r"([^ -~]+) *([a-z ]+)", name)
    return both[1] if both and all(map(_is_heading, both.groups())) else name


def _is_heading(name: str) -> bool:
    return any(kind.fullmatch(name) for kind in (_WORD_HEADINGS, _GLOSS_HEADINGS, _OTHER_HEADINGS))


def is_lone_heading(cell: str) -> bool:
    return _LONE_HEADINGS.fullmatch(heading(cell)) is not None


def find_layout(rows: Sequence[Row], column: int | None) -> Layout:
    """`rows` are the ones that are not blank. `column` overrules it, counting from 1."""
    at = _find_header(rows)
    header = None if at is None else rows[at]
    start = _titles(rows) if at is None else at + 1
    headings = [heading(cell) for cell in header.cells] if header else []
    sample = rows[start : start + SAMPLE_ROWS]
    width = min(max((len(row.cells) for row in sample), default=0), MAX_COLUMNS)
    columns = [[row.cells[n] for row in sample if n < len(row.cells)] for n in range(width)]
    scores = [_word_score(cells) / len(sample) for cells in columns]
    named = [n for n, text in enumerate(headings[:width]) if _WORD_HEADINGS.fullmatch(text)]
    if column == EVERY_COLUMN:
        words = [n for n, score in enumerate(scores) if score > 0]
    elif column is not None:
        words = [column - 1]
    else:
        words = _word_columns(scores, [n for n in named if scores[n]], headings)
    tagged = (
        n for n, cells in enumerate(columns) if sum(map(bool, map(tag_in, cells))) > len(cells) / 2
    )
    notes = _notes_by_column(sample, words, width)
    pinyin, gloss = _pinyin_column(notes), _gloss_column(notes, headings)
    return Layout(start, header, words, pinyin, gloss, next(tagged, None))


def _find_header(rows: Sequence[Row]) -> int | None:
    """Only titles stand above it, and they have fewer cells than it has."""
    widest_above = 0
    for index, row in enumerate(rows[:_HEADER_WITHIN]):
        width = sum(1 for cell in row.cells if cell.strip())
        if is_header(row.cells) and (widest_above < width or widest_above == index == 1):
            return index
        widest_above = max(widest_above, width)
    return None


def is_header(cells: Sequence[str]) -> bool:
    names = [heading(cell) for cell in cells[:MAX_COLUMNS] if cell.strip()]
    of_words = [name for name in names if _WORD_HEADINGS.fullmatch(name)]
    others = [n for n in names if _GLOSS_HEADINGS.fullmatch(n) or _OTHER_HEADINGS.fullmatch(n)]
    is_translated = len({name.isascii() for name in of_words}) > 1  # 汉语, Chinese
    if any(map(str.isdigit, names)) or (is_translated and not others):
        return False
    lone = [name for name in of_words if _LONE_HEADINGS.fullmatch(name)]
    unknown_chinese = [n for n in names if has_chinese(n) and n not in (*of_words, *others)]
    if len(of_words) + len(others) >= 2:
        return True
    return bool(lone) and not (lone[0].isascii() and unknown_chinese)


def _titles(rows: Sequence[Row]) -> int:
    """Leading rows of one cell, above rows that nearly all have more."""
    filled = [sum(1 for cell in row.cells if cell.strip()) for row in rows[:SAMPLE_ROWS]]
    titles = next((n for n, count in enumerate(filled) if count > 1), 0)
    is_title = (looks_like_title(max(row.cells, key=len)) for row in rows[:titles])
    return titles if titles <= 3 and all(is_title) else 0


def looks_like_title(text: str) -> bool:
    text = simplify(clean(text))
    endings = (
        r"(词汇|生词|单词|词语|词|字)(表|列表|清单|汇总|大全)$"
        r"|(第.+[课元]|年级|HSK ?\d.*).*(词汇|生词|单词|词语)$"
    )
    return not has_chinese(text) or re.search(endings, text) is not None


def _word_score(cells: Sequence[str]) -> float:
    """Different short words count most; traditional forms and sentences count less."""
    words = set(filter(None, map(_first_word, cells)))
    return sum(
        (1 if len(word) <= 4 else 0.6) * (1 if simplify(word) == word else 0.9) for word in words
    )


def _first_word(cell: str) -> str:
    word = words_in_cell(cell)[0].word
    return word if isinstance(word, str) else ""


def _word_columns(scores: list[float], named: list[int], headings: list[str]) -> list[int]:
    if named:
        best = max(named, key=scores.__getitem__)
        return [n for n in named if headings[n] == headings[best]]
    if len(scores) >= 3 and not headings and min(scores[:-1]) > 0.9 and scores[-1] > 0.4:
        return list(range(len(scores)))  # A grid of words.
    return [scores.index(max(scores))] if scores else []


def _notes_by_column(rows: Sequence[Row], words: list[int], width: int) -> dict[int, list[Notes]]:
    """What each other column's filled cells say of their row's word."""
    notes: dict[int, list[Notes]] = {n: [] for n in range(width) if n not in words}
    for _, cells in rows if len(words) == 1 else ():
        word = simplify(_first_word(cells[words[0]])) if words[0] < len(cells) else ""
        for n, cell in enumerate(cells[:width] if word else ()):
            if n in notes and cell.strip():
                notes[n].append(Notes() if _is_only_tag(cell) else read_notes(cell, word))
    return notes


def _is_only_tag(cell: str) -> bool:
    return bool(tag_in(cell)) and len(cell.split()) == 1


def _pinyin_column(notes: dict[int, list[Notes]]) -> int | None:
    counts = {n: sum(bool(one.pinyin) for one in column) for n, column in notes.items()}
    likely = [n for n, column in notes.items() if counts[n] > len(column) / 2]
    return max(likely, key=counts.__getitem__, default=None)


def _gloss_column(notes: dict[int, list[Notes]], headings: list[str]) -> int | None:
    """One that is named so, or else the first with different English in most rows."""
    names = dict(enumerate(headings))
    glosses = {
        n: {one.gloss for one in column if re.search("[A-Za-z]{2}", one.gloss)}
        for n, column in notes.items()
        if not _OTHER_HEADINGS.fullmatch(names.get(n, ""))
    }
    named = [n for n in glosses if glosses[n] and _GLOSS_HEADINGS.fullmatch(names.get(n, ""))]
    likely = [n for n in glosses if len(glosses[n]) > len(notes[n]) / 2]
    return next(iter(named or likely), None)
