"""Hints in practice, and the check of whether the player could claim a discard."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from msgspec import Struct

from tiletell.bots.word import suggestions
from tiletell.bots.word.levels import BotLevel, hand_with_offer, table_of
from tiletell.bots.word.plan_search import may_leave
from tiletell.bots.word.planner import Planner
from tiletell.games.events import Part
from tiletell.games.protocol import Discards, SeatView
from tiletell.games.word.options import Options
from tiletell.language.grammar.hand_search import AcceptedPhrases, NaturalPhrases
from tiletell.language.script.blank import BLANK

LONGEST_UNUSUAL = 4
"""The dictionary accepts some long phrase in most hands, but it is seldom good Chinese."""
SMALL_HAND = 5
"""So few tiles can win only as one phrase, so it may have any length and a little stretch."""
MOST_STRETCH_IN_A_SMALL_HAND = 1
"""With more, over half of all sets of three tiles would count as a win."""


class DiscardAdvice(Struct, frozen=True):
    """After this discard, `count` unseen tiles of the characters in `live` would make a phrase."""

    tile: str
    live: str
    count: int


class Hint(Struct, frozen=True):
    """`discard` is for the player's own turn, and assumes that `idea` is laid first.

    `sentence` is a win that needs the laid groups, as the action `win` takes it. An `idea` is an
    everyday phrase unless `unusual`: a win may have one short phrase that is only plausible.
    """

    idea: suggestions.SuggestedPlay | None
    discard: DiscardAdvice | None
    sentence: suggestions.SentencePieces | None = None
    unusual: bool = False


@dataclass(frozen=True)
class Coach:
    level: BotLevel

    def could_claim(
        self, options: Options, seen: SeatView, types: Sequence[str], discards: Discards
    ) -> bool:
        """Whether the tile on offer is one of those `discards`."""
        if discards == "all" or "peng" in types or "gang" in types:
            return True
        if discards == "usable":
            # With homophones or a blank, nearly any tiles have some acceptable meaning.
            has_blank = BLANK in hand_with_offer(seen)
            return options.homophones or has_blank or self._has_accepted_claim(seen)
        hint = self.hint(seen, options.homophones)
        return hint.idea is not None or hint.sentence is not None

    def _has_accepted_claim(self, seen: SeatView) -> bool:
        dictionary = self.level.vocabulary.dictionary
        tiles, offered = hand_with_offer(seen), 1 << len(seen.hand)
        # The search for short phrases is much faster, and usually finds a claim.
        for longest in (LONGEST_UNUSUAL, len(tiles)):
            phrases = list(AcceptedPhrases(dictionary, tiles, longest).stretches)
            claims = [s for s in phrases if s & offered and may_leave(len(tiles) - s.bit_count())]
            if (claims and suggestions.may_lay(seen)) or any(_splits(_full_mask(tiles), phrases)):
                return True
        sentence = suggestions.sentence_tiles(seen)
        return _full_mask(sentence) in AcceptedPhrases(dictionary, sentence).stretches

    def hint(self, seen: SeatView, puns: bool = False) -> Hint:
        """With `puns`, a claim may have one homophone in a phrase, if none is open without."""
        planner = Planner(self.level, seen, seed=0)
        if seen.phase == "last_call":
            return Hint(suggestions.last_call_play(planner), None)
        turn = table_of(seen).turn
        if turn and turn.rejected:
            return Hint(None, _advise_discard(planner, laid=0))
        plan = suggestions.best_playable_plan(planner, seen)
        idea = suggestions.suggested_play(planner, plan) if plan else None
        if idea and idea.wins:
            return Hint(idea, None)
        sentence, win = self._sentence(seen), self._other_win(seen)
        if win and not (win.unusual and sentence):
            return win
        laid = plan.candidates[0].subset if plan else 0
        if puns and not (turn or idea or sentence):
            idea = self._claim_with_pun(seen)
        return Hint(idea, _advise_discard(planner, laid) if turn else None, sentence)

    def _sentence(self, seen: SeatView) -> suggestions.SentencePieces | None:
        groups = suggestions.own_groups(seen)
        whole = suggestions.winning_sentence(self.level, seen) if groups else None
        return suggestions.split_around_groups(whole.parts[0].meaning, groups) if whole else None

    def _claim_with_pun(self, seen: SeatView) -> suggestions.SuggestedPlay | None:
        planner = Planner(self.level, seen, seed=0, puns=True)
        plan = suggestions.best_playable_plan(planner, seen)
        return suggestions.suggested_play(planner, plan) if plan else None

    def _other_win(self, seen: SeatView) -> Hint | None:
        """A win that bots do not find: natural phrases with a peng or one short unusual phrase."""
        tiles, offer = hand_with_offer(seen), table_of(seen).offer
        natural = NaturalPhrases(self.level.vocabulary, tiles)
        usual = {part: text for part in natural.subsets() for text in natural.phrases(part)[:1]}
        alike = [1 << place for place, tile in enumerate(tiles) if offer and tile == offer.tile]
        if len(alike) >= 3 and tiles[-1] != BLANK:
            usual[sum(alike[-3:])] = tiles[-1] * 3
        for unusual, unusual_texts in chain([(0, iter([""]))], self._unusual_phrases(tiles)):
            rest = _full_mask(tiles) ^ unusual
            split = next(_splits(rest, list(usual)), None) if rest else ()
            if split is not None and (last := next(unusual_texts, None)) is not None:
                texts = [*(usual[part] for part in split), last]
                parts = tuple(Part(text, text) for text in texts if text)
                idea = suggestions.SuggestedPlay(
                    parts, wins=True, claimed=offer.tile if offer else None
                )
                return Hint(idea, None, unusual=bool(unusual))
        return None

    def _unusual_phrases(self, tiles: str) -> Iterator[tuple[int, Iterator[str]]]:
        """Each subset with its phrases, sorted by length and then by stretch."""
        if self.level.is_for_learners:
            return  # They may have any word, and are no model to learn from.
        is_small = len(tiles) <= SMALL_HAND
        longest = len(tiles) if is_small else LONGEST_UNUSUAL
        most_stretch = MOST_STRETCH_IN_A_SMALL_HAND if is_small else 0
        search = AcceptedPhrases(self.level.vocabulary.dictionary, tiles, longest, most_stretch)
        stretches = search.stretches
        for part in sorted(stretches, key=lambda part: (part.bit_count(), stretches[part])):
            yield part, search.phrases(part)


def _full_mask(tiles: str) -> int:
    return (1 << len(tiles)) - 1


def _splits(subset: int, phrases: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Every way to use exactly these tiles in phrases."""
    lowest = subset & -subset
    for part in phrases:
        if part == subset:
            yield (part,)
        elif part & lowest and part & subset == part:
            yield from ((part, *rest) for rest in _splits(subset ^ part, phrases))


def _advise_discard(planner: Planner, laid: int) -> DiscardAdvice:
    slots = len(planner.tiles) - laid.bit_count()

    def advice(place: int) -> DiscardAdvice:
        gone = laid | 1 << place
        live = "".join(
            wanted
            for subset, wanted in planner.waits.items()
            if not subset & gone and may_leave(slots - subset.bit_count() - 1)
        )
        live = "".join(sorted(set(live), key=lambda tile: (-planner.unseen[tile], tile)))
        return DiscardAdvice(planner.tiles[place], live, planner.count_unseen(live))

    places = [place for place in range(len(planner.tiles)) if not laid >> place & 1]
    spare = planner.least_useful_tile(keeping=laid)
    return max(map(advice, places), key=lambda advised: (advised.count, advised.tile == spare))
