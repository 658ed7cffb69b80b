"""Reading a tile set: which characters there are, and how many of each."""

from collections.abc import Iterable, Mapping

from tiletell.language.data_file import DictionaryError, Line
from tiletell.language.script.characters import is_chinese

MAX_COPIES = 4
COPIES = range(MAX_COPIES, 0, -1)


def read_tile_set(lines: Iterable[Line]) -> dict[str, int]:
    tile_set: dict[str, int] = {}
    for line in lines:
        copies, *runs = line.fields
        if copies not in map(str, range(1, MAX_COPIES + 1)):
            raise line.broken(DictionaryError.COPIES, most=MAX_COPIES)
        for character in "".join(runs):
            if not is_chinese(character):
                raise line.broken(DictionaryError.NOT_ONE_CHARACTER, text=character)
            if character in tile_set:
                raise line.broken(DictionaryError.TWICE, text=character)
            tile_set[character] = int(copies)
    return tile_set


def by_copies(tile_set: Mapping[str, int]) -> dict[int, str]:
    """The characters that have each number of copies, from the most. A number may have none."""
    return {n: "".join(tile for tile, copies in tile_set.items() if copies == n) for n in COPIES}
