"""What curators ask of the database."""

from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, ScalarSelect, Select, func, select

from tiletell.storage.rows import AppealRow, ChangeRow, CuratorRow, DictionaryRow, EditionRow
from tiletell.storage.store import Store
from tiletell.storage.tables import (
    appeals,
    changes,
    curators,
    dictionaries,
    editions,
    proposals,
    reviews,
    verdicts,
    votes,
)


class NewEdition(Struct, frozen=True):
    dictionary: str
    number: int
    change: int
    note: str
    curator: str
    at: float


class ClosedRuling(Struct, frozen=True):
    """`noes` leaves out silence."""

    room: str
    round: int
    kind: str
    tiles: str
    meaning: str
    parts: str
    note: str
    hearing: str | None
    accepted: bool
    yeses: int
    noes: int
    at: float


class _Meaning(Struct):
    meaning: str


@dataclass(frozen=True)
class CurationStore:
    store: Store

    def curators(self) -> list[CuratorRow]:
        return self.store.all(CuratorRow, select(curators).order_by(curators.c.name))

    def add_curator(self, row: CuratorRow) -> None:
        self.store.execute(curators.insert().values(asdict(row)))

    def replace_curator(self, old: CuratorRow, new: CuratorRow) -> bool:
        """False if someone changed the row first, which is what makes a link work only once."""
        unchanged = (
            curators.c[name].is_not_distinct_from(was) for name, was in asdict(old).items()
        )
        return self.store.execute(curators.update().where(*unchanged).values(asdict(new))) == [1]

    def remove_curator(self, name: str) -> None:
        self.store.execute(curators.delete().where(curators.c.name == name))

    def dictionaries(self) -> list[DictionaryRow]:
        return self.store.all(DictionaryRow, select(dictionaries).order_by(dictionaries.c.name))

    def add(self, *rows: DictionaryRow | ChangeRow | NewEdition) -> None:
        """In one transaction. Raises Conflict if a number or a name was taken first."""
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

    def appeals(self) -> list[AppealRow]:
        return self.store.all(AppealRow, select(appeals))

    def reviewed(self, dictionary: str) -> set[str]:
        query = select(reviews.c.meaning).where(reviews.c.dictionary == dictionary)
        return {row.meaning for row in self.store.all(_Meaning, query)}

    def add_review(self, dictionary: str, meaning: str, curator: str, at: float) -> None:
        values = {"dictionary": dictionary, "meaning": meaning, "curator": curator, "at": at}
        self.store.execute(reviews.insert().values(values))

    def rulings(
        self,
        text: str = "",
        accepted: bool | None = None,
        offset: int = 0,
        limit: int | None = None,
        voted_only: bool = False,
    ) -> list[ClosedRuling]:
        """Newest first. An open ballot has no verdict to join, so it is never among them."""
        query = _rulings(text, accepted)
        if voted_only:
            query = query.where(_count_votes(~votes.c.silent) > 0)
        return self.store.all(ClosedRuling, query.offset(offset).limit(limit))


def _rulings(text: str, accepted: bool | None) -> Select[Any]:
    closed = (verdicts.c.room == proposals.c.room) & (verdicts.c.proposal == proposals.c.number)
    query = select(
        *(proposals.c[name] for name in ("room", "round", "kind", "tiles", "meaning", "parts")),
        *(proposals.c.note, verdicts.c.hearing, verdicts.c.accepted, verdicts.c.at),
        _count_votes(votes.c.yes).label("yeses"),
        _count_votes(~votes.c.yes & ~votes.c.silent).label("noes"),
    ).join_from(proposals, verdicts, closed)
    if text:
        searched = proposals.c.tiles + " " + proposals.c.meaning + " " + proposals.c.note
        query = query.where(searched.icontains(text, autoescape=True) | (proposals.c.room == text))
    if accepted is not None:
        query = query.where(verdicts.c.accepted == accepted)
    return query.order_by(verdicts.c.at.desc(), proposals.c.number.desc())


def _count_votes(condition: ColumnElement[bool]) -> ScalarSelect[int]:
    cast_on_it = (votes.c.room == proposals.c.room) & (votes.c.proposal == proposals.c.number)
    return select(func.count()).where(cast_on_it, condition).correlate(proposals).scalar_subquery()
