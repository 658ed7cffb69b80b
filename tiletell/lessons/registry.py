"""All lessons: storing each change, and then making the lesson's rooms follow it.

A lesson and its rooms are stored in separate transactions. The lesson is stored first, and says
what its rooms should be. If a process dies before they follow, any process finishes the work.
"""

import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

from msgspec import MsgspecError, json
from msgspec.structs import replace

from tiletell.curation.editions.cache import KeyLocks
from tiletell.curation.editions.library import Library
from tiletell.errors import Invalid, NotFound, Refusal
from tiletell.games.protocol import AI
from tiletell.lessons import pupils
from tiletell.lessons.errors import LessonInvalid
from tiletell.lessons.lesson import Lesson, Pupil, Rules, Table
from tiletell.lessons.word_list import prepare_words
from tiletell.rooms.engine.entries import Arrange
from tiletell.rooms.engine.validation import read_line
from tiletell.rooms.runtime import credentials
from tiletell.rooms.runtime.live_room import LiveRoom
from tiletell.rooms.runtime.room_registry import (
    SECONDS_BETWEEN_DELETIONS,
    SWEEP_SECONDS,
    RoomRegistry,
)
from tiletell.settings import DAY, Settings
from tiletell.storage.lessons import LessonStore
from tiletell.storage.room_store import DuplicateKey, StoreFailure
from tiletell.storage.rows import LessonRow

MAX_TITLE = 60

logger = logging.getLogger(__name__)


class LessonRegistry:
    def __init__(self, rooms: RoomRegistry, library: Library, settings: Settings) -> None:
        self._rooms = rooms
        self._library = library
        self._settings = settings
        self._store = LessonStore(rooms.store)
        self._now = library.now
        self._locks: KeyLocks[str] = KeyLocks()
        """By code. They only save retries: the stored revision is what keeps changes apart."""

    def start(self) -> None:
        self.finish_arranging()
        self._rooms.repeat(self.finish_arranging, SWEEP_SECONDS)
        self._rooms.repeat(self.delete_old, SECONDS_BETWEEN_DELETIONS)

    def create(self, title: str, pasted: str, original: str, rules: Rules, curator: str) -> Lesson:
        self._check_judge(rules)
        fields = self._fields_for(title, pasted, original, curator)
        while True:
            code, now = credentials.new_lesson_code(), self._now()
            lesson = Lesson(code, created_at=now, rules=rules, original=original, **fields)
            row = LessonRow(code, lesson.revision, lesson.revision, _json(lesson), now)
            with suppress(DuplicateKey):  # That code is taken.
                self._store.add(row)
                return lesson

    def set_words(self, code: str, title: str, pasted: str, curator: str) -> Lesson:
        fields = self._fields_for(title, pasted, self.find(code).original, curator)

        def changed(old: Lesson) -> Lesson:
            earlier = (*old.earlier_dictionaries, old.dictionary)
            return replace(old, earlier_dictionaries=earlier, trial=None, **fields)

        return self.change(code, changed)

    def _fields_for(self, title: str, pasted: str, original: str, curator: str) -> dict[str, Any]:
        """It stores a new dictionary for the words."""
        title = read_line(title, LessonInvalid.BAD_TITLE, MAX_TITLE) if title.strip() else ""
        self._library.find(original)
        prepared = prepare_words(self._library, original, pasted)
        dictionary = self._library.create_for_lesson(prepared.contents, prepared.compiled, curator)
        return {
            "title": title,
            "dictionary": dictionary,
            "words": prepared.words,
            "left_out": prepared.left_out,
            "dealing_order": tuple(
                Random(secrets.randbits(128)).sample(prepared.dealt, len(prepared.dealt))
            ),
        }

    def find(self, typed_code: str) -> Lesson:
        code = credentials.lesson_code_in(typed_code)
        row = self._store.get(code) if code else None
        if row is None:
            raise Refusal(NotFound.NO_SUCH_LESSON, code=code or typed_code[:10])
        return _read(row)

    def newest(self, limit: int, offset: int) -> list[Lesson]:
        """Without any that is damaged."""
        found = []
        for row in self._store.newest(limit, offset):
            with suppress(Refusal):
                found.append(_read(row))
        return found

    def change(self, code: str, step: Callable[[Lesson], Lesson]) -> Lesson:
        """Returns once the lesson is stored and its rooms follow it. `step` may run again."""
        with self._locks[code]:
            return self._arrange(self._save(code, step))

    def set_rules(self, code: str, rules: Rules) -> Lesson:
        self._check_judge(rules)
        return self.change(code, lambda lesson: replace(lesson, rules=rules))

    def join(self, code: str, name: str, is_returning: bool) -> str:
        """Returns the new device's token, which is also its seat's token at every table."""
        token = credentials.new_token()
        token_hash = credentials.hash_token(token)
        if is_returning:
            self.change(code, lambda lesson: pupils.ask_for_seat(lesson, name, token_hash))
        else:
            self._rooms.check_has_space()
            self.change(code, lambda old: pupils.join(old, name, token_hash, self.finished(old)))
        return token

    def room_for(self, lesson: Lesson, token_hash: str) -> str | None:
        """The code of this token's room. None while it asks for a seat that is still in use."""
        pupil = pupils.holder_of(lesson, token_hash)
        if pupil.token_hash != token_hash:
            if pupil.removed or self._is_online(lesson, pupil):
                return None
            self.change(
                lesson.code, lambda old: pupils.allow(old, pupils.holder_of(old, token_hash))
            )
        # A room that does not follow the lesson yet would send the pupil back.
        lesson = self.change(lesson.code, lambda same: same)
        table = lesson.table_of(pupil.id)
        return table.room if table else None

    def live_room(self, table: Table) -> LiveRoom | None:
        """None if it is not open yet, was deleted for its age, or is damaged."""
        with suppress(Refusal):
            return self._rooms.find(table.room) if table.room else None
        return None

    def finished(self, lesson: Lesson) -> list[int]:
        """The numbers of the tables that have played their last round."""
        if lesson.status == "waiting":
            return []
        rooms = ((table.number, self.live_room(table)) for table in lesson.tables)
        return [n for n, live in rooms if live and live.room.match and live.room.match.podium]

    def delete(self, code: str) -> None:
        """With its rooms and their ledgers. Pupils are sent away first, so no room writes again."""

        def emptied(lesson: Lesson) -> Lesson:
            tables = tuple(
                Table(one.number, room=one.room, revision=one.revision) for one in lesson.tables
            )
            return replace(
                lesson, status="ended", pupils=(), marks={}, tables=tables, is_being_deleted=True
            )

        self.change(code, emptied)

    def finish_arranging(self) -> None:
        self._in_background(
            self._store.unarranged, lambda code: self.change(code, lambda same: same)
        )

    def delete_old(self) -> None:
        if days := self._settings.hosting.keep_days:
            since = self._now() - days * DAY
            self._in_background(lambda: self._store.unchanged_since(since), self.delete)

    def _in_background(
        self, due: Callable[[], list[LessonRow]], job: Callable[[str], object]
    ) -> None:
        """A failure is tried again on the next sweep."""
        with suppress(StoreFailure):  # The rooms' sweep logs an outage.
            for row in due():
                try:
                    job(row.code)
                except Refusal as refusal:
                    logger.error("Lesson %s will be tried again: %s", row.code, refusal)

    def _check_judge(self, rules: Rules) -> None:
        if rules.judge == AI and not self._settings.ai.in_rooms:
            raise Refusal(Invalid.JUDGE_UNAVAILABLE)

    def _is_online(self, lesson: Lesson, pupil: Pupil) -> bool:
        table = lesson.table_of(pupil.id)
        live = self.live_room(table) if table else None
        return bool(live and any(one.pupil == pupil.id and one.online for one in live.room.members))

    def _save(self, code: str, step: Callable[[Lesson], Lesson]) -> Lesson:
        while True:
            before = self.find(code)
            after = step(before)
            if after == before:
                return before
            after = _with_revisions(before, after)
            if self._store.save(after.code, after.revision, _json(after), self._now()):
                return after

    def _arrange(self, lesson: Lesson) -> Lesson:
        while lacking := next(filter(self._needs_room, lesson.tables), None):
            lesson = self._open_room(lesson, lacking)
        for table in lesson.tables:
            live, plan = self.live_room(table), lesson.plan_for(table)
            while live and live.room.lesson and live.room.lesson.plan.revision < plan.revision:
                live.submit(Arrange(plan))
        if lesson.is_being_deleted:
            self._erase(lesson)
        else:
            self._store.mark_arranged(lesson.code, lesson.revision)
        return lesson

    def _erase(self, lesson: Lesson) -> None:
        for table in lesson.tables:
            if table.room:
                self._rooms.delete(table.room)
        for dictionary in (*lesson.earlier_dictionaries, lesson.dictionary):
            self._library.delete_for_lesson(dictionary)
        self._store.delete(lesson.code)

    def _needs_room(self, table: Table) -> bool:
        if not table.pupils or self.live_room(table):
            return False
        return table.room is None or self._rooms.store.room(table.room) is None

    def _open_room(self, lesson: Lesson, table: Table) -> Lesson:
        """It opens empty, so that no pupil's name is in a room that the lesson does not list."""
        empty = lesson.plan_for(Table(table.number))
        code = self._rooms.open("word", Arrange(empty)).room.code

        def linked(now: Lesson) -> Lesson:
            is_first = now.tables[table.number - 1].room == table.room
            return now.with_table(table.number, room=code) if is_first else now

        return self._save(lesson.code, linked)


def _with_revisions(before: Lesson, after: Lesson) -> Lesson:
    after = replace(after, revision=before.revision + 1)
    plans = {table.number: before.plan_for(table) for table in before.tables}
    for table in after.tables:
        if after.plan_for(table) != plans.get(table.number):
            after = after.with_table(table.number, revision=after.revision)
    return after


def _read(row: LessonRow) -> Lesson:
    try:
        return json.decode(row.state, type=Lesson)
    except MsgspecError as fault:
        raise Refusal(NotFound.DAMAGED_LESSON, code=row.code) from fault


def _json(lesson: Lesson) -> str:
    return json.encode(lesson).decode()
