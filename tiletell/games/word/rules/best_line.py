"""The end of a round: with `best_line`, everyone picks a line before it is over."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from tiletell.games.claims import Pass
from tiletell.games.events import Line, Picked
from tiletell.games.protocol import Action, IllegalMove, Step, Timeout
from tiletell.games.word.actions import Pick
from tiletell.games.word.reasons import Reason
from tiletell.games.word.rules.jury import answered_by
from tiletell.games.word.state import Over, Picking, Proposal, State, Table

FEWEST_PEOPLE = 3


def end_play(table: Table) -> State:
    """No more can be laid. Only those who have someone else's line to choose are asked."""
    is_practice = table.options.judge == "dictionary"
    if is_practice or not table.options.best_line or len(table.people) < FEWEST_PEOPLE:
        return over(table)
    owners = {line.seat for line in lines_to_pick(table)}
    pickers = tuple(seat for seat in table.people if owners - {seat})
    return Picking(table, pickers) if pickers else over(table)


def over(table: Table, picks: tuple[Picked, ...] = ()) -> Over:
    if won := table.won:
        return Over(table, won.decision.proposal, won.self_drawn, picks=picks)
    return Over(table, picks=picks)


def lines_to_pick(table: Table) -> list[Line]:
    return lines(table, table.won.decision.proposal if table.won else None)


def lines(table: Table, win: Proposal | None) -> list[Line]:
    """Every approved phrase and sentence, the longest first."""
    found = [
        Line(seat, group.tiles, group.meaning)
        for seat, groups in enumerate(table.groups)
        # A sentence's last group is only the tiles that were still in the hand.
        for group in (groups[:-1] if win and win.sentence and seat == win.seat else groups)
        if group.kind == "phrase"
    ]
    if win and win.sentence:
        found.append(Line(win.seat, win.sentence.tiles, win.sentence.meaning))
    return sorted(dict.fromkeys(found), key=lambda line: -len(line.tiles))


def pick(picking: Picking, seat: int, action: Action) -> Step[State]:
    picked: tuple[Picked, ...] = ()
    if isinstance(action, Pick):
        line = dict(enumerate(lines_to_pick(picking.table))).get(action.line)
        if line is None or line.seat == seat:
            raise IllegalMove(Reason.NO_SUCH_LINE)
        picked = (Picked(seat, line, picking.table.juror_name(seat)),)
    elif not isinstance(action, Pass | Timeout):
        raise IllegalMove(Reason.NOT_YOUR_MOVE)
    picking = replace(picking, picks=picking.picks + picked)
    return Step(stop_waiting_for(picking, answered_by(seat, action, picking.waiting)), picked)


def stop_waiting_for(picking: Picking, seats: Iterable[int]) -> State:
    done = set(seats)
    if waiting := tuple(seat for seat in picking.waiting if seat not in done):
        return replace(picking, waiting=waiting)
    return over(picking.table, picking.picks)


def best_line(ended: Over) -> tuple[Line, int] | None:
    """The most picked, or else the longest, with the number of its picks."""
    picks = Counter(one.line for one in ended.picks)
    said = [] if ended.abandoned else lines(ended.table, ended.win)
    best = max(said, key=picks.__getitem__, default=None)
    return (best, picks[best]) if best else None
