"""Transitions between phases: drawing a tile, opening claims and opening a ruling."""

from msgspec.structs import replace

from tiletell.games.events import Proposed
from tiletell.games.protocol import Step
from tiletell.games.word.rules.best_line import end_play
from tiletell.games.word.state import (
    ByClaim,
    Claim,
    Claims,
    Offer,
    Origin,
    Proposal,
    Ruling,
    State,
    Table,
    Turn,
)


def draw(table: Table, seat: int) -> State:
    """Begin a turn with a tile from the front of the wall. If it is empty, nobody wins."""
    if not table.wall:
        return end_play(table)
    tile = table.wall[0]
    table = replace(table.give(seat, tile), wall=table.wall[1:], turns=table.turns + 1)
    return Turn(table, seat, drawn=tile)


def draw_replacement(table: Table, seat: int) -> Turn:
    """After a gang, the seat draws a tile from the back of the wall."""
    tile = table.wall[-1]
    return Turn(replace(table.give(seat, tile), wall=table.wall[:-1]), seat, drawn=tile)


def turn_after_claim(table: Table, seat: int) -> Turn:
    """The claimer has the turn, without a draw."""
    return Turn(replace(table, turns=table.turns + 1), seat, drawn=None)


def open_claims(table: Table, offer: Offer) -> Claims:
    """Every other seat is always asked, so that the delay does not reveal who can claim."""
    return Claims(table.take(offer.seat, offer.tile), offer, table.seats_after(offer.seat))


def open_ruling(table: Table, proposal: Proposal, origin: Origin) -> Step[State]:
    ruling = Ruling(table, proposal, origin, waiting=())
    if table.options.judge == "vote":
        ruling = refer_to_table(ruling)
    proposed = Proposed(proposal.seat, proposal.kind, proposal.parts, proposal.note, ruling.judge)
    return Step(ruling, (proposed,))


def refer_to_table(ruling: Ruling) -> Ruling:
    voters = ruling.table.voters(ruling.proposal.seat)
    return replace(ruling, waiting=voters, no_voter=not voters)


def take_next_claim(table: Table, offer: Offer, claims: tuple[Claim, ...]) -> Step[State]:
    """Apply the first of the ranked claims, or continue the round if none is left."""
    if not claims:
        return Step(_unclaimed(table, offer))
    claim = claims[0]
    if isinstance(claim, Proposal):
        return open_ruling(table, claim, ByClaim(offer, claims[1:]))
    turn = turn_after_claim(
        table.give(claim.seat, offer.tile).lay(claim.seat, claim.group), claim.seat
    )
    return Step(draw_replacement(turn.table, claim.seat) if claim.group.kind == "gang" else turn)


def _unclaimed(table: Table, offer: Offer) -> State:
    if offer.upgrade:
        return draw_replacement(table.upgrade(offer.seat, offer.tile), offer.seat)
    next_seat = table.seats_after(offer.seat)[0]
    return draw(replace(table, discards=table.discards + offer.tile), next_seat)
