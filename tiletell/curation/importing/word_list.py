"""Reading a file of any supported format into a `WordList`."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tiletell.curation.editions import exports
from tiletell.curation.editions.entries import Entry
from tiletell.curation.errors import UnreadableFile
from tiletell.curation.importing import csv_rows, text_formats, workbooks
from tiletell.curation.importing.columns import find_columns, is_row_of_words
from tiletell.curation.importing.csv_rows import TableRow
from tiletell.curation.importing.word_info import WordInfo, pinyin_in, read_word_info
from tiletell.errors import Refusal
from tiletell.language.lexicon.classes import Classes
from tiletell.language.script.characters import simplify

EXPORT = "tiletell"


class ImportOptions(NamedTuple):
    """The curator's overrides. None means that the value is detected."""

    format: str | None = None
    encoding: str | None = None
    column: int | None = None


@dataclass
class WordList:
    format: str
    encoding: str | None
    words: dict[str, WordInfo] = field(default_factory=dict)
    skipped: list[tuple[int, Refusal]] = field(default_factory=list)
    columns: list[int] = field(default_factory=list)
    """Where the words were found, counting from 1."""
    first_rows: Sequence[TableRow] = ()
    whole_dictionary: list[Entry] = field(default_factory=list)
    """An export's entries, which replace a draft instead of adding to it."""

    def add_words(self, found: Iterable[text_formats.ParsedWord]) -> None:
        for line, word, with_pinyin, with_gloss, tag in found:
            if isinstance(word, Refusal):
                self.skipped.append((line, word))
            elif (word := simplify(word)) not in self.words:
                pinyin = pinyin_in(with_pinyin, word)
                has_pinyin_column = bool(pinyin) and with_pinyin != with_gloss
                info = read_word_info(with_gloss, word, has_pinyin=has_pinyin_column)
                self.words[word] = WordInfo(pinyin or info.pinyin, info.gloss, tag or info.tag)
            if max(len(self.words), len(self.skipped)) > csv_rows.MAX_ROWS:
                raise Refusal(UnreadableFile.TOO_MANY_WORDS, words=f"{csv_rows.MAX_ROWS:,}")


def read_word_list(data: bytes, classes: Classes, options: ImportOptions) -> WordList:
    """Raises a Refusal with the cause if the file cannot be read."""
    if len(data) > csv_rows.MAX_MEGABYTES * 10**6:
        raise Refusal(UnreadableFile.FILE_TOO_LARGE, megabytes=csv_rows.MAX_MEGABYTES)
    if kind := workbooks.workbook_format(data):
        found = WordList(kind, None)
        for sheet in workbooks.workbook_sheets(data):
            _read_table(found, sheet, classes, options.column)
        return found
    text, encoding = text_formats.read_text(data, options.encoding)
    if not text.strip():
        raise Refusal(UnreadableFile.EMPTY_FILE)
    lines = csv_rows.split_lines(text)
    stated = _stated_separator(lines)
    found = WordList(options.format or ("csv" if stated else text_formats.detect(lines)), encoding)
    if found.format in text_formats.LINE_READERS:
        found.add_words(text_formats.read_lines(found.format, lines))
        return found
    if found.format == "anki":
        rows = text_formats.anki_rows(lines)
    else:
        separator = (
            "\t" if found.format == "tsv" else stated or csv_rows.find_separator(lines) or ","
        )
        rows = csv_rows.delimited_rows(lines, separator)
    _read_table(found, [row for row in rows if not _is_comment(row)], classes, options.column)
    return found


def _stated_separator(lines: Sequence[str]) -> str | None:
    """From Excel's `sep=;` line, or from what follows the first cell of an export's header."""
    for line in (*lines[:10], *(line for line in lines if exports.HEADER_PREFIX in line)):
        if line.lower().startswith("sep=") and len(line) > 4 and line[4] in "\t,;|":
            return line[4]
        if exports.is_header([line.lstrip('"')]):
            return next((separator for separator in "\t;," if separator in line), None)
    return None


def _is_comment(row: TableRow) -> bool:
    is_marked = bool(row.cells) and text_formats.COMMENT.match(row.cells[0]) is not None
    return is_marked and not is_row_of_words(row.cells)


def _read_table(
    found: WordList, rows: list[TableRow], classes: Classes, column: int | None
) -> None:
    rows = [row for row in rows if any(cell.strip() for cell in row.cells)]
    if any(exports.is_header(row.cells) for row in rows):
        found.format = EXPORT
        found.whole_dictionary = exports.read_export(rows, classes)
    elif rows:
        table = find_columns(rows, column)
        found.columns = found.columns or [index + 1 for index in table.words]
        found.first_rows = found.first_rows or rows[: table.start + 3][-4:]
        found.add_words(text_formats.read_table(rows, table))
