from tiletell.errors import Cause


class Reason(Cause):
    """Why classic mah-jong refuses a move."""

    NOT_YOUR_MOVE = "That move is not open to you now."
    TILES_NOT_HELD = "You do not hold {tiles}."
    NOT_A_WIN = "A winning hand is four sets and a pair."
    NOT_A_CHOW = "A chow is three in a row of one suit: the discard and two of your own."
    WHICH_CHOW = "The discard fits more than one chow. Name the tiles."
    CHOW_NOT_ALLOWED = "Only the next seat may chow, unless the chow wins."
    NOT_A_KONG = "A kong is four alike in your hand, or a fourth tile for your exposed pung."
    KONG_NEEDS_DRAW = "A kong is declared after a draw, not after a claim."
    WALL_EMPTY = "The wall is empty, so the only claim left is a win, and there are no more kongs."
