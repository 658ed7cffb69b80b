"""The four seats, and the wind of each."""

from tiletell.games.classic_tiles import WINDS

SEATS = 4


def wind_of(seat: int, east: int) -> str:
    return WINDS[(seat - east) % SEATS]
