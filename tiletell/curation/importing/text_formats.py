"""Detecting and reading plain lists, CSV, TSV, jieba, THUOCL, Rime, CC-CEDICT, Pleco and Anki."""

import re
from collections.abc import Callable, Iterator, Sequence
from heapq import merge
from itertools import filterfalse, islice
from operator import attrgetter
from typing import NamedTuple

from tiletell.curation.errors import SkipReason, UnreadableFile
from tiletell.curation.importing import csv_rows, headwords
from tiletell.curation.importing.columns import (
    WIDE_GRID,
    TableColumns,
    is_header,
    is_lone_heading,
    is_row_of_words,
    looks_like_title,
)
from tiletell.curation.importing.markup import clean
from tiletell.curation.importing.word_info import jieba_tag
from tiletell.curation.importing.word_runs import has_chinese, is_long_list
from tiletell.errors import Refusal
from tiletell.language.script.characters import HAN
from tiletell.language.script.decoding import decode


class ParsedWord(NamedTuple):
    """A word, or why the line has none. `pinyin` and `gloss` are raw text that may contain them."""

    line: int
    word: str | Refusal
    pinyin: str = ""
    gloss: str = ""
    tag: str = ""


# A leading `#` starts a comment, except as a column heading, in `#1`, or in an error like `#N/A`.
COMMENT = re.compile(r"sep=|#(?![,;\t\d]|N/A|[A-Z/0]+[!?])(?=.)")
_LINE_NUMBER = re.compile(r"^\d+\s*[.．、)）:：]?")
_CEDICT = re.compile(r"(\S+) +(\S+) +\[++([^\]]*)\]+ +/(.*)")
_JIEBA = re.compile(r"(.+?)(?: +(\d+))?(?:(?<![a-z]) +([a-z]{1,4}))?")
_THUOCL = re.compile(r"\S+ *\t *\d+")
_PLECO = re.compile(r"//.*|[^\t\[ ,;]+\[[^\]\t]+\](\t.*)?")
_SHORT_WORD = re.compile(f"[{HAN}]{{1,4}}[。.]?")
_RIME_SETTING = re.compile("(name|version|sort|columns):")
_RIME_COLUMNS = re.compile(r"^columns:(?:[ \t]*\[(.*)\]|.*((?:\n[ \t]*-.*)+))", re.MULTILINE)
_ANKI_METADATA = re.compile(r"#(?:guid|notetype|deck|tags) column: *(\d{1,3})", re.IGNORECASE)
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
_OTHER_FILES = {
    (b"\x40\x15\x00\x00",): UnreadableFile.SOGOU_DICTIONARY,
    (b"kmahjongg-layout",): UnreadableFile.KMAHJONGG_LAYOUT,
    (b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"{\\rtf"): UnreadableFile.NOT_A_WORKBOOK,
}


def read_text(data: bytes, encoding: str | None) -> tuple[str, str]:
    """Returns the text and its encoding. Invalid bytes affect only their own line."""
    for beginnings, cause in _OTHER_FILES.items():
        if data.startswith(beginnings):
            raise Refusal(cause)
    try:
        return decode(data, encoding)
    except UnicodeError:
        cause = UnreadableFile.WRONG_ENCODING if encoding else UnreadableFile.UNKNOWN_ENCODING
        raise Refusal(cause, encoding=encoding) from None


def detect(lines: Sequence[str]) -> str:
    head = [line.strip() for line in islice(filter(str.strip, lines), csv_rows.SAMPLE_ROWS)]
    sample = islice(filter(_has_content, lines), csv_rows.SAMPLE_ROWS)
    body = list(filterfalse(is_long_list, sample))

    def most(test: Callable[[str], object], share: float = 0.5) -> bool:
        return sum(bool(test(line.strip()[:500])) for line in body) > len(body) * share

    if any(_ANKI.fullmatch(line) for line in head[:10]):
        return "anki"
    if "..." in head and any(map(_RIME_SETTING.match, head)):
        return "rime"
    if most(_CEDICT.fullmatch):
        return "cedict"
    if most(_PLECO.fullmatch) or any(line.startswith("//") for line in head[:3]):
        return "pleco"
    if most(_THUOCL.fullmatch):
        return "thuocl"
    if most(_has_count_or_tag, share=0.3):
        return "jieba"
    separator = csv_rows.find_separator(body)
    if separator is None or _is_word_sequence(body, separator):
        return "list"
    if len(body) == 1 and separator != "\t" and not is_header(body[0].split(separator)):
        return "list"
    return "tsv" if separator == "\t" else "csv"


def _is_word_sequence(lines: Sequence[str], separator: str) -> bool:
    """Whether the lines are only words with separators between them, and not a table."""
    rows = [list(filter(None, map(str.strip, line.split(separator)))) for line in lines]
    is_uneven = len({len(row) for row in rows}) > 1 and max(map(len, rows)) > 2
    is_unfinished = separator in "，；" and any(line.rstrip().endswith(separator) for line in lines)
    words = [cell for row in rows for cell in row]
    are_words = sum(bool(_SHORT_WORD.fullmatch(cell)) for cell in words) > len(words) * 0.9
    has_header = any(map(is_header, rows[:3]))
    return (is_uneven or is_unfinished) and are_words and separator != "\t" and not has_header


def _has_content(line: str) -> bool:
    return bool(line.strip()) and line.strip() != "#" and not COMMENT.match(line.lstrip())


def _has_count_or_tag(line: str) -> bool:
    parts = _JIEBA.fullmatch(line)
    if parts is None or re.search("[,;\t]", parts[1]):
        return False
    return bool(parts[2] or _TAGS.fullmatch(parts[3] or ""))


def _numbered(lines: Sequence[str], start: int = 0) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(islice(lines, start, None), start=start + 1):
        if _has_content(line):
            yield number, line.strip()


def _parse_cell(
    line: int, cell: str, pinyin: str = "", gloss: str = "", tag: str = ""
) -> list[ParsedWord]:
    words = headwords.words_in_cell(cell)
    if len(words) > headwords.MAX_ALTERNATIVES:
        pinyin = gloss = ""
    return [ParsedWord(line, word, pinyin or extra, gloss or extra, tag) for word, extra in words]


def _cell(row: Sequence[str], column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def read_lines(kind: str, lines: Sequence[str]) -> Iterator[ParsedWord]:
    """A line with a long list of words is read as a list in every format."""
    long = {number: line for number, line in enumerate(lines, start=1) if is_long_list(line)}
    others = ["" if number in long else line for number, line in enumerate(lines, start=1)]
    listed = (word for number, line in long.items() for word in _parse_line(number, line))
    return merge(LINE_READERS[kind](others), listed, key=attrgetter("line"))


def _parse_line(number: int, line: str) -> Iterator[ParsedWord]:
    return (ParsedWord(number, word, gloss=extra) for word, extra in headwords.words_in_line(line))


def read_list(lines: Sequence[str]) -> Iterator[ParsedWord]:
    numbered = [(number, line) for number, line in _numbered(lines) if clean(line).strip(",; ")]
    titles = _count_titles(numbered)
    start = titles + any(is_lone_heading(line) for _, line in numbered[titles : titles + 1])
    yield from (ParsedWord(number, Refusal(SkipReason.TITLE)) for number, _ in numbered[:titles])
    is_numbered = sum(line[0].isdigit() for _, line in numbered) > max(2, len(numbered) * 0.8)
    for number, line in numbered[start:]:
        yield from _parse_line(number, _LINE_NUMBER.sub("", line) if is_numbered else line)


def _count_titles(numbered: Sequence[tuple[int, str]]) -> int:
    """1 if the first line looks like a title, or is a separate line above a header. Else 0."""
    if len(numbered) < 2:
        return 0
    (first, title), (second, below) = numbered[:2]
    stands_apart = second > first + 1 or len(title) > 4
    is_named = has_chinese(title) and looks_like_title(title)
    return int(is_named or (stands_apart and is_lone_heading(below)))


def read_jieba(lines: Sequence[str]) -> Iterator[ParsedWord]:
    for number, line in _numbered(lines):
        if parts := _JIEBA.fullmatch(" ".join(line.split())):
            yield from _parse_cell(number, parts[1], tag=parts[3] or "")


def read_thuocl(lines: Sequence[str]) -> Iterator[ParsedWord]:
    for number, line in _numbered(lines):
        yield from _parse_cell(number, line.partition("\t")[0].strip())


def read_rime(lines: Sequence[str]) -> Iterator[ParsedWord]:
    """The header may put the columns in another order. A word's code is often its pinyin."""
    start = next((number for number, line in enumerate(lines, 1) if line.strip() == "..."), 0)
    stated = _RIME_COLUMNS.search("\n".join(line.partition("#")[0] for line in lines[:start]))
    names = re.findall(r"\w+", stated[1] or stated[2] or "") if stated else ["text", "code"]
    columns = {name: column for column, name in enumerate(names)}
    for number, _ in _numbered(lines, start):
        row = lines[number - 1].split("\t")
        word, code = _cell(row, columns.get("text", 0)), _cell(row, columns.get("code"))
        yield from _parse_cell(number, word.strip(), code)


def read_cedict(lines: Sequence[str]) -> Iterator[ParsedWord]:
    for number, line in _numbered(lines):
        if parts := _CEDICT.fullmatch(line):
            senses = [sense for sense in parts[4].split("/") if not sense.startswith("CL:")]
            yield ParsedWord(
                number, headwords.whole_word(clean(parts[2])), parts[3], "; ".join(senses[:2])
            )
        else:
            yield ParsedWord(number, Refusal(SkipReason.NO_CHINESE))


def read_pleco(lines: Sequence[str]) -> Iterator[ParsedWord]:
    """A definition in quotes may run over several lines."""
    for number, row in csv_rows.delimited_rows(lines, "\t"):
        word = _cell(row, 0).strip()
        if _has_content(word) and not word.startswith("//"):
            yield from _parse_cell(number, word, _cell(row, 1), _cell(row, 2))


def anki_rows(lines: Sequence[str]) -> list[csv_rows.TableRow]:
    """Anki's metadata columns are emptied: a note's id, type, deck and tags."""
    metadata = filter(None, map(_ANKI_METADATA.match, lines[:10]))
    emptied = {int(header[1]) - 1 for header in metadata}
    return [
        csv_rows.TableRow(
            line, ["" if column in emptied else cell for column, cell in enumerate(row)]
        )
        for line, row in csv_rows.delimited_rows(lines, _anki_separator(lines))
        if not _ANKI.match(_cell(row, 0))
    ]


def _anki_separator(lines: Sequence[str]) -> str:
    headers = filter(None, (_ANKI.fullmatch(line.strip()) for line in lines[:10]))
    named = next((header[2].strip() for header in headers if header[1].lower() == "separator"), "")
    return _ANKI_SEPARATORS.get(named.lower(), named if named in set(",;|:") else "\t")


def read_table(rows: Sequence[csv_rows.TableRow], table: TableColumns) -> Iterator[ParsedWord]:
    for line, row in rows[: table.start - bool(table.header)]:
        if is_row_of_words(row):
            yield from (
                word for cell in filter(has_chinese, row) for word in _parse_cell(line, cell)
            )
        else:
            yield ParsedWord(line, Refusal(SkipReason.TITLE))
    header = table.header.cells if table.header else ()
    headed = max((n for n, cell in enumerate(header, start=1) if cell.strip()), default=0)
    for line, row in rows[table.start :]:
        if row != header:
            yield from _read_row(line, row, table, headed)


def _has_more_words(row: Sequence[str], headed: int) -> bool:
    """Whether the row is a list of words, rather than one word and what is known about it."""
    if not headed:
        return is_row_of_words(row)
    return sum(map(has_chinese, row[headed:])) >= WIDE_GRID or any(map(is_long_list, row))


def _read_row(
    line: int, row: Sequence[str], table: TableColumns, headed: int
) -> Iterator[ParsedWord]:
    """`headed` is the number of columns that the header covers."""
    columns = [n for n in table.words if n < len(row) and row[n].strip()]
    is_listed = not table.is_chosen and _has_more_words(row, headed)
    if table.is_grid or is_listed:
        columns = sorted({*columns, *(n for n, cell in enumerate(row) if has_chinese(cell))})
    pinyin, gloss = _cell(row, table.pinyin), _cell(row, table.gloss)
    part = _cell(row, table.part_of_speech) if len(table.words) == 1 else ""
    for column in columns or [len(row)]:
        is_described = column in table.words and not is_listed
        about = (pinyin, gloss, part and jieba_tag(part)) if is_described else ()
        yield from _parse_cell(line, _cell(row, column), *about)
    if not (table.is_grid or is_listed or table.is_chosen):
        for cell in filter(has_chinese, row[max(headed, csv_rows.MAX_COLUMNS) :]):
            yield ParsedWord(line, Refusal(SkipReason.FAR_COLUMN, text=cell[:30]))


LINE_READERS: dict[str, Callable[[Sequence[str]], Iterator[ParsedWord]]] = {
    "list": read_list,
    "jieba": read_jieba,
    "thuocl": read_thuocl,
    "rime": read_rime,
    "cedict": read_cedict,
    "pleco": read_pleco,
}
FORMATS = (*LINE_READERS, "csv", "tsv", "anki")
