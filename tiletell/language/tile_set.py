"""Reading a tile set: which characters there are, and how many of each."""

from pathlib import Path

from tiletell.language.characters import is_chinese
from tiletell.language.data_file import read_lines

MAX_COPIES = 4


def read_tile_set(path: Path) -> dict[str, int]:
    tile_set: dict[str, int] = {}
    for line in read_lines(path):
        copies, *runs = line.fields
        if not (copies.isdecimal() and 1 <= int(copies) <= MAX_COPIES):
            raise line.broken(f"start with a number of copies from 1 to {MAX_COPIES}")
        for character in "".join(runs):
            if not is_chinese(character):
                raise line.broken(f"{character} is not a Chinese character")
            if character in tile_set:
                raise line.broken(f"{character} is listed twice")
            tile_set[character] = int(copies)
    return tile_set
