"""What an import would change in a draft, computed without changing it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from tiletell.curation.editions.contents import Contents, Key
from tiletell.curation.editions.entries import Entry, check, check_tile_set, normalize
from tiletell.curation.errors import UnreadableFile
from tiletell.curation.importing.word_info import WordInfo
from tiletell.curation.importing.word_list import WordList
from tiletell.errors import Refusal
from tiletell.language.lexicon.classes import Classes
from tiletell.language.lexicon.segmentation import jieba_words
from tiletell.language.lexicon.words import SHORTEST_IDIOM, TAUGHT
from tiletell.wiring import CompiledEdition

_NOUN_TAGS = ("n", "nz", "nt", "j", "?")
_VAGUE_TAGS = (*_NOUN_TAGS, "v", "l", "nr")


@dataclass(frozen=True)
class Preview:
    entries: list[Entry]
    """Every valid entry in the file. For a word already in the draft, the draft's entry."""
    new: list[Entry]
    removed: list[Key]

    def already_there(self) -> list[str]:
        new = set(self.new)
        return [entry.text for entry in self.entries if entry not in new]

    def by_classes(self) -> dict[str, list[Entry]]:
        """The new words, grouped by their suggested classes, the largest group first."""
        groups = defaultdict(list)
        for entry in self.new:
            groups[entry.details].append(entry)
        return dict(sorted(groups.items(), key=lambda group: -len(group[1])))

    def wanted(self, overrides: Mapping[str, str], classes: Classes) -> dict[Key, Entry | None]:
        """`overrides` maps a word, or a group's suggested classes, to the curator's classes."""
        if not self.entries:
            raise Refusal(UnreadableFile.NO_WORDS)
        overrides = {
            old: normalize(Entry("word", "字", new)).details for old, new in overrides.items()
        }
        wanted: dict[Key, Entry | None] = dict.fromkeys(self.removed)
        checked = set()
        for entry in self.new:
            details = overrides.get(entry.text) or overrides.get(entry.details)
            if details is not None and entry.section in ("word", "phrase"):
                entry = replace(entry, details=details)
                if entry.details not in checked:
                    check(entry, classes)
                    checked.add(entry.details)
            wanted[entry.section, entry.text] = entry
        return wanted


def preview(word_list: WordList, draft: Contents, built_in: CompiledEdition) -> Preview:
    if word_list.whole_dictionary:
        return _preview_export(word_list.whole_dictionary, draft)
    listed = {**draft.entries["phrase"], **draft.entries["word"]}
    original = {**draft.built_in["phrase"], **draft.built_in["word"]}
    suggested = {
        tag: f"{names} {TAUGHT}" for tag, names in built_in.dictionary.fallback.suggested.items()
    }
    entries = [
        listed.get(text) or original.get(text) or _suggest(text, info, suggested)
        for text, info in word_list.words.items()
    ]
    return Preview(entries, [entry for entry in entries if entry.text not in listed], [])


def _suggest(text: str, info: WordInfo, suggested: Mapping[str, str]) -> Entry:
    tag = info.tag or jieba_words().tags.get(text) or ("l" if len(text) >= SHORTEST_IDIOM else "?")
    is_verb = tag in _VAGUE_TAGS and len(text) > 2 and jieba_words().tags.get(text[1:]) == "n"
    by_start = suggested.get(f"{text[0]}-") if is_verb else None
    by_ending = suggested.get(text[-1]) if tag in _NOUN_TAGS else None
    classes = by_start or by_ending or suggested.get(tag, suggested["?"])
    return Entry("word", text, classes, info.pinyin, info.gloss)


def _preview_export(entries: list[Entry], draft: Contents) -> Preview:
    by_key = {(entry.section, entry.text): entry for entry in entries}
    check_tile_set({one.text: int(one.details) for one in entries if one.section == "tile"})
    gone = [(one.section, one.text) for one in draft if (one.section, one.text) not in by_key]
    changed = [entry for key, entry in by_key.items() if draft.get(key) != entry]
    return Preview(list(by_key.values()), changed, gone)
