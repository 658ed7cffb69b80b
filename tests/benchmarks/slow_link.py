"""A relay on loopback that delays every byte, as a distant network does.

Chromium's own latency setting does not delay a stream that is already open.
"""

import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from urllib.parse import urlsplit


@contextmanager
def slow_link(url, round_trip):
    """Gives another address for the server at `url`. `round_trip` is in seconds."""
    server = urlsplit(url)

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            with socket.create_connection((server.hostname, server.port)) as far_end:
                replies = _start(_carry, far_end, self.request, round_trip / 2)
                _carry(self.request, far_end, round_trip / 2)
                replies.join()

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        _start(relay.serve_forever)
        try:
            yield f"http://127.0.0.1:{relay.server_address[1]}"
        finally:
            relay.shutdown()


def _carry(source, target, delay):
    chunks = SimpleQueue()
    _start(_receive, source, chunks, delay)
    with suppress(OSError):
        target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        for due, chunk in iter(chunks.get, None):
            time.sleep(max(0, due - time.monotonic()))
            target.sendall(chunk)
        target.shutdown(socket.SHUT_WR)


def _receive(source, chunks, delay):
    with suppress(OSError):
        while chunk := source.recv(65536):
            chunks.put((time.monotonic() + delay, chunk))
    chunks.put(None)


def _start(function, *arguments):
    thread = threading.Thread(target=function, args=arguments, daemon=True)
    thread.start()
    return thread
