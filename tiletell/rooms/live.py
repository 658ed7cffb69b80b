"""A room in memory: it applies an entry, stores it, and only then tells anyone."""

import logging
import secrets
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import gevent
from gevent.lock import RLock
from msgspec import Struct, json, to_builtins

from tiletell.judges.service import JudgingService
from tiletell.refusals import Cause, Refusal
from tiletell.rooms import entries
from tiletell.rooms.advance import advance
from tiletell.rooms.alarm import Alarm
from tiletell.rooms.archive import restore, rows_for
from tiletell.rooms.attendance import Attendance
from tiletell.rooms.causes import Invalid, Untimely
from tiletell.rooms.commands import Command
from tiletell.rooms.hearings import hear
from tiletell.rooms.machines import Shelf
from tiletell.rooms.reading import read_action
from tiletell.rooms.room import BUILT_IN_EDITION, Member, Room, Round
from tiletell.rooms.views import PublicView, View, public_view, version_for, view_for, viewer
from tiletell.rooms.watchers import Watchers
from tiletell.storage.store import Conflict, Store, StoreFailure

TAKEOVER_SECONDS = 1

ViewT = TypeVar("ViewT", bound=PublicView[object, Struct])

logger = logging.getLogger(__name__)


class LiveRoom:
    def __init__(
        self,
        room: Room,
        shelf: Shelf,
        judging: JudgingService,
        store: Store,
        now: Callable[[], float],
    ) -> None:
        self.room = room
        self.game = shelf.machines(BUILT_IN_EDITION).games[room.game]
        """For reading actions and building views, which no dictionary changes."""
        self._shelf = shelf
        self._judging = judging
        self._store = store
        self._now = now
        self.attendance = Attendance(now)
        self.wanted_at = now()
        """When a request or a stream last had use for it."""
        self._is_author = not store.is_shared
        self._had_outage = False
        self._lock = RLock()
        self._watchers = Watchers()
        self._alarm = Alarm(self.keep_time, now)
        self._hearings: dict[int, gevent.Greenlet[..., None]] = {}
        """By the proposal's number."""

    @property
    def edition(self) -> int:
        """Of the round that a view shows or, before the first, the one that is live."""
        current = self.room.round
        return current.edition if current else self._shelf.live_edition(self.room.dictionary)

    def submit(self, entry: entries.Entry) -> None:
        """Raise a Refusal or a StoreFailure, or return once it is stored."""
        with self._lock:
            while not self._store_unless_stale(entry):
                pass

    def catch_up(self, revision: int | None = None) -> bool:
        """Take in what another process has stored: any revision, or at least this one."""
        with self._lock, self._minding_outages():
            if revision is not None and revision <= self.room.revision:
                return False
            row = self._store.room(self.room.code, newer_than=self.room.revision)
            if row is not None:
                self._is_author = False
                self._publish(restore(row, {self.game.name: self.game}))
            return row is not None

    def note_outage(self) -> None:
        """Players may have been unable to move, so they get time before any clock runs out."""
        self._had_outage = True

    def admit(self, token_hash: str) -> Member:
        """Check a token, and note that its holder is here."""
        member = viewer(self.room, token_hash)
        self.attendance.hear(token_hash)
        if not member.online:
            self.submit(entries.Presence(member.id, online=True))
        return member

    def view(self, token_hash: str) -> View[object, Struct]:
        return view_for(self.room, self.game, viewer(self.room, token_hash), self._now())

    def public_view(self) -> PublicView[object, Struct]:
        return public_view(self.room, self.game, self._now())

    def answer(self, token_hash: str, prompt_id: str, written: dict[str, Any]) -> None:
        """Answer a prompt. Repeating the answer that closed it changes nothing."""
        action = to_builtins(read_action(self.game, written))
        with self._lock:
            held = [member for member in self.room.members if member.token_hash == token_hash]
            for member in held:
                if member.prompt and member.prompt.id == prompt_id:
                    # If another process closed the prompt first, this may yet be a repeat.
                    with _unless(Untimely.PROMPT_CLOSED):
                        self.submit(entries.Answer(member.id, prompt_id, action))
                        return
        logged = self._store.answer(self.room.code, prompt_id)
        repeats = [json.encode(entries.Answer(member.id, prompt_id, action)) for member in held]
        if logged is None or logged.entry.encode() not in repeats:
            raise Refusal(Untimely.PROMPT_CLOSED)

    def order(self, token_hash: str, command: Command) -> None:
        with self._lock:
            self.submit(entries.Order(viewer(self.room, token_hash).id, command))

    def watch(
        self, token_hash: str, after: int, patience: float
    ) -> Generator[View[object, Struct] | None]:
        """Each view newer than `after`, and None whenever `patience` seconds pass without one."""
        with self.attendance.watching(token_hash):
            yield from self._follow(token_hash, lambda: self.view(token_hash), after, patience)

    def look_on(self, after: int, patience: float) -> Generator[PublicView[object, Struct] | None]:
        """The same for an onlooker."""
        return self._follow(None, self.public_view, after, patience)

    def keep_time(self) -> None:
        """Play whatever has fallen due, and mark whoever has vanished."""
        try:
            with self._lock:
                self._recover()
                while entry := self._entry_due():
                    self._store_unless_stale(entry)
                self._ask_judge()
                self._set_alarm()
        except StoreFailure as failure:
            logger.error("Room %s will retry its clock: %s", self.room.code, failure)

    def close(self) -> None:
        with self._lock:
            self._alarm.cancel()
            gevent.killall(list(self._hearings.values()))

    @property
    def is_judging(self) -> bool:
        is_awaited = self.room.playing and self.room.playing.verdict_due is not None
        return bool(is_awaited) and self.room.proposals in self._hearings

    def _store_unless_stale(self, entry: entries.Entry) -> bool:
        """False, with the room brought up to date, if another process changed it first."""
        with self._minding_outages():
            playing = self.room.playing
            edition = playing.edition if playing else self._shelf.live_edition(self.room.dictionary)
            game = self._shelf.machines(edition).games[self.room.game]
            now, seed = self._now(), secrets.randbits(128)
            change = advance(self.room, game, entry, now, seed, edition)
            if change.room is self.room:
                return True
            self._check_settings(change.room)
            try:
                self._store.save(list(rows_for(self.room, entry, change, now, seed)))
            except Conflict:
                if self.room.revision and self.catch_up():
                    return False
                raise
        self._is_author = True
        self._publish(change.room)
        return True

    @contextmanager
    def _minding_outages(self) -> Iterator[None]:
        try:
            yield
        except StoreFailure:
            self.note_outage()
            raise

    def _recover(self) -> None:
        if self._had_outage:
            self.catch_up()
            self.attendance.begin_again()
            if self.room.deadline is not None:
                self.submit(entries.Restart())
            self._had_outage = False

    @property
    def _due(self) -> float | None:
        """The process that made the last change acts first, and any other only if it does not.

        The log's key would stop a second from taking effect, but not from asking the AI judge.
        """
        deadline, playing = self.room.deadline, self.room.playing
        if deadline is None or playing is None or self._is_author:
            return deadline
        ai = self._judging.settings
        asks_ai = playing.verdict_due is not None and self.game.needs_ai(self.room.options)
        return deadline + TAKEOVER_SECONDS + (ai.seconds if asks_ai and ai.in_rooms else 0)

    def _is_due(self) -> bool:
        return self._due is not None and self._due <= self._now()

    def _check_settings(self, changed: Room) -> None:
        """Refuse to choose what this server does not have."""
        if changed.dictionary != self.room.dictionary:
            self._shelf.check_offered(changed.dictionary)
        had_ai = self.room.options is not None and self.game.needs_ai(self.room.options)
        if self.game.needs_ai(changed.options) and not (had_ai or self._judging.settings.in_rooms):
            raise Refusal(Invalid.JUDGE_UNAVAILABLE)

    def _ask_judge(self) -> None:
        room, playing = self.room, self.room.playing
        if playing is None or playing.verdict_due is None or self.is_judging:
            return
        if self._is_due():
            self._hearings[room.proposals] = gevent.spawn(self._hear, room.proposals, playing)

    def _hear(self, proposal: int, playing: Round) -> None:
        """It holds no lock while the judge thinks, so players can still pause, leave or rejoin."""
        try:
            question = self.game.question(playing.state)
            assert question, "a verdict is due only while there is a question"
            dictionary = self._shelf.machines(playing.edition).judge
            hearing = hear(self._judging, dictionary, question, self.room.code)
            self.submit(entries.Judged(proposal, hearing))
        except StoreFailure as failure:
            logger.error("Room %s will ask its judge again: %s", self.room.code, failure)
        finally:
            del self._hearings[proposal]

    def _entry_due(self) -> entries.Entry | None:
        if member := self.attendance.vanished(self.room):
            return entries.Presence(member.id, online=False)
        playing = self.room.playing
        if playing is None or not self._is_due():
            return None
        return self._shelf.machines(playing.edition).entry_due(self.room, self._now())

    def _follow(
        self, token_hash: str | None, view: Callable[[], ViewT], after: int, patience: float
    ) -> Generator[ViewT | None]:
        def has_news() -> bool:
            room = self.room
            seen = version_for(room, viewer(room, token_hash)) if token_hash else room.version
            return seen > after

        while True:
            self.wanted_at = self._now()
            newer = view() if self._watchers.wait(token_hash, has_news, patience) else None
            after = newer.version if newer else after
            yield newer

    def _publish(self, room: Room) -> None:
        before, self.room = self.room, room
        self._set_alarm()
        self._watchers.wake(before, room)

    def _set_alarm(self) -> None:
        if (deadline := self._due) is not None and not self.is_judging:
            self._alarm.ring_by(deadline)


@contextmanager
def _unless(cause: Cause) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.cause is not cause:
            raise
