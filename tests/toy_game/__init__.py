"""High Tile, a game that exists only to show what a new game needs.

Each player holds two numbered tiles, and shows one in turn. The highest one wins a point.
"""

import sys

TILETELL = (sys.executable, "-m", "tests.toy_game")
"""The `tiletell` command, with this game registered."""
