"""How one phase gives way to the next."""

from msgspec.structs import replace

from tiletell.games.events import Proposed
from tiletell.games.protocol import Step
from tiletell.games.word.state import (
    Claim,
    Claims,
    Contest,
    Offer,
    Over,
    OwnTurn,
    Proposal,
    Ruling,
    State,
    Table,
    Turn,
)


def draw(table: Table, seat: int) -> State:
    """Begin a turn from the front of the wall. With no wall left, the round is drawn."""
    if not table.wall:
        return Over(table)
    tile = table.wall[0]
    table = replace(table.give(seat, tile), wall=table.wall[1:], turns=table.turns + 1)
    return Turn(table, seat, drawn=tile)


def draw_replacement(table: Table, seat: int) -> Turn:
    """A gang earns a tile from the back of the wall."""
    tile = table.wall[-1]
    return Turn(replace(table.give(seat, tile), wall=table.wall[:-1]), seat, drawn=tile)


def turn_after_claim(table: Table, seat: int) -> Turn:
    """The claimer has the turn, without a draw."""
    return Turn(replace(table, turns=table.turns + 1), seat, drawn=None)


def open_claims(table: Table, offer: Offer) -> Claims:
    """Every other seat is asked every time, so that the pause gives nothing away."""
    return Claims(table.take(offer.seat, offer.tile), offer, table.seats_after(offer.seat))


def open_ruling(table: Table, proposal: Proposal, origin: OwnTurn | Contest) -> Step[State]:
    judge = table.options.judge
    voters = table.voters(proposal.seat) if judge == "vote" else ()
    proposed = Proposed(proposal.seat, proposal.kind, proposal.parts, proposal.note, judge)
    return Step(Ruling(table, proposal, origin, voters), (proposed,))


def take_next_claim(table: Table, offer: Offer, claims: tuple[Claim, ...]) -> Step[State]:
    """Take the first of the ranked claims, or play on if none is left."""
    if not claims:
        return Step(_unclaimed(table, offer))
    claim = claims[0]
    if isinstance(claim, Proposal):
        return open_ruling(table, claim, Contest(offer, claims[1:]))
    turn = turn_after_claim(
        table.give(claim.seat, offer.tile).lay(claim.seat, claim.group), claim.seat
    )
    return Step(draw_replacement(turn.table, claim.seat) if claim.group.kind == "gang" else turn)


def _unclaimed(table: Table, offer: Offer) -> State:
    if offer.upgrade:
        return draw_replacement(table.upgrade(offer.seat, offer.tile), offer.seat)
    next_seat = table.seats_after(offer.seat)[0]
    return draw(replace(table, discards=table.discards + offer.tile), next_seat)
