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
    errors: list[Refusal] = []
    warnings: list[Refusal] = []
    try:
        check_tile_set(compiled.tile_set)
    except Refusal as refusal:
        errors.append(refusal)
    tiles = dict.fromkeys(tile for deck in compiled.decks.by_id.values() for tile in deck.tile_set)
    without_reading = (tile for tile in tiles if not compiled.readings.of(tile))
    errors += [Refusal(InvalidEdit.NO_SOUND, text=tile) for tile in without_reading]
    for pattern in compiled.dictionary.patterns:
        found = errors if draft.is_modified(("pattern", pattern.english)) else warnings
        found.extend(failed_examples(pattern, compiled))
    examples = sum(len(pattern.examples) for pattern in compiled.dictionary.patterns)
    if sum(warning.cause is InvalidEdit.EXAMPLE_FAILS for warning in warnings) > examples / 2:
        errors.append(Refusal(InvalidEdit.TOO_FEW_WORDS))
    return errors, warnings


def check_publishable(draft: Contents, compiled: CompiledEdition) -> None:
    if errors := problems(draft, compiled)[0]:
        raise errors[0]
