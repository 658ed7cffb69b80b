"""Following the lesson's plan: who sits where, with which options, and when to deal."""

from typing import TypeVar

from msgspec.structs import replace

from tiletell.games.protocol import Abandon, AnyGame
from tiletell.rooms.engine.lesson.plan import LessonTable, SeatedPupil, TablePlan
from tiletell.rooms.engine.party import matches
from tiletell.rooms.engine.play import Change, make_move
from tiletell.rooms.engine.room import BestLine, DealtPlayer, Member, Placing, Room
from tiletell.rooms.engine.seating import BOT_NAMES
from tiletell.rooms.engine.validation import read_as, read_name

NamedT = TypeVar("NamedT", DealtPlayer, BestLine, Placing)


def arrange(room: Room, game: AnyGame, plan: TablePlan) -> Change:
    """A round that must end is ended first, with its own players. The plan is then sent again."""
    old = room.lesson.plan if room.lesson else None
    if old and plan.revision <= old.revision:
        return Change(room)
    is_new_match = old is None or plan.match != old.match
    if room.playing and (is_new_match or plan.status == "ended" or not any(plan.seats)):
        return make_move(room, game, room.members[0], Abandon(by_teacher=True))
    lesson = replace(room.lesson, plan=plan) if room.lesson else LessonTable(plan)
    room = replace(room, kind="lesson", lesson=lesson, dictionary=plan.dictionary)
    room = _seat(replace(room, match=None) if is_new_match else room, plan)
    if old and plan.deals > old.deals and not room.playing:
        room = room.with_members(lambda member: replace(member, ready=True))
    return Change(room)


def between_rounds(room: Room, game: AnyGame) -> Room:
    """Take up the plan's options, which may have made the match longer or shorter."""
    if room.lesson is None or room.playing:
        return room
    plan = room.lesson.plan
    room = replace(room, options=read_as(game.options_type, plan.options))
    if (match := room.match) is None:
        return room
    if (rounds := max(game.match_length(room.options) or 0, match.round)) == match.rounds:
        return room
    match = replace(match, rounds=rounds, podium=())
    return matches.end_round(replace(room, match=match), game)


def _seat(room: Room, plan: TablePlan) -> Room:
    """A seat keeps its member and its tiles, whoever plays it."""
    empty = (Member(seat + 1, "", "bot", None) for seat in range(len(plan.seats)))
    names = [pupil.name for pupil in plan.seats if pupil]
    members = []
    for member, pupil in zip(room.members or empty, plan.seats, strict=True):
        if member.pupil != (pupil.id if pupil else None):
            member = replace(member, score=0, ready=False, prompt=None, stopped_clock=None)
        members.append(_with_pupil(member, pupil) if pupil else _with_bot(member, plan, names))
        names.append(members[-1].name)
    return _follow_names(room, replace(room, members=tuple(members), joined=len(members)))


def _follow_names(before: Room, room: Room) -> Room:
    """A new name replaces the old in past results. A new player is only in the round under way."""
    assert room.lesson
    pairs = list(zip(before.members, room.members, strict=False))
    if pairs and all(old.name == new.name for old, new in pairs):
        return room
    seating = room.proposals, tuple(member.name for member in room.members)
    room = replace(room, lesson=replace(room.lesson, seatings=(*room.lesson.seatings, seating)))
    names = {old.name: new.name for old, new in pairs if old.pupil == new.pupil}

    def renamed(holder: NamedT) -> NamedT:
        return replace(holder, name=names.get(holder.name, holder.name))

    if room.playing:
        room = room.with_round(dealt=tuple(DealtPlayer(one.id, one.name) for one in room.members))
    elif room.round:
        room = room.with_round(dealt=tuple(map(renamed, room.round.dealt)))
    if match := room.match:
        best = renamed(match.best) if match.best else None
        podium = tuple(map(renamed, match.podium))
        room = replace(room, match=replace(match, names=(), best=best, podium=podium))
    return room


def _with_pupil(member: Member, pupil: SeatedPupil) -> Member:
    if member.token_hash != pupil.token_hash:
        member = replace(member, token_hash=pupil.token_hash, online=True, timeouts=0)
    return replace(member, kind="person", pupil=pupil.id, name=pupil.name, bot_level=None)


def _with_bot(member: Member, plan: TablePlan, taken: list[str]) -> Member:
    """Each seat's bot has a usual name, so that few change when a pupil comes or goes."""
    usual = (BOT_NAMES * 2)[(member.id - 2) % len(BOT_NAMES) :]
    name = read_name(next((one for one in usual if one not in taken), usual[0]), taken)
    member = replace(member, token_hash=None, online=True, timeouts=0)
    return replace(member, kind="bot", pupil=None, name=name, bot_level=plan.bots)
