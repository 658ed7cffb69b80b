"""A whole dictionary as one table, and that table read back."""

from collections.abc import Iterable, Iterator, Sequence

from tiletell.curation.causes import Unreadable
from tiletell.curation.contents import Contents
from tiletell.curation.entries import SECTIONS, Entry, check
from tiletell.curation.spreadsheets import Cell, Format, unguard, write_table
from tiletell.language.classes import Classes
from tiletell.refusals import Refusal

MARK = "tiletell-dictionary-"
FORMAT_VERSION = 1
HEADER = (f"{MARK}{FORMAT_VERSION}", "text", "details", "pinyin", "gloss")


def export(contents: Contents, kind: Format) -> bytes:
    return write_table([HEADER, *map(_row, contents)], kind)


def _row(entry: Entry) -> Sequence[Cell]:
    details: Cell = int(entry.details) if entry.section == "tile" else entry.details
    return entry.section, entry.text, details, entry.pinyin, entry.gloss


def is_header(cells: Sequence[str]) -> bool:
    return bool(cells) and unguard(cells[0].strip()).lower().startswith(MARK)


def read_export(rows: Iterable[tuple[int, Sequence[str]]], classes: Classes) -> Iterator[Entry]:
    """The rows from the header on. An export replaces a draft, so one bad row refuses it all."""
    for line, raw in rows:
        cells = [*(unguard(cell.strip()) for cell in raw), *[""] * len(HEADER)]
        if is_header(cells):
            if cells[0].lower() != HEADER[0]:
                raise Refusal(Unreadable.NEWER_EXPORT)
            continue
        section = next((one for one in SECTIONS if one == cells[0].lower()), None)
        if section is None:
            raise Refusal(Unreadable.BROKEN_EXPORT, line=line, problem=f"{cells[0][:20]}?")
        entry = Entry(section, cells[1], "\n".join(cells[2].splitlines()), cells[3], cells[4])
        try:
            check(entry, classes)
        except Refusal as refusal:
            raise Refusal(Unreadable.BROKEN_EXPORT, line=line, problem=refusal) from None
        yield entry
