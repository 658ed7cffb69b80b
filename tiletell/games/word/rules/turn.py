"""A seat's own turn: it may lay, gang or win until a proposal is rejected, and then discards."""

from tiletell.games.protocol import Action, IllegalMove, Step, Timeout
from tiletell.games.word.actions import Discard, Gang, Lay, Win
from tiletell.games.word.reasons import Reason
from tiletell.games.word.rules.meanings import ReadingLookup
from tiletell.games.word.rules.phases import draw_replacement, open_claims, open_ruling
from tiletell.games.word.rules.proposals import ProposalBuilder
from tiletell.games.word.state import Offer, OwnTurn, Proposal, State, Table, Turn
from tiletell.games.word.tiles import Group, check_may_match, check_remainder


def play_turn(turn: Turn, action: Action, readings: ReadingLookup) -> Step[State]:
    table, seat = turn.table, turn.seat
    builder = ProposalBuilder(table, seat, readings)
    match action:
        case Discard(tile):
            return Step(open_claims(table, Offer(seat, tile)))
        case Timeout():
            return Step(open_claims(table, Offer(seat, tile_on_timeout(turn))))
        case Lay() | Win():
            if turn.rejected and not (
                action.anyway and _was_rejected(builder.build(action), table)
            ):
                raise IllegalMove(Reason.MUST_DISCARD)
            return open_ruling(table, builder.build(action), OwnTurn(turn.drawn))
        case Gang() if turn.rejected:
            raise IllegalMove(Reason.MUST_DISCARD)
        case Gang(tile) if tile:
            return Step(declare_gang(table, seat, tile))
    raise IllegalMove(Reason.NOT_YOUR_MOVE)


def _was_rejected(proposal: Proposal, table: Table) -> bool:
    """After a rejection, only that same proposal may be sent again, to count anyway."""
    return table.decision is not None and table.decision.proposal.parts == proposal.parts


def tile_on_timeout(turn: Turn) -> str:
    hand = turn.table.hands[turn.seat]
    return turn.drawn if turn.drawn and turn.drawn in hand else hand[-1]


def declare_gang(table: Table, seat: int, tile: str) -> State:
    """Use four tiles from the hand, or add one to a peng. Others may claim that one to win."""
    check_may_match(tile)
    if Group.peng(tile) in table.groups[seat]:
        claims = open_claims(table, Offer(seat, tile, upgrade=True))
        check_replacement(claims.table, seat)
        return claims
    table = table.lay(seat, Group.gang(tile))
    check_replacement(table, seat)
    return draw_replacement(table, seat)


def check_replacement(table: Table, seat: int) -> None:
    """A gang needs a replacement tile, which counts towards the tiles left in the hand."""
    if not table.wall:
        raise IllegalMove(Reason.WALL_EMPTY)
    check_remainder(len(table.hands[seat]) + 1)
