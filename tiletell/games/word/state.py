"""The state of a round: the table, and one type for each phase."""

from typing import Literal, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from tiletell.games.claims import seats_after
from tiletell.games.events import Part, Voted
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

    @property
    def rulings(self) -> int:
        """The number of finished rulings."""
        return self.decision.number if self.decision else 0

    def seats_after(self, seat: int) -> tuple[int, ...]:
        return seats_after(seat, len(self.hands))

    def voters(self, proposer: int) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats_after(proposer) if seat not in self.gone)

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


class Ruling(Struct, frozen=True, tag="ruling"):
    table: Table
    proposal: Proposal
    origin: OwnTurn | ByClaim
    waiting: tuple[int, ...]
    votes: tuple[Voted, ...] = ()

    @property
    def counted(self) -> tuple[Voted, ...]:
        """The votes that count. The vote of a player who has since left does not."""
        return tuple(vote for vote in self.votes if vote.seat not in self.table.gone)


class Over(Struct, frozen=True, tag="over"):
    table: Table
    win: Proposal | None = None
    self_drawn: bool = False
    abandoned: bool = False


State = Turn | Claims | Ruling | Over


def phase(state: State) -> str:
    return type(state).__name__.lower()


def waiting(state: State) -> tuple[int, ...]:
    """The seats that must act now, in ascending order."""
    match state:
        case Turn():
            return (state.seat,)
        case Claims() | Ruling():
            return tuple(sorted(state.waiting))
        case Over():
            return ()


def offer_in(state: State) -> Offer | None:
    """The tile on offer, if any. It is in nobody's hand until the claims are decided."""
    match state:
        case Claims(offer=offer) | Ruling(origin=ByClaim(offer=offer)):
            return offer
    return None
