"""Finding a known error in a text, and the text that mends it."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tiletell.language.dictionary import max_stretch
from tiletell.language.grammar.parsing import Parse
from tiletell.language.grammar.patterns import ErrorShape, FixPiece, Pattern
from tiletell.language.grammar.rules import ErrorRule, RowRule
from tiletell.language.grammar.spans import LONGEST_TEXT
from tiletell.language.lexicon.words import Word

# Each one costs a parse.
_MOST_FIXES_TRIED = 12
_USUAL_MEASURE = "个"


class KnownError(NamedTuple):
    pattern: Pattern
    fix: str


def find_error(parse: Parse) -> KnownError | None:
    """The error whose fix reads best. A natural text has none."""
    if parse.natural:
        return None
    found = next((error for error, mended in errors_in(parse) if _is_clean(mended)), None)
    if found and parse.stretch is not None and (before := parse.without_imported_words()):
        # A class that was guessed for an imported word must not turn a good text into an error.
        return found if before.stretch is None or find_error(before) else None
    return found


def _is_clean(parse: Parse) -> bool:
    return bool(parse.natural) or not errors_in(parse)


def errors_in(parse: Parse) -> list[tuple[KnownError, Parse]]:
    """Each error with the parse of its fix. The best fix is first, then the earliest pattern."""
    mended: dict[str, Parse] = {}
    found = []
    for rule in parse.dictionary.grammar.errors:
        if not rule.wrong.required <= parse.filled:
            continue
        for fix in _fixes(parse, rule):
            if fix not in mended and len(mended) < _MOST_FIXES_TRIED:
                mended[fix] = Parse(parse.dictionary, fix)
            if fix in mended and _mends(mended[fix], parse, rule.shape):
                found.append((KnownError(rule.pattern, fix), mended[fix]))
    return sorted(found, key=lambda pair: pair[1].stretch or 0)


def _mends(fix: Parse, wrong: Parse, shape: ErrorShape) -> bool:
    if fix.stretch is None:
        return False
    if wrong.stretch is not None and fix.stretch <= wrong.stretch:
        return fix.stretch < wrong.stretch or not shape.doubtful
    # A fix is shown to a learner as right, so it may not use up the stretch allowed.
    reads_well = fix.stretch < max_stretch(len(fix.text))
    return reads_well and (wrong.stretch is None or not shape.doubtful)


def _fixes(parse: Parse, rule: ErrorRule) -> Iterator[str]:
    text = parse.text
    matches = list(_matches(parse, rule.wrong))
    if matches and not any(any(_matches(parse, row)) for row in rule.exceptions):
        for start, pieces in matches:
            end = start + sum(map(len, pieces))
            fix = text[:start] + _mend(rule.shape, pieces, parse.dictionary.words) + text[end:]
            if fix != text and 0 < len(fix) <= LONGEST_TEXT:
                yield fix


def _matches(parse: Parse, rule: RowRule) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Each place where the row starts, with the texts of its pieces."""
    for start in range(1 if rule.row.at_start else len(parse.text)):
        for pieces in _from_piece(parse, rule, 0, start):
            yield start, pieces


def _from_piece(parse: Parse, rule: RowRule, place: int, start: int) -> Iterator[tuple[str, ...]]:
    text = parse.text
    if place == len(rule.nodes):
        if start == len(text) or not rule.row.at_end:
            yield ()
        return
    node, piece = rule.nodes[place], rule.row.pieces[place]
    runs = [] if node is None else parse.runs(node, start)
    if not piece.choices:
        runs = [text[start:end] for end in range(len(text), start, -1)]
    for run in [*runs, ""] if piece.optional else runs:
        for rest in _from_piece(parse, rule, place + 1, start + len(run)):
            yield run, *rest


def _mend(shape: ErrorShape, pieces: tuple[str, ...], words: Mapping[str, Word]) -> str:
    def written(piece: FixPiece) -> str:
        if piece.place is None:
            return piece.form
        text = pieces[piece.place]
        letters = {"A": text[:1], "B": text[1:], "M": _measure_word(text, words)}
        return "".join(letters.get(letter, letter) for letter in piece.form)

    return "".join(map(written, shape.fix))


def _measure_word(text: str, words: Mapping[str, Word]) -> str:
    """The usual one for the noun that ends the text."""
    endings = (words.get(text[start:]) for start in range(len(text)))
    return next((word.measure for word in endings if word and word.measure), _USUAL_MEASURE)
