"""Exporting a whole dictionary as one table, and reading such an export."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from tiletell.curation.editions.contents import Contents, Key
from tiletell.curation.editions.entries import BLOCKS, SECTIONS, Entry, check
from tiletell.curation.errors import UnreadableFile
from tiletell.curation.spreadsheets import Cell, Format, strip_apostrophe, write_table
from tiletell.errors import Refusal
from tiletell.language.lexicon.classes import Classes
from tiletell.language.script.characters import has_traditional, simplify, usual_forms

HEADER_PREFIX = "tiletell-dictionary-"
FORMAT_VERSION = 1
HEADER = (f"{HEADER_PREFIX}{FORMAT_VERSION}", "text", "details", "pinyin", "gloss")

ExportRow = tuple[int, Sequence[str]]
"""A line number, and that line's cells."""


def export(contents: Contents, kind: Format) -> bytes:
    rows = [HEADER, *map(_row, contents)]
    return write_table(rows if kind == "csv" else map(_with_apostrophes_doubled, rows), kind)


def _with_apostrophes_doubled(row: Sequence[Cell]) -> Sequence[Cell]:
    """Import removes one leading apostrophe, since CSV and older workbooks use it as an escape."""
    return [f"'{cell}" if str(cell).startswith("'") else cell for cell in row]


def _row(entry: Entry) -> Sequence[Cell]:
    details: Cell = int(entry.details) if entry.section == "tile" else entry.details
    return entry.section, entry.text, details, entry.pinyin, entry.gloss


def is_header(cells: Sequence[str]) -> bool:
    return bool(cells) and strip_apostrophe(cells[0].strip()).lower().startswith(HEADER_PREFIX)


def read_export(rows: Sequence[ExportRow], classes: Classes) -> list[Entry]:
    """An export replaces a draft, so one bad row refuses the file. Titles above it are skipped."""
    start = next(index for index, (_, cells) in enumerate(rows) if is_header(cells))
    if any(cells[0].strip().lower() in SECTIONS for _, cells in rows[:start]):
        raise Refusal(UnreadableFile.SORTED_HEADER, line=rows[start][0])
    written = list(_entries(rows[start:], classes))
    as_written = {(entry.section, entry.text) for _, entry in written}
    lines: dict[Key, int] = {}
    entries = []
    for line, entry in written:
        simple = entry.text if entry.section in BLOCKS else simplify(entry.text)
        # Release 0.1.0 treated 看著 and 看着 as two words, and its exports must still import.
        if has_traditional(entry.text) or (entry.section, simple) not in as_written:
            entry = replace(entry, text=simple)
        if (first := lines.setdefault((entry.section, entry.text), line)) != line:
            raise Refusal(UnreadableFile.REPEATED_ROW, first=first, line=line, text=entry.text)
        entries.append(entry)
    return entries


def _entries(rows: Iterable[ExportRow], classes: Classes) -> Iterator[tuple[int, Entry]]:
    for line, raw in rows:
        cells = [*(strip_apostrophe(cell.strip()) for cell in raw), *[""] * len(HEADER)]
        if is_header(cells):
            if cells[0].lower() != HEADER[0]:
                raise Refusal(UnreadableFile.NEWER_EXPORT)
            continue
        section = next((one for one in SECTIONS if one == cells[0].lower()), None)
        if section is None:
            raise Refusal(UnreadableFile.BROKEN_EXPORT, line=line, problem=f"{cells[0][:20]}?")
        text = cells[1] if section in BLOCKS else usual_forms(cells[1])
        entry = Entry(section, text, "\n".join(cells[2].splitlines()), cells[3], cells[4])
        try:
            check(entry, classes)
        except Refusal as refusal:
            raise Refusal(UnreadableFile.BROKEN_EXPORT, line=line, problem=refusal) from None
        yield line, entry
