"""A seat's own turn: it wins, declares a kong or discards."""

from tiletell.games.claims import seats_after
from tiletell.games.classic.actions import Discard, Kong, Win
from tiletell.games.classic.reasons import Reason
from tiletell.games.classic.rules.phases import draw, end
from tiletell.games.classic.rules.scoring import Finish
from tiletell.games.classic.seats import SEATS
from tiletell.games.classic.sets import Set, is_complete
from tiletell.games.classic.state import Claims, Offer, State, Table, Turn
from tiletell.games.classic_tiles import COPIES, Tiles, in_order
from tiletell.games.protocol import Action, IllegalMove, Timeout


def take_turn(turn: Turn, action: Action) -> State:
    table, seat = turn.table, turn.seat
    match action:
        case Discard(tile):
            return Claims(table.take(seat, (tile,)), Offer(seat, tile), seats_after(seat, SEATS))
        case Timeout():
            return take_turn(turn, Discard(tile_on_timeout(turn)))
        case Kong(tile):
            return draw(_declare_kong(turn, tile), seat, replacement=True)
        case Win() if turn.drawn:
            if not may_win(turn):
                raise IllegalMove(Reason.NOT_A_WIN)
            return end(table, Finish(seat, turn.drawn, None, turn.replacement, not table.live_wall))
    raise IllegalMove(Reason.NOT_YOUR_MOVE)


def tile_on_timeout(turn: Turn) -> str:
    """The tile just drawn or, after a claim, the last in the sorted hand."""
    return turn.drawn or in_order(turn.table.holdings[turn.seat].hand)[-1]


def may_win(turn: Turn) -> bool:
    return turn.drawn is not None and is_complete(turn.table.holdings[turn.seat].hand)


def kong_tiles(turn: Turn) -> Tiles:
    """The tiles that the seat could declare a kong of now."""
    if turn.drawn is None or not turn.table.live_wall:
        return ()
    hand, sets = turn.table.holdings[turn.seat].hand, turn.table.holdings[turn.seat].sets
    pungs = {one.tile for one in sets if one.kind == "pung"}
    return in_order({tile for tile in hand if hand.count(tile) == COPIES or tile in pungs})


def _declare_kong(turn: Turn, tile: str | None) -> Table:
    table, seat = turn.table, turn.seat
    if turn.drawn is None:
        raise IllegalMove(Reason.KONG_NEEDS_DRAW)
    if not table.live_wall:
        raise IllegalMove(Reason.WALL_EMPTY)
    if tile is None or tile not in kong_tiles(turn):
        raise IllegalMove(Reason.NOT_A_KONG)
    pung, sets = Set.alike(tile, 3, exposed=True), table.holdings[seat].sets
    if pung not in sets:
        return table.declare(seat, Set.alike(tile, 4))
    grown = tuple(Set.alike(tile, 4, exposed=True) if one == pung else one for one in sets)
    return table.take(seat, (tile,)).with_holding(seat, sets=grown)
