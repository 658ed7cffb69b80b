from tiletell.errors import Cause


class Reason(Cause):
    """Why the word game refuses a move."""

    NOT_YOUR_MOVE = "That move is not open to you now."
    MUST_DISCARD = "After a rejection, the only move left is a discard."
    TOO_SHORT = "A phrase needs at least three tiles."
    TILES_NOT_HELD = "You do not hold {tiles}."
    LEAVES_TOO_FEW = "That would leave {left} in your hand. Leave no tiles, or at least three."
    INCOMPLETE_WIN = "A win uses every tile once, and a sentence every laid group too."
    SENTENCE_REQUIRED = "In sentence mode, only a sentence of all ten slots wins."
    DISCARD_NOT_USED = "A chi must use the discard, {tile}."
    CHI_NOT_ALLOWED = "At this table only the next seat may chi, unless the chi wins."
    WALL_EMPTY = "The wall is empty, so a gang would get no replacement tile."
    HOMOPHONES_OFF = "Homophones are off, so the meaning must be the tiles themselves."
    NOT_HOMOPHONE = "{meaning} does not sound like {tiles}."
    BLANK_NEEDS_MEANING = "Say which Chinese character the blank stands for."
    BLANK_IN_MATCH = "A blank is never part of a peng or a gang."
    NO_SUCH_LINE = "Pick one of this round's lines that is not your own, or pass."
    BOTS_NEED_PHRASES = "Bots play only in phrase mode. Choose phrases, or play without bots."
    BAD_OWN_TILES = "Give up to {limit} Chinese characters."
    BAD_TARGET = "A target word has only simplified Chinese characters, and “{text}” has others."
    MEANING_FIXED = "{tiles} was approved as {meaning}, and keeps that meaning."
    ANYWAY_IN_PRACTICE_ONLY = "Only in practice can you count a rejected phrase anyway."
    PRACTICE_ONLY = "The dictionary judges only in practice. Choose the table's vote."
