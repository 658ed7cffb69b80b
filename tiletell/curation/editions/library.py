"""All dictionaries, with their drafts and editions. Rooms get their live edition here."""

import logging
import secrets
import time
from collections.abc import Callable, Mapping
from functools import partial

from msgspec import json

from tiletell.curation.editions.cache import RecentValues, WeakCache
from tiletell.curation.editions.change_log import ChangeLog
from tiletell.curation.editions.compiling import compile_contents, estimated_megabytes
from tiletell.curation.editions.contents import Contents, Edits, Key
from tiletell.curation.editions.entries import Entry
from tiletell.curation.editions.publish_checks import check_publishable
from tiletell.curation.errors import DictionaryNotFound, EditConflict, InvalidEdit
from tiletell.errors import Refusal
from tiletell.language.data_file import DictionaryFileError
from tiletell.rooms.engine.editions import BUILT_IN_EDITION, STANDARD_DICTIONARY, GamesAndBots
from tiletell.rooms.engine.validation import read_name
from tiletell.storage.curation import CurationStore, NewEdition
from tiletell.storage.room_store import DuplicateKey
from tiletell.storage.rows import OF_A_LESSON, Availability, ChangeRow, DictionaryRow, EditionRow
from tiletell.storage.threads import on_thread
from tiletell.wiring import CompiledEdition

logger = logging.getLogger(__name__)


BUILT_IN = EditionRow(BUILT_IN_EDITION, STANDARD_DICTIONARY, 0, 0, "", "", 0)

# What is kept that no room or request holds. Small editions are kept apart from large ones, or a
# minute of lessons would push out a dictionary that takes seconds to compile.
SMALL_EDITION_MEGABYTES = 5
SMALL_MEGABYTES_KEPT = 150
LARGE_MEGABYTES_KEPT = 220
DRAFTS_KEPT = 2


class Library:
    """A compiled edition stays in memory while it is held or recent, and is freed after that."""

    def __init__(
        self, store: CurationStore, built_in: CompiledEdition, now: Callable[[], float] = time.time
    ) -> None:
        self.store = store
        self.built_in = built_in
        self.now = now
        self._built_in_contents = Contents.of(built_in.sources)
        self._log = ChangeLog(store, self._built_in_contents)
        self._compiled: WeakCache[Contents, CompiledEdition] = WeakCache()
        self._editions: WeakCache[int, CompiledEdition] = WeakCache()
        self._recent_small: RecentValues[CompiledEdition] = RecentValues(SMALL_MEGABYTES_KEPT)
        self._recent_large: RecentValues[CompiledEdition] = RecentValues(LARGE_MEGABYTES_KEPT)
        self._recent_drafts: RecentValues[CompiledEdition] = RecentValues(DRAFTS_KEPT)

    def dictionaries(self) -> list[DictionaryRow]:
        """The standard one first."""
        return sorted(self.store.dictionaries(), key=lambda row: row.id != STANDARD_DICTIONARY)

    def find(self, dictionary: str) -> DictionaryRow:
        for row in self.store.dictionaries():
            if row.id == dictionary:
                return row
        raise Refusal(DictionaryNotFound.NO_SUCH_DICTIONARY)

    def check_offered(self, dictionary: str) -> None:
        if self.find(dictionary).availability == "retired":
            raise Refusal(DictionaryNotFound.RETIRED_DICTIONARY)

    def configure(self, seen: DictionaryRow, typed_name: str, availability: Availability) -> None:
        """`seen` is the dictionary as the curator's page showed it."""
        if seen.id == STANDARD_DICTIONARY and availability != "listed":
            raise Refusal(InvalidEdit.STANDARD_STAYS)
        new = DictionaryRow(seen.id, read_name(typed_name), availability)
        try:
            if not self.store.replace_dictionary(seen, new):
                raise Refusal(EditConflict.SETTINGS_MOVED)
        except DuplicateKey:
            raise Refusal(EditConflict.NAME_TAKEN, name=new.name) from None

    def dictionary_of(self, edition_id: int) -> str:
        return (self.store.edition(edition_id) or BUILT_IN).dictionary

    def edition(self, dictionary: str, number: int) -> EditionRow:
        for edition in self.editions(dictionary):
            if edition.number == number:
                return edition
        raise Refusal(DictionaryNotFound.NO_SUCH_EDITION)

    def editions(self, dictionary: str, limit: int | None = None) -> list[EditionRow]:
        """Newest first. The newest is the live edition."""
        oldest = [BUILT_IN] if dictionary == STANDARD_DICTIONARY else []
        if rows := [*self.store.editions(dictionary, limit), *oldest]:
            return rows
        raise Refusal(DictionaryNotFound.NO_SUCH_DICTIONARY)

    def live(self, dictionary: str) -> EditionRow:
        return self.editions(dictionary, limit=1)[0]

    def live_edition(self, dictionary: str) -> int:
        return self.live(dictionary).id

    def games_and_bots(self, edition: int) -> GamesAndBots:
        return self.compiled(edition).games_and_bots(edition)

    def compiled(self, edition: int) -> CompiledEdition:
        if edition == BUILT_IN_EDITION:
            return self.built_in
        return self._keep_recent(self._editions.get(edition, partial(self._open_edition, edition)))

    def compiled_for(self, dictionary: str, edition: int | None = None) -> CompiledEdition:
        """The edition if one is named, else the dictionary's live one."""
        return self.compiled(self.live_edition(dictionary) if edition is None else edition)

    def contents(self, edition: EditionRow) -> Contents:
        return self._log.contents(edition.dictionary, edition.change)

    def draft(self, dictionary: str) -> Contents:
        """The current draft, including changes that other processes have saved."""
        return self._log.latest(dictionary)

    def compile_draft(self, draft: Contents) -> CompiledEdition:
        """Raises DictionaryFileError if the entries are inconsistent with each other."""
        compiled = self._compile(draft)
        self._recent_drafts.use(compiled, 1)
        return compiled

    def change(
        self,
        dictionary: str,
        wanted: Mapping[Key, Entry | None],
        kind: str,
        curator: str,
        seen: int | None = None,
    ) -> int:
        """Returns how many entries changed. `seen` is the last change that the curator saw."""
        while True:
            draft = self.draft(dictionary)
            edits = on_thread(draft.edits_to, wanted)
            if seen is not None:
                draft.check_no_conflict(edits, since=seen)
            try:
                if len(edits):
                    self.store.add(self._change_row(dictionary, draft, edits, kind, curator))
            except DuplicateKey:
                continue  # Another change took that number. Reload the draft and retry.
            return len(edits)

    def create(self, typed_name: str, original: str, curator: str) -> DictionaryRow:
        """Its first edition is a copy of the original's live one."""
        row = DictionaryRow(secrets.token_hex(4), read_name(typed_name))
        try:
            self._add_dictionary(row, self.contents(self.live(original)), curator)
        except DuplicateKey:
            raise Refusal(EditConflict.NAME_TAKEN, name=row.name) from None
        return row

    def amended(self, contents: Contents, wanted: Mapping[Key, Entry | None]) -> Contents:
        """The contents with these entries, or the same object if it has them. Nothing is stored."""
        edits = on_thread(contents.edits_to, wanted)
        if not len(edits):
            return contents
        return on_thread(contents.after, [self._change_row("", contents, edits, "edit", "")])

    def create_for_lesson(self, contents: Contents, compiled: CompiledEdition, curator: str) -> str:
        """Returns its id. It has one edition, which only that lesson's rooms can play."""
        name = secrets.token_hex(16)
        self._add_dictionary(DictionaryRow(name, name, OF_A_LESSON), contents, curator)
        compiled = self._compiled.get(contents, partial(on_thread, compiled.loaded))
        self._remember(self.live_edition(name), compiled)
        return name

    def delete_for_lesson(self, dictionary: str) -> None:
        ids = [edition.id for edition in self.store.editions(dictionary)]
        self.store.delete_dictionary(dictionary)
        for edition in ids:
            self._editions.forget(edition)  # SQLite may give its id to a later edition.

    def _add_dictionary(self, row: DictionaryRow, contents: Contents, curator: str) -> None:
        edits = self._edits_between(self._built_in_contents, contents)
        change = self._change_row(row.id, self._built_in_contents, edits, "copy", curator)
        self.store.add(row, change, NewEdition(row.id, 1, 1, "", curator, self.now()))

    def publish(self, dictionary: str, note: str, curator: str, seen: int | None = None) -> int:
        """Returns the new edition's number."""
        draft, live = self.draft(dictionary), self.live(dictionary)
        if seen not in (None, draft.number):
            raise Refusal(EditConflict.DRAFT_MOVED)
        if not on_thread(draft.differences_from, self.contents(live)):
            raise Refusal(InvalidEdit.NOTHING_TO_PUBLISH)
        compiled = self.compile_draft(draft)
        on_thread(check_publishable, draft, compiled)
        self._add_edition(live, draft.number, note, curator)
        if (published := self.live(dictionary)).change == draft.number:
            self._remember(published.id, compiled)
        return live.number + 1

    def restore(
        self, dictionary: str, number: int, curator: str, seen_live: int | None = None
    ) -> int:
        """Publish an earlier edition again. Unpublished changes stay in the draft."""
        wanted, live = self.edition(dictionary, number), self.live(dictionary)
        if seen_live not in (None, live.number):
            raise Refusal(EditConflict.LIVE_MOVED)
        draft, restored = self.draft(dictionary), self.contents(wanted)
        unpublished = on_thread(draft.differences_from, self.contents(live))
        undone = on_thread(restored.differences_from, draft)
        entries = {key: pair.after for key, pair in undone.items() if key not in unpublished}
        edits = on_thread(draft.edits_to, entries)
        change = self._change_row(dictionary, draft, edits, "restore", curator)
        self._add_edition(live, wanted.change, wanted.note, curator, change)
        return live.number + 1

    def _change_row(
        self, dictionary: str, draft: Contents, edits: Edits, kind: str, curator: str
    ) -> ChangeRow:
        written = on_thread(json.encode, edits).decode()
        return ChangeRow(dictionary, draft.number + 1, kind, written, curator, self.now())

    def _add_edition(
        self, live: EditionRow, change: int, note: str, curator: str, *changes: ChangeRow
    ) -> None:
        edition = NewEdition(live.dictionary, live.number + 1, change, note, curator, self.now())
        try:
            self.store.add(*changes, edition)
        except DuplicateKey:
            raise Refusal(EditConflict.DRAFT_MOVED) from None

    def _edits_between(self, start: Contents, goal: Contents) -> Edits:
        differences = on_thread(goal.differences_from, start)
        return on_thread(start.edits_to, {key: pair.after for key, pair in differences.items()})

    def _remember(self, new_edition: int, compiled: CompiledEdition) -> None:
        self._editions.forget(new_edition)  # A lesson that is being deleted may have had its id.
        self._keep_recent(self._editions.get(new_edition, lambda: compiled))

    def _keep_recent(self, compiled: CompiledEdition) -> CompiledEdition:
        size = estimated_megabytes(compiled, self.built_in)
        recent = self._recent_small if size <= SMALL_EDITION_MEGABYTES else self._recent_large
        recent.use(compiled, size)
        return compiled

    def _compile(self, contents: Contents) -> CompiledEdition:
        if contents is self._built_in_contents:
            return self.built_in

        def compile_now() -> CompiledEdition:
            known = [(self._built_in_contents, self.built_in), *self._compiled.items()]
            return on_thread(compile_contents, contents, known)

        return self._compiled.get(contents, compile_now)

    def _open_edition(self, edition_id: int) -> CompiledEdition:
        edition = self.store.edition(edition_id) if 0 < edition_id < 2**31 else None
        if edition is None:
            raise Refusal(DictionaryNotFound.NO_SUCH_EDITION)
        contents = self.contents(edition)
        while True:
            try:
                return self._compile(contents)
            except DictionaryFileError as broken:
                # It compiled when published, so a new release changed something that it uses.
                logger.warning("Edition %s does without an own pattern: %s", edition_id, broken)
                modified: list[Key] = [
                    ("pattern", name)
                    for name in contents.texts_unlike(self._built_in_contents, "pattern")
                ]
                if not modified:
                    raise
                suspects = [key for key in modified if key[1] == broken.line.source] or modified
                built_in = {key: self._built_in_contents.get(key) for key in suspects}
                contents = self.amended(contents, built_in)
