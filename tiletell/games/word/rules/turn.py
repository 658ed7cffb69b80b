"""A seat's own turn: lay, gang or win as often as that succeeds, then discard."""

from tiletell.games.protocol import Action, IllegalMove, Step, Timeout
from tiletell.games.word.actions import Discard, Gang, Lay, Win
from tiletell.games.word.reasons import Reason
from tiletell.games.word.rules.meanings import Sounds
from tiletell.games.word.rules.phases import draw_replacement, open_claims, open_ruling
from tiletell.games.word.rules.proposals import Proposer
from tiletell.games.word.state import Offer, OwnTurn, State, Table, Turn
from tiletell.games.word.tiles import Group, check_remainder


def play_turn(turn: Turn, action: Action, sounds: Sounds) -> Step[State]:
    table, seat = turn.table, turn.seat
    proposer = Proposer(table, seat, sounds)
    match action:
        case Discard(tile):
            return Step(open_claims(table, Offer(seat, tile)))
        case Timeout():
            return Step(open_claims(table, Offer(seat, tile_on_timeout(turn))))
        case Lay() | Gang() | Win() if turn.rejected:
            raise IllegalMove(Reason.MUST_DISCARD)
        case Lay():
            return open_ruling(table, proposer.phrase(action), OwnTurn(turn.drawn))
        case Win():
            return open_ruling(table, proposer.win(action), OwnTurn(turn.drawn))
        case Gang(tile) if tile:
            return Step(declare_gang(table, seat, tile))
    raise IllegalMove(Reason.NOT_YOUR_MOVE)


def tile_on_timeout(turn: Turn) -> str:
    """The tile just drawn, or any tile if that one is gone."""
    hand = turn.table.hands[turn.seat]
    return turn.drawn if turn.drawn and turn.drawn in hand else hand[-1]


def declare_gang(table: Table, seat: int, tile: str) -> State:
    """Four from the hand, or a fourth for one's own peng, which others may first win on."""
    if Group.peng(tile) in table.groups[seat]:
        claims = open_claims(table, Offer(seat, tile, upgrade=True))
        check_replacement(claims.table, seat)
        return claims
    table = table.lay(seat, Group.gang(tile))
    check_replacement(table, seat)
    return draw_replacement(table, seat)


def check_replacement(table: Table, seat: int) -> None:
    """A gang needs a replacement tile, and the hand is counted with it."""
    if not table.wall:
        raise IllegalMove(Reason.WALL_EMPTY)
    check_remainder(len(table.hands[seat]) + 1)
