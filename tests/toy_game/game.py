"""High Tile's rules and its bot."""

from random import Random
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from tiletell.errors import Cause
from tiletell.games.clocks import ClockSetting, clocks_for
from tiletell.games.protocol import (
    Abandon,
    Action,
    Game,
    IllegalMove,
    Outcome,
    PlayerLeft,
    Prompt,
    SeatView,
    Step,
)
from tiletell.games.records import read_moves, steps

TILES = "123456789"


class Reason(Cause):
    NOT_IN_HAND = "You do not hold {tile}."


class Show(Action, frozen=True):
    tile: str


class HighOptions(Struct, frozen=True):
    clocks: ClockSetting = "relaxed"


class HighRecord(Struct, frozen=True):
    format: Literal[1]
    game: Literal["high"]
    options: HighOptions
    hands: tuple[str, ...]
    wall: str
    actions: tuple[dict, ...] = ()
    names: tuple[str, ...] = ()


class HighPlace(Struct, frozen=True):
    concealed: int


class HighTable(Struct, frozen=True):
    """The fields that the pages' shared felt draws."""

    places: list[HighPlace]
    discards: str
    wall: int


class State(Struct, frozen=True):
    options: HighOptions
    hands: tuple[str, ...]
    shown: str = ""
    """A tile for each seat that has had its turn."""
    abandoned: bool = False

    @property
    def phase(self):
        return "over" if self.abandoned or len(self.shown) == len(self.hands) else "turn"

    @property
    def wall(self):
        return len(TILES) - 2 * len(self.hands)

    @property
    def winner(self):
        is_won = len(self.shown) == len(self.hands)
        return self.shown.index(max(self.shown)) if is_won else None


class HighTile(Game):
    min_seats, max_seats = 2, 4
    options_type, state_type, action_type = HighOptions, State, Show
    table_type, record_type = HighTable, HighRecord

    def deal(self, setup, seats, seed, previous):
        tiles = "".join(Random(seed).sample(setup.tiles, len(setup.tiles)))
        hands = tuple(tiles[2 * seat : 2 * seat + 2] for seat in range(seats))
        record = HighRecord(1, "high", setup.options, hands, tiles[2 * seats :])
        return State(setup.options, hands), record

    def apply(self, state, move):
        match move.action:
            case Show(tile) if tile in set(state.hands[len(state.shown)]):
                return Step(replace(state, shown=state.shown + tile))
            case Show(tile):
                raise IllegalMove(Reason.NOT_IN_HAND, tile=tile)
        return Step(replace(state, abandoned=isinstance(move.action, Abandon)))

    def prompts(self, state):
        if state.phase == "over":
            return []
        seat, seconds = len(state.shown), clocks_for(state.options.clocks).turn
        return [Prompt(seat, "show", ("show",), seconds, Show(min(state.hands[seat])))]

    def view(self, state, seat):
        hand = "" if seat is None else state.hands[seat]
        places = [HighPlace(2 - (one < len(state.shown))) for one in range(len(state.hands))]
        return SeatView(state.phase, hand, HighTable(places, state.shown, state.wall))

    def points(self, state):
        return self.outcome(state).points if state.phase == "over" else None

    def play_back(self, record):
        moves = read_moves(record.actions, Show | Abandon | PlayerLeft)
        return steps(State(record.options, record.hands), moves, self.apply)

    def outcome(self, state):
        seats, waiting = range(len(state.hands)), tuple(one.seat for one in self.prompts(state))
        points = [int(seat == state.winner) for seat in seats]
        groups = [() for _ in seats]
        return Outcome(state.phase, waiting, state.hands, groups, state.wall, state.winner, points)


class HighTileBots:
    def play(self, level, options, seen, types, seed):
        return Show(max(seen.hand))
