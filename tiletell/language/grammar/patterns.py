"""Reading patterns: the constructions of the language, as a curator writes them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from tiletell.language.data_file import DictionaryError, Line

STRETCH = {"natural": 0, "sound": 0, "plausible": 1, "loose": 2, "fanciful": 3}
MAX_PIECES = 12
MAX_OPTIONS = 60

_REFERENCE = r"[a-z][a-z-]*(?::[A-Za-z]+)?"
_CHOICE = re.compile(rf"(?P<names>{_REFERENCE}(?:\+{_REFERENCE})*)(?:<(?P<form>\w{{1,8}})>)?")


@dataclass(frozen=True)
class Choice:
    """A word as written, or the name of a part, or classes that one word must all have."""

    word: str = ""
    names: tuple[str, ...] = ()
    form: str = "AB"
    """The form of the word: A is its first character and B the rest, as in `A不AB`."""


@dataclass(frozen=True)
class Piece:
    choices: tuple[Choice, ...]
    optional: bool


@dataclass(frozen=True)
class Shape:
    """One way to make a part."""

    line: Line
    stretch: int
    natural: bool
    part: str
    pieces: tuple[Piece, ...]


@dataclass(eq=False)
class Pattern:
    line: Line
    english: str
    chinese: str
    shown: bool = True
    """Whether a verdict names it. False for `glue` patterns, which only join other patterns."""
    shapes: list[Shape] = field(default_factory=list)
    examples: list[str] = field(default_factory=list)
    counter_examples: list[str] = field(default_factory=list)


def read_patterns(lines: Iterable[Line]) -> list[Pattern]:
    patterns: list[Pattern] = []
    for line in lines:
        keyword, *rest = line.fields
        if keyword == "pattern" and rest:
            name = " ".join(rest)
            patterns.append(Pattern(line, name, line.remark or name))
        elif not patterns:
            raise line.broken(DictionaryError.FORM, form="pattern NAME | 名称")
        elif keyword in STRETCH:
            patterns[-1].shapes.append(_read_shape(line))
        elif keyword == "glue":
            patterns[-1].shown = False
        elif keyword == "yes":
            patterns[-1].examples += rest
        elif keyword == "no":
            patterns[-1].counter_examples += rest
        else:
            raise line.broken(
                DictionaryError.KEYWORD, keywords=", ".join([*STRETCH, "yes", "no", "glue"])
            )
    for pattern in patterns:
        if not (pattern.shapes and pattern.examples and pattern.counter_examples):
            raise pattern.line.broken(DictionaryError.INCOMPLETE_PATTERN)
    return patterns


def _read_shape(line: Line) -> Shape:
    match line.fields:
        case [keyword, part, "=", *written] if re.fullmatch(_REFERENCE, part):
            pieces = tuple(_read_piece(text, line) for text in written)
            if len(pieces) > MAX_PIECES or any(len(one.choices) > MAX_OPTIONS for one in pieces):
                raise line.broken(
                    DictionaryError.LONG_SHAPE, pieces=MAX_PIECES, options=MAX_OPTIONS
                )
            if all(piece.optional for piece in pieces):
                raise line.broken(DictionaryError.ALL_OPTIONAL)
            return Shape(line, STRETCH[keyword], keyword == "natural", part, pieces)
    raise line.broken(DictionaryError.FORM, form=f"{line.fields[0]} PART = PIECE PIECE …")


def _read_piece(text: str, line: Line) -> Piece:
    choices = []
    for choice in text.removesuffix("?").split("/"):
        if named := _CHOICE.fullmatch(choice):
            choices.append(Choice("", tuple(named["names"].split("+")), named["form"] or "AB"))
        elif choice and not choice.isascii():
            choices.append(Choice(choice))
        else:
            raise line.broken(DictionaryError.BAD_PIECE, text=text)
    return Piece(tuple(choices), optional=text.endswith("?"))
