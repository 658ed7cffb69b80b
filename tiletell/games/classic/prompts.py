"""The prompts of each phase: which seats must act, their legal actions, and their time limits."""

from random import Random

from tiletell.games.claims import Pass
from tiletell.games.classic.actions import Discard
from tiletell.games.classic.rules.claims import legal_claims
from tiletell.games.classic.rules.turn import kong_tiles, may_win, tile_on_timeout
from tiletell.games.classic.state import Claims, State, Turn
from tiletell.games.clocks import clocks_for
from tiletell.games.protocol import Prompt, Timeout

USUAL_PAUSE = (0.7, 2.0)
LONG_PAUSE = (2.0, 6.0)
LONG_PAUSE_RATE = 0.2
"""About as often as a player really has a claim to think about."""


def prompts(state: State) -> list[Prompt]:
    if isinstance(state, Claims):
        return [_claim_prompt(state, seat) for seat in state.waiting]
    return [_turn_prompt(state)] if isinstance(state, Turn) else []


def _turn_prompt(turn: Turn) -> Prompt:
    types = ("discard", *["kong"] * bool(kong_tiles(turn)), *["win"] * may_win(turn))
    default = Timeout() if turn.drawn else Discard(tile_on_timeout(turn))
    seconds = clocks_for(turn.table.options.clocks).turn
    return Prompt(turn.seat, f"turn {turn.table.turns}", types, seconds, default)


def _claim_prompt(window: Claims, seat: int) -> Prompt:
    claims, table = legal_claims(window, seat), window.table
    return Prompt(
        seat,
        f"claim {table.turns}",
        ("pass", *claims),
        clocks_for(table.options.clocks).claim,
        Timeout() if claims else Pass(),
        secret=True,
        bluff=None if claims else _pause(window),
    )


def _pause(window: Claims) -> float:
    """A delay that looks like a player thinking. Its seed is the wall, which no player knows."""
    rng = Random("".join(window.table.wall) + str(window.table.turns))
    return round(rng.uniform(*LONG_PAUSE if rng.random() < LONG_PAUSE_RATE else USUAL_PAUSE), 2)
