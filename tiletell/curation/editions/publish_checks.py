"""The checks that a draft must pass before it is published."""

from collections.abc import Iterator, Mapping

from tiletell.curation.editions.contents import Contents
from tiletell.curation.errors import InvalidEdit
from tiletell.errors import Refusal
from tiletell.language.grammar.patterns import Pattern
from tiletell.wiring import CompiledEdition

FEWEST_TILES = 60
MAX_TILES = 300
MAX_CHARACTERS = 200


def check_tile_set(tile_set: Mapping[str, int]) -> None:
    count = sum(tile_set.values())
    if not FEWEST_TILES <= count <= MAX_TILES:
        raise Refusal(InvalidEdit.TILE_COUNT, least=FEWEST_TILES, most=MAX_TILES, count=count)
    if len(tile_set) > MAX_CHARACTERS:
        raise Refusal(InvalidEdit.MANY_CHARACTERS, most=MAX_CHARACTERS, count=len(tile_set))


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
    without_reading = (tile for tile in compiled.tile_set if not compiled.readings.of(tile))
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
