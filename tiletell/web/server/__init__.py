"""Serving on gevent.

Nothing is monkey-patched: requests wait on gevent's own locks and events, and whatever really
blocks (the database, building an index) runs on a thread.
"""

import time
from contextlib import closing, suppress
from io import BufferedReader
from operator import attrgetter
from typing import Any

import gevent
from gevent.pywsgi import WSGIServer

from tiletell.web.server.connection import SILENT_SECONDS, Connection
from tiletell.web.server.handler import Handler


class Server(WSGIServer):
    """Give it an `application` once `init_socket` has claimed the port.

    Past `max_connections`, those that have been silent longest make room for new ones.
    """

    def __init__(
        self,
        host: str,
        port: int,
        max_connections: int = 15_000,
        silent_seconds: float = SILENT_SECONDS,
    ) -> None:
        super().__init__((host, port), backlog=1024)
        self._max_connections = max_connections
        self._silent_seconds = silent_seconds
        self._connections: set[Connection] = set()

    def start(self) -> None:
        super().start()
        gevent.spawn(self._close_silent_connections)

    def handle(self, sock: Any, address: Any) -> None:
        if len(self._connections) >= self._max_connections:
            for silent in self._waiting_for_client()[: self._max_connections // 10]:
                self._close(silent)
        with suppress(OSError), closing(Connection(sock, self._silent_seconds)) as connection:
            self._connections.add(connection)
            try:
                Handler(connection, address, self, BufferedReader(connection)).handle()  # type: ignore[arg-type, call-arg]
            finally:
                self._connections.discard(connection)

    def _close_silent_connections(self) -> None:
        """One loop for all, since a timeout on each read would slow every request."""
        while not self.closed:
            gevent.sleep(self._silent_seconds / 15)
            for connection in self._waiting_for_client():
                if connection.deadline < time.monotonic():
                    self._close(connection)

    def _waiting_for_client(self) -> list[Connection]:
        waiting = (connection for connection in self._connections if connection.is_waiting)
        return sorted(waiting, key=attrgetter("deadline"))

    def _close(self, connection: Connection) -> None:
        self._connections.discard(connection)
        connection.cut_off()
