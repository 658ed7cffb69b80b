"""A round at one moment: the table, and one type for each phase."""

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

    @property
    def parts(self) -> tuple[Part, ...]:
        if self.sentence:
            return (self.sentence,)
        return tuple(Part(group.tiles, group.meaning) for group in self.groups)

    @property
    def judged(self) -> tuple[Part, ...]:
        """The parts that must make sense: a peng in a win needs no meaning."""
        pengs = [Part(group.tiles, group.meaning) for group in self.groups if group.kind == "peng"]
        return tuple(part for part in self.parts if part not in pengs)


class Match(Struct, frozen=True, tag="match"):
    """A claim for a peng or a gang, which needs no judge."""

    seat: int
    group: Group


Claim = Proposal | Match


class Offer(Struct, frozen=True):
    """A tile that other seats may claim: a discard, or the fourth on its way to a peng."""

    seat: int
    tile: str
    upgrade: bool = False


class Decision(Struct, frozen=True):
    """A closed ruling."""

    number: int
    proposal: Proposal
    votes: tuple[Voted, ...]
    accepted: bool


class Table(Struct, frozen=True):
    """What every phase has."""

    options: Options
    dealer: int
    hands: tuple[str, ...]
    groups: tuple[tuple[Group, ...], ...]
    wall: str
    discards: str = ""
    turns: int = 0
    decision: Decision | None = None
    gone: tuple[int, ...] = ()
    """The seats whose players have left for good."""

    @property
    def rulings(self) -> int:
        """How many have closed."""
        return self.decision.number if self.decision else 0

    def seats_after(self, seat: int) -> tuple[int, ...]:
        return seats_after(seat, len(self.hands))

    def voters(self, proposer: int) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats_after(proposer) if seat not in self.gone)

    def give(self, seat: int, tiles: str) -> Self:
        return replace(self, hands=_put(self.hands, seat, self.hands[seat] + tiles))

    def take(self, seat: int, tiles: str) -> Self:
        return replace(self, hands=_put(self.hands, seat, without(self.hands[seat], tiles)))

    def lay(self, seat: int, *groups: Group) -> Self:
        """Move the groups' tiles from the hand to the table."""
        table = self.take(seat, "".join(group.tiles for group in groups))
        return replace(table, groups=_put(self.groups, seat, self.groups[seat] + groups))

    def upgrade(self, seat: int, tile: str) -> Self:
        """Turn a peng into a gang, in its place."""
        groups = self.groups[seat]
        upgraded = _put(groups, groups.index(Group.peng(tile)), Group.gang(tile))
        return replace(self, groups=_put(self.groups, seat, upgraded))


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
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


class Contest(Struct, frozen=True, tag="contest"):
    """The offer that a ruling is about, and the claims that are next if it fails."""

    offer: Offer
    claims: tuple[Claim, ...]


class Ruling(Struct, frozen=True, tag="ruling"):
    table: Table
    proposal: Proposal
    origin: OwnTurn | Contest
    waiting: tuple[int, ...]
    votes: tuple[Voted, ...] = ()

    @property
    def counted(self) -> tuple[Voted, ...]:
        """A seat that has gone is no longer counted, even if it has voted."""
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
    """The seats that owe an answer, in rising order."""
    match state:
        case Turn():
            return (state.seat,)
        case Claims() | Ruling():
            return tuple(sorted(state.waiting))
        case Over():
            return ()


def offer_in(state: State) -> Offer | None:
    """The tile that is in nobody's hand while seats contest it."""
    match state:
        case Claims(offer=offer) | Ruling(origin=Contest(offer=offer)):
            return offer
    return None
