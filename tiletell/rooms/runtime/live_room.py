"""A room in memory: it applies an entry, stores it, and only then tells anyone."""

import logging
import secrets
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import TypeVar

import gevent
from gevent.lock import RLock
from msgspec import Struct, json

from tiletell.errors import Cause, Conflict, Invalid, Refusal
from tiletell.games.protocol import AI, Action, ProposalToJudge
from tiletell.judges.errors import Outage
from tiletell.judges.pipeline import JudgeRequest
from tiletell.judges.service import JudgingService
from tiletell.judges.verdict import DICTIONARY, VerdictReason
from tiletell.rooms.engine import entries, timeouts
from tiletell.rooms.engine.advance import advance
from tiletell.rooms.engine.commands import Command
from tiletell.rooms.engine.editions import BUILT_IN_EDITION, EditionSource
from tiletell.rooms.engine.judging import JudgeResult, combine_verdicts
from tiletell.rooms.engine.lesson.bookkeeping import needs_roll_call
from tiletell.rooms.engine.room import Member, Room, Round
from tiletell.rooms.engine.views import PublicView, View, public_view, version_for, view_for, viewer
from tiletell.rooms.runtime.attendance import Attendance
from tiletell.rooms.runtime.deadline_timer import DeadlineTimer
from tiletell.rooms.runtime.serialization import restore, rows_for
from tiletell.rooms.runtime.watchers import Watchers
from tiletell.storage.store import DuplicateKey, Store, StoreFailure
from tiletell.storage.threads import on_thread

TAKEOVER_SECONDS = 1

ViewT = TypeVar("ViewT", bound=PublicView[object, Struct])

logger = logging.getLogger(__name__)


class LiveRoom:
    def __init__(
        self,
        room: Room,
        editions: EditionSource,
        judging: JudgingService,
        store: Store,
        now: Callable[[], float],
    ) -> None:
        self.room = room
        self.game = editions.games_and_bots(BUILT_IN_EDITION).games[room.game]
        """For reading actions and building views, which no dictionary changes."""
        self._editions = editions
        self._judging = judging
        self._store = store
        self._now = now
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

    @property
    def edition(self) -> int:
        """Of the round that a view shows or, before the first, the one that is live."""
        current = self.room.round
        return current.edition if current else self._editions.live_edition(self.room.dictionary)

    def submit(self, entry: entries.LogEntry) -> None:
        """Raise a Refusal or a StoreFailure, or return once it is stored."""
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
        member = viewer(self.room, token_hash)
        self.attendance.note_request(token_hash)
        if not member.online:
            self.submit(entries.Presence(member.id, online=True))
        return member

    def view(self, token_hash: str) -> View[object, Struct]:
        return view_for(self.room, self.game, viewer(self.room, token_hash), self._now())

    def public_view(self) -> PublicView[object, Struct]:
        return public_view(self.room, self.game, self._now())

    def answer(self, token_hash: str, prompt_id: str, action: Action) -> None:
        """Answer a prompt. Repeating the answer that closed it changes nothing."""
        with self._lock:
            held = [member for member in self.room.everyone if member.token_hash == token_hash]
            for member in held:
                if member.prompt and member.prompt.id == prompt_id:
                    # If another process closed the prompt first, this may still be a repeat.
                    with _unless(Conflict.PROMPT_CLOSED):
                        self.submit(entries.Answer(member.id, prompt_id, action))
                        return
        logged = self._store.answer(self.room.code, prompt_id)
        repeats = [json.encode(entries.Answer(member.id, prompt_id, action)) for member in held]
        if logged is None or logged.entry.encode() not in repeats:
            raise Refusal(Conflict.PROMPT_CLOSED)

    def command(self, token_hash: str, command: Command) -> None:
        with self._lock:
            self.submit(entries.PlayerCommand(viewer(self.room, token_hash).id, command))

    def watch(
        self, token_hash: str, after: int, timeout_seconds: float
    ) -> Generator[View[object, Struct] | None]:
        """Each view newer than `after`, and None whenever `timeout_seconds` pass without one."""
        with self.attendance.watching(token_hash):
            yield from self._follow(
                token_hash, lambda: self.view(token_hash), after, timeout_seconds
            )

    def watch_public(
        self, after: int, timeout_seconds: float
    ) -> Generator[PublicView[object, Struct] | None]:
        """The same for an onlooker."""
        return self._follow(None, self.public_view, after, timeout_seconds)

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

    @property
    def is_judging(self) -> bool:
        is_awaited = self.room.playing and self.room.playing.verdict_due is not None
        return bool(is_awaited) and self.room.proposals in self._judge_jobs

    def _store_unless_stale(self, entry: entries.LogEntry) -> bool:
        """False, with the room brought up to date, if another process changed it first."""
        with self._noting_outages():
            playing = self.room.playing
            dictionary = (
                entry.plan if isinstance(entry, entries.Arrange) else self.room
            ).dictionary
            edition = playing.edition if playing else self._editions.live_edition(dictionary)
            parts = self._editions.games_and_bots(edition)
            now, seed = self._now(), secrets.randbits(128)
            change = advance(self.room, parts, entry, now, seed)
            if change.room is self.room:
                return True
            self._check_settings(change.room)
            try:
                self._store.save(list(rows_for(self.room, entry, change, now, seed)))
            except DuplicateKey:
                if self.room.revision and self.catch_up():
                    return False
                raise
        self._made_last_change = True
        self._publish(change.room)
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

    def _check_settings(self, changed: Room) -> None:
        """Refuse a dictionary, a deck or a judge that this server does not offer."""
        if changed.lesson:
            return  # The lesson has checked its own.
        if changed.dictionary != self.room.dictionary:
            self._editions.check_offered(changed.dictionary)
        if (changed.dictionary, changed.options) != (self.room.dictionary, self.room.options):
            parts = self._editions.games_and_bots(self._editions.live_edition(changed.dictionary))
            parts.games[changed.game].check_edition(changed.options)
        had_ai = self.room.options is not None and self.game.needs_ai(self.room.options)
        if self.game.needs_ai(changed.options) and not (had_ai or self._judging.settings.in_rooms):
            raise Refusal(Invalid.JUDGE_UNAVAILABLE)

    def _ask_judge(self) -> None:
        proposal, playing = self.room.proposals, self.room.playing
        if playing and playing.verdict_due is not None and not self.is_judging and self._is_due():
            self._judge_jobs[proposal] = gevent.spawn(self._run_judge, proposal, playing)

    def _run_judge(self, proposal: int, playing: Round) -> None:
        """It holds no lock while the judge works, so players can still pause, leave or rejoin."""
        try:
            question = self.game.question(playing.state)
            assert question, "a verdict is due only while there is a question"
            self.submit(entries.Judged(proposal, self._judge(question, playing.edition)))
        except StoreFailure as failure:
            logger.error("Room %s will ask its judge again: %s", self.room.code, failure)
        finally:
            del self._judge_jobs[proposal]

    def _judge(self, question: ProposalToJudge, edition: int) -> JudgeResult:
        judge = self._judging.settings.in_rooms if question.judge == AI else DICTIONARY
        if judge is None:
            return JudgeResult(AI, None, None, VerdictReason.of(Outage.JUDGE_OFF), (), 0)
        grammar, began = self._editions.games_and_bots(edition).grammar, time.monotonic()
        requests = [JudgeRequest(one.tiles, one.meaning, question.note) for one in question.parts]
        outcomes = self._judging.judge(judge, grammar, requests, f"room {self.room.code}")
        seconds = round(time.monotonic() - began, 3)
        return combine_verdicts(judge, self._judging.models.name_of(judge), outcomes, seconds)

    def _entry_due(self) -> entries.LogEntry | None:
        if member := self.attendance.gone_silent(self.room):
            return entries.Presence(member.id, online=False)
        room, now = self.room, self._now()
        if needs_roll_call(room):
            return entries.RollCall()
        if not (room.playing and self._is_due() and (late := timeouts.overdue_player(room, now))):
            return None
        parts = self._editions.games_and_bots(room.playing.edition)
        if late.kind == "bot":
            return on_thread(timeouts.entry_for, room, late, parts, now)
        return timeouts.entry_for(room, late, parts, now)

    def _follow(
        self, token_hash: str | None, view: Callable[[], ViewT], after: int, timeout_seconds: float
    ) -> Generator[ViewT | None]:
        def has_changed() -> bool:
            room = self.room
            seen = version_for(room, viewer(room, token_hash)) if token_hash else room.version
            return seen > after

        while True:
            self.last_used_at = self._now()
            changed = self._watchers.wait(token_hash, has_changed, timeout_seconds)
            newer = view() if changed else None
            after = newer.version if newer else after
            yield newer

    def _publish(self, room: Room) -> None:
        before, self.room = self.room, room
        if room.lesson:
            self.attendance.expect(before, room)
        self._set_timer()
        self._watchers.wake(before, room)

    def _set_timer(self) -> None:
        if (deadline := self._due) is not None and not self.is_judging:
            self._timer.fire_by(deadline)


@contextmanager
def _unless(cause: Cause) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.cause is not cause:
            raise
