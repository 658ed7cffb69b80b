"""Claims on a tile: collect every seat's answer in secret, then try the claims by rank."""

from msgspec.structs import replace

from tiletell.games.claims import Pass, by_rank
from tiletell.games.protocol import Action, IllegalMove, Step, Timeout
from tiletell.games.word.actions import Chi, Gang, Peng, Wait, Win
from tiletell.games.word.reasons import Reason
from tiletell.games.word.rules.meanings import ReadingLookup
from tiletell.games.word.rules.phases import take_next_claim
from tiletell.games.word.rules.proposals import ProposalBuilder, check_may_win_with_phrases
from tiletell.games.word.rules.turn import check_replacement
from tiletell.games.word.state import Claim, Claims, PengOrGang, Proposal, State
from tiletell.games.word.tiles import Group, check_may_match, check_remainder


def answer_offer(window: Claims, seat: int, action: Action, readings: ReadingLookup) -> Step[State]:
    if isinstance(action, Wait) and seat not in window.given_time:
        return Step(replace(window, given_time=(*window.given_time, seat)))

    claims = window.claims
    if not isinstance(action, Pass | Timeout):
        claims += (_claim(window, seat, action, readings),)
    if waiting := tuple(other for other in window.waiting if other != seat):
        return Step(replace(window, waiting=waiting, claims=claims))

    order = window.table.seats_after(window.offer.seat)
    return take_next_claim(window.table, window.offer, by_rank(claims, _rank, order))


def _rank(claim: Claim) -> int:
    """A win, then a peng or a gang, then a chi."""
    if isinstance(claim, PengOrGang):
        return 2
    return 1 if claim.kind == "win" else 3


def _claim(window: Claims, seat: int, action: Action, readings: ReadingLookup) -> Claim:
    builder = ProposalBuilder(window.table, seat, readings, claimed=window.offer.tile)
    match action:
        case Win():
            return builder.build(action)
        case _ if window.offer.upgrade:
            raise IllegalMove(Reason.NOT_YOUR_MOVE)
        case Peng():
            return claim_peng(window, seat)
        case Gang(tile) if tile in (None, window.offer.tile):
            return claim_gang(window, seat)
        case Chi():
            if len(action.tiles) < len(builder.tiles) and not may_chi(window, seat):
                raise IllegalMove(Reason.CHI_NOT_ALLOWED)
            return builder.build(action)
    raise IllegalMove(Reason.NOT_YOUR_MOVE)


def may_chi(window: Claims, seat: int) -> bool:
    """Whether the table's setting lets this seat make a chi that does not win."""
    table = window.table
    return table.options.chi == "anyone" or seat == table.seats_after(window.offer.seat)[0]


def claim_peng(window: Claims, seat: int) -> Claim:
    """A peng that empties the hand is judged as a win."""
    tile = window.offer.tile
    check_may_match(tile)
    left = window.table.take(seat, tile * 2).hands[seat]
    check_remainder(len(left))
    if left:
        return PengOrGang(seat, Group.peng(tile))
    check_may_win_with_phrases(window.table)
    return Proposal(seat, "win", (Group.peng(tile),))


def claim_gang(window: Claims, seat: int) -> Claim:
    tile = window.offer.tile
    check_may_match(tile)
    check_replacement(window.table.take(seat, tile * 3), seat)
    return PengOrGang(seat, Group.gang(tile))
