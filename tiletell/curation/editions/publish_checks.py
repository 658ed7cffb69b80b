"""The checks that a draft must pass before it is published."""

from collections.abc import Iterator

from tiletell.curation.editions.contents import Contents
from tiletell.curation.editions.entries import check_tile_set
from tiletell.curation.errors import InvalidEdit
from tiletell.errors import Refusal
from tiletell.language.grammar.patterns import Pattern
from tiletell.wiring import CompiledEdition


def failed_examples(pattern: Pattern, compiled: CompiledEdition) -> Iterator[Refusal]:
    judge = compiled.judge.rule
    for text in pattern.examples:
        if not judge(text).accepted:
            yield Refusal(InvalidEdit.EXAMPLE_FAILS, pattern=pattern.english, text=text)
    for text in pattern.counter_examples:
        if (verdict := judge(text)).accepted:
            yield Refusal(InvalidEdit.COUNTER_EXAMPLE_PASSES, pattern=pattern.english, text=text)
        elif (fix := pattern.fixes.get(text)) and verdict.fix != fix:
            yield Refusal(InvalidEdit.OTHER_FIX, pattern=pattern.english, text=text, fix=fix)


def problems(draft: Contents, compiled: CompiledEdition) -> tuple[list[Refusal], list[Refusal]]:
    """Returns the errors, which stop publishing, and the warnings, which do not.

    A failed built-in example is only a warning: a curator may remove a word that it uses.
    """
    if not any(change.size for change in draft.history):
        return [], []  # It is the built-in dictionary, and judging its examples takes seconds.
    warnings = [
        warning
        for pattern in _unchanged_patterns(draft, compiled)
        for warning in failed_examples(pattern, compiled)
    ]
    errors = list(_errors_in_entries(draft, compiled))
    failed = sum(warning.cause is InvalidEdit.EXAMPLE_FAILS for warning in warnings)
    if failed > _most_failures(compiled):
        errors.append(Refusal(InvalidEdit.TOO_FEW_WORDS))
    return errors, warnings


def check_publishable(draft: Contents, compiled: CompiledEdition) -> None:
    """Raises the first error of `problems`, and judges only the examples needed to know it."""
    if error := next(_errors_in_entries(draft, compiled), None):
        raise error
    allowed = _most_failures(compiled)
    # A short text is judged sooner.
    texts = [text for one in _unchanged_patterns(draft, compiled) for text in one.examples]
    texts.sort(key=len, reverse=True)
    while len(texts) > allowed:
        if not compiled.judge.rule(texts.pop()).accepted:
            allowed -= 1
        if allowed < 0:
            raise Refusal(InvalidEdit.TOO_FEW_WORDS)


def _errors_in_entries(draft: Contents, compiled: CompiledEdition) -> Iterator[Refusal]:
    try:
        check_tile_set(compiled.tile_set)
    except Refusal as refusal:
        yield refusal
    tiles = dict.fromkeys(tile for deck in compiled.decks.by_id.values() for tile in deck.tile_set)
    without_reading = (tile for tile in tiles if not compiled.readings.of(tile))
    yield from (Refusal(InvalidEdit.NO_SOUND, text=tile) for tile in without_reading)
    for pattern in compiled.dictionary.patterns:
        if draft.is_modified(("pattern", pattern.english)):
            yield from failed_examples(pattern, compiled)


def _unchanged_patterns(draft: Contents, compiled: CompiledEdition) -> list[Pattern]:
    patterns = compiled.dictionary.patterns
    return [one for one in patterns if not draft.is_modified(("pattern", one.english))]


def _most_failures(compiled: CompiledEdition) -> int:
    """How many built-in examples may fail."""
    return sum(len(pattern.examples) for pattern in compiled.dictionary.patterns) // 2
