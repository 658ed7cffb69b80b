"""Claims on a discard. Every opponent answers in secret, even one who can only pass."""

from msgspec.structs import replace

from tiletell.games.claims import Pass, by_rank, seats_after
from tiletell.games.classic.actions import Chow, Kong, Pung, Win
from tiletell.games.classic.distance_to_win import distance
from tiletell.games.classic.reasons import Reason
from tiletell.games.classic.rules.phases import draw, end
from tiletell.games.classic.rules.scoring import Finish
from tiletell.games.classic.seats import SEATS
from tiletell.games.classic.sets import Set, chows_with, is_complete, without
from tiletell.games.classic.state import Claim, Claims, State, Turn
from tiletell.games.classic_tiles import Tiles, in_order
from tiletell.games.protocol import Action, IllegalMove, Timeout


def answer_offer(window: Claims, seat: int, action: Action) -> State:
    claims = window.claims
    if not isinstance(action, Pass | Timeout):
        claims += (Claim(seat, _claimed_set(window, seat, action)),)
    if waiting := tuple(other for other in window.waiting if other != seat):
        return replace(window, waiting=waiting, claims=claims)

    rivals = seats_after(window.offer.seat, SEATS)
    if claims:
        return _grant(window, by_rank(claims, _rank, rivals)[0])
    return draw(add_to_discards(window).table, rivals[0])


def add_to_discards(window: Claims) -> Claims:
    table = window.table
    return replace(window, table=replace(table, discards=(*table.discards, window.offer.tile)))


def legal_claims(window: Claims, seat: int) -> tuple[str, ...]:
    hand, tile = window.table.holdings[seat].hand, window.offer.tile
    alike = _matching_copies(window, seat)
    possible = {
        "chow": bool(legal_chows(window, seat)),
        "pung": alike >= 2,
        "kong": alike >= 3,
        "win": is_complete((*hand, tile)),
    }
    return tuple(name for name, is_open in possible.items() if is_open)


def legal_chows(window: Claims, seat: int) -> list[Tiles]:
    if not window.table.live_wall or not _is_next(window, seat):
        return []
    tiles = (*window.table.holdings[seat].hand, window.offer.tile)
    return [chow for chow in chows_with(window.offer.tile) if without(tiles, chow) is not None]


def helpful_claims(window: Claims, seat: int) -> list[Tiles]:
    """The chows and the pung that would leave the seat nearer to a win than passing."""
    hand, tile = window.table.holdings[seat].hand, window.offer.tile
    pungs = [(tile,) * 3] if _matching_copies(window, seat) >= 2 else []
    rests = {taken: without((*hand, tile), taken) for taken in legal_chows(window, seat) + pungs}
    return [taken for taken, rest in rests.items() if rest and distance(rest) < distance(hand)]


def _matching_copies(window: Claims, seat: int) -> int:
    """How many copies of the discard the seat could lay down with it."""
    table = window.table
    return table.holdings[seat].hand.count(window.offer.tile) if table.live_wall else 0


def _is_next(window: Claims, seat: int) -> bool:
    return seat == seats_after(window.offer.seat, SEATS)[0]


def _rank(claim: Claim) -> int:
    """A win, then a pung or a kong, then a chow."""
    if claim.set is None:
        return 1
    return 3 if claim.set.kind == "chow" else 2


def _claimed_set(window: Claims, seat: int, action: Action) -> Set | None:
    table, tile = window.table, window.offer.tile
    match action:
        case Win():
            if not is_complete((*table.holdings[seat].hand, tile)):
                raise IllegalMove(Reason.NOT_A_WIN)
            return None
        case Chow() | Pung() | Kong() if not table.live_wall:
            raise IllegalMove(Reason.WALL_EMPTY)
        case Chow(tiles):
            return Set("chow", _chosen_chow(window, seat, tiles), exposed=True)
        case Kong(named) if named not in (None, tile):
            raise IllegalMove(Reason.NOT_YOUR_MOVE)
        case Pung() | Kong():
            claimed = Set.alike(tile, 3 if isinstance(action, Pung) else 4, exposed=True)
            table.take(seat, claimed.tiles[1:])
            return claimed
    raise IllegalMove(Reason.NOT_YOUR_MOVE)


def _chosen_chow(window: Claims, seat: int, named: Tiles) -> Tiles:
    if not _is_next(window, seat):
        raise IllegalMove(Reason.CHOW_NOT_ALLOWED)
    fitting = [chow for chow in legal_chows(window, seat) if in_order(named) in ((), chow)]
    if len(fitting) != 1:
        raise IllegalMove(Reason.WHICH_CHOW if fitting else Reason.NOT_A_CHOW)
    return fitting[0]


def _grant(window: Claims, claim: Claim) -> State:
    seat, offer = claim.seat, window.offer
    table = window.table.give(seat, offer.tile)
    if claim.set is None:
        return end(table, Finish(seat, offer.tile, offer.seat, last=not table.live_wall))
    table = table.declare(seat, claim.set)
    if claim.set.kind == "kong":
        return draw(table, seat, replacement=True)
    return Turn(replace(table, turns=table.turns + 1), seat)
