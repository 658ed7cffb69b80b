"""From a file's bytes to its entries."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tiletell.curation.editions import exports
from tiletell.curation.editions.entries import Entry
from tiletell.curation.errors import UnreadableFile
from tiletell.curation.importing import files, formats, tables
from tiletell.curation.importing.columns import find_layout
from tiletell.curation.importing.notes import Notes, pinyin_in, read_notes
from tiletell.curation.importing.tables import Row
from tiletell.errors import Refusal
from tiletell.language.lexicon.classes import Classes
from tiletell.language.script.characters import simplify

EXPORT = "tiletell"


class Choices(NamedTuple):
    """Where the curator overrules what would be found unaided."""

    format: str | None = None
    encoding: str | None = None
    column: int | None = None


@dataclass
class WordList:
    format: str
    encoding: str | None
    words: dict[str, Notes] = field(default_factory=dict)
    skipped: list[tuple[int, Refusal]] = field(default_factory=list)
    columns: list[int] = field(default_factory=list)
    """Where the words were found, counting from 1."""
    first_rows: Sequence[Row] = ()
    whole_dictionary: list[Entry] = field(default_factory=list)
    """An export's entries, which replace a draft instead of adding to it."""

    def take(self, found: Iterable[formats.Found]) -> None:
        for line, word, with_pinyin, with_gloss, tag in found:
            if isinstance(word, Refusal):
                self.skipped.append((line, word))
            elif (word := simplify(word)) not in self.words:
                pinyin = pinyin_in(with_pinyin, word)
                is_apart = bool(pinyin) and with_pinyin != with_gloss
                notes = read_notes(with_gloss, word, has_pinyin=is_apart)
                self.words[word] = Notes(pinyin or notes.pinyin, notes.gloss, tag or notes.tag)


def read_word_list(data: bytes, classes: Classes, choices: Choices) -> WordList:
    """Raises a Refusal that names the cause if nothing can be made of it."""
    if len(data) > tables.MAX_MEGABYTES * 10**6:
        raise Refusal(UnreadableFile.FILE_TOO_LARGE, megabytes=tables.MAX_MEGABYTES)
    if kind := files.workbook_format(data):
        found = WordList(kind, None)
        for sheet in files.workbook_sheets(data):
            _read_table(found, sheet, classes, choices.column)
        return found
    text, encoding = files.read_text(data, choices.encoding)
    if not text.strip():
        raise Refusal(UnreadableFile.EMPTY_FILE)
    lines = tables.split_lines(text)
    stated = _stated_separator(lines)
    found = WordList(choices.format or ("csv" if stated else formats.detect(lines)), encoding)
    if found.format in formats.LINE_READERS:
        found.take(formats.LINE_READERS[found.format](lines))
        return found
    if found.format == "anki":
        rows = formats.anki_rows(lines)
    else:
        separator = "\t" if found.format == "tsv" else stated or tables.find_separator(lines) or ","
        rows = tables.delimited_rows(lines, separator)
    _read_table(found, [row for row in rows if not _is_remark(row)], classes, choices.column)
    return found


def _stated_separator(lines: Sequence[str]) -> str | None:
    """From Excel's `sep=;` line, or from what follows the first cell of an export's header."""
    for line in (*lines[:10], *(line for line in lines if exports.MARK in line)):
        if line.lower().startswith("sep=") and len(line) > 4 and line[4] in "\t,;|":
            return line[4]
        if exports.is_header([line.lstrip('"')]):
            return next((separator for separator in "\t;," if separator in line), None)
    return None


def _is_remark(row: Row) -> bool:
    return bool(row.cells) and formats.REMARK.match(row.cells[0]) is not None


def _read_table(found: WordList, rows: list[Row], classes: Classes, column: int | None) -> None:
    rows = [row for row in rows if any(cell.strip() for cell in row.cells)]
    if any(exports.is_header(row.cells) for row in rows):
        found.format = EXPORT
        found.whole_dictionary = exports.read_export(rows, classes)
    elif rows:
        layout = find_layout(rows, column)
        found.columns = found.columns or [index + 1 for index in layout.words]
        found.first_rows = found.first_rows or rows[: layout.start + 3][-4:]
        found.take(formats.read_table(rows, layout))
