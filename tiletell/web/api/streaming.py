"""The two ways to follow a room: a long poll, and server-sent events."""

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, suppress
from typing import TYPE_CHECKING, Any

from flask import Response
from msgspec.structs import replace

from tiletell.errors import Refusal
from tiletell.games.registry import GAMES
from tiletell.rooms.engine.views import PublicView
from tiletell.web.api.verdict_translation import with_translated_reasons
from tiletell.web.json_bodies import encoder
from tiletell.web.middleware.translation import translator
from tiletell.web.services import services

if TYPE_CHECKING:
    from tiletell.curation.editions.library import Library
    from tiletell.rooms.runtime.watchers import Watcher

HEARTBEAT_SECONDS = 10
LONG_POLL_SECONDS = 25

AnyView = PublicView[Any, Any]
Watch = Callable[[int, "Watcher"], Generator[AnyView | None]]
"""From a version and a watcher, to each newer view or None."""


def view_encoder() -> Callable[[AnyView], bytes]:
    """For this caller. It outlives the request."""
    reader, encode, library = translator(), encoder(), services().library
    return lambda seen: encode(with_translated_reasons(reader, _with_pinyin(library, seen)))


def reply_with(seen: AnyView) -> Response:
    return Response(view_encoder()(seen), mimetype="application/json")


def _with_pinyin(library: "Library", seen: AnyView) -> AnyView:
    if seen.edition is None:
        return seen
    meanings = [*GAMES[seen.game].phrases(seen.table)]
    if seen.match and seen.match.best:
        meanings.append(seen.match.best.line.meaning)
    own = "".join(one.own_tiles for one in seen.players + seen.jurors)
    if not (meanings or own):
        return seen
    compiled = library.compiled(seen.edition)
    return replace(
        seen, phrase_pinyin=compiled.phrase_pinyin(meanings), pinyin=compiled.pinyin(own)
    )


def poll(view: Callable[[], AnyView], watch: Watch, after: int) -> Response:
    with (
        services().streams.open(LONG_POLL_SECONDS) as watcher,
        closing(watch(after, watcher)) as views,
    ):
        newer = next(views)
    return reply_with(newer or view())


def stream(watch: Watch) -> Response:
    encode, until_closed = view_encoder(), ExitStack()
    watcher = until_closed.enter_context(services().streams.open(HEARTBEAT_SECONDS))

    def events() -> Iterator[bytes]:
        # A refusal here means that the seat has gone, which ends the stream.
        with suppress(Refusal), closing(watch(-1, watcher)) as views:
            for newer in views:
                yield b"data: %b\n\n" % encode(newer) if newer else b": alive\n\n"

    headers = {"X-Accel-Buffering": "no", "Cache-Control": "no-store, no-transform"}
    response = Response(events(), mimetype="text/event-stream", headers=headers)
    response.call_on_close(until_closed.close)
    return response
