"""Reading layout files. Each `level` is drawn in half tiles, where a tile is `[]` over `[]`."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from tiletell.games.classic_tiles import ALL_TILES
from tiletell.games.solitaire.layout import Layout, Place
from tiletell.language.script.decoding import decode

LAYOUTS = files("tiletell.games.solitaire") / "layouts"
NAMES = ("turtle", "fish", "bird", "gate", "triangle")
MAX_BYTES = 100_000
MAX_SIZE = 80
"""The limit on width and length, in half tiles, and on the number of levels."""

NumberedLine = tuple[int, str]


class LayoutError(ValueError):
    def __init__(self, line: int, fault: str) -> None:
        super().__init__(f"line {line}: {fault}")


def read_layout(text: str) -> Layout:
    if re.search("^kmahjongg-layout", text, re.MULTILINE):
        raise LayoutError(1, "this is a KMahjongg layout; draw it again with `[]` for each tile")
    lines = text.splitlines()
    drawn: dict[Place, int] = {}
    for z, rows in enumerate(_levels(lines)):
        for place, line in _tiles(rows, z):
            if z and not any(place.overlaps(other) for other in drawn if other.z == z - 1):
                raise LayoutError(line, f"the tile in column {place.x + 1} rests on nothing")
            if len(drawn) == len(ALL_TILES):
                raise LayoutError(line, f"there are more than {len(ALL_TILES)} tiles")
            drawn[place] = line
    if len(drawn) < len(ALL_TILES):
        fault = f"the layout ends with {len(drawn)} tiles, not {len(ALL_TILES)}"
        raise LayoutError(max(1, len(lines)), fault)
    return Layout(tuple(drawn))


def _levels(lines: list[str]) -> list[list[NumberedLine]]:
    """The rows of each level. Blank lines are skipped, so an empty row is written as a dot."""
    levels: list[list[NumberedLine]] = []
    for number, line in enumerate(lines, start=1):
        row = line.partition("#")[0].rstrip()
        if row.strip().lower() == "level":
            levels.append([])
        elif stray := re.search(r"[^][. ]", row):
            raise LayoutError(number, f"{stray[0]!r} is not a bracket, a dot or a space")
        elif row and not levels:
            raise LayoutError(number, "a picture comes after a line that says `level`")
        elif row:
            levels[-1].append((number, row))
        if levels and max(len(row), len(levels), len(levels[-1])) > MAX_SIZE:
            raise LayoutError(number, f"a layout is at most {MAX_SIZE} wide, long and high")
    return levels


def _tiles(rows: list[NumberedLine], z: int) -> Iterator[tuple[Place, int]]:
    """The place of each tile on this level, with the number of the line where it starts."""
    begun: set[int] = set()
    for y, (number, row) in enumerate([*rows, (0, "")]):
        if lone := re.search(r"\[(?!])|(?<!\[)]", row):
            raise LayoutError(number, f"the bracket in column {lone.start() + 1} has no partner")
        halves = {half.start() for half in re.finditer(r"\[]", row)}
        if missing := begun - halves:
            fault = f"the tile in column {min(missing) + 1} has no lower half"
            raise LayoutError(rows[y - 1][0], fault)
        begun = halves - begun
        yield from ((Place(x, y, z), number) for x in sorted(begun))


@cache
def built_in_layout(name: str) -> Layout:
    return read_layout_file((LAYOUTS / f"{name}.txt").read_bytes())


def read_layout_file(data: bytes) -> Layout:
    """Raises LayoutError."""
    if len(data) > MAX_BYTES:
        raise LayoutError(data.count(b"\n") + 1, f"the file passes {MAX_BYTES:,} bytes")
    try:
        return read_layout(decode(data)[0])
    except UnicodeError:
        raise LayoutError(1, "the file is not text") from None
