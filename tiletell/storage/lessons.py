"""Queries for lessons."""

from dataclasses import dataclass

from msgspec.structs import asdict
from sqlalchemy import select

from tiletell.storage.rows import LessonRow
from tiletell.storage.store import Store
from tiletell.storage.tables import lessons


@dataclass(frozen=True)
class LessonStore:
    store: Store

    def get(self, code: str) -> LessonRow | None:
        return self.store.one(LessonRow, select(lessons).where(lessons.c.code == code))

    def newest(self, limit: int, offset: int = 0) -> list[LessonRow]:
        query = select(lessons).order_by(lessons.c.changed_at.desc(), lessons.c.code)
        return self.store.all(LessonRow, query.offset(offset).limit(limit))

    def unarranged(self) -> list[LessonRow]:
        query = select(lessons).where(lessons.c.arranged < lessons.c.revision)
        return self.store.all(LessonRow, query)

    def unchanged_since(self, time: float) -> list[LessonRow]:
        return self.store.all(LessonRow, select(lessons).where(lessons.c.changed_at < time))

    def add(self, row: LessonRow) -> None:
        """Raises DuplicateKey if the code is taken."""
        self.store.execute(lessons.insert().values(asdict(row)))

    def save(self, code: str, revision: int, state: str, now: float) -> bool:
        """False if this revision was stored by someone else first, or the lesson is gone."""
        update = lessons.update().where(lessons.c.code == code, lessons.c.revision == revision - 1)
        return self.store.execute(
            update.values(revision=revision, state=state, changed_at=now)
        ) == [1]

    def mark_arranged(self, code: str, revision: int) -> None:
        update = lessons.update().where(lessons.c.code == code, lessons.c.arranged < revision)
        self.store.execute(update.values(arranged=revision))

    def delete(self, code: str) -> None:
        self.store.execute(lessons.delete().where(lessons.c.code == code))
        self.store.erase_deleted()
