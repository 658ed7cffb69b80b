"""Finding a table's header row, and its columns of words, pinyin, glosses and parts of speech."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tiletell.curation.importing.csv_rows import MAX_COLUMNS, SAMPLE_ROWS, TableRow
from tiletell.curation.importing.headwords import words_in_cell
from tiletell.curation.importing.markup import clean
from tiletell.curation.importing.word_info import WordInfo, jieba_tag, read_word_info
from tiletell.curation.importing.word_runs import MANY_WORDS, has_chinese, is_long_list
from tiletell.language.script.characters import simplify

EVERY_COLUMN = 0
WIDE_GRID = 8
"""So many columns of Chinese with no headings are a grid of words."""

_HEADER_SEARCH_ROWS = 10
_LONGEST_HEADING = 200
_SAMPLED_LENGTH = 2000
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
# 汉字 and 中文 are left out: alone on a line, they may be the first word of a list.
_LONE_HEADINGS = re.compile(
    r"词语?|单词|生词|词汇|词条|字词|词组|words?|terms?|hanzi|chinese|vocab(ulary)?"
)


class TableColumns(NamedTuple):
    start: int
    """The index of the first row of words."""
    header: TableRow | None
    words: list[int]
    pinyin: int | None
    gloss: int | None
    part_of_speech: int | None
    is_grid: bool
    """Every cell may hold a word, also in columns that the first rows leave empty."""
    is_chosen: bool
    """The curator chose the word column."""


def heading(cell: str) -> str:
    """The normalized heading. For a bilingual one, such as 詞彙 Vocabulary, the Chinese part."""
    if len(text := clean(cell)) > _LONGEST_HEADING:
        return "…"
    name = simplify(re.sub(r"\(.*\)|[^\w ]", "", text).strip().lower())
    both = re.fullmatch(r"([^ -~]+) *([a-z ]+)", name)
    return both[1] if both and all(map(_is_heading, both.groups())) else name


def _is_heading(name: str) -> bool:
    return any(kind.fullmatch(name) for kind in (_WORD_HEADINGS, _GLOSS_HEADINGS, _OTHER_HEADINGS))


def is_lone_heading(cell: str) -> bool:
    return _LONE_HEADINGS.fullmatch(heading(cell)) is not None


def find_columns(rows: Sequence[TableRow], column: int | None) -> TableColumns:
    """`rows` must have no blank row. `column`, counted from 1, overrides the word column."""
    at = _find_header(rows)
    header = None if at is None else rows[at]
    start = _count_title_rows(rows) if at is None else at + 1
    headings = [heading(cell) for cell in header.cells[:MAX_COLUMNS]] if header else []
    sample = rows[start : start + SAMPLE_ROWS]
    width = min(max((len(row.cells) for row in sample), default=0), MAX_COLUMNS)
    columns = [[row.cells[n] for row in sample if n < len(row.cells)] for n in range(width)]
    scores = [_word_score(cells) / len(sample) for cells in columns]
    named = [n for n, text in enumerate(headings[:width]) if _WORD_HEADINGS.fullmatch(text)]
    is_grid = column == EVERY_COLUMN or (column is None and not header and _is_grid(scores, sample))
    if is_grid:
        words = [n for n, score in enumerate(scores) if score > 0]
    elif column is not None:
        words = [column - 1]
    else:
        words = _word_columns(scores, [n for n in named if scores[n]], headings)
    tagged = (
        n
        for n, cells in enumerate(columns)
        if sum(map(bool, map(jieba_tag, cells))) > len(cells) / 2
    )
    info = _info_by_column(sample, words, width)
    pinyin, gloss = _pinyin_column(info), _gloss_column(info, headings)
    is_chosen = column is not None
    return TableColumns(start, header, words, pinyin, gloss, next(tagged, None), is_grid, is_chosen)


def is_row_of_words(cells: Sequence[str]) -> bool:
    """Whether the cells are a list written across, or one of them holds a long list."""
    if len(cells) >= MANY_WORDS and sum(map(has_chinese, cells)) >= MANY_WORDS:
        return True
    return is_long_list(" ".join(cells))


def _find_header(rows: Sequence[TableRow]) -> int | None:
    """Only titles may be above the header, and they have fewer cells than the header."""
    widest_above = 0
    for index, row in enumerate(rows[:_HEADER_SEARCH_ROWS]):
        width = sum(1 for cell in row.cells if cell.strip())
        if is_header(row.cells) and (widest_above < width or widest_above == index == 1):
            return index
        widest_above = max(widest_above, width)
    return None


def is_header(cells: Sequence[str]) -> bool:
    if is_row_of_words(cells):
        return False
    names = [heading(cell) for cell in cells[:MAX_COLUMNS] if cell.strip()]
    of_words = [name for name in names if _WORD_HEADINGS.fullmatch(name)]
    others = [n for n in names if _GLOSS_HEADINGS.fullmatch(n) or _OTHER_HEADINGS.fullmatch(n)]
    is_translated = len({name.isascii() for name in of_words}) > 1  # 汉语, Chinese
    if any(map(str.isdigit, names)) or (is_translated and not others):
        return False
    lone = [name for name in of_words if _LONE_HEADINGS.fullmatch(name)]
    unknown_chinese = [n for n in names if has_chinese(n) and n not in (*of_words, *others)]
    if len(unknown_chinese) > WIDE_GRID * (len(of_words) + len(others)):
        return False  # A row of words, one of which is 单词.
    if len(of_words) + len(others) >= 2:
        return True
    return bool(lone) and not (lone[0].isascii() and unknown_chinese)


def _count_title_rows(rows: Sequence[TableRow]) -> int:
    """The number of title rows at the top: up to three, each with only one filled cell."""
    filled = [sum(1 for cell in row.cells if cell.strip()) for row in rows[:SAMPLE_ROWS]]
    titles = next((n for n, count in enumerate(filled) if count > 1), 0)
    is_title = (looks_like_title(max(row.cells, key=len)) for row in rows[:titles])
    return titles if titles <= 3 and all(is_title) else 0


def looks_like_title(text: str) -> bool:
    if len(text := clean(text)) > _LONGEST_HEADING:
        return not has_chinese(text)
    text = simplify(text)
    endings = (
        r"(词汇|生词|单词|词语|词|字)(表|列表|清单|汇总|大全)$"
        r"|(第.+[课元]|年级|HSK ?\d.*).*(词汇|生词|单词|词语)$"
    )
    return not has_chinese(text) or re.search(endings, text) is not None


def _word_score(cells: Sequence[str]) -> float:
    """Counts the distinct words. Traditional forms and long texts have a lower weight."""
    words = set(filter(None, map(_first_word, cells)))
    return sum(
        (1 if len(word) <= 4 else 0.6) * (1 if simplify(word) == word else 0.9) for word in words
    )


def _first_word(cell: str) -> str:
    word = words_in_cell(cell[:_SAMPLED_LENGTH])[0].word
    return word if isinstance(word, str) else ""


def _is_grid(scores: list[float], sample: Sequence[TableRow]) -> bool:
    if sum(score > 0.5 for score in scores) >= (3 if len(sample) == 1 else WIDE_GRID):
        return True
    widths = [sum(1 for cell in row.cells if cell.strip()) for row in sample]
    is_uneven = len(set(widths)) > 2
    if is_uneven and sum(scores) * len(sample) > 0.85 * sum(widths):
        return True
    return len(scores) >= 3 and min(scores[:-1]) > 0.9 and scores[-1] > 0.4


def _word_columns(scores: list[float], named: list[int], headings: list[str]) -> list[int]:
    if named:
        best = max(named, key=scores.__getitem__)
        return [n for n in named if headings[n] == headings[best]]
    return [scores.index(max(scores))] if scores else []


def _info_by_column(
    rows: Sequence[TableRow], words: list[int], width: int
) -> dict[int, list[WordInfo]]:
    """For each column that is not the word column, what its cells say about their row's word."""
    info: dict[int, list[WordInfo]] = {n: [] for n in range(width) if n not in words}
    for _, cells in rows if len(words) == 1 else ():
        word = simplify(_first_word(cells[words[0]])) if words[0] < len(cells) else ""
        for n, cell in enumerate(cells[:width] if word else ()):
            if n in info and cell.strip():
                info[n].append(WordInfo() if _is_only_tag(cell) else read_word_info(cell, word))
    return info


def _is_only_tag(cell: str) -> bool:
    return bool(jieba_tag(cell)) and len(cell.split()) == 1


def _pinyin_column(info: dict[int, list[WordInfo]]) -> int | None:
    counts = {n: sum(bool(one.pinyin) for one in column) for n, column in info.items()}
    likely = [n for n, column in info.items() if counts[n] > len(column) / 2]
    return max(likely, key=counts.__getitem__, default=None)


def _gloss_column(info: dict[int, list[WordInfo]], headings: list[str]) -> int | None:
    """The column with a gloss heading, or else the first with distinct English in most rows."""
    names = dict(enumerate(headings))
    glosses = {
        n: {one.gloss for one in column if re.search("[A-Za-z]{2}", one.gloss)}
        for n, column in info.items()
        if not _OTHER_HEADINGS.fullmatch(names.get(n, ""))
    }
    named = [n for n in glosses if glosses[n] and _GLOSS_HEADINGS.fullmatch(names.get(n, ""))]
    likely = [n for n in glosses if len(glosses[n]) > len(info[n]) / 2]
    return next(iter(named or likely), None)
