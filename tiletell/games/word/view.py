"""A seat's view of a round. Fields are copied one by one, so that no secret is sent by mistake."""

from collections.abc import Iterator

from msgspec import Struct

from tiletell.games.events import Part
from tiletell.games.protocol import SeatView
from tiletell.games.word.prompts import gang_tiles
from tiletell.games.word.rules.claims import may_chi
from tiletell.games.word.rules.scoring import Score, points, score_sheet
from tiletell.games.word.rules.voting import yeses_needed
from tiletell.games.word.state import (
    Claims,
    Decision,
    Offer,
    Over,
    Proposal,
    Ruling,
    State,
    Turn,
    offer_in,
    phase,
)
from tiletell.games.word.tiles import Group


class PlaceView(Struct, frozen=True):
    """A seat as the others see it."""

    concealed: int
    groups: tuple[Group, ...]


class TurnView(Struct, frozen=True):
    seat: int
    rejected: bool
    drawn: str | None
    gangs: str


class ProposalView(Struct, frozen=True):
    seat: int
    kind: str
    parts: tuple[Part, ...]
    note: str
    sentence: bool


class BallotView(Struct, frozen=True):
    """A ruling in progress. It shows how many have voted, but not how they voted."""

    number: int
    proposal: ProposalView
    voters: int
    cast: int
    needed: int


class DecisionView(Struct, frozen=True):
    """The last finished ruling, with the seats that voted each way."""

    number: int
    proposal: ProposalView
    accepted: bool
    ayes: list[int]
    noes: list[int]
    silent: list[int]
    self_approved: bool


class ResultView(Struct, frozen=True):
    winner: int | None
    abandoned: bool
    hands: tuple[str, ...]
    sheets: list[list[Score]]
    points: list[int]


class TableView(Struct, frozen=True):
    """The word game's table. `seat` is null for someone who was not dealt in."""

    seat: int | None
    dealer: int
    wall: int
    discards: str
    places: list[PlaceView]
    turn: TurnView | None
    offer: Offer | None
    may_chi: bool
    ballot: BallotView | None
    decision: DecisionView | None
    result: ResultView | None


def view(state: State, seat: int | None) -> SeatView:
    table = state.table
    places = zip(table.hands, table.groups, strict=True)
    seen = TableView(
        seat=seat,
        dealer=table.dealer,
        wall=len(table.wall),
        discards=table.discards,
        places=[PlaceView(len(hand), groups) for hand, groups in places],
        turn=_turn(state, seat) if isinstance(state, Turn) else None,
        offer=offer_in(state),
        may_chi=isinstance(state, Claims) and seat is not None and may_chi(state, seat),
        ballot=_ballot(state) if isinstance(state, Ruling) else None,
        decision=_decision(table.decision) if table.decision else None,
        result=_result(state) if isinstance(state, Over) else None,
    )
    return SeatView(phase(state), "" if seat is None else table.hands[seat], seen)


def phrases_on(table: TableView) -> Iterator[str]:
    """The meanings that are laid, being judged or just ruled on."""
    for place in table.places:
        yield from (group.meaning for group in place.groups if group.kind == "phrase")
    for ruling in (table.ballot, table.decision):
        if ruling:
            yield from (part.meaning for part in ruling.proposal.parts)


def _turn(turn: Turn, seat: int | None) -> TurnView:
    if seat == turn.seat:
        return TurnView(turn.seat, turn.rejected, turn.drawn, gang_tiles(turn))
    return TurnView(turn.seat, turn.rejected, drawn=None, gangs="")


def _proposal(proposal: Proposal) -> ProposalView:
    is_sentence = proposal.sentence is not None
    return ProposalView(proposal.seat, proposal.kind, proposal.parts, proposal.note, is_sentence)


def _ballot(ruling: Ruling) -> BallotView:
    cast = len(ruling.counted)
    voters = cast + len(ruling.waiting)
    number = ruling.table.rulings + 1
    return BallotView(number, _proposal(ruling.proposal), voters, cast, yeses_needed(voters))


def _decision(decision: Decision) -> DecisionView:
    votes = sorted(decision.votes, key=lambda vote: vote.seat)
    return DecisionView(
        decision.number,
        _proposal(decision.proposal),
        decision.accepted,
        ayes=[vote.seat for vote in votes if vote.yes],
        noes=[vote.seat for vote in votes if not vote.yes and not vote.silent],
        silent=[vote.seat for vote in votes if vote.silent],
        self_approved=decision.self_approved,
    )


def _result(over: Over) -> ResultView:
    hands = over.table.hands
    sheets = [score_sheet(over, seat) for seat in range(len(hands))]
    winner = over.win.seat if over.win else None
    return ResultView(winner, over.abandoned, hands, sheets, points(over))
