"""What one mind makes of one hand: its prospects, its best plan, and the words for them."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from random import Random

from tiletell.bots.word.levels import BotLevel, table_of
from tiletell.bots.word.plans import Plan, Prospect, best_plan, may_leave, plan_with
from tiletell.games.protocol import SeatView
from tiletell.games.word.actions import Phrase
from tiletell.language.grammar.bit_sets import bits
from tiletell.language.grammar.hand_search import Spelling, tiles_in

# Costs below one tile only break ties: for fewer and so longer phrases, and for plain speaking.
_PHRASE = 0.5
_PUN = 0.75
_CHANCE = 0.1


class Planner:
    """The tile on offer, if there is one, is the last of `tiles`."""

    def __init__(self, mind: BotLevel, seen: SeatView, seed: int, puns: bool = False) -> None:
        self._mind = mind
        self._puns = puns
        self._offer = table_of(seen).offer
        self.tiles = seen.hand + (self._offer.tile if self._offer else "")
        self._spelling = Spelling(mind.vocabulary, self.tiles)
        self._attention = mind.attention(seed)
        self._chance = Random(f"{seed} {self.tiles}")
        self._unsayable: set[Prospect] = set()
        self.unseen = mind.unseen(seen)

    @property
    def offered(self) -> int:
        return 1 << len(self.tiles) - 1 if self._offer else 0

    @cached_property
    def waits(self) -> dict[int, str]:
        """The unseen tiles that each subset of the hand is waiting for."""
        waits = {
            subset: "".join(t for t in wanted if self.unseen[t] and self._notices(subset, t))
            for subset, wanted in self._all_waits.items()
            if not subset & self.offered
        }
        return {subset: wanted for subset, wanted in waits.items() if wanted}

    def plan(self) -> Plan:
        """The best one that leaves the tile on offer alone."""
        while True:
            plan = best_plan(self._usable(), len(self.tiles))
            if self._can_say(plan):
                return plan

    def plan_with_claim(self, may_peng: bool, may_chi: bool) -> Plan | None:
        """The best one that takes the tile on offer. A plan that wins needs no permission."""
        claims = [one for one in (*self._wholes, *self._pengs()) if one.subset & self.offered]
        return self._plan_with_any(claims, lambda claim: may_peng if claim.peng else may_chi)

    def plan_with_lay(self) -> Plan | None:
        """The best one that lays a phrase now, even if waiting would be wiser."""
        return self._plan_with_any(self._wholes, lambda _: True)

    def _plan_with_any(
        self, firsts: list[Prospect], allowed: Callable[[Prospect], bool]
    ) -> Plan | None:
        slots = len(self.tiles)
        while True:
            plans = [
                plan_with(first, self._usable(), slots)
                for first in firsts
                if first not in self._unsayable and may_leave(slots - first.slots)
            ]
            legal = [plan for plan in plans if self.wins(plan) or allowed(plan.prospects[0])]
            best = max(legal, key=lambda plan: (self.wins(plan), plan.appeal), default=None)
            if best is None or self._can_say(best):
                return best

    def wins(self, plan: Plan) -> bool:
        return plan.subset.bit_count() == len(self.tiles)

    def say(self, prospect: Prospect) -> Phrase:
        return self._chance.choice(self._phrases(prospect))

    def spare_tile(self, keeping: int) -> str:
        """Of the tiles outside this subset, the one that the fewest waits use."""
        worth = dict.fromkeys(range(len(self.tiles)), 0)
        if self._mind.skill.counts_tiles:
            for subset, wanted in self.waits.items():
                for place in bits(subset):
                    worth[place] += self.live(wanted)
        spare = [place for place in worth if not keeping >> place & 1]
        self._chance.shuffle(spare)
        copies = self._mind.tile_set
        return self.tiles[min(spare, key=lambda n: (worth[n], copies.get(self.tiles[n], 0)))]

    def live(self, wanted: str) -> int:
        return sum(map(self.unseen.__getitem__, wanted))

    @cached_property
    def _all_waits(self) -> dict[int, str]:
        return self._spelling.waits()

    @cached_property
    def _wholes(self) -> list[Prospect]:
        found = [
            Prospect(_PHRASE + self._chance.random() * _CHANCE, subset, subset.bit_count())
            for subset in self._spelling.subsets()
            if self._notices(subset)
        ]
        return [*found, *self._punning()] if self._puns else found

    @cached_property
    def _prospects(self) -> list[Prospect]:
        waits = Counter({subset: self._chances(wanted) for subset, wanted in self.waits.items()})
        for subset, tile in self._pairs():
            waits[subset] += self._chances(tile)
        total = self.unseen.total()
        short = [
            Prospect(total / n, subset, subset.bit_count() + 1) for subset, n in waits.items() if n
        ]
        own = [whole for whole in self._wholes if not whole.subset & self.offered]
        return sorted([*own, *short], key=lambda prospect: prospect.cost)

    def _usable(self) -> list[Prospect]:
        return [prospect for prospect in self._prospects if prospect not in self._unsayable]

    def _chances(self, wanted: str) -> int:
        """One who does not count takes every wait to be as good as another."""
        return self.live(wanted) if self._mind.skill.counts_tiles else 8

    def _pairs(self) -> Iterator[tuple[int, str]]:
        held = self.tiles[:-1] if self._offer else self.tiles
        for place, tile in enumerate(held):
            if (other := held.find(tile, place + 1)) >= 0:
                yield 1 << place | 1 << other, tile

    def _pengs(self) -> list[Prospect]:
        pairs = (pair for pair, tile in self._pairs() if tile == self.tiles[-1])
        return [Prospect(_PHRASE, pair | self.offered, 3, peng=True) for pair in pairs]

    def _punning(self) -> Iterator[Prospect]:
        for place, tile in enumerate(self.tiles):
            for meant in self._mind.homophones.get(tile, ()):
                for subset, wanted in self._all_waits.items():
                    if meant in wanted and not subset >> place & 1:
                        slots = subset.bit_count() + 1
                        yield Prospect(_PUN, subset | 1 << place, slots, (place, meant))

    def _notices(self, subset: int, extra: str = "") -> bool:
        if self._mind.skill.notices == 1:
            return True
        tiles = tiles_in(subset, self.tiles) + extra
        return sum(self._attention.get(tile, 0) for tile in tiles) % 1 < self._mind.skill.notices

    def _can_say(self, plan: Plan) -> bool:
        """Putting words to a subset is slow, so it is done only for a plan that would be used."""
        failed = {one for one in plan.prospects if one.whole and not self._phrases(one)}
        self._unsayable |= failed
        return not failed

    def _phrases(self, prospect: Prospect) -> list[Phrase]:
        if prospect.peng:
            return [Phrase(tiles_in(prospect.subset, self.tiles))]
        if prospect.pun is None:
            return [Phrase(text) for text in self._spelling.phrases(prospect.subset)]
        place, meant = prospect.pun
        characters = tiles_in(prospect.subset ^ 1 << place, self.tiles) + meant
        meanings = Spelling(self._mind.vocabulary, characters).phrases((1 << len(characters)) - 1)
        return [Phrase(text.replace(meant, self.tiles[place], 1), text) for text in meanings]
