"""Decks: named tile sets, with the words that make them worth playing."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct

from tiletell.errors import Invalid, Refusal
from tiletell.language.data_file import DictionaryError, Line, split_at
from tiletell.language.lexicon.tile_set import read_tile_set
from tiletell.language.lexicon.words import is_word
from tiletell.language.script.characters import simplify

STANDARD_DECK = "standard"
"""The id of the dictionary's own tiles."""
DECK_ID = "[a-z0-9][a-z0-9-]{0,29}"
_KEYWORDS = ("name", "tiles", "words", "hsk", "sample")
MAX_HSK = 4


class Sample(Struct, frozen=True):
    text: str
    english: str


class Deck(Struct, frozen=True):
    id: str
    english: str
    chinese: str
    tile_set: dict[str, int]
    words: frozenset[str] = frozenset()
    """Bots of every level know these, however rare they are."""
    samples: tuple[Sample, ...] = ()
    hsk: int | None = None
    """Bots and hints say only `words`, and words of this HSK 2.0 level and below."""


class Decks:
    """A dictionary's decks. The first is its own tiles."""

    def __init__(self, tile_set: dict[str, int], lines: Iterable[Line]) -> None:
        self._standard = Deck(STANDARD_DECK, "Standard", "标准", tile_set)
        self.by_id = {STANDARD_DECK: self._standard}
        for head, *body in split_at("deck", lines):
            deck = read_deck(head, body)
            if self.by_id.setdefault(deck.id, deck) is not deck:
                raise head.broken(DictionaryError.TWICE, text=deck.id)

    def check(self, deck_id: str | None) -> None:
        if deck_id is not None and deck_id not in self.by_id:
            raise Refusal(Invalid.UNKNOWN_DECK, deck=deck_id[:30], decks=", ".join(self.by_id))

    def get(self, deck_id: str | None) -> Deck:
        """A room or a record may name a deck that has since been removed. It gets the first."""
        return self.by_id.get(deck_id or STANDARD_DECK, self._standard)


def read_deck(head: Line, body: Sequence[Line]) -> Deck:
    """Its Chinese may have punctuation, and be in either script."""
    deck_id = " ".join(head.fields[1:])
    if not re.fullmatch(DECK_ID, deck_id):
        raise head.broken(DictionaryError.DECK_ID, text=deck_id)
    lines: dict[str, list[Line]] = {keyword: [] for keyword in _KEYWORDS}
    for line in body:
        keyword, value = line.fields[0].lower().rstrip(":"), line.fields[1:]
        if keyword != "name":
            value = re.findall(r"\w+", simplify(" ".join(value)))
        if keyword not in lines or not value:
            raise line.broken(DictionaryError.DECK_LINE, keywords=", ".join(_KEYWORDS))
        lines[keyword].append(line._replace(fields=value))
    for line in (*lines["words"], *lines["sample"]):
        if wrong := [text for text in line.fields if not is_word(text)]:
            raise line.broken(DictionaryError.NOT_A_WORD, text=wrong[0])
    for line in lines["hsk"]:
        if " ".join(line.fields) not in map(str, range(1, MAX_HSK + 1)):
            raise line.broken(DictionaryError.FORM, form=f"hsk 1…{MAX_HSK}")
    names = [(" ".join(line.fields), line.remark) for line in lines["name"]]
    english, chinese = names[-1] if names else (deck_id, "")
    return Deck(
        deck_id,
        english,
        chinese or english,
        read_tile_set(lines["tiles"]),
        frozenset(word for line in lines["words"] for word in line.fields),
        tuple(Sample("".join(line.fields), line.remark) for line in lines["sample"]),
        int(lines["hsk"][-1].fields[0]) if lines["hsk"] else None,
    )
