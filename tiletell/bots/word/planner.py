"""Planning one hand at one bot level: the candidate groups, the best plan and its phrases."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from random import Random

from tiletell.bots.word.levels import BotLevel, hand_with_offer, table_of
from tiletell.bots.word.plan_search import Candidate, Plan, PlanSearch, may_leave
from tiletell.games.protocol import SeatView
from tiletell.games.word.actions import Phrase
from tiletell.games.word.targets import targets_in
from tiletell.language.grammar.bit_sets import bits
from tiletell.language.grammar.hand_search import NaturalPhrases, spellings, tiles_in
from tiletell.language.script.blank import BLANK

# Costs below one tile only break ties. They favour fewer, longer phrases, and avoid puns.
_PHRASE_COST = 0.5
_PUN_COST = 0.75
_JITTER = 0.1
# In choosing a discard: how many times more a wait counts if it has a target word.
_TARGET_WEIGHT = 100


class Planner:
    """The tile on offer, if there is one, is the last of `tiles`."""

    def __init__(
        self,
        level: BotLevel,
        seen: SeatView,
        seed: int,
        puns: bool = False,
        notices_all: bool = False,
    ) -> None:
        self._notices_all = notices_all or level.skill.notice_rate == 1
        self._level = level
        self._puns = puns
        self._offer = table_of(seen).offer
        self.tiles = hand_with_offer(seen)
        self._search = NaturalPhrases(level.vocabulary, self.tiles)
        self._notice_weights = level.notice_weights(seed)
        self._rng = Random(f"{seed} {self.tiles}")
        self._phraseless: set[Candidate] = set()
        self.unseen = level.unseen(seen)

    @property
    def offered(self) -> int:
        return 1 << len(self.tiles) - 1 if self._offer else 0

    @cached_property
    def waits(self) -> dict[int, str]:
        """The unseen tiles that each subset of the hand is waiting for."""
        waits = {
            subset: "".join(filter(self.unseen.get, self._noticed(subset, wanted)))
            for subset, wanted in self._all_waits.items()
            if not subset & self.offered
        }
        return {subset: wanted for subset, wanted in waits.items() if wanted}

    def plan(self) -> Plan:
        """The best plan that does not use the tile on offer."""
        while True:
            plan = self._plan_search().best()
            if self._has_phrases(plan):
                return plan

    def plan_with_claim(self, may_peng: bool, may_chi: bool) -> Plan | None:
        """The best plan that claims the tile on offer. The two flags do not restrict a win."""
        claims = [one for one in (*self._complete, *self._pengs()) if one.subset & self.offered]
        return self._plan_with_any(claims, lambda claim: may_peng if claim.peng else may_chi)

    def plan_with_lay(self) -> Plan | None:
        """The best plan that lays a phrase now, even if a plan that waits is better."""
        return self._plan_with_any(self._complete, lambda _: True)

    def longest_phrase(
        self, allowed: Callable[[Candidate], bool] = lambda _: True
    ) -> Candidate | None:
        """Blanks do not count towards its length. It uses the tile on offer, if there is one."""
        fitting = [one for one in self._complete if one.subset & self.offered == self.offered]
        fitting.sort(key=lambda one: (-self.scoring_tiles(one), one.cost))
        return next((one for one in fitting if allowed(one) and self._phrases(one)), None)

    def target_phrase(
        self, allowed: Callable[[Candidate], bool] = lambda _: True
    ) -> Candidate | None:
        """The longest that has a target word."""
        return self.longest_phrase(
            lambda one: (
                self._may_spell_target(one.subset)
                and allowed(one)
                and any(map(self._count_targets, self._phrases(one)))
            )
        )

    @cached_property
    def held_targets(self) -> list[int]:
        """Every subset of the hand, without the tile on offer, that spells a target word."""
        return [subset for subset in self._target_subsets if not subset & self.offered]

    def scoring_tiles(self, candidate: Candidate) -> int:
        return candidate.slots - tiles_in(candidate.subset, self.tiles).count(BLANK)

    def _plan_with_any(
        self, firsts: list[Candidate], allowed: Callable[[Candidate], bool]
    ) -> Plan | None:
        slots = len(self.tiles)
        firsts = [first for first in firsts if may_leave(slots - first.slots)]
        while firsts := [first for first in firsts if first not in self._phraseless]:
            plans = map(self._plan_search().best_with, firsts)
            legal = [plan for plan in plans if self.wins(plan) or allowed(plan.candidates[0])]
            best = max(legal, key=lambda plan: (self.wins(plan), plan.value), default=None)
            if best is None or self._has_phrases(best):
                return best
        return None

    def wins(self, plan: Plan) -> bool:
        return plan.subset.bit_count() == len(self.tiles)

    def phrase_for(self, candidate: Candidate) -> Phrase:
        phrases = self._phrases(candidate)
        most = max(map(self._count_targets, phrases))
        return self._rng.choice([one for one in phrases if self._count_targets(one) == most])

    def least_useful_tile(self, keeping: int, length_weight: int = 1) -> str:
        """Of the tiles outside the subset `keeping`, the one that the fewest waits use.

        Each further tile in a wait's phrase multiplies its worth by `length_weight`.
        """
        worth = {place: math.inf if tile == BLANK else 0 for place, tile in enumerate(self.tiles)}
        if self._level.skill.counts_tiles:
            for subset, wanted in self.waits.items():
                for place in bits(subset):
                    worth[place] += self.count_unseen(wanted) * length_weight ** subset.bit_count()
        for subset, wanted in self.waits.items() if self.held_targets else ():
            for place in bits(subset) if self._may_spell_target(subset) else ():
                worth[place] += self.count_unseen(wanted) * _TARGET_WEIGHT
        spare = [place for place in worth if not keeping >> place & 1]
        self._rng.shuffle(spare)
        copies = self._level.tile_set
        return self.tiles[min(spare, key=lambda n: (worth[n], copies.get(self.tiles[n], 0)))]

    def count_unseen(self, wanted: str) -> int:
        return sum(map(self.unseen.__getitem__, wanted))

    @cached_property
    def _target_subsets(self) -> list[int]:
        spellable = (word for word in self._level.targets if set(word) <= set(self.tiles))
        return [subset for word in spellable for subset in spellings(word, self.tiles)]

    def _may_spell_target(self, subset: int) -> bool:
        return any(subset & target == target for target in self._target_subsets)

    def _count_targets(self, phrase: Phrase) -> int:
        return len(targets_in([phrase.meaning or phrase.tiles], self._level.targets))

    @cached_property
    def _all_waits(self) -> dict[int, str]:
        return self._search.waits()

    @cached_property
    def _complete(self) -> list[Candidate]:
        found = [
            Candidate(_PHRASE_COST + self._rng.random() * _JITTER, subset, subset.bit_count())
            for subset in self._search.subsets()
            if self._notices(subset)
        ]
        return [*found, *self._pun_candidates(), *self._blank_candidates()]

    @cached_property
    def _candidates(self) -> list[Candidate]:
        waits = Counter({subset: self._wait_size(wanted) for subset, wanted in self.waits.items()})
        for subset, tile in self._pairs():
            waits[subset] += self._wait_size(tile)
        total = self.unseen.total()
        one_short = [
            Candidate(total / n, subset, subset.bit_count() + 1) for subset, n in waits.items() if n
        ]
        own = [one for one in self._complete if not one.subset & self.offered]
        return sorted([*own, *one_short], key=lambda candidate: candidate.cost)

    def _plan_search(self) -> PlanSearch:
        usable = [one for one in self._candidates if one not in self._phraseless]
        return PlanSearch(usable, len(self.tiles))

    def _wait_size(self, wanted: str) -> int:
        """A bot that does not count tiles gives every wait the same size."""
        return self.count_unseen(wanted) if self._level.skill.counts_tiles else 8

    def _pairs(self) -> Iterator[tuple[int, str]]:
        held = self.tiles[:-1] if self._offer else self.tiles
        for place, tile in enumerate(held):
            if tile != BLANK and (other := held.find(tile, place + 1)) >= 0:
                yield 1 << place | 1 << other, tile

    def _pengs(self) -> list[Candidate]:
        pairs = (pair for pair, tile in self._pairs() if tile == self.tiles[-1])
        return [Candidate(_PHRASE_COST, pair | self.offered, 3, peng=True) for pair in pairs]

    def _pun_candidates(self) -> Iterator[Candidate]:
        for place, tile in enumerate(self.tiles if self._puns else ""):
            for meant in self._level.homophones.get(tile, ()):
                for subset, wanted in self._all_waits.items():
                    if meant in wanted and not subset >> place & 1:
                        slots = subset.bit_count() + 1
                        yield Candidate(_PUN_COST, subset | 1 << place, slots, (place, meant))

    def _blank_candidates(self) -> Iterator[Candidate]:
        """A phrase with one blank, as one of the characters that would fit."""
        for place in (place for place, tile in enumerate(self.tiles) if tile == BLANK):
            for subset, wanted in self._all_waits.items():
                if noticed := self._noticed(subset, wanted):
                    pun = place, self._rng.choice(noticed)
                    yield Candidate(_PUN_COST, subset | 1 << place, subset.bit_count() + 1, pun)

    def _notices(self, subset: int) -> bool:
        return bool(self._noticed(subset, [""]))

    def _noticed(self, subset: int, extras: Sequence[str]) -> Sequence[str]:
        """The further tiles with which the bot notices a phrase in the subset."""
        if self._notices_all or self._may_spell_target(subset):
            return extras
        weights, rate = self._notice_weights, self._level.skill.notice_rate
        held = sum(weights.get(tile, 0) for tile in tiles_in(subset, self.tiles))
        return [extra for extra in extras if (held + weights.get(extra, 0)) % 1 < rate]

    def _has_phrases(self, plan: Plan) -> bool:
        """Finding a subset's phrases is slow, so it is done only for a plan that would be used."""
        failed = {one for one in plan.candidates if one.is_complete and not self._phrases(one)}
        self._phraseless |= failed
        return not failed

    def _phrases(self, candidate: Candidate) -> list[Phrase]:
        if candidate.peng:
            return [Phrase(tiles_in(candidate.subset, self.tiles))]
        if candidate.pun is None:
            return [Phrase(text) for text in self._search.phrases(candidate.subset)]
        place, meant = candidate.pun
        characters = tiles_in(candidate.subset ^ 1 << place, self.tiles) + meant
        search = NaturalPhrases(self._level.vocabulary, characters)
        meanings = search.phrases((1 << len(characters)) - 1)
        return [Phrase(text.replace(meant, self.tiles[place], 1), text) for text in meanings]
