"""Reading patterns: the constructions of the language and its known errors, as written down."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from tiletell.language.data_file import DictionaryError, Line
from tiletell.language.script.characters import is_chinese

STRETCH = {"natural": 0, "sound": 0, "plausible": 1, "loose": 2, "fanciful": 3}
ERROR_KEYWORDS = ("wrong", "doubtful")
ANY_TEXT = "..."
PLAIN_FORM = "AB"
MAX_PIECES = 12
MAX_OPTIONS = 60

_REFERENCE = r"[a-z][a-z-]*(?::[A-Za-z\u4e00-\u9fff]+)?"
_FORM = r"(?:<(?P<form>\w{1,8})>)?"
_CHOICE = re.compile(rf"(?P<names>{_REFERENCE}(?:\+!?{_REFERENCE})*){_FORM}")
_FIX_PIECE = re.compile(rf"(?P<number>[0-9]{{1,2}}){_FORM}")


class Choice(NamedTuple):
    """A word as written, or the name of a part, or classes that one word must all have."""

    word: str = ""
    names: tuple[str, ...] = ()
    form: str = PLAIN_FORM
    """The form of the word: A is its first character and B the rest, as in `A不AB`."""
    excluded: tuple[str, ...] = ()
    """Classes that the word must not have."""
    sense: str = ""
    """Which sense of `word` is meant, if it is not the first."""


@dataclass(frozen=True)
class Piece:
    choices: tuple[Choice, ...]
    """Empty for `...`, which stands for any text in the row of an error."""
    stretches: tuple[int, ...]
    """What each choice adds: one for each `*` after it."""
    optional: bool


@dataclass(frozen=True)
class Shape:
    """One way to make a part."""

    line: Line
    stretch: int
    natural: bool
    part: str
    pieces: tuple[Piece, ...]


class FixPiece(NamedTuple):
    """The wrong text's piece at `place`, in this form. With no place, `form` is the text itself."""

    place: int | None
    form: str


@dataclass(frozen=True)
class Row:
    """Pieces to look for inside a text."""

    line: Line
    pieces: tuple[Piece, ...]
    at_start: bool
    at_end: bool


@dataclass(frozen=True)
class ErrorShape:
    """A row that is a known error, and what mends it."""

    row: Row
    doubtful: bool
    """Whether it is an error only where the fix reads with less stretch than the text."""
    fix: tuple[FixPiece, ...]


@dataclass(eq=False)
class Pattern:
    """The names of an error pattern are its explanation."""

    line: Line
    english: str
    chinese: str
    shown: bool = True
    """Whether a verdict names it. False for `glue` patterns, which only join other patterns."""
    shapes: list[Shape] = field(default_factory=list)
    errors: list[ErrorShape] = field(default_factory=list)
    exceptions: list[Row] = field(default_factory=list)
    """A text with one of these rows does not have the pattern's error."""
    examples: list[str] = field(default_factory=list)
    counter_examples: list[str] = field(default_factory=list)
    fixes: dict[str, str] = field(default_factory=dict)
    """The fix that a counter-example must get."""


def read_patterns(lines: Iterable[Line]) -> list[Pattern]:
    patterns: list[Pattern] = []
    for line in lines:
        keyword, *rest = line.fields
        if keyword == "pattern" and rest:
            name = " ".join(rest)
            patterns.append(Pattern(line, name, line.remark or name))
        elif not patterns:
            raise line.broken(DictionaryError.FORM, form="pattern NAME | 名称")
        else:
            _add_line(patterns[-1], line)
    for pattern in patterns:
        has_shapes = pattern.shapes or pattern.errors
        if not (has_shapes and pattern.examples and pattern.counter_examples):
            raise pattern.line.broken(DictionaryError.INCOMPLETE_PATTERN)
    return patterns


def _add_line(pattern: Pattern, line: Line) -> None:
    keyword, *rest = line.fields
    if keyword in STRETCH:
        pattern.shapes.append(_read_shape(line))
    elif keyword in ERROR_KEYWORDS:
        pattern.errors.append(_read_error_shape(line))
    elif keyword == "unless" and rest:
        pattern.exceptions.append(_read_row(rest, line))
    elif keyword == "glue":
        pattern.shown = False
    elif keyword == "yes":
        pattern.examples += rest
    elif keyword == "no":
        pairs = [text.partition("=") for text in rest]
        pattern.counter_examples += [wrong for wrong, _, _ in pairs]
        pattern.fixes |= {wrong: fix for wrong, _, fix in pairs if fix}
    else:
        keywords = ", ".join([*STRETCH, *ERROR_KEYWORDS, "unless", "yes", "no", "glue"])
        raise line.broken(DictionaryError.KEYWORD, keywords=keywords)


def _read_shape(line: Line) -> Shape:
    match line.fields:
        case [keyword, part, "=", *written] if written and re.fullmatch(_REFERENCE, part):
            if ANY_TEXT in written:
                raise line.broken(DictionaryError.BAD_PIECE, text=ANY_TEXT)
            pieces = _read_pieces(written, line)
            return Shape(line, STRETCH[keyword], keyword == "natural", part, pieces)
    raise line.broken(DictionaryError.FORM, form=f"{line.fields[0]} PART = PIECE PIECE …")


def _read_error_shape(line: Line) -> ErrorShape:
    keyword, *rest = line.fields
    if "=" not in rest[1:-1]:
        raise line.broken(DictionaryError.FORM, form=f"{keyword} PIECE PIECE … = 2 1 …")
    equals = rest.index("=", 1)
    row, right = _read_row(rest[:equals], line), rest[equals + 1 :]
    if len(right) > MAX_PIECES:
        raise line.broken(DictionaryError.LONG_SHAPE, pieces=MAX_PIECES, options=MAX_OPTIONS)
    fix = tuple(_read_fix_piece(text, len(row.pieces), line) for text in right)
    return ErrorShape(row, keyword == "doubtful", fix)


def _read_row(written: Sequence[str], line: Line) -> Row:
    at_start, at_end = written[0] == "^", written[-1] == "$"
    pieces = _read_pieces(written[at_start : len(written) - at_end], line)
    return Row(line, pieces, at_start, at_end)


def _read_fix_piece(text: str, pieces: int, line: Line) -> FixPiece:
    if (numbered := _FIX_PIECE.fullmatch(text)) and 1 <= int(numbered["number"]) <= pieces:
        return FixPiece(int(numbered["number"]) - 1, numbered["form"] or PLAIN_FORM)
    if all(map(is_chinese, text)):
        return FixPiece(None, text)
    raise line.broken(DictionaryError.BAD_PIECE, text=text)


def _read_pieces(written: Sequence[str], line: Line) -> tuple[Piece, ...]:
    pieces = tuple(_read_piece(text, line) for text in written)
    if len(pieces) > MAX_PIECES or any(len(one.choices) > MAX_OPTIONS for one in pieces):
        raise line.broken(DictionaryError.LONG_SHAPE, pieces=MAX_PIECES, options=MAX_OPTIONS)
    return pieces


def _read_piece(text: str, line: Line) -> Piece:
    if text == ANY_TEXT:
        return Piece((), (), optional=True)
    starred = text.removesuffix("?").split("/")
    choices = tuple(filter(None, (_read_choice(one.rstrip("*")) for one in starred)))
    if len(choices) < len(starred):
        raise line.broken(DictionaryError.BAD_PIECE, text=text)
    stretches = tuple(len(one) - len(one.rstrip("*")) for one in starred)
    return Piece(choices, stretches, optional=text.endswith("?"))


@lru_cache(maxsize=4096)
def _read_choice(text: str) -> Choice | None:
    if named := _CHOICE.fullmatch(text):
        names = named["names"].split("+")
        required = tuple(name for name in names if name[0] != "!")
        excluded = tuple(name[1:] for name in names if name[0] == "!")
        return Choice("", required, named["form"] or PLAIN_FORM, excluded)
    word, _, sense = text.partition(".")
    return None if word.isascii() else Choice(word, sense=sense)
