"""A match: a set number of rounds, which ends on a podium."""

from collections import Counter

from msgspec.structs import replace

from tiletell.games.protocol import AnyGame
from tiletell.rooms.engine.party.jury import rounds_in_a_rotation
from tiletell.rooms.engine.room import BestLine, Match, Placing, Room

MOST_EXTRA_ROUNDS = 3


def begin_round(room: Room, game: AnyGame) -> Room:
    """Every total starts from zero when a match begins, and after one has ended."""
    rounds, match = _length(room, game), room.match
    if match and not match.podium:
        number = match.round + 1
        going_on = replace(match, round=number, rounds=max(number, rounds)) if rounds else None
        return replace(room, match=going_on)
    if not (match or rounds):
        return room
    room = room.with_members(lambda member: replace(member, score=0))
    return replace(room, match=Match(1, rounds) if rounds else None, scores_left_behind={})


def _length(room: Room, game: AnyGame) -> int | None:
    """With rotating seats a match is made longer, if a few more rounds give equal turns."""
    rounds = game.match_length(room.options)
    if rounds is None:
        return None
    missing = -rounds % rounds_in_a_rotation(room, game)
    return rounds + missing if missing <= MOST_EXTRA_ROUNDS else rounds


def end_round(room: Room, game: AnyGame) -> Room:
    match, ended = room.match, room.round
    if not (match and ended):
        return room
    names = tuple(dict.fromkeys((*match.names, *(who.name for who in ended.dealt))))
    bests = [match.best] if match.best else []
    if found := game.best_line(ended.state):
        line, picks = found
        bests.append(BestLine(ended.dealt[line.seat].name, line, picks))
    best = max(bests, key=lambda one: (one.picks, len(one.line.tiles)), default=None)
    podium = _podium(room, names) if match.round == match.rounds else ()
    return replace(room, match=replace(match, names=names, best=best, podium=podium))


def _podium(room: Room, names: tuple[str, ...]) -> tuple[Placing, ...]:
    totals = Counter(room.scores_left_behind)
    for member in room.everyone:
        totals[member.name] += member.score
    placings = (
        Placing(1 + sum(totals[other] > totals[name] for other in names), name, totals[name])
        for name in names
    )
    return tuple(sorted(placings, key=lambda placing: placing.place))
