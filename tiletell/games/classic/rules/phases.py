"""What happens between moves: draws, replacements, and the end of the deal."""

from msgspec.structs import replace

from tiletell.games.claims import seats_after
from tiletell.games.classic.rules.payments import settle
from tiletell.games.classic.rules.scoring import Finish
from tiletell.games.classic.seats import SEATS
from tiletell.games.classic.state import Over, State, Table, Turn
from tiletell.games.classic_tiles import BONUSES


def begin(table: Table) -> State:
    """Flowers and seasons are replaced, East's first. East's last tile counts as drawn."""
    east = table.east
    replaced = any(tile in BONUSES for tile in table.holdings[east].hand)
    for seat in (east, *seats_after(east, SEATS)):
        table, refilled = _replace_bonuses(table, seat)
        if not refilled:
            return end(table)
    return Turn(table, east, table.holdings[east].hand[-1], replaced)


def draw(table: Table, seat: int, replacement: bool = False) -> State:
    if not table.live_wall:
        return end(table)
    table = _from_wall(replace(table, turns=table.turns + 1), seat, replacement)
    replacement |= table.holdings[seat].hand[-1] in BONUSES
    table, refilled = _replace_bonuses(table, seat)
    return Turn(table, seat, table.holdings[seat].hand[-1], replacement) if refilled else end(table)


def end(table: Table, finish: Finish | None = None, abandoned: bool = False) -> Over:
    settlement = settle(table.holdings, finish, table.options.scoring, table.east, table.prevailing)
    return Over(table, settlement, finish, abandoned)


def _replace_bonuses(table: Table, seat: int) -> tuple[Table, bool]:
    """The flag is False if the live wall ran out before every bonus tile was replaced."""
    while bonus := next((tile for tile in table.holdings[seat].hand if tile in BONUSES), None):
        shown = (*table.holdings[seat].bonuses, bonus)
        table = table.take(seat, (bonus,)).with_holding(seat, bonuses=shown)
        if not table.live_wall:
            return table, False
        table = _from_wall(table, seat, replacement=True)
    return table, True


def _from_wall(table: Table, seat: int, replacement: bool) -> Table:
    wall = table.wall
    tile, rest = (wall[-1], wall[:-1]) if replacement else (wall[0], wall[1:])
    return replace(table, wall=rest).give(seat, tile)
