"""A seat's view of a deal. Fields are copied one by one, so that no secret is sent by mistake."""

from msgspec import Struct

from tiletell.games.classic.distance_to_win import distance, waits
from tiletell.games.classic.options import Options
from tiletell.games.classic.rules.claims import helpful_claims, legal_chows
from tiletell.games.classic.rules.next_deal import east_stays, ends_game, totals
from tiletell.games.classic.rules.payments import Payment
from tiletell.games.classic.rules.scoring import Finish, Holding, ScoreSheet
from tiletell.games.classic.rules.turn import kong_tiles
from tiletell.games.classic.seats import wind_of
from tiletell.games.classic.sets import Set, without
from tiletell.games.classic.state import Claims, Offer, Over, State, Turn, phase
from tiletell.games.classic_tiles import Tiles, in_order
from tiletell.games.protocol import SeatView


class PlaceView(Struct, frozen=True):
    """A seat as the others see it. `total` is its score in this game."""

    wind: str
    concealed: int
    sets: tuple[Set, ...]
    bonuses: Tiles
    total: int


class HandDistance(Struct, frozen=True):
    """How many tiles a hand lacks and, if it is waiting, the tiles that would win."""

    distance: int
    waits: Tiles


class TurnView(Struct, frozen=True):
    """Other seats see only `seat`. `prospects` has the result of each possible discard."""

    seat: int
    drawn: str | None = None
    kongs: Tiles = ()
    prospects: dict[str, HandDistance] = {}


class ResultView(Struct, frozen=True):
    winner: int | None
    finish: Finish | None
    abandoned: bool
    sheets: tuple[ScoreSheet, ...]
    payments: tuple[Payment, ...]
    points: tuple[int, ...]
    east_stays: bool
    ends_game: bool


class TableView(Struct, frozen=True):
    """Classic mah-jong's table. `seat` is null for an onlooker, and `wall` counts the live wall.

    `options` are this deal's. The room's may have been changed since it ended.
    """

    seat: int | None
    dealer: int
    prevailing: str
    deal: int
    moves_on: int
    dice: tuple[int, ...]
    wall: int
    discards: Tiles
    places: list[PlaceView]
    turn: TurnView | None
    offer: Offer | None
    chows: list[Tiles]
    claim_helps: bool
    helpful_claims: list[Tiles]
    prospect: HandDistance | None
    result: ResultView | None
    options: Options


def view(state: State, seat: int | None) -> SeatView:
    table, scores = state.table, totals(state)
    own = None if seat is None else table.holdings[seat]
    has_discarded = own is not None and len(own.hand) % 3 == 1
    helpful = helpful_claims(state, seat) if isinstance(state, Claims) and seat is not None else []
    seen = TableView(
        seat=seat,
        dealer=table.east,
        prevailing=table.prevailing,
        deal=table.progress.deal,
        moves_on=table.progress.moves_on,
        dice=table.dice,
        wall=table.live_wall,
        discards=table.discards,
        places=[
            PlaceView(
                wind_of(one, table.east), len(held.hand), held.sets, held.bonuses, scores[one]
            )
            for one, held in enumerate(table.holdings)
        ],
        turn=_turn(state, seat) if isinstance(state, Turn) else None,
        offer=state.offer if isinstance(state, Claims) else None,
        chows=legal_chows(state, seat) if isinstance(state, Claims) and seat is not None else [],
        claim_helps=bool(helpful),
        helpful_claims=helpful,
        prospect=_prospect(own) if own and has_discarded and not isinstance(state, Over) else None,
        result=_result(state) if isinstance(state, Over) else None,
        options=table.options,
    )
    return SeatView(phase(state), " ".join(in_order(own.hand)) if own else "", seen)


def _turn(turn: Turn, seat: int | None) -> TurnView:
    if seat != turn.seat:
        return TurnView(turn.seat)
    own = turn.table.holdings[turn.seat]
    prospects = {tile: _prospect(own, tile) for tile in in_order(set(own.hand))}
    return TurnView(turn.seat, turn.drawn, kong_tiles(turn), prospects)


def _prospect(holding: Holding, *discarded: str) -> HandDistance:
    hand = without(holding.hand, discarded) or ()
    winning = waits(hand, holding.sets)
    # A hand that waits only for a fifth copy must change another tile first.
    return HandDistance(1 if winning else max(2, distance(hand)), winning)


def _result(over: Over) -> ResultView:
    settlement = over.settlement
    return ResultView(
        winner=over.finish.seat if over.finish else None,
        finish=over.finish,
        abandoned=over.abandoned,
        sheets=settlement.sheets,
        payments=settlement.payments,
        points=settlement.net,
        east_stays=east_stays(over),
        ends_game=ends_game(over),
    )
