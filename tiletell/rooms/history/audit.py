"""Checking a stored room against its own log."""

from collections.abc import Iterator

from msgspec import MsgspecError, json
from msgspec.structs import replace

from tiletell.errors import Refusal
from tiletell.games.protocol import AnyGame
from tiletell.rooms.engine.advance import advance
from tiletell.rooms.engine.editions import BUILT_IN_EDITION, EditionSource
from tiletell.rooms.engine.room import Room
from tiletell.rooms.runtime.serialization import read_entry, restore, rows_for
from tiletell.storage.rows import (
    LogRow,
    PickRow,
    ProposalRow,
    RoomRow,
    RoundRow,
    Row,
    VerdictRow,
    VoteRow,
)
from tiletell.storage.store import Store


def audit(store: Store, source: EditionSource, code: str) -> list[str]:
    """What is wrong with the room. It may be in play meanwhile."""
    while row := store.room(code):
        try:
            faults = list(_faults(store, source, row))
        except (Refusal, MsgspecError) as error:
            faults = [f"its log does not replay: {error.__cause__ or error}"]
        if not faults or store.room(code, newer_than=row.revision) is None:
            return faults
    return []


def _faults(store: Store, source: EditionSource, row: RoomRow) -> Iterator[str]:
    games = source.games_and_bots(BUILT_IN_EDITION).games
    stored = restore(row, games)
    log, rounds = store.log(row.code), store.rounds(row.code)
    if [line.revision for line in log] != list(range(1, row.revision + 1)):
        yield "its log has a gap"
        return
    unopened = Room(row.code, stored.game, options=None, old_entries=stored.old_entries)
    room, expected = _replay(source, unopened, log, rounds)
    if _as_if_asked(room) != _as_if_asked(stored) or row.deadline != stored.deadline:
        yield "its log replays to another state"
    playing = stored.playing
    if playing and playing.verdict_due is None and not any(one.prompt for one in stored.everyone):
        yield "it is stuck: nobody is asked anything"

    def of_kind(kind: type[Row]) -> set[Row]:
        return {one for one in expected if isinstance(one, kind)}

    verdicts = store.verdicts(row.code)
    closed = {verdict.proposal for verdict in verdicts}
    votes = [one for one in expected if isinstance(one, VoteRow)]
    comparisons = {
        "moves": (set(log), of_kind(LogRow)),
        "rounds": ({_as_written_now(one, games[stored.game]) for one in rounds}, of_kind(RoundRow)),
        "picks": (set(store.picks(row.code)), of_kind(PickRow)),
        "proposals": (set(store.proposals(row.code)), of_kind(ProposalRow)),
        "verdicts": (set(verdicts), of_kind(VerdictRow)),
        "votes": (
            (set(store.closed_votes(row.code)), store.count_votes(row.code)),
            ({vote for vote in votes if vote.proposal in closed}, len(votes)),
        ),
    }
    for name, (found, wanted) in comparisons.items():
        if found != wanted:
            yield f"its {name} disagree with its log"


def _as_written_now(row: RoundRow, game: AnyGame) -> RoundRow:
    """An older record lacks the options that were added later."""
    return replace(row, record=json.encode(json.decode(row.record, type=game.record_type)).decode())


def _as_if_asked(room: Room) -> Room:
    """Whether practice passes for its player depends on the dictionary, which a release changes."""
    for member in room.members:
        if room.kind == "practice" and member.kind != "bot" and member.prompt:
            room = room.with_member(member.id, prompt=replace(member.prompt, due=None))
    return room


def _replay(
    source: EditionSource, room: Room, log: list[LogRow], rounds: list[RoundRow]
) -> tuple[Room, list[Row]]:
    """The room that the log gives, and every row that it would have stored."""
    editions = {row.number: row.edition for row in rounds}
    rows: list[Row] = []
    for line in log:
        edition = editions.get(room.rounds_finished + 1, BUILT_IN_EDITION)
        parts, seed = source.games_and_bots(edition), int(line.seed or 0)
        entry = read_entry(line, parts.games[room.game])
        change = advance(room, parts, entry, line.at, seed)
        rows += rows_for(room, entry, change, line.at, seed)
        room = change.room
    return room, rows
