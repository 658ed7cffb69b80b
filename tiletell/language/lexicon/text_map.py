"""An immutable mapping by text, whose amended copies share nearly all of their memory."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any, Self, TypeVar

V = TypeVar("V", covariant=True)

_NO_GROUP: dict[str, Any] = {}


class TextMap(Mapping[str, V]):
    """Texts are grouped by their first character, and a copy shares each unchanged group.

    They are in sorted order, so equal maps behave alike however they were made.
    """

    def __init__(self, groups: Mapping[str, Mapping[str, V]] = _NO_GROUP) -> None:
        self._groups = groups
        self._size = sum(map(len, groups.values()))

    def amended(self, changes: Mapping[str, V | None]) -> Self:
        """None removes a text."""
        if not changes:
            return self
        changed: dict[str, dict[str, V | None]] = defaultdict(dict)
        for text, value in changes.items():
            changed[text[:1]][text] = value
        groups = dict(self._groups)
        for first, values in changed.items():
            merged = sorted({**self.starting_with(first), **values}.items())
            groups[first] = {text: value for text, value in merged if value is not None}
        return type(self)(groups)

    def starting_with(self, character: str) -> Mapping[str, V]:
        return self._groups.get(character, _NO_GROUP)

    def __getitem__(self, text: str) -> V:
        return self._groups.get(text[:1], _NO_GROUP)[text]

    def get(self, text: str, default: Any = None) -> V | Any:
        """The inherited one is much slower for a missing text."""
        return self._groups.get(text[:1], _NO_GROUP).get(text, default)

    def __contains__(self, text: Any) -> bool:
        return text in self._groups.get(text[:1], _NO_GROUP)

    def __iter__(self) -> Iterator[str]:
        return (text for first in sorted(self._groups) for text in self._groups[first])

    def __len__(self) -> int:
        return self._size
