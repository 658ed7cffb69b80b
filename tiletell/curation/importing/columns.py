"""Which row of a table is its header, and which columns hold the words and their glosses."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tiletell.curation.importing.cells import clean, has_chinese, words_in_cell
from tiletell.curation.importing.tables import MAX_COLUMNS, SAMPLE_ROWS, Row
from tiletell.language.characters import simplify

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
    r"pinyin|no|id|level|traditional|拼音|序号|编号|词性|等级|级别|繁体字?|例句|词频|备注"
)
# Alone on a line, 汉字 or 中文 is as likely to be the first word of a list.
_LONE_HEADINGS = re.compile(
    r"词语?|单词|生词|词汇|词条|字词|词组|words?|terms?|hanzi|chinese|vocab(ulary)?"
)

_TAGS = {
    name: tag
    for tag, names in {
        "n": "名 n noun",
        "v": "动 v verb vo 离合",
        "a": "形 形容 adj adjective",
        "d": "副 adv adverb",
        "q": "量 m mw measure",
        "c": "连 conj",
        "p": "介 prep",
        "i": "成语 idiom",
    }.items()
    for name in names.split()
}


class Layout(NamedTuple):
    start: int
    """The index of the first row of words."""
    header: Row | None
    words: list[int]
    gloss: int | None
    part_of_speech: int | None


def heading(cell: str) -> str:
    return simplify(re.sub(r"\(.*\)|[^\w ]", "", clean(cell)).strip().lower())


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
    return Layout(start, header, words, _gloss_column(columns, headings), next(tagged, None))


def tag_in(cell: str) -> str:
    """jieba's tag for a part of speech as a textbook writes it: 动, 名词, adj."""
    return _TAGS.get(re.split(r"[ ./,、词]", clean(cell[:20]).strip("(【[)】]").lower())[0], "")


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
    words = {word for cell in cells for word in words_in_cell(cell)[:1] if isinstance(word, str)}
    return sum(
        (1 if len(word) <= 4 else 0.6) * (1 if simplify(word) == word else 0.9) for word in words
    )


def _word_columns(scores: list[float], named: list[int], headings: list[str]) -> list[int]:
    if named:
        best = max(named, key=scores.__getitem__)
        return [n for n in named if headings[n] == headings[best]]
    if len(scores) >= 3 and not headings and min(scores[:-1]) > 0.9 and scores[-1] > 0.4:
        return list(range(len(scores)))  # A grid of words.
    return [scores.index(max(scores))] if scores else []


def _gloss_column(columns: list[list[str]], headings: list[str]) -> int | None:
    def english(cells: list[str]) -> float:
        texts = [clean(cell) for cell in cells]
        return sum(
            bool(re.match(r"[ -~]*[A-Za-z]{2}", t)) and not _is_pinyin(t) and not tag_in(t)
            for t in texts
        )

    counts = [english(cells) for cells in columns]
    likely = [n for n, cells in enumerate(columns) if counts[n] > len(cells) / 2]
    named = [n for n in likely if n < len(headings) and _GLOSS_HEADINGS.fullmatch(headings[n])]
    return next(iter(named or likely), None)


def _is_pinyin(text: str) -> bool:
    syllable = r"(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?+[aeiouvü]{1,3}+(?:ng|n|r)?+[1-5]?+[ ',]*+"
    return not text[:12].isascii() or re.fullmatch(f"(?:{syllable})++", text.lower()) is not None
