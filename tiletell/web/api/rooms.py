"""Opening and joining a room, following it, and playing in it."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

from flask import Blueprint, Response
from msgspec import Meta, Struct

from tiletell.errors import Refusal
from tiletell.games.protocol import Action, AnyGame, Level
from tiletell.rooms.engine.commands import Command
from tiletell.rooms.engine.editions import STANDARD_DICTIONARY
from tiletell.rooms.engine.prompts import Ready
from tiletell.rooms.engine.validation import MAX_NAME, read_action, read_as
from tiletell.rooms.engine.views import View
from tiletell.rooms.history.ledger import Ledger, LedgerRuling, read_ledger, read_round
from tiletell.rooms.runtime.credentials import Admission
from tiletell.rooms.runtime.stored_room import StoredRoom
from tiletell.storage.threads import on_thread
from tiletell.web.api.openapi import RECORD, PerGame, documented
from tiletell.web.api.streaming import poll, reply_with, stream
from tiletell.web.api.verdict_translation import with_translated_reasons
from tiletell.web.json_bodies import query_number, read_body, read_json, reply
from tiletell.web.middleware.security import keep_seat, presented_token_hash
from tiletell.web.middleware.translation import translator
from tiletell.web.services import services

if TYPE_CHECKING:
    from tiletell.rooms.runtime.live_room import LiveRoom

blueprint = Blueprint("rooms", __name__)

VIEW = PerGame.of(View)
ACTION = PerGame(lambda game: game.action_type | Ready)
Name = Annotated[str, Meta(description=f"1 to {MAX_NAME} characters.")]


class NewRoom(Struct):
    """`name` is the host's. `companions` share the host's device, and so the host's token.

    With enough `bots` to play, the room is practice. With fewer, friends take the other seats.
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
@documented(Admission, NewRoom, status=201)
def create() -> Response:
    """Open a room, and take its first seat."""
    body = read_body(NewRoom)
    names = [body.name, *body.companions]
    return _admit(
        services().rooms.create(body.game, names, body.options, body.bots, body.dictionary)
    )


@blueprint.post("/rooms/<code>/seats")
@documented(Admission, NewSeat, status=201)
def join(code: str) -> Response:
    """Take a seat. In mid-round, you watch until the next deal."""
    rooms = services().rooms
    return _admit(rooms.join(rooms.find(code), read_body(NewSeat).name))


@blueprint.post("/rooms/<code>/jurors")
@documented(Admission, NewSeat, status=201)
def join_jury(code: str) -> Response:
    """Join with no seat. A juror sees what an onlooker sees, and votes, chats and picks."""
    rooms = services().rooms
    return _admit(rooms.join_jury(rooms.find(code), read_body(NewSeat).name))


@blueprint.post("/rooms/<code>/rejoin")
@documented(Admission, RejoinCode, status=201)
def rejoin(code: str) -> Response:
    """Get a seat back with its rejoin code. Its old token stops working."""
    rooms = services().rooms
    return _admit(rooms.rejoin(rooms.find(code), read_body(RejoinCode).rejoin_code))


@blueprint.get("/rooms/<code>/rejoin")
@documented(RejoinCode, auth="seat")
def rejoin_code(code: str) -> Response:
    """Your seat's private rejoin code."""
    live, token_hash = seated_room(code)
    return reply(RejoinCode(services().rooms.rejoin_code(live, live.admit(token_hash))))


@blueprint.get("/rooms/<code>")
@documented(VIEW, auth="seat", query=("after", "peek"))
def view(code: str) -> Response:
    """Your view. With `after`, wait up to 25 seconds for a newer version.

    With `peek=1` it comes at once, and does not count as being at the table.
    """
    if query_number("peek"):
        return reply_with(services().rooms.find(code).view(presented_token_hash()))
    if (after := query_number("after")) is None:
        live, token_hash = seated_room(code)
        return reply_with(live.view(token_hash))
    live, token_hash = _room_to_poll(code)
    return poll(partial(live.view, token_hash), partial(live.watch, token_hash), after)


@blueprint.get("/rooms/<code>/events")
@documented(str, media_type="text/event-stream", auth="seat")
def events(code: str) -> Response:
    """Server-sent events. Each `data` is a view, the first at once; comments are heartbeats."""
    live, token_hash = seated_room(code)
    return stream(partial(live.watch, token_hash))


@blueprint.post("/rooms/<code>/actions")
@documented(VIEW, ACTION, Prompted, auth="seat")
def act(code: str) -> Response:
    """Answer a prompt. The reply comes once the move is stored."""
    live, token_hash = seated_room(code)
    live.answer(token_hash, *read_answer(live.game, read_json()))
    return reply_with(live.view(token_hash))


@blueprint.post("/rooms/<code>/commands")
@documented(VIEW, Command, auth="seat", may_be_empty=True)
def command(code: str) -> Response:
    """Ask something of the room itself. Giving up your own seat answers 204."""
    live, token_hash = seated_room(code)
    live.command(token_hash, read_as(Command, read_json()))
    if all(member.token_hash != token_hash for member in live.room.everyone):
        return Response(status=204)
    return reply_with(live.view(token_hash))


@blueprint.get("/rooms/<code>/ledger")
@documented(Ledger, auth="seat")
def ledger(code: str) -> Response:
    """The room's closed rulings and revealed picks, oldest first."""
    live, _ = seated_room(code)
    found = read_ledger(services().rooms.store, live.room)
    translated = [with_translated_reasons(translator(), ruling) for ruling in found.rulings]
    return reply(Ledger(translated, found.picks, pinyin_of(live, found.rulings)))


@blueprint.get("/rooms/<code>/rounds/<int:number>")
@documented(RECORD, auth="seat")
def record(code: str, number: int) -> Response:
    """The record of a finished round, counted from 1."""
    live, _ = seated_room(code)
    return reply(read_round(services().rooms.store, live.room, number).record)


def seated_room(code: str) -> "tuple[LiveRoom, str]":
    """The room, and the hash of a token that holds a seat in it."""
    live = services().rooms.find(code)
    token_hash = presented_token_hash()
    live.admit(token_hash)
    return live, token_hash


def _room_to_poll(code: str) -> "tuple[LiveRoom, str]":
    """It need not ask the database: another process's change will wake the poll."""
    if live := services().rooms.in_memory(code):
        with suppress(Refusal):
            token_hash = presented_token_hash()
            live.admit(token_hash)
            return live, token_hash
    return seated_room(code)


def read_answer(game: AnyGame, body: Any) -> tuple[str, Action]:
    """The prompt's id, and the action."""
    return str(read_as(Prompted, body).prompt), read_action(game, body)


def pinyin_of(live: StoredRoom, rulings: Iterable[LedgerRuling]) -> dict[str, str]:
    meanings = [part.meaning for ruling in rulings for part in ruling.parts]
    return on_thread(services().library.compiled(live.edition).phrase_pinyin, meanings)


def _admit(admission: Admission) -> Response:
    response = reply(admission, 201)
    keep_seat(response, admission.code, admission.token)
    return response
