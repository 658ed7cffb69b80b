"""Refusals, and the codes of those that rooms and the web layer raise."""

from enum import Enum


class Cause(Enum):
    """A member's name is its code. Its value is its English message, which is translated."""

    @property
    def code(self) -> str:
        return self.name.lower()


class Refusal(Exception):
    """A request that was turned down and changed nothing."""

    def __init__(self, cause: Cause, /, **details: object) -> None:
        super().__init__(cause.value.format(**details))
        self.cause = cause
        self.details = details


class Invalid(Cause):
    """The request could never succeed as written."""

    MALFORMED = "The request is malformed: {problem}"
    BAD_NAME = "A name needs 1 to {limit} visible characters."
    BAD_CHAT = "A message needs 1 to {limit} visible characters."
    BAD_CODE = "A room code is {length} letters and digits, like AB3K7."
    UNKNOWN_GAME = "This server has no game called “{game}”."
    UNKNOWN_DECK = "This dictionary has no deck “{deck}”. Its decks are: {decks}."
    SEAT_COUNT = "This game takes {least} to {most} players."
    EXACT_SEATS = "This game takes exactly {most} players."
    BOTS_WITH_COMPANIONS = "Practice is for one person. Choose bots or companions, not both."
    FIXED_IN_PRACTICE = "In practice, “{option}” is always “{value}”."
    JUDGE_UNAVAILABLE = "This server has no AI judge. Choose the table's vote."
    ALREADY_COUNTS = "The dictionary already accepts {text}."
    NOT_A_PHRASE = "Only 3 to 10 Chinese characters that sound like their tiles can be sent in."
    NO_ROUND = "No round is being played, so the only answer is “ready”."
    BROKEN_RECORD = "The record is damaged at move {number}: {fault}"
    LONG_RECORD = "A replay may have {limit} moves at most."


class NotFound(Cause):
    NO_SUCH_ROOM = "There is no room {code}. Check the code with your host."
    DAMAGED_ROOM = "Room {code} is damaged, and cannot be opened. Start a new room."
    NO_SUCH_ROUND = "Round {number} has not been played to its end."
    NO_SUCH_GALLERY = "This link leads to no table. Check that it was copied whole."
    NO_SUCH_LESSON = "There is no lesson {code}. Check the code with your teacher."
    DAMAGED_LESSON = "Lesson {code} is damaged, and cannot be opened. Make a new lesson."
    NO_SUCH_PLAYER = "That player is not in the room."


class Unauthenticated(Cause):
    """The caller has not shown that they hold a seat."""

    NO_TOKEN = "This needs a seat in the room."
    BAD_TOKEN = "That seat has been given up, or has moved to another browser."


class Removed(Cause):
    """To a program it is the same as `Unauthenticated.BAD_TOKEN`."""

    BAD_TOKEN = "The host removed you from this room."


class Forbidden(Cause):
    BAD_REJOIN_CODE = "No seat in this room has that rejoin code."
    HOST_ONLY = "Only the host can do that."
    NOT_DEALT_IN = "Only someone who is playing this round can do that."
    ONE_DEVICE = "This game is played on one device, so nobody can join it or be removed."
    PRACTICE = "This is a practice game, so nobody can join it or be removed."
    LESSON_TABLE = "This table is part of a lesson. Join with the lesson's code."
    IN_LESSON = "That cannot be done in a lesson. Ask your teacher."
    NOT_PRACTICE = "That is only for practice games of Tile & Tell."
    NO_JURY = "This game has no votes, so it has no jury."
    NO_OWN_TILES = "This game has no character tiles, so you cannot add your own."
    NOT_ONE_DEVICE = "Only a one-device game passes the device round."


class ServerFull(Cause):
    """The server has reached one of its caps."""

    TOO_MANY_ROOMS = "This server has all the rooms that it can hold. Try again in a while."
    TOO_MANY_STREAMS = "This server has all the connections that it can hold. Try again in a while."
    TOO_BUSY = "The server is busy with replays and reviews. Try again in {seconds} seconds."


class Conflict(Cause):
    """The request conflicts with the room's present state."""

    PROMPT_CLOSED = "That moment has passed: the prompt is no longer open."
    ROOM_FULL = "All {seats} seats are taken."
    JURY_FULL = "The jury is full: it has {limit} people."
    MID_ROUND = "That has to wait until the round is over."
    LESSON_PAUSED = "Your teacher has paused the game."
    NOBODY_AWAY = "A round can be ended early only while one of its players is away."
    CHAT_FULL = "You have sent {limit} messages in this ballot, which is the limit."
    REACTED_JUST_NOW = "One reaction a second is the limit."
    NO_MOVE_TO_HINT = "A hint is for a move that is open to you now."
    TOO_MANY_APPEALS = "This room has sent in {limit} phrases, which is the limit."


class HttpError(Cause):
    """What the web layer refuses by itself, rather than a room or a rule."""

    BAD_REQUEST = "The server could not read that request."
    CROSS_SITE = "A request from another site cannot use your seat."
    NOT_FOUND = "There is nothing at this address."
    METHOD_NOT_ALLOWED = "This address does not take that method."
    TOO_LARGE = "A request may be {limit} bytes at most."
    NOT_A_CHARACTER = "Give exactly one Chinese character."
    NO_SUCH_JUDGE = "This server has no judge called “{judge}”."
    NEEDS_KEY = "This judge answers only to a key that a curator has issued."
    LONG_BATCH = "A batch for this judge may have {limit} questions at most."
    IN_ENTRY = "“{entry}”: {fault}"
    IN_LINE = "“{entry}”, line {line}: {fault}"
    NOT_A_CURATOR = "You are signed out, so nothing was saved. Sign in to go on."
    STALE_FORM = "That form is out of date, or came from another site, so nothing was saved."
    WRONG_PASSWORD = "That name and password do not match."
    TOO_MANY_TRIES = "Too many tries. Wait a quarter of an hour."
    SERVER_FAULT = "Something went wrong in the server. Its log has the details."
    UNAVAILABLE = "The database is not answering. Try again."


class RateLimited(Cause):
    TOO_MANY_REQUESTS = "That is too many requests. Try again in {seconds} seconds."
    TOO_MANY_OPEN = "Too many tables are open from your network. Close some and try again."


class WrongCodes(Cause):
    """To a program it is the same as `RateLimited.TOO_MANY_REQUESTS`."""

    TOO_MANY_REQUESTS = (
        "Too many wrong codes came from your network. Check the code, and try again in a moment."
    )
