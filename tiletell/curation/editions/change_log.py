"""Reading a dictionary's stored changes into its contents at some moment."""

from weakref import WeakValueDictionary

from tiletell.curation.editions.cache import KeyLocks, RecentValues
from tiletell.curation.editions.contents import Contents
from tiletell.storage.curation import CurationStore
from tiletell.storage.threads import on_thread

ENTRIES_KEPT = 250_000
"""In contents that nothing else holds: fifty small dictionaries, or two large ones."""


class ChangeLog:
    """It starts from the nearest earlier contents in memory, and the two share their entries."""

    def __init__(self, store: CurationStore, built_in: Contents) -> None:
        self._store = store
        self._built_in = built_in
        self._known: WeakValueDictionary[tuple[str, int], Contents] = WeakValueDictionary()
        self._recent: RecentValues[Contents] = RecentValues(ENTRIES_KEPT)
        self._locks: KeyLocks[str] = KeyLocks()

    def contents(self, dictionary: str, change: int) -> Contents:
        """As they were after that change."""
        known = self._known.get((dictionary, change))
        return self._keep_recent(known) if known else self._read(dictionary, change)

    def latest(self, dictionary: str) -> Contents:
        return self._read(dictionary, None)

    def _read(self, dictionary: str, up_to: int | None) -> Contents:
        with self._locks[dictionary]:
            earlier = [
                contents
                for (name, number), contents in self._known.items()
                if name == dictionary and (up_to is None or number <= up_to)
            ]
            contents = max(earlier, key=lambda one: one.number, default=self._built_in)
            if changes := self._store.changes(dictionary, contents.number, up_to):
                contents = on_thread(contents.after, changes)
                self._known[dictionary, contents.number] = contents
        return self._keep_recent(contents)

    def _keep_recent(self, contents: Contents) -> Contents:
        if contents is not self._built_in:
            self._recent.use(contents, sum(map(len, contents.entries.values())))
        return contents
