"""All the rooms of one server: opening them, finding them, and seating people in them."""

import logging
import math
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import gevent
from msgspec import ValidationError

from tiletell.errors import Forbidden, Invalid, NotFound, Refusal, ServerFull
from tiletell.games.protocol import Level
from tiletell.judges.service import JudgingService
from tiletell.rooms.engine import entries
from tiletell.rooms.engine.editions import BUILT_IN_EDITION, EditionSource
from tiletell.rooms.engine.room import Member, Room
from tiletell.rooms.runtime import credentials
from tiletell.rooms.runtime.credentials import Admission
from tiletell.rooms.runtime.live_room import TAKEOVER_SECONDS, LiveRoom
from tiletell.rooms.runtime.serialization import check_playable, restore
from tiletell.settings import DAY, Hosting
from tiletell.storage import notifications
from tiletell.storage.room_store import DuplicateKey, StoreFailure
from tiletell.storage.rows import GalleryRow, RoomRow
from tiletell.storage.store import Store

SWEEP_SECONDS = 5
IDLE_SECONDS = 600
SECONDS_BETWEEN_DELETIONS = 600

logger = logging.getLogger(__name__)


class RoomRegistry:
    def __init__(
        self,
        store: Store,
        editions: EditionSource,
        judging: JudgingService,
        secret_key: bytes,
        hosting: Hosting,
        now: Callable[[], float] = time.time,
    ) -> None:
        self.store = store
        self.games = editions.games_and_bots(BUILT_IN_EDITION).games
        self._make_live = partial(
            LiveRoom, editions=editions, judging=judging, store=store, now=now
        )
        self._judging = judging
        self._secret_key = secret_key
        self._hosting = hosting
        self._now = now
        self._live: dict[str, LiveRoom] = {}
        self._damaged: set[tuple[str, int]] = set()
        """The codes and revisions that could not be read, so that each is logged once."""
        self._background_jobs: list[gevent.Greenlet[..., None]] = []

    def __len__(self) -> int:
        """The rooms in memory."""
        return len(self._live)

    def start(self) -> None:
        """Resume the clocks that were running when the server last stopped."""
        self.store.listen(self._receive)
        for code in self.store.codes_with_deadlines():
            try:
                self.find(code).note_outage()
            except Refusal:
                continue  # `_restore` has logged it.
            except (StoreFailure, ValidationError) as fault:
                logger.error("Room %s cannot be read, and is set aside: %r", code, fault)
        self.sweep()
        self.repeat(self.sweep, SWEEP_SECONDS)
        self.repeat(self.delete_old_rooms, SECONDS_BETWEEN_DELETIONS)

    def repeat(self, job: Callable[[], None], seconds: float) -> None:
        """Until the rooms are closed."""
        self._background_jobs.append(gevent.spawn(_repeat, job, seconds))

    def close(self) -> None:
        gevent.killall(self._background_jobs)
        for live in list(self._live.values()):
            live.close()
        self._judging.close()
        self.store.close()

    def sweep(self) -> None:
        try:
            self._sync_with_other_processes()
        except StoreFailure as failure:
            logger.error("The database is not answering: %s", failure)
            for live in self._live.values():
                live.note_outage()
            return
        for live in list(self._live.values()):
            try:
                live.handle_deadlines()
                if live.room.deadline is None and self._now() - live.last_used_at > IDLE_SECONDS:
                    self._unload(live.room.code)
            except Exception:
                # One room's fault must not stop every other room's clock.
                logger.exception("Room %s could not handle its deadlines", live.room.code)

    def delete_old_rooms(self) -> None:
        """A room that is in memory is kept, even if nothing in it has changed."""
        if not self._hosting.keep_days:
            return
        since = self._now() - self._hosting.keep_days * DAY
        try:
            for code in self.store.codes(unchanged_since=since):
                if code not in self._live and self.store.delete_room(code, since):
                    self._unload(code)
        except StoreFailure as failure:
            logger.error("Old rooms will be deleted later: %s", failure)

    def create(
        self,
        game_name: str,
        names: Sequence[str],
        options: dict[str, Any],
        bots: Sequence[Level],
        dictionary: str,
    ) -> Admission:
        if game_name not in self.games:
            raise Refusal(Invalid.UNKNOWN_GAME, game=game_name[:20])
        self.check_has_space()
        token = credentials.new_token()
        opening = entries.Open(
            tuple(names), credentials.hash_token(token), options, tuple(bots), dictionary
        )
        return self.open(game_name, opening).admission(token)

    def check_has_space(self) -> None:
        if len(self._live) >= self._hosting.max_rooms:
            raise Refusal(ServerFull.TOO_MANY_ROOMS)

    def open(self, game_name: str, opening: entries.Open | entries.Arrange) -> LiveRoom:
        while True:
            room = Room(credentials.new_room_code(), game_name, options=None, old_entries=0)
            live = self._make_live(room)
            try:
                live.submit(opening)
            except DuplicateKey:
                continue  # That code is taken.
            return self._keep(live)

    def delete(self, code: str) -> None:
        self._unload(code)
        self.store.delete_room(code, math.inf)
        self._unload(code)  # A request may have loaded it meanwhile.

    def find(self, typed_code: str) -> LiveRoom:
        code = credentials.read_room_code(typed_code)
        if live := self.in_memory(code):
            # The caller may have had a reply from another process, before that one's notification.
            if self.store.is_shared:
                live.catch_up()
            return live
        row = self.store.room(code)
        if row is None:
            raise Refusal(NotFound.NO_SUCH_ROOM, code=code)
        return self._load(row)

    def in_memory(self, code: str) -> LiveRoom | None:
        """Unlike `find`, it may lack a change that another process has just stored."""
        if live := self._live.get(code):
            live.last_used_at = self._now()
        return live

    def gallery_key(self, live: LiveRoom) -> str:
        """It shows what is public of a room without giving away the code that takes a seat."""
        code = live.room.code
        while (row := self.store.gallery_of(code)) is None:
            self.store.save([GalleryRow(credentials.new_gallery_key(), code)])
        return row.key

    def find_by_gallery_key(self, key: str) -> LiveRoom:
        row = self.store.gallery(key) if key.isalnum() else None
        if row is None:
            raise Refusal(NotFound.NO_SUCH_GALLERY)
        return self.find(row.room)

    def join(self, live: LiveRoom, name: str) -> Admission:
        token = credentials.new_token()
        live.submit(entries.Join(name, credentials.hash_token(token)))
        return live.admission(token)

    def join_jury(self, live: LiveRoom, name: str) -> Admission:
        token = credentials.new_token()
        live.submit(entries.JoinJury(name, credentials.hash_token(token)))
        return live.admission(token)

    def rejoin_code(self, live: LiveRoom, member: Member) -> str:
        return credentials.rejoin_code(self._secret_key, live.room.code, member.id)

    def rejoin(self, live: LiveRoom, typed_code: str) -> Admission:
        """Move a seat to a new token. The old one stops working."""
        for member in live.room.everyone:
            code = self.rejoin_code(live, member)
            if member.token_hash and credentials.same_rejoin_code(typed_code, code):
                token = credentials.new_token()
                live.submit(entries.Rejoin(member.id, credentials.hash_token(token)))
                return live.admission(token)
        raise Refusal(Forbidden.BAD_REJOIN_CODE)

    def _sync_with_other_processes(self) -> None:
        """Tell other processes who is here, and take over the rooms of any that has died."""
        if not self.store.is_shared:
            return
        reports = [
            notifications.MembersSeen(code, live.attendance.report(live.room))
            for code, live in self._live.items()
        ]
        self.store.notify([report for report in reports if report.members])
        for row in self.store.rooms_with_deadlines(before=self._now() - TAKEOVER_SECONDS):
            with suppress(Refusal):
                self._load(row).catch_up(row.revision)

    def _receive(self, notification: notifications.Notification) -> None:
        match notification:
            case notifications.RoomChanged(code, revision) if code in self._live:
                if revision > self._live[code].room.revision:
                    gevent.spawn(_catch_up, self._live[code], revision)
            case notifications.Subscribed(code) if code in self._live:
                gevent.spawn(_catch_up, self._live[code])
            case notifications.MembersSeen(code, members) if code in self._live:
                self._live[code].attendance.take_report(self._live[code].room, members)
            case notifications.RoomDeleted(code):
                gevent.spawn(self._unload, code)
            case notifications.ListenerConnected():
                for live in self._live.values():
                    live.note_outage()
                gevent.spawn(self.sweep)

    def _load(self, row: RoomRow) -> LiveRoom:
        """Another request may have loaded it while this one waited for the database."""
        return self._live.get(row.code) or self._keep(self._make_live(self._restore(row)))

    def _keep(self, live: LiveRoom) -> LiveRoom:
        self.store.subscribe(live.room.code)
        return self._live.setdefault(live.room.code, live)

    def _restore(self, row: RoomRow) -> Room:
        """A room that cannot be read is refused and left as it is stored. The rest play on."""
        try:
            return check_playable(restore(row, self.games), self.games)
        except Refusal as refusal:
            if (row.code, row.revision) not in self._damaged:
                self._damaged.add((row.code, row.revision))
                logger.error(
                    "Room %s is damaged, and is set aside: %r", row.code, refusal.__cause__
                )
            raise

    def _unload(self, code: str) -> None:
        if live := self._live.pop(code, None):
            self.store.unsubscribe(code)
            live.close()


def _repeat(job: Callable[[], None], seconds: float) -> None:
    while True:
        gevent.sleep(seconds)
        job()


def _catch_up(live: LiveRoom, revision: int | None = None) -> None:
    # The room notes the outage, and catches up when it is over.
    with suppress(StoreFailure, Refusal):
        live.catch_up(revision)
