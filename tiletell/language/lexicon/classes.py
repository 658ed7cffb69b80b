"""The classes that words can have, and the kinds of thing that nouns can mean."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Self

from tiletell.language.data_file import DictionaryError, Line

ALL_KINDS = "ANY"
MEASURES = "MEASURES"
"""The group of measure words, which a class may name as it names kinds: `measure:本`."""
ONE_CHARACTER = "single"
SEVERAL_CHARACTERS = "longer"


@dataclass
class Classes:
    groups: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Named groups of kinds."""
    implied: dict[str, frozenset[str]] = field(default_factory=dict)
    """Each class, with the other classes that it implies."""
    retired_parts: set[str] = field(default_factory=set)
    """Parts that a stored pattern may name although no built-in pattern makes them."""

    @classmethod
    def read(cls, lines: Iterable[Line]) -> Self:
        classes = cls(implied=dict.fromkeys([ONE_CHARACTER, SEVERAL_CHARACTERS], frozenset()))
        for line in lines:
            name, *rest = line.fields
            if name == "retired":
                classes.retired_parts.update(rest)
                continue
            if rest[:1] not in ([], ["="]):
                raise line.broken(DictionaryError.FORM, form=f"{name} = …")
            if name in classes.groups or name in classes.implied:
                raise line.broken(DictionaryError.TWICE, text=name)
            if name in (ALL_KINDS, MEASURES):
                classes.groups[name] = tuple(rest[1:])
            elif name.isupper():
                classes.groups[name] = tuple(classes.kinds(rest[1:], line))
            else:
                classes.implied[name] = classes.expand(rest[1:], line)
        return classes

    def kinds(self, names: Iterable[str], line: Line) -> Iterator[str]:
        for name in names:
            is_kind = any(name in self.groups.get(group, ()) for group in (ALL_KINDS, MEASURES))
            if name not in self.groups and not is_kind:
                raise line.broken(DictionaryError.NOT_A_KIND, text=name)
            yield from self.groups.get(name, [name])

    def expand(self, written: Iterable[str], line: Line) -> frozenset[str]:
        """`takes:food,drink` gives `takes`, `takes:food`, `takes:drink`, and what they imply."""
        found: set[str] = set()
        for text in written:
            name, colon, kinds = text.partition(":")
            if name not in self.implied:
                raise line.broken(DictionaryError.NOT_A_CLASS, text=name)
            found |= {name, *self.implied[name]}
            if colon:
                found |= {f"{name}:{kind}" for kind in self.kinds(kinds.split(","), line)}
        return frozenset(found)
