"""Wiring the parts together, and serving them on gevent.

Nothing is monkey-patched: requests wait on gevent's own locks and events, and whatever really
blocks (the database, building an index) runs on a thread.
"""

import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from flask import Flask
from gevent.pywsgi import WSGIServer

from tiletell.catalogue import Catalogue
from tiletell.rooms.directory import Directory
from tiletell.settings import Settings
from tiletell.storage.database import open_database
from tiletell.storage.store import Store
from tiletell.web.app import create_app
from tiletell.web.services import Services

UNACKNOWLEDGED_MILLISECONDS = 30_000


@contextmanager
def running_app(
    settings: Settings, catalogue: Catalogue, lan_origin: str | None = None
) -> Iterator[Flask]:
    """The app, with its database migrated and its rooms' clocks running."""
    secret_key = settings.secret_key()
    rooms = Directory(Store(open_database(settings.database_url)), catalogue.machines, secret_key)
    try:
        rooms.start()
        yield create_app(Services(catalogue, rooms, lan_origin))
    finally:
        rooms.close()


class Server(WSGIServer):
    """Give it an `application` once `init_socket` has claimed the port."""

    def __init__(self, host: str, port: int) -> None:
        super().__init__((host, port), log=None, backlog=1024)

    def handle(self, sock: Any, address: Any) -> None:
        with suppress(OSError):
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            # Otherwise a phone that lost its network looks connected for a quarter of an hour.
            if option := getattr(socket, "TCP_USER_TIMEOUT", None):
                sock.setsockopt(socket.IPPROTO_TCP, option, UNACKNOWLEDGED_MILLISECONDS)
        super().handle(sock, address)
