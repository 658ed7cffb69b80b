"""Solitaire's layout files: the built-in ones, and anyone's own."""

from functools import cache
from pathlib import Path

from tiletell.decoding import decode
from tiletell.games.solitaire.drawing import BrokenLayout, read_layout
from tiletell.games.solitaire.layout import Layout
from tiletell.resources import LAYOUTS

NAMES = ("turtle", "fish", "bird", "gate", "triangle")
MAX_BYTES = 100_000


@cache
def built_in_layout(name: str) -> Layout:
    return read_layout_file(LAYOUTS / f"{name}.txt")


def read_layout_file(path: Path) -> Layout:
    """Raises OSError or BrokenLayout."""
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise BrokenLayout(data.count(b"\n") + 1, f"the file passes {MAX_BYTES:,} bytes")
    try:
        return read_layout(decode(data)[0])
    except UnicodeError:
        raise BrokenLayout(1, "the file is not text") from None
