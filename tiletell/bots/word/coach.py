"""Help for a person who practises: whether a discard is of use, and hints."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec import Struct

from tiletell.bots.word.ideas import (
    Idea,
    Pieces,
    around_groups,
    best_move,
    idea_in,
    in_reach,
    may_lay,
    own_groups,
    ten_slots,
)
from tiletell.bots.word.minds import Mind, table_of
from tiletell.bots.word.outlook import Outlook
from tiletell.bots.word.plans import may_leave
from tiletell.games.events import Part
from tiletell.games.protocol import SeatView
from tiletell.games.word.options import Options
from tiletell.language.spelling import AcceptedSpelling


class DiscardAdvice(Struct, frozen=True):
    """After this discard, `count` unseen tiles of the characters in `live` would make a phrase."""

    tile: str
    live: str
    count: int


class Hint(Struct, frozen=True):
    """`discard` is for the player's own turn, and assumes that `idea` is laid first.

    `sentence` is a win that needs the laid groups, as the action `win` takes it. An `idea` is an
    everyday phrase unless `unusual`: a win is worth a hint however the dictionary grades it.
    """

    idea: Idea | None
    discard: DiscardAdvice | None
    sentence: Pieces | None = None
    unusual: bool = False


@dataclass(frozen=True)
class Coach:
    mind: Mind

    def could_claim(self, options: Options, seen: SeatView, types: Sequence[str]) -> bool:
        """Whether the dictionary would accept any claim. In doubt, it says that it would."""
        table = table_of(seen)
        if table.offer is None or table.seat is None:
            return True
        # With homophones, some meaning or other can be found for nearly any tiles.
        if options.homophones or "peng" in types or "gang" in types:
            return True
        tiles, offered = in_reach(seen), 1 << len(seen.hand)
        phrases = self._accepted(tiles).stretches
        claims = [s for s in phrases if s & offered and may_leave(len(tiles) - s.bit_count())]
        if (claims and may_lay(seen)) or any(_splits(_all_of(tiles), list(phrases))):
            return True
        return _all_of(ten_slots(seen)) in self._accepted(ten_slots(seen)).stretches

    def hint(self, seen: SeatView) -> Hint:
        outlook = Outlook(self.mind, seen, seed=0)
        turn = table_of(seen).turn
        if turn and turn.rejected:
            return Hint(None, _advise_discard(outlook, laid=0))
        plan = best_move(outlook, seen)
        idea = idea_in(outlook, plan) if plan else None
        if idea and idea.wins:
            return Hint(idea, None)
        if win := self._unusual_win(seen):
            return Hint(win, None, unusual=True)
        laid = plan.prospects[0].subset if plan else 0
        return Hint(idea, _advise_discard(outlook, laid) if turn else None, self._sentence(seen))

    def _unusual_win(self, seen: SeatView) -> Idea | None:
        """The phrases that use every tile with the least stretch."""
        tiles, offer = in_reach(seen), table_of(seen).offer
        spelling = self._accepted(tiles)
        stretches = dict(spelling.stretches)
        alike = [1 << place for place, tile in enumerate(tiles) if offer and tile == offer.tile]
        pengs = {sum(alike[-3:]): tiles[-1] * 3} if len(alike) >= 3 else {}
        stretches |= dict.fromkeys(pengs, 0)
        splits = _splits(_all_of(tiles), list(stretches))
        for split in sorted(splits, key=lambda split: sum(map(stretches.__getitem__, split))):
            texts = [pengs.get(part) or next(spelling.phrases(part), "") for part in split]
            if all(texts):
                parts = tuple(Part(text, text) for text in texts)
                return Idea(parts, wins=True, claimed=offer.tile if offer else None)
        return None

    def _sentence(self, seen: SeatView) -> Pieces | None:
        tiles, groups = ten_slots(seen), own_groups(seen)
        if not groups:
            return None
        spelling = self._accepted(tiles)
        sentences = spelling.phrases(_all_of(tiles)) if _all_of(tiles) in spelling.stretches else ()
        return next(filter(None, (around_groups(one, groups) for one in sentences)), None)

    def _accepted(self, tiles: str) -> AcceptedSpelling:
        return AcceptedSpelling(self.mind.vocabulary.dictionary, tiles)


def _all_of(tiles: str) -> int:
    return (1 << len(tiles)) - 1


def _splits(subset: int, phrases: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """Every way to use exactly these tiles in phrases."""
    lowest = subset & -subset
    for part in phrases:
        if part == subset:
            yield (part,)
        elif part & lowest and part & subset == part:
            yield from ((part, *rest) for rest in _splits(subset ^ part, phrases))


def _advise_discard(outlook: Outlook, laid: int) -> DiscardAdvice:
    slots = len(outlook.tiles) - laid.bit_count()

    def advice(place: int) -> DiscardAdvice:
        gone = laid | 1 << place
        live = "".join(
            wanted
            for subset, wanted in outlook.waits.items()
            if not subset & gone and may_leave(slots - subset.bit_count() - 1)
        )
        live = "".join(sorted(set(live), key=lambda tile: (-outlook.unseen[tile], tile)))
        return DiscardAdvice(outlook.tiles[place], live, outlook.live(live))

    places = [place for place in range(len(outlook.tiles)) if not laid >> place & 1]
    spare = outlook.spare_tile(keeping=laid)
    return max(map(advice, places), key=lambda advised: (advised.count, advised.tile == spare))
