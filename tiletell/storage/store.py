"""Everything that rooms ask of the database. Each call blocks only its own greenlet."""

from collections.abc import Sequence
from typing import Any, TypeVar

from gevent.threadpool import ThreadPool
from msgspec import Struct, convert
from sqlalchemy import Engine, Executable, select
from sqlalchemy import Row as Result
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from tiletell.storage.rows import (
    AppealRow,
    LogRow,
    ProposalRow,
    RoomRow,
    RoundRow,
    Row,
    VerdictRow,
    VoteRow,
)
from tiletell.storage.tables import appeals, log, proposals, rooms, rounds, verdicts, votes
from tiletell.storage.writer import Writer

RowT = TypeVar("RowT", bound=Struct)


class StoreFailure(Exception):
    """The database did not answer, or did not take a write. Nothing was stored."""


class Conflict(StoreFailure):
    """A row with the same key was stored first."""


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = Writer(engine)
        self._readers = ThreadPool(2)

    def close(self) -> None:
        self._writer.close()
        self._readers.kill()
        self._engine.dispose()

    def save(self, rows: Sequence[Row]) -> None:
        """Store the rows in one transaction."""
        try:
            self._writer.write(rows)
        except IntegrityError as error:
            raise Conflict(str(error.orig)) from error
        except SQLAlchemyError as error:
            raise StoreFailure(str(error)) from error

    def check(self) -> None:
        """Raise StoreFailure unless the database answers."""
        self._fetch(select(rooms.c.code).limit(1))

    def room(self, code: str) -> RoomRow | None:
        return self._one(RoomRow, select(rooms).where(rooms.c.code == code))

    def rooms_with_deadlines(self) -> list[RoomRow]:
        return self._all(RoomRow, select(rooms).where(rooms.c.deadline.is_not(None)))

    def log(self, room: str) -> list[LogRow]:
        return self._all(LogRow, select(log).where(log.c.room == room).order_by(log.c.revision))

    def answer(self, room: str, prompt: str) -> LogRow | None:
        return self._one(LogRow, select(log).where(log.c.room == room, log.c.prompt == prompt))

    def rounds(self, room: str) -> list[RoundRow]:
        return self._all(RoundRow, select(rounds).where(rounds.c.room == room))

    def round(self, room: str, number: int) -> RoundRow | None:
        query = select(rounds).where(rounds.c.room == room, rounds.c.number == number)
        return self._one(RoundRow, query)

    def moves(self, room: str, number: int) -> list[str]:
        query = select(log.c.move).where(log.c.room == room, log.c.round == number)
        return [row.move for row in self._fetch(query.order_by(log.c.revision))]

    def verdicts(self, room: str) -> list[VerdictRow]:
        query = select(verdicts).where(verdicts.c.room == room)
        return self._all(VerdictRow, query.order_by(verdicts.c.proposal))

    def proposals(self, room: str) -> list[ProposalRow]:
        return self._all(ProposalRow, select(proposals).where(proposals.c.room == room))

    def closed_votes(self, room: str) -> list[VoteRow]:
        """No query reads a vote that has no verdict yet."""
        closed = (votes.c.room == verdicts.c.room) & (votes.c.proposal == verdicts.c.proposal)
        query = select(votes).join(verdicts, closed).where(votes.c.room == room)
        return self._all(VoteRow, query.order_by(votes.c.seat))

    def appeals(self, room: str) -> list[AppealRow]:
        return self._all(AppealRow, select(appeals).where(appeals.c.room == room))

    def _one(self, kind: type[RowT], query: Executable) -> RowT | None:
        return next(iter(self._all(kind, query)), None)

    def _all(self, kind: type[RowT], query: Executable) -> list[RowT]:
        return [convert(row, kind, from_attributes=True) for row in self._fetch(query)]

    def _fetch(self, query: Executable) -> Sequence[Result[Any]]:
        try:
            return self._readers.apply(self._fetch_on_thread, (query,))
        except SQLAlchemyError as error:
            raise StoreFailure(str(error)) from error

    def _fetch_on_thread(self, query: Executable) -> Sequence[Result[Any]]:
        with self._engine.connect() as connection:
            return connection.execute(query).all()
