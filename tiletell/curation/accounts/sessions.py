"""Curators' sessions. Each is a database row, so signing out also ends copies of its cookie."""

from collections.abc import Callable
from dataclasses import dataclass

from tiletell.rooms.runtime.credentials import hash_token, new_token
from tiletell.settings import DAY
from tiletell.storage.curation import CurationStore
from tiletell.storage.rows import CuratorRow, SessionRow

SESSION_SECONDS = 30 * DAY


@dataclass(frozen=True)
class Sessions:
    store: CurationStore
    now: Callable[[], float]

    def begin(self, curator: CuratorRow) -> str:
        """Returns the token for the cookie."""
        token = new_token()
        row = SessionRow(hash_token(token), curator.name, _password_mark(curator), self.now())
        self.store.add_session(row, expired_before=self.now() - SESSION_SECONDS)
        return token

    def curator(self, token: str) -> CuratorRow | None:
        """None once the session has ended or expired, or the curator's password has changed."""
        session = self.store.session(hash_token(token))
        if session is None or self.now() - session.at > SESSION_SECONDS:
            return None
        signed_in_as = (session.curator, session.password_mark)
        rows = self.store.curators()
        return next((row for row in rows if (row.name, _password_mark(row)) == signed_in_as), None)

    def end(self, token: str) -> None:
        self.store.remove_session(hash_token(token))


def _password_mark(curator: CuratorRow) -> str:
    return hash_token(str(curator.password_hash))
