"""A pupil's way into a lesson. The table itself is a room like any other."""

from contextlib import suppress

from flask import Blueprint, Response
from msgspec import Struct

from tiletell.errors import Refusal
from tiletell.lessons.lesson import Lesson
from tiletell.rooms.runtime.credentials import hash_token
from tiletell.web.api.openapi import documented
from tiletell.web.api.rooms import Name
from tiletell.web.json_bodies import read_body, reply
from tiletell.web.middleware.security import keep_seat, presented_token, presented_token_hash
from tiletell.web.services import services

blueprint = Blueprint("lessons", __name__)


class NewPupil(Struct):
    """With `returning`, it asks for the seat of the pupil who has this name on another device."""

    name: Name
    returning: bool = False


class Enrolment(Struct):
    """The token is shown this once. It also holds the pupil's seat in each of their rooms."""

    code: str
    token: str


class PupilPlace(Struct):
    """`room` is null until the old device falls silent, or the teacher allows the change."""

    room: str | None


@blueprint.post("/lessons/<code>/pupils")
@documented(Enrolment, NewPupil, status=201)
def join(code: str) -> Response:
    """Join a lesson, and get a seat. With a removed pupil's token, ask the teacher to come back."""
    lessons, body = services().lessons, read_body(NewPupil)
    lesson = lessons.find(code)
    code, removed = lesson.code, _name_if_removed(lesson)
    token = lessons.join(code, removed or body.name, body.returning or bool(removed))
    response = reply(Enrolment(code, token), 201)
    keep_seat(response, code, token, "lessons.place")
    return response


@blueprint.get("/lessons/<code>")
@documented(PupilPlace, auth="seat")
def place(code: str) -> Response:
    """Your room. Ask again when it refuses your token, since the teacher may have moved you."""
    lessons = services().lessons
    lesson, token = lessons.find(code), presented_token()
    room = lessons.room_for(lesson, hash_token(token))
    response = reply(PupilPlace(room))
    if room:
        keep_seat(response, room, token)
    return response


def _name_if_removed(lesson: Lesson) -> str | None:
    with suppress(Refusal):  # A newcomer has no token.
        token_hash = presented_token_hash()
        for pupil in lesson.pupils:
            if pupil.removed and token_hash in (pupil.token_hash, pupil.asking_hash):
                return pupil.name
    return None
