"""The room routes. Each docstring is the route's description in `openapi.json`."""

from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Annotated, Any

from flask import Blueprint, Response, request
from msgspec import Meta, Struct, json

from tiletell.games.protocol import Level
from tiletell.refusals import Refusal
from tiletell.rooms.causes import Invalid
from tiletell.rooms.commands import Command
from tiletell.rooms.directory import Admission
from tiletell.rooms.history import Ledger, read_ledger, read_record
from tiletell.rooms.live import LiveRoom
from tiletell.rooms.reading import read_as
from tiletell.rooms.room import STANDARD_DICTIONARY
from tiletell.rooms.speech import MAX_NAME
from tiletell.rooms.views import View
from tiletell.web.bodies import read_body, read_json, reply
from tiletell.web.languages import page_messages
from tiletell.web.reasons import with_reasons_in
from tiletell.web.security import keep_seat, presented_token_hash
from tiletell.web.services import services

HEARTBEAT_SECONDS = 10
LONG_POLL_SECONDS = 25

blueprint = Blueprint("rooms", __name__)

Name = Annotated[str, Meta(description=f"1 to {MAX_NAME} characters.")]


class NewRoom(Struct):
    """`name` is the host's. `companions` share the host's device, and so the host's token.

    With `bots`, the room is practice.
    """

    name: Name
    game: str = "word"
    options: dict[str, Any] = {}
    companions: list[Name] = []
    bots: list[Level] = []
    dictionary: str = STANDARD_DICTIONARY


class NewSeat(Struct):
    name: Name


class RejoinCode(Struct):
    rejoin_code: str


class Prompted(Struct):
    prompt: Annotated[str, Meta(max_length=40)] | int


@blueprint.post("/rooms")
def create() -> Response:
    """Open a room, and take its first seat."""
    body = read_body(NewRoom)
    names = [body.name, *body.companions]
    return _admit(
        services().rooms.create(body.game, names, body.options, body.bots, body.dictionary)
    )


@blueprint.post("/rooms/<code>/seats")
def join(code: str) -> Response:
    """Take a seat. In mid-round, you watch until the next deal."""
    rooms = services().rooms
    return _admit(rooms.join(rooms.find(code), read_body(NewSeat).name))


@blueprint.post("/rooms/<code>/rejoin")
def rejoin(code: str) -> Response:
    """Get a seat back with its rejoin code. Its old token stops working."""
    rooms = services().rooms
    return _admit(rooms.rejoin(rooms.find(code), read_body(RejoinCode).rejoin_code))


@blueprint.get("/rooms/<code>/rejoin")
def rejoin_code(code: str) -> Response:
    """Your seat's private rejoin code."""
    live, token_hash = enter(code)
    return reply(RejoinCode(services().rooms.rejoin_code(live, live.admit(token_hash))))


@blueprint.get("/rooms/<code>")
def view(code: str) -> Response:
    """Your view. With `after`, wait up to 25 seconds for a newer version."""
    live, token_hash = enter(code)
    if "after" not in request.args:
        return _reply_with(live.view(token_hash))
    after = request.args.get("after", type=int)
    if after is None:
        raise Refusal(Invalid.MALFORMED, problem="Expected `int` - at `after`")
    with closing(live.watch(token_hash, after, LONG_POLL_SECONDS)) as views:
        newer = next(views)
    return _reply_with(newer or live.view(token_hash))


@blueprint.get("/rooms/<code>/events")
def events(code: str) -> Response:
    """Server-sent events. Each `data` is a view, the first at once; comments are heartbeats."""
    live, token_hash = enter(code)

    messages = page_messages()

    def stream() -> Iterator[bytes]:
        # A refusal here means that the seat has gone, which ends the stream.
        with suppress(Refusal), closing(live.watch(token_hash, -1, HEARTBEAT_SECONDS)) as views:
            for newer in views:
                data = newer and json.encode(with_reasons_in(messages, newer))
                yield b"data: %b\n\n" % data if data else b": alive\n\n"

    headers = {"X-Accel-Buffering": "no", "Cache-Control": "no-store, no-transform"}
    return Response(stream(), mimetype="text/event-stream", headers=headers)


@blueprint.post("/rooms/<code>/actions")
def act(code: str) -> Response:
    """Answer a prompt. The reply comes once the move is stored."""
    live, token_hash = enter(code)
    body = read_json()
    live.answer(token_hash, str(read_as(Prompted, body).prompt), body)
    return _reply_with(live.view(token_hash))


@blueprint.post("/rooms/<code>/commands")
def command(code: str) -> Response:
    """Ask something of the room itself. Giving up your own seat answers 204."""
    live, token_hash = enter(code)
    live.order(token_hash, read_as(Command, read_json()))
    if all(member.token_hash != token_hash for member in live.room.members):
        return Response(status=204)
    return _reply_with(live.view(token_hash))


@blueprint.get("/rooms/<code>/ledger")
def ledger(code: str) -> Response:
    """The room's closed rulings, oldest first."""
    live, _ = enter(code)
    rulings = read_ledger(services().rooms.store, live.room.code).rulings
    return reply(Ledger([with_reasons_in(page_messages(), ruling) for ruling in rulings]))


@blueprint.get("/rooms/<code>/rounds/<int:number>")
def record(code: str, number: int) -> Response:
    """The record of a finished round, counted from 1."""
    live, _ = enter(code)
    return reply(read_record(services().rooms.store, live.room, number))


def enter(code: str) -> tuple[LiveRoom, str]:
    """The room, and the hash of a token that holds a seat in it."""
    live = services().rooms.find(code)
    token_hash = presented_token_hash()
    live.admit(token_hash)
    return live, token_hash


def _reply_with(seen: View[object, Struct]) -> Response:
    return reply(with_reasons_in(page_messages(), seen))


def _admit(admission: Admission) -> Response:
    response = reply(admission, 201)
    keep_seat(response, admission.code, admission.token)
    return response
