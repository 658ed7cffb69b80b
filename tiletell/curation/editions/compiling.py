"""Compiling a dictionary's contents by revising the most similar ones that are compiled."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from tiletell.curation.editions.contents import Contents
from tiletell.language.data_file import DictionaryFileError
from tiletell.language.dictionary import Dictionary
from tiletell.wiring import CompiledEdition

_WORDS_COMPARED = 100

# Measured with tracemalloc. The last is for the word's entry too.
_MEGABYTES_OF_AN_EDITION = 0.6
_MEGABYTES_OF_A_GRAMMAR = 20
_MEGABYTES_OF_A_WORD = 0.001


def compile_contents(
    contents: Contents, known: Iterable[tuple[Contents, CompiledEdition]]
) -> CompiledEdition:
    """The result is the same whatever is `known`. Raises DictionaryFileError."""
    sources = contents.as_sources()
    if alike := [pair for pair in known if _has_same_patterns(contents, pair[0])]:
        base, compiled = _nearest(contents, alike)
        changed = {*contents.texts_unlike(base, "word"), *contents.texts_unlike(base, "phrase")}
        # Reading it all again gives the error again, under the pattern's name and not a file's.
        with suppress(DictionaryFileError):
            revised = compiled.dictionary.revised(contents.as_sources(only=changed), changed)
            return CompiledEdition(sources, revised).loaded()
    return CompiledEdition(sources, Dictionary.read(sources)).loaded()


def estimated_megabytes(compiled: CompiledEdition, built_in: CompiledEdition) -> float:
    """What it needs if it shares memory only with the built-in edition."""
    own, usual = compiled.dictionary, built_in.dictionary
    words = max(0, len(own.words) - len(usual.words)) * _MEGABYTES_OF_A_WORD
    grammar = 0 if own.grammar is usual.grammar else _MEGABYTES_OF_A_GRAMMAR
    return _MEGABYTES_OF_AN_EDITION + words + grammar


def _has_same_patterns(one: Contents, other: Contents) -> bool:
    """Their order matters: it decides between two readings of a text."""
    mine, theirs = one.entries["pattern"], other.entries["pattern"]
    return mine is theirs or [*mine.values()] == [*theirs.values()]


def _nearest(
    contents: Contents, candidates: list[tuple[Contents, CompiledEdition]]
) -> tuple[Contents, CompiledEdition]:
    """Judged by a sample of the words, since comparing them all would take longer than it saves."""
    words = contents.entries["word"]
    step = len(words) // _WORDS_COMPARED + 1
    sample = list(islice(words.values(), 0, None, step))

    def distance(other: Contents) -> int:
        theirs = other.entries["word"]
        lacking = step * sum(theirs.get(entry.text) != entry for entry in sample)
        surplus = len(theirs) - (len(words) - lacking)
        return lacking + abs(surplus)

    return min(candidates, key=lambda pair: distance(pair[0]))
