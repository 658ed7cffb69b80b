"""Between deals: who is East next, the running totals, and when the game ends."""

from msgspec.structs import replace

from tiletell.games.classic.options import Options
from tiletell.games.classic.seats import SEATS
from tiletell.games.classic.state import Over, Progress, State
from tiletell.games.classic_tiles import WINDS
from tiletell.games.protocol import Previous

EAST_CHANGES_PER_GAME = {"deal": 0, "round": SEATS, "game": SEATS * len(WINDS)}


def east_stays(over: Over) -> bool:
    return over.finish is None or over.finish.seat == over.table.east


def totals(state: State) -> tuple[int, ...]:
    before = state.table.progress.totals
    if not isinstance(state, Over):
        return before
    return tuple(map(sum, zip(before, state.settlement.net, strict=True)))


def ends_game(over: Over) -> bool:
    return _east_changes(over) >= EAST_CHANGES_PER_GAME[over.table.options.length]


def continue_game(previous: Previous[State], options: Options) -> tuple[int, Progress] | None:
    """The next East and the game's progress, or None if a new game begins.

    A new player takes over the total of a player who has left.
    """
    over, table = previous.state, previous.state.table
    same_game = replace(options, clocks=table.options.clocks) == table.options
    if not (isinstance(over, Over) and same_game) or ends_game(over):
        return None
    vacant = (seat for seat in range(SEATS) if seat not in previous.seats)
    seats = [next(vacant) if seat is None else seat for seat in previous.seats]
    east = table.east if east_stays(over) else (table.east + 1) % SEATS
    carried = tuple(totals(over)[seat] for seat in seats)
    return seats.index(east), Progress(table.progress.deal + 1, _east_changes(over), carried)


def _east_changes(over: Over) -> int:
    return over.table.progress.moves_on + (not east_stays(over))
