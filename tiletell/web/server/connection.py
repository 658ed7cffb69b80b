"""A client's socket. It knows how long it has waited for the client, and when the client left."""

import socket
import time
from collections.abc import Callable
from contextlib import suppress
from io import RawIOBase
from typing import Any

import gevent

SILENT_SECONDS = 75
"""For a request's head, or for the next `PROGRESS_BYTES` of a body or a reply."""
PROGRESS_BYTES = 16 * 1024
UNACKNOWLEDGED_MILLISECONDS = 30_000


class Connection(RawIOBase):
    def __init__(self, sock: Any, silent_seconds: float) -> None:
        self._socket = sock
        self._silent_seconds = silent_seconds
        self.is_waiting = False
        """For the client to send or to read. A quiet stream waits for its room instead."""
        self.renew_deadline()
        with suppress(OSError):
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            # Otherwise a phone that lost its network looks connected for a quarter of an hour.
            if option := getattr(socket, "TCP_USER_TIMEOUT", None):
                sock.setsockopt(socket.IPPROTO_TCP, option, UNACKNOWLEDGED_MILLISECONDS)

    def renew_deadline(self) -> None:
        self.deadline = time.monotonic() + self._silent_seconds
        self._received = 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self.is_waiting = True
        try:
            count: int = self._socket.recv_into(buffer)
        finally:
            self.is_waiting = False
        self._received += count
        if self._received >= PROGRESS_BYTES:
            self.renew_deadline()
        return count

    def sendall(self, data: bytes | bytearray) -> None:
        unsent = memoryview(data)
        self.is_waiting = True
        try:
            while unsent:
                self.renew_deadline()
                unsent = unsent[self._socket.send(unsent) :]
        finally:
            self.is_waiting = False

    def on_hang_up(self, callback: Callable[[], None]) -> Callable[[], None]:
        """Gives the function that cancels it, which must be called before the next read."""

        def watch() -> None:
            with suppress(OSError):
                if self._socket.recv(1, socket.MSG_PEEK):
                    return  # It is the client's next request.
            callback()

        return gevent.spawn(watch).kill

    def cut_off(self) -> None:
        """The read or the write that is waiting raises OSError."""
        self._socket.close()

    def close(self) -> None:
        self.cut_off()
        super().close()
