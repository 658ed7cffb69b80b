"""The formats of word lists: recognising each, and reading its lines."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from tiletell.curation.causes import Skip
from tiletell.curation.importing import cells
from tiletell.curation.importing.columns import (
    Layout,
    is_header,
    is_lone_heading,
    looks_like_title,
    tag_in,
)
from tiletell.curation.importing.tables import SAMPLE_ROWS, Row, find_separator
from tiletell.refusals import Refusal


class Found(NamedTuple):
    """A word, or why a line gave none."""

    line: int
    word: str | Refusal
    gloss: str = ""
    tag: str = ""


# But `#` may head a column of numbers, `#1` number a row, and `#N/A` be a cell's error.
REMARK = re.compile(r"sep=|#(?![,;\t\d]|N/A|[A-Z/0]+[!?])(?=.)")
_CEDICT = re.compile(r"(\S+) +(\S+) +\[[^\]]*\] +/(.*)")
_JIEBA = re.compile(r"(.+?)(?: +(\d+))?(?: +([a-z]{1,4}))?")
_THUOCL = re.compile(r"\S+ *\t *\d+")
_PLECO = re.compile(r"//.*|[^\t\[ ]+\[[^\]\t]+\](\t.*)?")
_ANKI = re.compile(r"#(separator|html|columns|notetype|deck|tags|guid)[a-z ]*:(.*)", re.IGNORECASE)
_ANKI_SEPARATORS = {
    "tab": "\t",
    "comma": ",",
    "semicolon": ";",
    "pipe": "|",
    "colon": ":",
    "space": " ",
}
_TAGS = re.compile(r"[a-z]|n[rstzg]|nrt|nrfg|v[ndgi]|a[dng]|mq|eng")


def detect(lines: Sequence[str]) -> str:
    head = [line.strip() for line in islice(filter(str.strip, lines), SAMPLE_ROWS)]
    body = list(islice(filter(_says_something, lines), SAMPLE_ROWS))

    def most(test: Callable[[str], object], share: float = 0.5) -> bool:
        return sum(bool(test(line.strip()[:500])) for line in body) > len(body) * share

    if any(_ANKI.fullmatch(line) for line in head[:10]):
        return "anki"
    if "..." in head and ("---" in head or any(line.startswith("name:") for line in head)):
        return "rime"
    if most(_CEDICT.fullmatch):
        return "cedict"
    if most(_PLECO.fullmatch) or any(line.startswith("//") for line in head[:3]):
        return "pleco"
    if most(_THUOCL.fullmatch):
        return "thuocl"
    if most(_has_count_or_tag, share=0.3):
        return "jieba"
    separator = find_separator(body)
    if separator is None:
        return "list"
    if len(body) == 1 and separator != "\t" and not is_header(body[0].split(separator)):
        return "list"
    return "tsv" if separator == "\t" else "csv"


def _says_something(line: str) -> bool:
    return bool(line.strip()) and line.strip() != "#" and not REMARK.match(line.lstrip())


def _has_count_or_tag(line: str) -> bool:
    parts = _JIEBA.fullmatch(line)
    if parts is None or re.search("[,;\t]", parts[1]):
        return False
    return bool(parts[2] or _TAGS.fullmatch(parts[3] or ""))


def _numbered(lines: Sequence[str], start: int = 0) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(islice(lines, start, None), start=start + 1):
        if _says_something(line):
            yield number, line.strip()[: cells.LONGEST_CELL]


def _in_cell(line: int, cell: str, gloss: str = "", tag: str = "") -> Iterator[Found]:
    return (Found(line, word, gloss, tag) for word in cells.words_in_cell(cell))


def read_list(lines: Sequence[str]) -> Iterator[Found]:
    numbered = [
        (number, line) for number, line in _numbered(lines) if cells.clean(line).strip(",; ")
    ]
    titles = _count_titles(numbered)
    start = titles + any(is_lone_heading(line) for _, line in numbered[titles : titles + 1])
    yield from (Found(number, Refusal(Skip.TITLE)) for number, _ in numbered[:titles])
    counted = sum(line[0].isdigit() for _, line in numbered) > max(2, len(numbered) * 0.8)
    for number, line in numbered[start:]:
        words = cells.words_in_line(re.sub(r"^\d+", "", line) if counted else line)
        gloss = cells.gloss_in_line(line) if len(words) == 1 and words[0] != line else ""
        yield from (Found(number, word, gloss) for word in words)


def _count_titles(numbered: Sequence[tuple[int, str]]) -> int:
    """A first line that reads like a title, or that stands apart above a header."""
    if len(numbered) < 2:
        return 0
    (first, title), (second, below) = numbered[:2]
    stands_apart = second > first + 1 or len(title) > 4
    is_named = cells.has_chinese(title) and looks_like_title(title)
    return int(is_named or (stands_apart and is_lone_heading(below)))


def read_jieba(lines: Sequence[str]) -> Iterator[Found]:
    for number, line in _numbered(lines):
        if parts := _JIEBA.fullmatch(" ".join(line[:500].split())):
            yield from _in_cell(number, parts[1], tag=parts[3] or "")


def read_first_column(lines: Sequence[str], start: int = 0) -> Iterator[Found]:
    for number, line in _numbered(lines, start):
        yield from _in_cell(number, line.partition("\t")[0].strip())


def read_rime(lines: Sequence[str]) -> Iterator[Found]:
    ends = (number for number, line in enumerate(lines, start=1) if line.strip() == "...")
    return read_first_column(lines, start=next(ends, 0))


def read_cedict(lines: Sequence[str]) -> Iterator[Found]:
    for number, line in _numbered(lines):
        if parts := _CEDICT.fullmatch(line):
            yield Found(
                number, cells.whole_word(cells.clean(parts[2])), "; ".join(parts[3].split("/")[:2])
            )
        else:
            yield Found(number, Refusal(Skip.NO_CHINESE))


def read_pleco(lines: Sequence[str]) -> Iterator[Found]:
    for number, line in _numbered(lines):
        if not line.startswith("//"):
            word, _, gloss, *_ = [*line.split("\t"), "", ""]
            yield from _in_cell(number, word, gloss)


def anki_separator(lines: Sequence[str]) -> str:
    headers = filter(None, (_ANKI.fullmatch(line.strip()) for line in lines[:10]))
    named = next((header[2].strip() for header in headers if header[1].lower() == "separator"), "")
    return _ANKI_SEPARATORS.get(named.lower(), named if named in set(",;|:") else "\t")


def read_table(rows: Sequence[Row], layout: Layout) -> Iterator[Found]:
    titles = rows[: layout.start - bool(layout.header)]
    yield from (Found(row.line, Refusal(Skip.TITLE)) for row in titles)
    for line, row in rows[layout.start :]:
        if layout.header and row == layout.header.cells:
            continue
        filled = [row[n] for n in layout.words if n < len(row) and row[n].strip()]
        gloss, part = (
            row[n] if len(layout.words) == 1 and n is not None and n < len(row) else ""
            for n in (layout.gloss, layout.part_of_speech)
        )
        for cell in filled or [""]:
            yield from _in_cell(line, cell, gloss, part and tag_in(part))


LINE_READERS: dict[str, Callable[[Sequence[str]], Iterator[Found]]] = {
    "list": read_list,
    "jieba": read_jieba,
    "thuocl": read_first_column,
    "rime": read_rime,
    "cedict": read_cedict,
    "pleco": read_pleco,
}
FORMATS = (*LINE_READERS, "csv", "tsv", "anki")
