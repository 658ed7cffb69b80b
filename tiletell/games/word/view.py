"""A seat's view of a round. Fields are copied one by one, so that no secret is sent by mistake."""

from collections.abc import Iterator

from msgspec import Struct

from tiletell.games.events import Line, Part
from tiletell.games.protocol import SeatView
from tiletell.games.word.prompts import gang_tiles
from tiletell.games.word.rules.best_line import lines_to_pick
from tiletell.games.word.rules.claims import may_chi
from tiletell.games.word.rules.jury import is_juror
from tiletell.games.word.rules.scoring import POINTS_BY_LENGTH, Score, points, score_sheet
from tiletell.games.word.rules.voting import yeses_needed
from tiletell.games.word.state import (
    Claims,
    Decision,
    Offer,
    Over,
    Picking,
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
    """A ruling in progress. It shows how many have voted, but not how they voted.

    `voters` counts a juror once they have voted. `jurors` is how many more still may.
    """

    number: int
    proposal: ProposalView
    voters: int
    cast: int
    needed: int
    jurors: int


class JurorVote(Struct, frozen=True):
    name: str
    yes: bool


class DecisionView(Struct, frozen=True):
    """A finished ruling, with the seats that voted each way."""

    number: int
    proposal: ProposalView
    accepted: bool
    ayes: list[int]
    noes: list[int]
    silent: list[int]
    self_approved: bool
    jury: list[JurorVote]


class PickingView(Struct, frozen=True):
    """The lines to choose from, and the seats that have not answered."""

    lines: list[Line]
    waiting: list[int]


class PickedLine(Struct, frozen=True):
    """A line, with the seats and the names of the jurors that picked it."""

    line: Line
    seats: list[int]
    jurors: list[str]


class ResultView(Struct, frozen=True):
    """`picks` has the most picked line first."""

    winner: int | None
    abandoned: bool
    hands: tuple[str, ...]
    sheets: list[list[Score]]
    points: list[int]
    picks: list[PickedLine]


class TableView(Struct, frozen=True):
    """The word game's table. `seat` is null for someone who was not dealt in.

    `decision` is the last finished ruling, and `win` the one that approved a win.
    `phrase_points` is indexed by the number of tiles in a phrase, without its blanks.
    """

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
    win: DecisionView | None
    picking: PickingView | None
    own_tiles: str
    phrase_points: tuple[int, ...]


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
        win=_win(state),
        picking=_picking(state) if isinstance(state, Picking) else None,
        own_tiles=table.own_tiles,
        phrase_points=POINTS_BY_LENGTH[table.options.scoring],
    )
    return SeatView(phase(state), "" if seat is None else table.hands[seat], seen)


def phrases_on(table: TableView) -> Iterator[str]:
    """The meanings that are laid, being judged or just ruled on."""
    for place in table.places:
        yield from (group.meaning for group in place.groups if group.kind == "phrase")
    for ruling in (table.ballot, table.decision, table.win):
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
    jurors = sum(map(is_juror, ruling.waiting))
    voters = cast + len(ruling.waiting) - jurors
    number, proposal = ruling.table.rulings + 1, _proposal(ruling.proposal)
    return BallotView(number, proposal, voters, cast, yeses_needed(voters), jurors)


def _decision(decision: Decision) -> DecisionView:
    votes = sorted(decision.votes, key=lambda vote: vote.seat)
    jury = [JurorVote(vote.juror, vote.yes) for vote in votes if vote.juror is not None]
    votes = [vote for vote in votes if vote.juror is None]
    return DecisionView(
        decision.number,
        _proposal(decision.proposal),
        decision.accepted,
        ayes=[vote.seat for vote in votes if vote.yes],
        noes=[vote.seat for vote in votes if not vote.yes and not vote.silent],
        silent=[vote.seat for vote in votes if vote.silent],
        self_approved=decision.self_approved,
        jury=jury,
    )


def _win(state: State) -> DecisionView | None:
    table = state.table
    if table.won:
        return _decision(table.won.decision)
    return (
        _decision(table.decision)
        if isinstance(state, Over) and state.win and table.decision
        else None
    )


def _picking(picking: Picking) -> PickingView:
    seats = [seat for seat in picking.waiting if not is_juror(seat)]
    return PickingView(lines_to_pick(picking.table), seats)


def _result(over: Over) -> ResultView:
    hands = over.table.hands
    sheets = [score_sheet(over, seat) for seat in range(len(hands))]
    winner = over.win.seat if over.win else None
    return ResultView(winner, over.abandoned, hands, sheets, points(over), _picked_lines(over))


def _picked_lines(over: Over) -> list[PickedLine]:
    picks = sorted(over.picks, key=lambda pick: pick.seat)
    picked = [
        PickedLine(
            line,
            seats=[pick.seat for pick in picks if pick.line == line and pick.juror is None],
            jurors=[pick.juror for pick in picks if pick.line == line and pick.juror is not None],
        )
        for line in (lines_to_pick(over.table) if picks else ())
    ]
    chosen = (one for one in picked if one.seats or one.jurors)
    return sorted(chosen, key=lambda one: -len(one.seats) - len(one.jurors))
