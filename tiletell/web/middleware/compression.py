"""Compressing replies. A large one is compressed on a thread, so that no table waits for it."""

from contextvars import copy_context

from flask import Response
from flask_compress import Compress

from tiletell.storage.threads import on_thread

LARGE_BYTES = 200_000


class Compression(Compress):
    def after_request(self, response: Response | None) -> Response:
        if response is None or response.is_streamed or (response.content_length or 0) < LARGE_BYTES:
            return super().after_request(response)
        return on_thread(copy_context().run, super().after_request, response)
