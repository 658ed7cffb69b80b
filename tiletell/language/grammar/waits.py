"""The subsets of a hand that are one tile short of a phrase.

A wait is one number: its low bits are a subset, and its high bits number the missing character.
Few of the possible waits occur, so they are kept in ordinary sets and not as a chart's bits.
"""

from collections.abc import Iterable, Sequence
from itertools import compress, count

from tiletell.language.grammar.bit_sets import bits
from tiletell.language.grammar.rules import Grammar


def find_waits(
    grammar: Grammar,
    complete: Sequence[int],
    words: Iterable[tuple[Iterable[int], set[int]]],
    tiles: int,
    most_held: int,
) -> frozenset[int]:
    """The root's waits that hold `most_held` tiles or fewer, in a grammar with no stretch.

    `complete` is the items of the hand's own chart. Each word comes as its leaves and its waits.
    """
    hand = (1 << tiles) - 1
    uses, partners = grammar.uses, grammar.partners
    waits = [frozenset[int]()] * len(complete)
    for leaves, found in words:
        for leaf in leaves:
            waits[leaf] |= found
    # A rule makes a later node than its inputs, so the loop meets it when it is complete.
    for ready in compress(count(), waits):
        short = waits[ready]
        for node, _ in uses[ready].alone:
            waits[node] = waits[node] | short if waits[node] else short
        for other, node in partners[ready]:
            if complete[other]:
                waits[node] |= {
                    wait | subset
                    for subset in bits(complete[other])
                    for wait in short
                    if not wait & subset and (wait & hand | subset).bit_count() <= most_held
                }
    return waits[grammar.root]
