"""The state of a round: the table, and one type for each phase."""

from typing import Literal, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tiletell.games.claims import seats_after
from tiletell.games.events import Part, Picked, Voted
from tiletell.games.protocol import Juror
from tiletell.games.word.options import Options
from tiletell.games.word.tiles import Group, without

T = TypeVar("T")


class Proposal(Struct, frozen=True, tag="proposal"):
    """What a seat asks the judge to approve."""

    seat: int
    kind: Literal["phrase", "chi", "win"]
    groups: tuple[Group, ...]
    """What it adds to the table. For a sentence, the tiles not yet laid, as one group."""
    note: str = ""
    sentence: Part | None = None
    anyway: bool = False
    """It counts even if the dictionary rejects it."""

    @property
    def parts(self) -> tuple[Part, ...]:
        if self.sentence:
            return (self.sentence,)
        return tuple(Part(group.tiles, group.meaning) for group in self.groups)

    @property
    def judged(self) -> tuple[Part, ...]:
        """The parts that need a verdict. A peng in a win needs none."""
        pengs = [Part(group.tiles, group.meaning) for group in self.groups if group.kind == "peng"]
        return tuple(part for part in self.parts if part not in pengs)


class PengOrGang(Struct, frozen=True, tag="match"):
    """A claim for a peng or a gang, which needs no judge."""

    seat: int
    group: Group


Claim = Proposal | PengOrGang


class Offer(Struct, frozen=True):
    """A tile that other seats may claim: a discard, or one being added to a peng (`upgrade`)."""

    seat: int
    tile: str
    upgrade: bool = False


class Decision(Struct, frozen=True):
    """The result of a finished ruling."""

    number: int
    proposal: Proposal
    votes: tuple[Voted, ...]
    accepted: bool
    self_approved: bool = False


class Won(Struct, frozen=True):
    decision: Decision
    self_drawn: bool


class Table(Struct, frozen=True):
    """The state that all phases share."""

    options: Options
    dealer: int
    hands: tuple[str, ...]
    groups: tuple[tuple[Group, ...], ...]
    wall: str
    discards: str = ""
    turns: int = 0
    decision: Decision | None = None
    gone: tuple[int, ...] = ()
    """The seats whose players have left permanently."""
    bots: tuple[int, ...] = ()
    """The seats that do not vote: bots among people and, in a lesson, pupils who are away."""
    jury: tuple[Juror, ...] = ()
    own_tiles: str = ""
    won: Won | None = None
    """The approved win, if the options may let the round go on after it."""

    @property
    def rulings(self) -> int:
        """The number of finished rulings."""
        return self.decision.number if self.decision else 0

    def seats_after(self, seat: int) -> tuple[int, ...]:
        return seats_after(seat, len(self.hands))

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that are not bots and have not left, and then the jurors."""
        seats = (seat for seat in range(len(self.hands)) if seat not in self.gone + self.bots)
        return (*seats, *(juror.seat for juror in self.jury))

    def voters(self, proposer: int) -> tuple[int, ...]:
        people = self.people
        others = (*self.seats_after(proposer), *(juror.seat for juror in self.jury))
        return tuple(seat for seat in others if seat in people)

    def juror_name(self, seat: int) -> str | None:
        return next((juror.name for juror in self.jury if juror.seat == seat), None)

    def give(self, seat: int, tiles: str) -> Self:
        return replace(self, hands=_with_item(self.hands, seat, self.hands[seat] + tiles))

    def take(self, seat: int, tiles: str) -> Self:
        return replace(self, hands=_with_item(self.hands, seat, without(self.hands[seat], tiles)))

    def lay(self, seat: int, *groups: Group) -> Self:
        """Move the groups' tiles from the hand to the table."""
        table = self.take(seat, "".join(group.tiles for group in groups))
        return replace(table, groups=_with_item(self.groups, seat, self.groups[seat] + groups))

    def upgrade(self, seat: int, tile: str) -> Self:
        """Turn a peng into a gang, keeping its position among the groups."""
        groups = self.groups[seat]
        upgraded = _with_item(groups, groups.index(Group.peng(tile)), Group.gang(tile))
        return replace(self, groups=_with_item(self.groups, seat, upgraded))


def _with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


class Turn(Struct, frozen=True, tag="turn"):
    table: Table
    seat: int
    drawn: str | None
    """The last tile drawn in this turn; None after a chi or a peng."""
    rejected: bool = False


class Claims(Struct, frozen=True, tag="claims"):
    table: Table
    offer: Offer
    waiting: tuple[int, ...]
    given_time: tuple[int, ...] = ()
    claims: tuple[Claim, ...] = ()


class OwnTurn(Struct, frozen=True, tag="own_turn"):
    """The turn that a ruling interrupts."""

    drawn: str | None


class ByClaim(Struct, frozen=True, tag="contest"):
    """The offer that a ruling is about, and the claims that are next if it fails."""

    offer: Offer
    claims: tuple[Claim, ...]


class AtLastCall(Struct, frozen=True, tag="at_last_call"):
    """The last-call phrases that are judged after this one."""

    lays: tuple[Proposal, ...]


Origin = OwnTurn | ByClaim | AtLastCall


class Ruling(Struct, frozen=True, tag="ruling"):
    table: Table
    proposal: Proposal
    origin: Origin
    waiting: tuple[int, ...]
    votes: tuple[Voted, ...] = ()
    no_voter: bool = False
    """It was for the table to decide, but nobody could or did vote. The dictionary rules."""

    @property
    def judge(self) -> str:
        return "dictionary" if self.no_voter else self.table.options.judge

    @property
    def counted(self) -> tuple[Voted, ...]:
        """The votes that count. The vote of a player who has since left does not."""
        return tuple(vote for vote in self.votes if vote.seat not in self.table.gone)


class LastCall(Struct, frozen=True, tag="last_call"):
    table: Table
    waiting: tuple[int, ...]
    lays: tuple[Proposal, ...] = ()


class Picking(Struct, frozen=True, tag="best_line"):
    table: Table
    waiting: tuple[int, ...]
    picks: tuple[Picked, ...] = ()


class Over(Struct, frozen=True, tag="over"):
    table: Table
    win: Proposal | None = None
    self_drawn: bool = False
    abandoned: bool = False
    picks: tuple[Picked, ...] = ()


Playing = Turn | Claims | Ruling | LastCall | Picking
State = Playing | Over


def phase(state: State) -> str:
    return str(state.__struct_config__.tag)


def waiting(state: State) -> tuple[int, ...]:
    """The seats and jurors that must act now, in ascending order."""
    match state:
        case Turn():
            return (state.seat,)
        case Claims() | Ruling() | LastCall() | Picking():
            return tuple(sorted(state.waiting))
        case Over():
            return ()


def offer_in(state: State) -> Offer | None:
    """The tile on offer, if any. It is in nobody's hand until the claims are decided."""
    match state:
        case Claims(offer=offer) | Ruling(origin=ByClaim(offer=offer)):
            return offer
    return None
