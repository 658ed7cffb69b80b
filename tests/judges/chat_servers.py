"""A chat-completions server on loopback, with whatever quirk or failure a test gives it."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from tiletell.settings import ChatServer

KEY = "sk-0123456789abcdef"
MODEL = "referee-1"


class Reply(NamedTuple):
    status: int
    body: object
    """JSON, bytes, or an iterator of bytes to send as they come."""
    headers: tuple = ()


def says(content, finish_reason="stop", **message):
    message = {"role": "assistant", "content": content, **message}
    return Reply(200, {"choices": [{"message": message, "finish_reason": finish_reason}]})


def rules(accepted, reason="Fair enough.", **message):
    return says(json.dumps({"accepted": accepted, "reason": reason}), **message)


def fails(status, message="No.", code=None, headers=()):
    return Reply(status, {"error": {"message": message, "code": code}}, headers)


def evidence_in(request):
    return json.loads(request["messages"][-1]["content"])


class FakeChat:
    def __init__(self):
        self.requests = []
        self.authorizations = []
        self.arrived = threading.Event()
        self.gate = threading.Event()
        """Clear it to keep the judge thinking."""
        self.gate.set()
        self.script(rules(True))
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.fake = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        self.server = ChatServer(self.url, MODEL, KEY)
        self.variables = {
            "TILETELL_AI_URL": self.url,
            "TILETELL_AI_MODEL": MODEL,
            "TILETELL_AI_KEY": KEY,
        }

    def script(self, *replies):
        """The last one repeats. A function gets the request, and gives the reply."""
        self._replies = list(replies)

    def reply_to(self, request):
        self.requests.append(request)
        self.arrived.set()
        self.gate.wait()
        reply = self._replies.pop(0) if len(self._replies) > 1 else self._replies[0]
        return reply(request) if callable(reply) else reply

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.gate.set()
        self._http.shutdown()
        self._http.server_close()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        fake = self.server.fake
        fake.authorizations.append(self.headers["Authorization"])
        known = self.path == "/v1/chat/completions"
        status, body, headers = fake.reply_to(request) if known else fails(404)
        if isinstance(body, dict):
            body = json.dumps(body).encode()
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in headers:
                self.send_header(name, value)
            self.end_headers()
            for chunk in [body] if isinstance(body, bytes) else body:
                self.wfile.write(chunk)

    def log_message(self, *_):
        pass
