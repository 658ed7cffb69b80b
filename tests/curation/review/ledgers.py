"""Rulings written straight to the ledger, for tests that need many, and their review queue."""

from typing import NamedTuple

from msgspec import json

from tiletell.curation.review.queue import ReviewQueue
from tiletell.games.events import Part
from tiletell.judges.verdict import Finding, Verdict, VerdictReason
from tiletell.rooms.engine.judging import combine_verdicts
from tiletell.storage import rows


class Ruling(NamedTuple):
    """With no `votes`, it is self-approved if it is accepted."""

    room: str
    number: int
    meanings: tuple[str, ...]
    votes: tuple[bool, ...] = (True,)
    accepted: bool = True
    note: str = ""
    at: float = 0
    edition: int = 0


def save(store, *rulings):
    """Each has a round of its own."""
    store.save([row for ruling in rulings for row in _rows(*ruling)])


def _rows(room, number, meanings, votes, accepted, note, at, edition):
    text, parts = "".join(meanings), json.encode([Part(one, one) for one in meanings]).decode()
    kind, hearing = "win" if len(meanings) > 1 else "phrase", None
    if number == 1:
        yield rows.RoomRow(room, 1, "{}", None, at)
        yield rows.LogRow(room, 1, at, "{}", None, None, None, None)
    yield rows.RoundRow(room, number, "[]", "{}", edition)
    yield rows.ProposalRow(room, number, number, 0, kind, text, text, parts, note, "vote", at)
    for seat, yes in enumerate(votes, start=1):
        yield rows.VoteRow(room, number, seat, yes, False, at)
    if not votes:
        reason = VerdictReason.of(Finding.NO_PATTERN, parts=text)
        verdicts = [
            Verdict(one, one, False, "rejected", (), "dictionary", reason) for one in meanings
        ]
        hearing = json.encode(combine_verdicts("dictionary", None, verdicts, 0)).decode()
    yield rows.VerdictRow(room, number, accepted, hearing, at, None, accepted and not votes)


def whole_queue(library, dictionary):
    """Judged afresh."""
    fresh = ReviewQueue(library, dictionary)
    fresh.visit()
    while fresh.is_behind:
        fresh.step()
    return fresh.visit().items
