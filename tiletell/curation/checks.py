"""What must hold before a draft is published."""

from collections.abc import Iterator, Mapping

from tiletell.catalogue import Catalogue
from tiletell.curation.causes import Unfit
from tiletell.curation.contents import Contents
from tiletell.language.patterns import Pattern
from tiletell.refusals import Refusal

FEWEST_TILES = 60
MOST_TILES = 300
MOST_CHARACTERS = 200


def check_tile_set(tile_set: Mapping[str, int]) -> None:
    count = sum(tile_set.values())
    if not FEWEST_TILES <= count <= MOST_TILES:
        raise Refusal(Unfit.TILE_COUNT, least=FEWEST_TILES, most=MOST_TILES, count=count)
    if len(tile_set) > MOST_CHARACTERS:
        raise Refusal(Unfit.MANY_CHARACTERS, most=MOST_CHARACTERS, count=len(tile_set))


def failed_examples(pattern: Pattern, catalogue: Catalogue) -> Iterator[Refusal]:
    judge = catalogue.judge.rule
    for text in pattern.examples:
        if not judge(text).accepted:
            yield Refusal(Unfit.EXAMPLE_FAILS, pattern=pattern.english, text=text)
    for text in pattern.counter_examples:
        if judge(text).accepted:
            yield Refusal(Unfit.COUNTER_EXAMPLE_PASSES, pattern=pattern.english, text=text)


def faults(draft: Contents, catalogue: Catalogue) -> tuple[list[Refusal], list[Refusal]]:
    """Those that stop publishing, and mere warnings.

    A built-in pattern's examples only warn: a curator may well remove a word that one of them uses.
    """
    stopping: list[Refusal] = []
    warnings: list[Refusal] = []
    try:
        check_tile_set(catalogue.tile_set)
    except Refusal as refusal:
        stopping.append(refusal)
    silent = (tile for tile in catalogue.tile_set if not catalogue.readings.of(tile))
    stopping += [Refusal(Unfit.NO_SOUND, text=tile) for tile in silent]
    for pattern in catalogue.dictionary.patterns:
        found = stopping if draft.is_own(("pattern", pattern.english)) else warnings
        found.extend(failed_examples(pattern, catalogue))
    examples = sum(len(pattern.examples) for pattern in catalogue.dictionary.patterns)
    if sum(warning.cause is Unfit.EXAMPLE_FAILS for warning in warnings) > examples / 2:
        stopping.append(Refusal(Unfit.TOO_FEW_WORDS))
    return stopping, warnings


def check_publishable(draft: Contents, catalogue: Catalogue) -> None:
    if stopping := faults(draft, catalogue)[0]:
        raise stopping[0]
