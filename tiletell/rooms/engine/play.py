"""Dealing rounds, and passing moves to the game."""

from dataclasses import replace as amend
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from tiletell.errors import Conflict, Invalid, Refusal
from tiletell.games.events import Event, Proposed, Ruled
from tiletell.games.protocol import (
    Abandon,
    Action,
    AnyGame,
    JudgeDecision,
    Jury,
    Move,
    NonVoters,
    Previous,
    Refer,
    RoundSetup,
    Timeout,
)
from tiletell.rooms.engine.chat import set_ruling_open
from tiletell.rooms.engine.judging import JudgeResult
from tiletell.rooms.engine.lesson import bookkeeping
from tiletell.rooms.engine.party import jury, matches
from tiletell.rooms.engine.prompts import Ready, close_prompt
from tiletell.rooms.engine.room import DealtPlayer, Member, Room, Round
from tiletell.rooms.engine.seating import update_player


class Change(Struct, frozen=True):
    """The room after a log entry, and what else must be stored with it."""

    room: Room
    move: Move | None = None
    events: tuple[Event, ...] = ()
    record: Struct | None = None
    """The opening of the round that was dealt, if one was."""
    secret_of: int | None = None
    """The one member who may learn that anything happened."""


def answer(room: Room, game: AnyGame, member: Member, action: Action, now: float) -> Change:
    if room.is_held_by_teacher:
        raise Refusal(Conflict.LESSON_PAUSED)
    is_vote = room.playing is not None and room.playing.has_open_ruling
    played_by = member.played_by if is_vote else member.pupil
    room = update_player(room, member, timeouts=0, online=True, played_by=played_by)
    if room.playing:
        return _answer_game(room, game, member, Move(room.seat_in_round(member), action), now)
    if not isinstance(action, Ready):
        raise Refusal(Invalid.NO_ROUND)
    return Change(update_player(room, member, ready=True))


def time_out(room: Room, game: AnyGame, member: Member, now: float) -> Change:
    assert room.playing, "only the game's prompts have clocks"
    seat = room.seat_in_round(member)
    prompt = next(prompt for prompt in game.prompts(room.playing.state) if prompt.seat == seat)
    asked = member.prompt
    had_clock = asked is not None and asked.due is None and asked.clock is not None
    is_usual = prompt.optional or (prompt.secret and room.kind == "lesson")
    if had_clock and not is_usual:
        room = room.with_member(member.id, timeouts=member.timeouts + 1)
    is_marked = had_clock and not (isinstance(prompt.default, Timeout) or room.is_in_old_log)
    return _answer_game(room, game, member, Move(seat, prompt.default, is_marked), now)


def _answer_game(room: Room, game: AnyGame, member: Member, move: Move, now: float) -> Change:
    change = _apply(close_prompt(room, member, now), game, move)
    secret = member.prompt is not None and member.prompt.secret
    return replace(change, secret_of=member.id if secret else None)


def make_move(room: Room, game: AnyGame, member: Member, action: Action) -> Change:
    return _apply(room, game, Move(room.seat_in_round(member), action))


def update_voters(change: Change, game: AnyGame) -> Change:
    """Tell the game when a juror or a pupil has come or gone. An entry holds at most one move."""
    room = change.room
    if change.move or not room.playing:
        return change
    if bookkeeping.needs_roll_call(room):
        seats = bookkeeping.non_voters(room)
        return _apply(room.with_round(non_voters=seats), game, Move(None, NonVoters(seats)))
    if (present := jury.present(room)) != room.playing.jury:
        return _apply(room.with_round(jury=present), game, Move(None, Jury(present)))
    return change


def apply_judge_result(room: Room, game: AnyGame, proposal: int, result: JudgeResult) -> Change:
    """Nothing happens if the round was given up while the judge was working."""
    question = game.question(room.playing.state) if room.playing else None
    if question is None or proposal != room.proposals:
        return Change(room)
    room = room.with_round(hearing=result, verdict_due=None)
    if result.accepted is None:
        return _apply(room, game, Move(question.seat, Refer()))
    is_void = any(verdict.is_void for verdict in result.verdicts)
    self_approved = question.anyway and not (result.accepted or is_void or room.lesson)
    decision = JudgeDecision(result.accepted or self_approved, self_approved)
    return _apply(room, game, Move(None, decision))


def _apply(room: Room, game: AnyGame, move: Move) -> Change:
    assert room.playing
    step = game.apply(room.playing.state, move)
    if step.incident and not room.is_in_old_log:
        number = room.playing.incident.number + 1 if room.playing.incident else 1
        room = room.with_round(incident=replace(step.incident, number=number))
    elif isinstance(move.action, Abandon):
        room = room.with_round(incident=None)  # An earlier departure is not why the round ended.
    room = room.with_round(state=step.state)
    for event in step.events:
        if isinstance(event, Proposed):
            room = replace(set_ruling_open(room, True), proposals=room.proposals + 1)
            room = bookkeeping.note_author(room, event.seat)
        elif isinstance(event, Ruled):
            room = set_ruling_open(room, False)
            if not isinstance(move.action, JudgeDecision):
                room = _without_earlier_hearing(room)
    if (points := game.points(step.state)) is not None:
        for player, scored in zip(room.players, points, strict=True):
            room = room.with_member(player.id, score=player.score + scored)
        room = set_ruling_open(bookkeeping.note_points(room, points), False).with_round(over=True)
        room = replace(matches.end_round(room, game), paused_by=None)
    return Change(room, move, step.events)


def _without_earlier_hearing(room: Room) -> Room:
    """After a vote, a hearing that decided anything belongs to an earlier proposal."""
    hearing = room.round.hearing if room.round else None
    return room.with_round(hearing=None) if hearing and hearing.accepted is not None else room


def may_deal(room: Room, game: AnyGame) -> bool:
    present = [member for member in room.members if member.is_present_person]
    enough = len(room.members) >= game.min_seats and bool(present)
    is_lessons_first = room.lesson is not None and room.match is None
    is_ready = is_lessons_first or all(member.ready for member in present)
    return not room.playing and enough and is_ready and room.takes_another_round


def deal(room: Room, game: AnyGame, setup: RoundSetup[Any], seed: int) -> Change:
    """Those who are away sit out, unless the game or a lesson needs their seat."""
    room = jury.count_round(matches.begin_round(room, game))
    members = sorted(room.members, key=lambda member: (member.away, member.id))
    seats = max(game.min_seats, sum(not one.away or room.kind == "lesson" for one in members))
    members[:seats] = sorted(members[:seats], key=lambda member: member.id)
    last = room.round
    if last and game.min_seats == game.max_seats:
        members[:seats] = _as_they_sat(members[:seats], last, by_name=not room.is_in_old_log)
    dealt = tuple(DealtPlayer(member.id, member.name) for member in members[:seats])

    previous = Previous(last.state, [last.seat_of(who.id) for who in dealt]) if last else None
    if room.rotates and room.jurors:
        previous = None  # The deal would pass to the same few people, so it goes by lot.
    bots = tuple(seat for seat, member in enumerate(members[:seats]) if member.kind == "bot")
    non_voters = bookkeeping.non_voters(room) if room.lesson else ()
    setup = amend(
        setup,
        bots=bots if room.kind == "friends" else non_voters,
        words_to_deal=bookkeeping.words_to_deal(room),
        jury=jury.present(room),
        own_tiles="".join(member.own_tiles for member in room.everyone),
    )
    state, record = game.deal(setup, seats, seed, previous)
    fresh = tuple(replace(member, ready=False, stopped_clock=None) for member in members)
    number = last.number + 1 if last else 1
    new_round = Round(
        number, dealt, state, edition=setup.edition, jury=setup.jury, non_voters=non_voters
    )
    return Change(replace(room, members=fresh, round=new_round), record=record)


def _as_they_sat(players: list[Member], last: Round, by_name: bool) -> list[Member]:
    """Newcomers take the seats that were given up, so the order of play stays as it was.

    `by_name` gives someone who left and came back their own seat, and so their own total.
    """
    known = {player.id: player for player in players}
    if by_name:
        strangers = {player.name: player for player in players if last.seat_of(player.id) is None}
        for who in last.dealt:
            if who.id not in known and who.name in strangers:
                known[who.id] = strangers.pop(who.name)
    seated = [known.get(who.id) for who in last.dealt]
    newcomers = (player for player in players if player not in seated)
    return [player or next(newcomers) for player in seated]
