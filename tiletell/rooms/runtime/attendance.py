"""When each seat last made a request. It is kept in memory, so a restart resets every count."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from tiletell.rooms.engine.room import Member, Room

GRACE = 60
# A host who switches to a chat app to send the link must not come back to a game under way.
LOBBY_GRACE = 180


class Attendance:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._since = now()
        self._last_seen: dict[str | None, float] = {}
        self._unreported: set[str | None] = set()
        self._watching: Counter[str | None] = Counter()

    def restart_grace(self) -> None:
        """Silence during an outage does not count."""
        self._since = self._now()

    def note_request(self, token_hash: str) -> None:
        self._last_seen[token_hash] = self._now()
        self._unreported.add(token_hash)

    def expect(self, before: Room, after: Room) -> None:
        """Someone who was just given a seat has the usual time to come to it."""
        old, new = ({one.token_hash for one in room.members} for room in (before, after))
        self._last_seen |= dict.fromkeys(new - old, self._now())

    def report(self, room: Room) -> dict[int, float]:
        """For other processes: when each member was last here, by id, if not yet reported."""
        here = {token_hash: self._last_seen[token_hash] for token_hash in self._unreported}
        here |= dict.fromkeys(+self._watching, self._now())
        self._unreported.clear()
        return {one.id: here[one.token_hash] for one in room.everyone if one.token_hash in here}

    def take_report(self, room: Room, last_seen: Mapping[int, float]) -> None:
        for member in room.everyone:
            known = self._last_seen.get(member.token_hash, 0)
            self._last_seen[member.token_hash] = max(known, last_seen.get(member.id, 0))

    @contextmanager
    def watching(self, token_hash: str) -> Iterator[None]:
        """An open stream or long poll counts as being there."""
        self._watching[token_hash] += 1
        try:
            yield
        finally:
            self._watching[token_hash] -= 1
            self.note_request(token_hash)

    def gone_silent(self, room: Room) -> Member | None:
        """Someone who is still shown as online, but has been silent too long."""
        if room.kind == "practice":
            return None  # Nobody is kept waiting.
        grace = GRACE if room.round else LOBBY_GRACE
        for member in room.everyone:
            silence = self._now() - max(self._last_seen.get(member.token_hash, 0), self._since)
            listening = self._watching[member.token_hash] > 0
            if member.token_hash and member.online and not listening and silence > grace:
                return member
        return None
