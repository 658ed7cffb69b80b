"""A room on a server: its lock, timer and watchers. A change is stored before it is pushed."""

import logging
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TypeVar

import gevent
from gevent.lock import RLock
from msgspec import Struct

from tiletell.games.protocol import Action
from tiletell.judges.service import JudgingService
from tiletell.rooms.engine import entries
from tiletell.rooms.engine.editions import EditionSource
from tiletell.rooms.engine.lesson.bookkeeping import needs_roll_call
from tiletell.rooms.engine.room import Member, Room, Round
from tiletell.rooms.engine.views import PublicView, View, version_for, viewer
from tiletell.rooms.runtime.attendance import Attendance
from tiletell.rooms.runtime.deadline_timer import DeadlineTimer
from tiletell.rooms.runtime.serialization import restore
from tiletell.rooms.runtime.stored_room import StoredRoom
from tiletell.rooms.runtime.watchers import Watcher, Watchers
from tiletell.storage.room_store import DuplicateKey, StoreFailure
from tiletell.storage.store import Store

TAKEOVER_SECONDS = 1

ViewT = TypeVar("ViewT", bound=PublicView[object, Struct])

logger = logging.getLogger(__name__)


class LiveRoom(StoredRoom):
    _store: Store
    _judging: JudgingService

    def __init__(
        self,
        room: Room,
        editions: EditionSource,
        judging: JudgingService,
        store: Store,
        now: Callable[[], float],
    ) -> None:
        super().__init__(room, editions, judging, store, now)
        self.attendance = Attendance(now)
        self.last_used_at = now()
        """When a request or a stream last used it."""
        self._made_last_change = not store.is_shared
        self._had_outage = False
        self._lock = RLock()
        self._watchers = Watchers()
        self._timer = DeadlineTimer(self.handle_deadlines, now)
        self._judge_jobs: dict[int, gevent.Greenlet[..., None]] = {}
        """By the proposal's number."""

    def submit(self, entry: entries.LogEntry) -> None:
        with self._lock:
            while not self._store_unless_stale(entry):
                pass

    def catch_up(self, revision: int | None = None) -> bool:
        """Load what another process has stored: any revision, or at least this one."""
        with self._lock, self._noting_outages():
            if revision is not None and revision <= self.room.revision:
                return False
            row = self._store.room(self.room.code, newer_than=self.room.revision)
            if row is not None:
                self._made_last_change = False
                self._publish(restore(row, {self.room.game: self.game}))
            return row is not None

    def note_outage(self) -> None:
        """Players may have been unable to move, so they get time before any clock runs out."""
        self._had_outage = True

    def admit(self, token_hash: str) -> Member:
        """Check a token, and note that its holder is here."""
        member = super().admit(token_hash)
        self.attendance.note_request(token_hash)
        if not member.online:
            self.submit(entries.Presence(member.id, online=True))
        return member

    def try_answer(self, token_hash: str, prompt_id: str, action: Action) -> bool:
        """For a room that may not be up to date: it stores the answer only if the room was."""
        with self._lock:
            self.admit(token_hash)  # This may load a newer room.
            member = viewer(self.room, token_hash)
            is_open = member.prompt is not None and member.prompt.id == prompt_id
            return is_open and self._store_unless_stale(
                entries.Answer(member.id, prompt_id, action)
            )

    def watch(
        self, token_hash: str, after: int, watcher: Watcher
    ) -> Generator[View[object, Struct] | None]:
        """Each view newer than `after`, and None whenever the watcher is interrupted."""
        with self.attendance.watching(token_hash):
            yield from self._follow(token_hash, partial(self.view, token_hash), after, watcher)

    def watch_public(
        self, after: int, watcher: Watcher
    ) -> Generator[PublicView[object, Struct] | None]:
        """The same for an onlooker."""
        return self._follow(None, self.public_view, after, watcher)

    def handle_deadlines(self) -> None:
        """Play the timeouts and bot moves that are due, and mark silent members as offline."""
        try:
            with self._lock:
                self._recover()
                while entry := self._entry_due():
                    self._store_unless_stale(entry)
                self._ask_judge()
                self._set_timer()
        except StoreFailure as failure:
            logger.error("Room %s will retry its clock: %s", self.room.code, failure)

    def close(self) -> None:
        with self._lock:
            self._timer.cancel()
            gevent.killall(list(self._judge_jobs.values()))
            self._in_play = None  # The room itself is in a cycle, and is freed much later.

    @property
    def is_judging(self) -> bool:
        is_awaited = self.room.playing and self.room.playing.verdict_due is not None
        return bool(is_awaited) and self.room.proposals in self._judge_jobs

    def _store_unless_stale(self, entry: entries.LogEntry) -> bool:
        """False, with the room brought up to date, if another process changed it first."""
        with self._noting_outages():
            try:
                room = self._apply_and_store(entry)
            except DuplicateKey:
                if self.room.revision and self.catch_up():
                    return False
                raise
        if room is not self.room:
            self._made_last_change = True
            self._publish(room)
        return True

    @contextmanager
    def _noting_outages(self) -> Iterator[None]:
        try:
            yield
        except StoreFailure:
            self.note_outage()
            raise

    def _recover(self) -> None:
        if self._had_outage:
            self.catch_up()
            self.attendance.restart_grace()
            if self.room.deadline is not None:
                self.submit(entries.Restart())
            self._had_outage = False

    @property
    def _due(self) -> float | None:
        """The process that made the last change acts first, and any other only if it does not.

        The log's key would refuse a second entry, but only after the AI judge had been asked.
        """
        deadline, playing = self.room.deadline, self.room.playing
        if deadline is None or playing is None or self._made_last_change:
            return deadline
        ai = self._judging.settings
        asks_ai = playing.verdict_due is not None and self.game.needs_ai(self.room.options)
        return deadline + TAKEOVER_SECONDS + (ai.seconds if asks_ai and ai.in_rooms else 0)

    def _is_due(self) -> bool:
        return self._due is not None and self._due <= self._now()

    def _ask_judge(self) -> None:
        proposal, playing = self.room.proposals, self.room.playing
        if playing and playing.verdict_due is not None and not self.is_judging and self._is_due():
            self._judge_jobs[proposal] = gevent.spawn(self._run_judge, proposal, playing)

    def _run_judge(self, proposal: int, playing: Round) -> None:
        """It holds no lock while the judge works, so players can still pause, leave or rejoin."""
        try:
            self.submit(entries.Judged(proposal, self._judge(playing)))
        except StoreFailure as failure:
            logger.error("Room %s will ask its judge again: %s", self.room.code, failure)
        finally:
            del self._judge_jobs[proposal]

    def _entry_due(self) -> entries.LogEntry | None:
        if member := self.attendance.gone_silent(self.room):
            return entries.Presence(member.id, online=False)
        if needs_roll_call(self.room):
            return entries.RollCall()
        return self._overdue_entry() if self._is_due() else None

    def _follow(
        self, token_hash: str | None, view: Callable[[], ViewT], after: int, watcher: Watcher
    ) -> Generator[ViewT | None]:
        def has_changed() -> bool:
            room = self.room
            seen = version_for(room, viewer(room, token_hash)) if token_hash else room.version
            return seen > after

        with self._watchers.including(watcher, token_hash):
            while not watcher.is_closed:
                self.last_used_at = self._now()
                newer = view() if watcher.wait(has_changed) else None
                after = newer.version if newer else after
                yield newer

    def _publish(self, room: Room) -> None:
        before, self.room = self.room, room
        if not room.playing:
            self._in_play = None  # Another process may have ended the round.
        if room.lesson:
            self.attendance.expect(before, room)
        self._set_timer()
        self._watchers.wake(before, room)

    def _set_timer(self) -> None:
        if (deadline := self._due) is not None and not self.is_judging:
            self._timer.fire_by(deadline)
