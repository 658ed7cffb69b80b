"""Queries for curators, sessions, dictionaries, the review queue and ledger searches."""

import sys
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import (
    ColumnElement,
    ScalarSelect,
    Select,
    Table,
    Text,
    cast,
    func,
    or_,
    select,
    tuple_,
)

from tiletell.storage.rows import (
    OF_A_LESSON,
    AppealRow,
    ChangeRow,
    CuratorRow,
    DictionaryRow,
    EditionRow,
    PageAppealRow,
    ReviewRow,
    SessionRow,
)
from tiletell.storage.store import Store
from tiletell.storage.tables import (
    appeals,
    changes,
    curators,
    dictionaries,
    editions,
    page_appeals,
    proposals,
    reviews,
    rounds,
    sessions,
    verdicts,
    votes,
)

RULINGS_IN_A_BATCH = 1000

_RULING_ORDER = (verdicts.c.at, verdicts.c.proposal, verdicts.c.room)


class NewEdition(Struct, frozen=True):
    dictionary: str
    number: int
    change: int
    note: str
    curator: str
    at: float


class ClosedRuling(Struct, frozen=True):
    """`noes` does not count seats that did not vote."""

    room: str
    number: int
    round: int
    kind: str
    tiles: str
    meaning: str
    parts: str
    note: str
    hearing: str | None
    accepted: bool
    self_approved: bool
    yeses: int
    noes: int
    at: float


class RoomRulings(Struct, frozen=True, gc=False):
    """How many closed rulings a room has, and when the first one closed."""

    room: str
    rulings: int
    first_at: float


class RulingFilter(Struct, frozen=True):
    """If `texts` or `room` is given, a ruling must contain one of the texts or be in that room."""

    texts: Collection[str] = ()
    room: str | None = None
    accepted: bool | None = None
    editions: Collection[int] | None = None
    voted_only: bool = False
    rooms: Collection[str] | None = None


@dataclass(frozen=True)
class CurationStore:
    store: Store

    def curators(self) -> list[CuratorRow]:
        return self.store.all(CuratorRow, select(curators).order_by(curators.c.name))

    def add_curator(self, row: CuratorRow) -> None:
        self.store.execute(curators.insert().values(asdict(row)))

    def replace_curator(self, old: CuratorRow, new: CuratorRow) -> bool:
        """False if someone changed the row first, which is what makes a link work only once."""
        return self._replace(curators, old, new)

    def remove_curator(self, name: str) -> None:
        self.store.execute(curators.delete().where(curators.c.name == name))

    def session(self, token_hash: str) -> SessionRow | None:
        query = select(sessions).where(sessions.c.token_hash == token_hash)
        return self.store.one(SessionRow, query)

    def add_session(self, row: SessionRow, expired_before: float) -> None:
        expired = sessions.delete().where(sessions.c.at < expired_before)
        self.store.execute(expired, sessions.insert().values(asdict(row)))

    def remove_session(self, token_hash: str) -> None:
        self.store.execute(sessions.delete().where(sessions.c.token_hash == token_hash))

    def replace_dictionary(self, old: DictionaryRow, new: DictionaryRow) -> bool:
        """False if someone changed the row first. Raises DuplicateKey if the name is taken."""
        return self._replace(dictionaries, old, new)

    def dictionaries(self) -> list[DictionaryRow]:
        query = select(dictionaries).where(dictionaries.c.availability != OF_A_LESSON)
        return self.store.all(DictionaryRow, query.order_by(dictionaries.c.name))

    def delete_dictionary(self, dictionary: str) -> None:
        its_tables = (page_appeals, reviews, editions, changes)
        self.store.execute(
            *(table.delete().where(table.c.dictionary == dictionary) for table in its_tables),
            dictionaries.delete().where(dictionaries.c.id == dictionary),
        )

    def add(self, *rows: DictionaryRow | ChangeRow | NewEdition) -> None:
        """In one transaction. Raises DuplicateKey if a number or a name is already used."""
        tables = {DictionaryRow: dictionaries, ChangeRow: changes, NewEdition: editions}
        self.store.execute(*(tables[type(row)].insert().values(asdict(row)) for row in rows))

    def changes(self, dictionary: str, after: int, up_to: int | None) -> list[ChangeRow]:
        query = select(changes).where(changes.c.dictionary == dictionary, changes.c.number > after)
        if up_to is not None:
            query = query.where(changes.c.number <= up_to)
        return self.store.all(ChangeRow, query.order_by(changes.c.number))

    def editions(self, dictionary: str, limit: int | None = None) -> list[EditionRow]:
        """Newest first."""
        query = select(editions).where(editions.c.dictionary == dictionary)
        return self.store.all(EditionRow, query.order_by(editions.c.number.desc()).limit(limit))

    def edition(self, edition_id: int) -> EditionRow | None:
        return self.store.one(EditionRow, select(editions).where(editions.c.id == edition_id))

    def appeals(self, dictionary: str) -> list[AppealRow]:
        return self.store.all(AppealRow, select(appeals).where(appeals.c.dictionary == dictionary))

    def add_appeal(self, row: AppealRow) -> None:
        """Replaces the room's earlier appeal, and returns a dismissed phrase to the queue."""
        self.store.execute(
            appeals.delete().where(appeals.c.room == row.room, appeals.c.meaning == row.meaning),
            appeals.insert().values(asdict(row)),
            reviews.delete().where(_is_review_of(row.dictionary, row.meaning)),
        )

    def page_appeals(self, dictionary: str) -> list[PageAppealRow]:
        query = select(page_appeals).where(page_appeals.c.dictionary == dictionary)
        return self.store.all(PageAppealRow, query)

    def add_page_appeal(self, row: PageAppealRow, kept: int) -> None:
        """Like `add_appeal`. Only the dictionary's newest `kept` stay."""
        its_own, meaning = page_appeals.c.dictionary == row.dictionary, page_appeals.c.meaning
        newest = select(meaning).where(its_own).order_by(page_appeals.c.at.desc()).limit(kept)
        self.store.execute(
            page_appeals.delete().where(its_own, meaning == row.meaning),
            page_appeals.insert().values(asdict(row)),
            page_appeals.delete().where(its_own, meaning.not_in(newest.correlate(None))),
            reviews.delete().where(_is_review_of(row.dictionary, row.meaning)),
        )

    def reviews(self, dictionary: str) -> list[ReviewRow]:
        """Newest first."""
        query = select(reviews).where(reviews.c.dictionary == dictionary)
        return self.store.all(ReviewRow, query.order_by(reviews.c.at.desc(), reviews.c.meaning))

    def add_review(self, row: ReviewRow) -> None:
        self.store.execute(reviews.insert().values(asdict(row)))

    def remove_review(self, dictionary: str, meaning: str) -> None:
        self.store.execute(reviews.delete().where(_is_review_of(dictionary, meaning)))

    def rulings(self, wanted: RulingFilter, limit: int, offset: int = 0) -> list[ClosedRuling]:
        """Newest first. An open ballot has no verdict to join, so it is never among them."""
        return self.store.all(ClosedRuling, _rulings(wanted).offset(offset).limit(limit))

    def ruling_batches(
        self, wanted: RulingFilter, limit: int = sys.maxsize
    ) -> Iterator[list[ClosedRuling]]:
        """Like `rulings`. Each batch is one short query, which starts where the last one ended."""
        query = remaining = _rulings(wanted)
        for start in range(0, limit, RULINGS_IN_A_BATCH):
            size = min(RULINGS_IN_A_BATCH, limit - start)
            batch = self.store.all(ClosedRuling, remaining.limit(size))
            yield batch
            if len(batch) < size:
                return
            last = batch[-1]
            remaining = query.where(tuple_(*_RULING_ORDER) < (last.at, last.number, last.room))

    def rulings_by_room(self, played: Collection[int]) -> list[RoomRulings]:
        """For each room that has a closed ruling, and a round with one of these editions."""
        first = func.min(verdicts.c.proposal).label("first")
        counts = select(verdicts.c.room, func.count().label("rulings"), first)
        by_room = counts.group_by(verdicts.c.room).subquery()
        is_first = (verdicts.c.room == by_room.c.room) & (verdicts.c.proposal == by_room.c.first)
        first_at = select(verdicts.c.at).where(is_first).scalar_subquery().label("first_at")
        its_rounds = select(rounds.c.room).where(rounds.c.room == by_room.c.room)
        query = select(by_room.c.room, by_room.c.rulings, first_at)
        has_played = its_rounds.where(rounds.c.edition.in_(played)).exists()
        return self.store.all(RoomRulings, query.where(has_played))

    def _replace(self, table: Table, old: Struct, new: Struct) -> bool:
        unchanged = (table.c[name].is_not_distinct_from(was) for name, was in asdict(old).items())
        return self.store.execute(table.update().where(*unchanged).values(asdict(new))) == [1]


def _is_review_of(dictionary: str, meaning: str) -> ColumnElement[bool]:
    return (reviews.c.dictionary == dictionary) & (reviews.c.meaning == meaning)


def _rulings(wanted: RulingFilter) -> Select[Any]:
    closed = (verdicts.c.room == proposals.c.room) & (verdicts.c.proposal == proposals.c.number)
    query = select(
        *(proposals.c[name] for name in ("room", "round", "kind", "tiles", "meaning", "parts")),
        *(proposals.c.number, proposals.c.note, verdicts.c.hearing, verdicts.c.accepted),
        *(verdicts.c.self_approved, verdicts.c.at),
        _count_votes(votes.c.yes).label("yeses"),
        _count_votes(~votes.c.yes & ~votes.c.silent).label("noes"),
    ).join_from(proposals, verdicts, closed)
    if wanted.texts or wanted.room:
        searched = proposals.c.tiles + " " + proposals.c.meaning + " " + proposals.c.note
        matches = (searched.icontains(text, autoescape=True) for text in wanted.texts)
        query = query.where(or_(proposals.c.room == wanted.room, *matches))
    if wanted.accepted is not None:
        query = query.where(verdicts.c.accepted == wanted.accepted)
    if wanted.editions is not None:
        its_round = (rounds.c.room == proposals.c.room) & (rounds.c.number == proposals.c.round)
        query = query.join(rounds, its_round).where(rounds.c.edition.in_(wanted.editions))
    if wanted.voted_only:
        query = query.where(_count_votes(~votes.c.silent) > 0)
    if wanted.rooms is not None:
        query = query.where(verdicts.c.room.in_(wanted.rooms))
    return query.order_by(*(column.desc() for column in _RULING_ORDER))


def _count_votes(condition: ColumnElement[bool]) -> ScalarSelect[int]:
    cast_on_it = (votes.c.room == proposals.c.room) & (votes.c.proposal == proposals.c.number)
    # A seat is one digit, so it can be looked for in the JSON list's text.
    has_left = func.coalesce(verdicts.c.uncounted, "").contains(cast(votes.c.seat, Text))
    count = select(func.count()).select_from(votes).where(cast_on_it, ~has_left, condition)
    return count.correlate(proposals, verdicts).scalar_subquery()
