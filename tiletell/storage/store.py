"""Database access, and the queries for rooms. Each call blocks only its own greenlet."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from operator import itemgetter
from typing import Any, TypeVar

from gevent.threadpool import ThreadPool
from msgspec import Struct, convert
from sqlalchemy import Engine, Executable, Text, bindparam, func, select
from sqlalchemy import Row as Result
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from tiletell.storage import rows
from tiletell.storage.database import is_shared
from tiletell.storage.notifications import Listener, Notification, RoomDeleted, Sendable, pg_notify
from tiletell.storage.room_store import DuplicateKey, RoomStore, StoreFailure
from tiletell.storage.tables import (
    appeals,
    galleries,
    log,
    metadata,
    picks,
    proposals,
    rooms,
    rounds,
    verdicts,
    votes,
)
from tiletell.storage.threads import is_interactive
from tiletell.storage.writer import Writer

T = TypeVar("T")
RowT = TypeVar("RowT", bound=Struct)

# SQLite lets a column hold any type. One room's damaged state must not fail a query for many.
_ROOMS = select(*(one.cast(Text) if one.name == "state" else one for one in rooms.c))
_NEWER_ROOM = _ROOMS.where(
    rooms.c.code == bindparam("code"), rooms.c.revision > bindparam("revision")
)


@contextmanager
def _translate_errors() -> Iterator[None]:
    try:
        yield
    except IntegrityError as error:
        raise DuplicateKey(_summary(error)) from error
    except SQLAlchemyError as error:
        raise StoreFailure(_summary(error)) from error


def _summary(error: SQLAlchemyError) -> str:
    """Only the first line: PostgreSQL's later lines may quote a row, with its hands and votes."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


class Store(RoomStore):
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.is_shared = is_shared(engine)
        """Whether other processes may be changing the same rooms."""
        self._writer = Writer(engine)
        # Each query is one statement, so a transaction would only add two round trips.
        autocommit = {"isolation_level": "AUTOCOMMIT"} if self.is_shared else {}
        self._reading_engine = engine.execution_options(**autocommit)
        self._readers = ThreadPool(4 if self.is_shared else 2)
        self._slow_readers = ThreadPool(2)
        """For reviews and curators, so that no table waits for their queries."""
        self._listener: Listener | None = None

    def listen(self, receive: Callable[[Notification], object]) -> None:
        if self.is_shared:
            self._listener = Listener(self._engine, receive)

    def subscribe(self, room: str) -> None:
        if self._listener is not None:
            self._listener.add(room)

    def unsubscribe(self, room: str) -> None:
        if self._listener is not None:
            self._listener.remove(room)

    def notify(self, notifications: Sequence[Sendable]) -> None:
        if self.is_shared and notifications:
            self.execute(pg_notify(notifications))

    def close(self) -> None:
        if self._listener is not None:
            self._listener.close()
        self._writer.close()
        self._readers.kill()
        self._slow_readers.kill()
        self._engine.dispose()

    def save(self, new: Sequence[rows.Row]) -> None:
        with _translate_errors():
            self._writer.write(new)

    def execute(self, *statements: Executable) -> list[int]:
        """Run the statements in one transaction. Returns how many rows each one changed."""
        with _translate_errors():
            return self._writer.execute(statements)

    def erase_deleted(self) -> None:
        """Take deleted rows out of a SQLite database's files. PostgreSQL's vacuum does that."""
        self._writer.empty_log()

    def room(self, code: str, newer_than: int = 0) -> rows.RoomRow | None:
        return self.one(rows.RoomRow, _NEWER_ROOM, code=code, revision=newer_than)

    def codes(self, unchanged_since: float = math.inf) -> list[str]:
        query = select(rooms.c.code).where(rooms.c.changed_at < unchanged_since)
        return self._column(query.order_by(rooms.c.code))

    def delete_room(self, code: str, unchanged_since: float) -> bool:
        """Delete the room and all its rows, unless it has changed since `unchanged_since`."""
        is_old = (rooms.c.code == code) & (rooms.c.changed_at < unchanged_since)
        emptied = select(rooms.c.code).where(rooms.c.code == code, rooms.c.state == "")
        its_tables = [table for table in reversed(metadata.sorted_tables) if "room" in table.c]
        marked, *_ = self.execute(
            rooms.update().where(is_old).values(state=""),
            *(table.delete().where(table.c.room.in_(emptied)) for table in its_tables),
            rooms.delete().where(rooms.c.code == code, rooms.c.state == ""),
        )
        if marked:
            self.notify([RoomDeleted(code)])
        return bool(marked)

    def codes_with_deadlines(self) -> list[str]:
        query = select(rooms.c.code).where(rooms.c.deadline.is_not(None))
        return self._column(query)

    def rooms_with_deadlines(self, before: float) -> list[rows.RoomRow]:
        return self.all(rows.RoomRow, _ROOMS.where(rooms.c.deadline < before))

    def log(self, room: str) -> list[rows.LogRow]:
        return self.all(rows.LogRow, select(log).where(log.c.room == room).order_by(log.c.revision))

    def answer(self, room: str, prompt: str) -> rows.LogRow | None:
        return self.one(rows.LogRow, select(log).where(log.c.room == room, log.c.prompt == prompt))

    def rounds(self, room: str) -> list[rows.RoundRow]:
        return self.all(rows.RoundRow, select(rounds).where(rounds.c.room == room))

    def round(self, room: str, number: int) -> rows.RoundRow | None:
        query = select(rounds).where(rounds.c.room == room, rounds.c.number == number)
        return self.one(rows.RoundRow, query)

    def moves(self, room: str, number: int) -> list[str]:
        query = select(log.c.move).where(log.c.room == room, log.c.round == number)
        return self._column(query.order_by(log.c.revision))

    def verdicts(self, room: str) -> list[rows.VerdictRow]:
        query = select(verdicts).where(verdicts.c.room == room)
        return self.all(rows.VerdictRow, query.order_by(verdicts.c.proposal))

    def proposals(self, room: str) -> list[rows.ProposalRow]:
        return self.all(rows.ProposalRow, select(proposals).where(proposals.c.room == room))

    def count_votes(self, room: str) -> int:
        query = select(func.count()).select_from(votes).where(votes.c.room == room)
        return int(self._column(query)[0])

    def closed_votes(self, room: str) -> list[rows.VoteRow]:
        closed = (votes.c.room == verdicts.c.room) & (votes.c.proposal == verdicts.c.proposal)
        query = select(votes).join(verdicts, closed).where(votes.c.room == room)
        return self.all(rows.VoteRow, query.order_by(votes.c.seat))

    def picks(self, room: str) -> list[rows.PickRow]:
        query = select(picks).where(picks.c.room == room).order_by(picks.c.round, picks.c.seat)
        return self.all(rows.PickRow, query)

    def appeals(self, room: str) -> list[rows.AppealRow]:
        return self.all(rows.AppealRow, select(appeals).where(appeals.c.room == room))

    def gallery(self, key: str) -> rows.GalleryRow | None:
        return self.one(rows.GalleryRow, select(galleries).where(galleries.c.key == key))

    def gallery_of(self, room: str) -> rows.GalleryRow | None:
        return self.one(rows.GalleryRow, select(galleries).where(galleries.c.room == room))

    def one(self, kind: type[RowT], query: Executable, **values: object) -> RowT | None:
        return next(iter(self.all(kind, query, **values)), None)

    def all(self, kind: type[RowT], query: Executable, **values: object) -> list[RowT]:
        """`values` are for the query's named parameters."""
        return self._fetch(query, partial(convert, type=kind, from_attributes=True), **values)

    def _column(self, query: Executable) -> list[Any]:
        return self._fetch(query, itemgetter(0))

    def _fetch(
        self, query: Executable, read: Callable[[Result[Any]], T], /, **values: object
    ) -> list[T]:
        def fetch() -> list[T] | Exception:
            """Returns the error: if the thread raised it, gevent would print it as a crash."""
            try:
                with self._reading_engine.connect() as connection:
                    return [read(row) for row in connection.execute(query, values)]
            except Exception as failure:
                return failure

        with _translate_errors():
            outcome = (self._readers if is_interactive() else self._slow_readers).apply(fetch)
            if isinstance(outcome, Exception):
                raise outcome
            return outcome
