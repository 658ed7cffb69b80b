"""After a win: every other seat may lay one more phrase, in secret. Each is then judged."""

from msgspec.structs import replace

from tiletell.games.claims import Pass
from tiletell.games.protocol import Action, IllegalMove, Step, Timeout
from tiletell.games.word.actions import Lay
from tiletell.games.word.reasons import Reason
from tiletell.games.word.rules.best_line import end_play
from tiletell.games.word.rules.meanings import ReadingLookup
from tiletell.games.word.rules.phases import open_ruling
from tiletell.games.word.rules.proposals import ProposalBuilder
from tiletell.games.word.state import AtLastCall, LastCall, Over, Proposal, State, Table, Won


def after_win(table: Table, won: Won) -> State:
    win, options = won.decision.proposal, table.options
    if options.ending == "last_call":
        return LastCall(replace(table, won=won), table.seats_after(win.seat))
    if options.best_line:
        return end_play(replace(table, won=won))
    return Over(table, win, won.self_drawn)


def answer_last_call(
    call: LastCall, seat: int, action: Action, readings: ReadingLookup
) -> Step[State]:
    table, lays = call.table, call.lays
    if isinstance(action, Lay):
        lays += (ProposalBuilder(table, seat, readings).last_call(action),)
    elif not isinstance(action, Pass | Timeout):
        raise IllegalMove(Reason.NOT_YOUR_MOVE)
    if waiting := tuple(other for other in call.waiting if other != seat):
        return Step(LastCall(table, waiting, lays))
    assert table.won
    order = table.seats_after(table.won.decision.proposal.seat)
    return judge_next(table, tuple(sorted(lays, key=lambda lay: order.index(lay.seat))))


def judge_next(table: Table, lays: tuple[Proposal, ...]) -> Step[State]:
    return open_ruling(table, lays[0], AtLastCall(lays[1:])) if lays else Step(end_play(table))
