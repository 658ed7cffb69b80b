from tiletell.errors import Cause


class Reason(Cause):
    """Why Solitaire refuses a pair, a board or a shuffle."""

    NO_SUCH_TILE = "A pair is two tiles that are still on the board."
    BLOCKED = "A tile is free only if nothing lies on it, and its left or right side is open."
    NO_MATCH = "Two tiles match if they are alike, or both flowers, or both seasons."
    IMPOSSIBLE_BOARD = "A board has {places} places, and its tiles are pairs from one set."
    NO_SHUFFLE = "No shuffle can help: the tiles that are left lie in each other's way."
