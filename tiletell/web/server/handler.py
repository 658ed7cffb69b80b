"""gevent's handler of requests, with a faster parser and one write for a reply.

It logs no request, not even a malformed one: an address may hold a curator's invitation.
"""

import string
from typing import Any
from urllib.parse import quote, unquote
from wsgiref.types import WSGIEnvironment

from gevent.pywsgi import Input, WSGIHandler
from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser

from tiletell.web.server.connection import Connection

ON_HANG_UP = "tiletell.on_hang_up"
"""In a request's environment: `Connection.on_hang_up`."""
MAX_HEAD_BYTES = 64 * 1024
MAX_HEADERS = 100


class _Head:
    """What the parser finds. `fields` has the headers under their WSGI names."""

    def __init__(self) -> None:
        self.target = ""
        self.fields: dict[str, str] = {}
        self.version: str | None = None
        """None until the head is complete."""
        self.keeps_alive = False
        self.parser = HttpRequestParser(self)

    def on_url(self, url: bytes) -> None:
        self.target += url.decode()

    def on_header(self, name: bytes, value: bytes) -> None:
        if b"_" in name:
            return  # It could pose as a header that a proxy sets, such as X-Forwarded-For.
        key, text = "HTTP_" + name.decode().upper().replace("-", "_"), value.decode("latin-1")
        if key in self.fields:
            text = self.fields[key] + ("; " if key == "HTTP_COOKIE" else ",") + text
        self.fields[key] = text.rstrip(" \t")

    def on_headers_complete(self) -> None:
        self.version = f"HTTP/{self.parser.get_http_version()}"
        self.keeps_alive = self.parser.should_keep_alive()


class Handler(WSGIHandler):
    # At run time, these differ from gevent's declared types.
    socket: Connection  # type: ignore[assignment]
    status: bytes  # type: ignore[assignment]
    response_headers: list[tuple[bytes, bytes]]  # type: ignore[assignment]

    def read_requestline(self) -> str:
        self.socket.renew_deadline()
        return super().read_requestline()

    def read_request(self, raw_requestline: str) -> Any:
        """False if it is malformed, which gets a 400."""
        self._head = head = _Head()
        try:
            head.parser.feed_data(self._read_head(raw_requestline))
        except HttpParserUpgrade:
            pass  # An offer of HTTP/2 or of a WebSocket is ignored.
        except (HttpParserError, OSError):
            return False
        self.command, self.request_version = head.parser.get_method().decode(), head.version
        self.close_connection = not head.keeps_alive
        del head.parser  # They refer to each other, so only the collector would free them.
        coding = head.fields.get("HTTP_TRANSFER_ENCODING", "chunked").lower()
        return head.version in ("HTTP/1.1", "HTTP/1.0") and coding == "chunked"

    def _read_head(self, request_line: str) -> bytes:
        """The parser is strict, but people end lines with LF, and curl sends Chinese as typed."""
        if not request_line.isascii():
            request_line = quote(request_line, safe=string.printable, encoding="latin-1")
        head = request_line.encode()
        for _ in range(MAX_HEADERS + 1):
            head += (line := self.rfile.readline(MAX_HEAD_BYTES - len(head)))
            if line in (b"\r\n", b"\n", b""):
                break
        self.socket.renew_deadline()  # For the body.
        return head.replace(b"\r\n", b"\n").replace(b"\n", b"\r\n")

    def get_environ(self) -> WSGIEnvironment:
        fields, (path, _, query) = self._head.fields, self._head.target.partition("?")
        length = fields.pop("HTTP_CONTENT_LENGTH", "")
        expects = self.socket if fields.get("HTTP_EXPECT") == "100-continue" else None
        is_chunked = "HTTP_TRANSFER_ENCODING" in fields
        self.wsgi_input = Input(self.rfile, int(length or 0), expects, is_chunked)  # type: ignore[arg-type]
        return {
            **self.server.environ,
            "REQUEST_METHOD": self.command,
            "PATH_INFO": unquote(path, "latin-1"),
            "QUERY_STRING": query,
            "CONTENT_TYPE": fields.pop("HTTP_CONTENT_TYPE", ""),
            "CONTENT_LENGTH": length,
            "SERVER_PROTOCOL": self.request_version,
            "REMOTE_ADDR": self.client_address[0],
            "wsgi.input": self.wsgi_input,
            "wsgi.input_terminated": True,
            ON_HANG_UP: self.socket.on_hang_up,
            **fields,
        }

    def write(self, data: bytes) -> None:
        head = b""
        if not self.headers_sent:
            self.headers_sent = True
            self.finalize_headers()
            lines = b"".join([b"%b: %b\r\n" % header for header in self.response_headers])
            head = b"HTTP/1.1 %b\r\n%b\r\n" % (self.status, lines)
        if data and self.response_use_chunked:
            data = b"%x\r\n%b\r\n" % (len(data), data)
        self.response_length += len(head) + len(data)
        self.socket.sendall(head + data)

    def handle_error(self, t: Any, v: BaseException | None, tb: Any) -> None:
        """A client that leaves or falls silent is no fault of the server's."""
        if isinstance(v, OSError):
            self.close_connection = True
        else:
            super().handle_error(t, v, tb)

    def log_request(self) -> None:
        pass

    def log_error(self, msg: str, *args: object) -> None:
        pass
