"""A room with its store: it applies an entry and stores it. A server and a browser share this."""

import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Protocol

from msgspec import Struct, json

from tiletell.errors import Cause, Conflict, Invalid, Refusal
from tiletell.games.protocol import AI, Action
from tiletell.judge_names import DICTIONARY
from tiletell.judges.errors import NoVerdict, Outage
from tiletell.judges.pipeline import GrammarRule, JudgeRequest
from tiletell.judges.verdict import Verdict, VerdictReason
from tiletell.rooms.engine import entries, timeouts
from tiletell.rooms.engine.advance import advance
from tiletell.rooms.engine.commands import Command
from tiletell.rooms.engine.editions import BUILT_IN_EDITION, EditionSource, GamesAndBots
from tiletell.rooms.engine.judging import JudgeResult, combine_verdicts
from tiletell.rooms.engine.room import Member, Room, Round
from tiletell.rooms.engine.views import PublicView, RoomViews, View, viewer
from tiletell.rooms.runtime.credentials import Admission, hash_token
from tiletell.rooms.runtime.serialization import rows_for
from tiletell.storage.room_store import RoomStore
from tiletell.storage.threads import on_thread


class Judging(Protocol):
    @property
    def ai_in_rooms(self) -> str | None:
        """Which judge a room's `ai` is, if any."""

    def model_name(self, judge: str) -> str | None: ...

    def judge(
        self, judge: str, grammar: GrammarRule, requests: Sequence[JudgeRequest], asker: str
    ) -> Sequence[Verdict | NoVerdict]:
        """One outcome for each request."""


class StoredRoom(ABC):
    """A subclass says when deadlines are played, and who is told of a change."""

    _lock: AbstractContextManager[object] = nullcontext()
    _last_views: RoomViews | None = None

    def __init__(
        self,
        room: Room,
        editions: EditionSource,
        judging: Judging,
        store: RoomStore,
        now: Callable[[], float],
    ) -> None:
        self.room = room
        self.game = editions.games_and_bots(BUILT_IN_EDITION).games[room.game]
        """For reading actions and building views, which no dictionary changes."""
        self._editions = editions
        self._in_play: GamesAndBots | None = None
        """Held only to keep the edition in memory until the round is over."""
        self._judging = judging
        self._store = store
        self._now = now

    @abstractmethod
    def submit(self, entry: entries.LogEntry) -> None:
        """Raise a Refusal or a StoreFailure, or return once it is stored."""

    @property
    def edition(self) -> int:
        """Of the round that a view shows or, before the first, the one that is live."""
        current = self.room.round
        return current.edition if current else self._editions.live_edition(self.room.dictionary)

    def admit(self, token_hash: str) -> Member:
        """Check a token."""
        return viewer(self.room, token_hash)

    def admission(self, token: str) -> Admission:
        token_hash = hash_token(token)
        self.admit(token_hash)
        return Admission(self.room.code, token, self.view(token_hash).seat)

    def view(self, token_hash: str) -> View[object, Struct]:
        return self._views().of(viewer(self.room, token_hash), self._now())

    def public_view(self) -> PublicView[object, Struct]:
        return self._views().public(self._now())

    def _views(self) -> RoomViews:
        if self._last_views is None or self._last_views.room is not self.room:
            self._last_views = RoomViews(self.room, self.game)
        return self._last_views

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

    def _apply_and_store(self, entry: entries.LogEntry) -> Room:
        """The room after the entry. It is the same object if the entry had no effect."""
        playing = self.room.playing
        dictionary = (entry.plan if isinstance(entry, entries.Arrange) else self.room).dictionary
        edition = playing.edition if playing else self._editions.live_edition(dictionary)
        parts = self._editions.games_and_bots(edition)
        now, seed = self._now(), secrets.randbits(128)
        change = advance(self.room, parts, entry, now, seed)
        if change.room is not self.room:
            self._check_settings(change.room)
            self._store.save(list(rows_for(self.room, entry, change, now, seed)))
        self._in_play = parts if change.room.playing else None
        return change.room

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
        if self.game.needs_ai(changed.options) and not (had_ai or self._judging.ai_in_rooms):
            raise Refusal(Invalid.JUDGE_UNAVAILABLE)

    def _overdue_entry(self) -> entries.LogEntry | None:
        """A timeout or a bot's move, if a prompt has passed its deadline."""
        room, now = self.room, self._now()
        if not (room.playing and (late := timeouts.overdue_player(room, now))):
            return None
        parts = self._editions.games_and_bots(room.playing.edition)
        if late.kind == "bot":
            return on_thread(timeouts.entry_for, room, late, parts, now)
        return timeouts.entry_for(room, late, parts, now)

    def _judge(self, playing: Round) -> JudgeResult:
        question = self.game.question(playing.state)
        assert question, "a verdict is due only while there is a question"
        judge = self._judging.ai_in_rooms if question.judge == AI else DICTIONARY
        if judge is None:
            return JudgeResult(AI, None, None, VerdictReason.of(Outage.JUDGE_OFF), (), 0)
        grammar, began = self._editions.games_and_bots(playing.edition).grammar, time.monotonic()
        requests = [JudgeRequest(one.tiles, one.meaning, question.note) for one in question.parts]
        outcomes = self._judging.judge(judge, grammar, requests, f"room {self.room.code}")
        seconds = round(time.monotonic() - began, 3)
        return combine_verdicts(judge, self._judging.model_name(judge), outcomes, seconds)


@contextmanager
def _unless(cause: Cause) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.cause is not cause:
            raise
