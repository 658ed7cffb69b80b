"""Players' votes on phrases, taken from the ledger."""

from collections.abc import Iterable, Iterator

from msgspec import json

from tiletell.curation.spreadsheets import Cell
from tiletell.games.events import Part
from tiletell.storage.curation import ClosedRuling

LABELLED_HEADINGS = ("tiles", "meaning", "note", "label")


def ballots(rulings: Iterable[ClosedRuling]) -> Iterator[tuple[ClosedRuling, list[Part]]]:
    """Each ruling that people voted on, with the parts that had to make sense.

    A ruling that failed only because voters did not answer says nothing about its phrase: skip it.
    """
    for ruling in rulings:
        if ruling.yeses if ruling.accepted else ruling.noes:
            parts = json.decode(ruling.parts, type=list[Part])
            judged = [part for part in parts if not (ruling.kind == "win" and _is_peng(part))]
            if judged:
                yield ruling, judged


def as_labelled(rulings: Iterable[ClosedRuling]) -> Iterator[list[Cell]]:
    """Rows for `tiletell judge evaluate`, under `LABELLED_HEADINGS`.

    A win of several phrases that was voted down is left out, as nobody said which one failed.
    """
    for ruling, parts in ballots(rulings):
        if ruling.accepted or len(parts) == 1:
            label = "accepted" if ruling.accepted else "rejected"
            for part in parts:
                yield [part.tiles, part.meaning, ruling.note, label]


def _is_peng(part: Part) -> bool:
    return part.tiles == part.meaning == part.tiles[0] * 3
