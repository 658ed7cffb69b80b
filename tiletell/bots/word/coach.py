"""Help for a person who practises: whether a discard is of use, hints, and what they missed."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec import Struct

from tiletell.bots.word.minds import Mind, table_of
from tiletell.bots.word.outlook import Outlook
from tiletell.bots.word.plans import Plan, may_leave
from tiletell.games.events import Part
from tiletell.games.protocol import SeatView
from tiletell.games.word.actions import Discard, Pass
from tiletell.games.word.meanings import Sounds
from tiletell.games.word.options import Options
from tiletell.games.word.record import Record, moments
from tiletell.games.word.state import Turn
from tiletell.games.word.view import view
from tiletell.language.spelling import accepted_subsets


class Idea(Struct, frozen=True):
    """A phrase that the tiles make or, if `wins`, the phrases that use them all."""

    parts: tuple[Part, ...]
    wins: bool
    claimed: str | None


class DiscardAdvice(Struct, frozen=True):
    """After this discard, `count` unseen tiles of the characters in `live` would make a phrase."""

    tile: str
    live: str
    count: int


class Hint(Struct, frozen=True):
    """`discard` is for the player's own turn, and assumes that `idea` is laid first."""

    idea: Idea | None
    discard: DiscardAdvice | None


@dataclass(frozen=True)
class Coach:
    mind: Mind
    sounds: Sounds

    def could_claim(self, options: Options, seen: SeatView, types: Sequence[str]) -> bool:
        """Whether the dictionary would accept any claim. In doubt, it says that it would."""
        table = table_of(seen)
        if table.offer is None or table.seat is None:
            return True
        # With homophones, some meaning or other can be found for nearly any tiles.
        if options.homophones or "peng" in types or "gang" in types:
            return True
        tiles, offered = seen.hand + table.offer.tile, 1 << len(seen.hand)
        phrases = accepted_subsets(self.mind.vocabulary.dictionary, tiles)
        claims = [s for s in phrases if s & offered and may_leave(len(tiles) - s.bit_count())]
        if claims and table.may_chi and not table.offer.upgrade:
            return True
        everything = (1 << len(tiles)) - 1
        if _splits(everything, phrases):
            return True
        laid = "".join(group.meaning[: group.slots] for group in table.places[table.seat].groups)
        in_any_order = accepted_subsets(self.mind.vocabulary.dictionary, tiles + laid)
        return (1 << len(tiles + laid)) - 1 in in_any_order

    def hint(self, seen: SeatView) -> Hint:
        outlook = Outlook(self.mind, seen, seed=0)
        turn = table_of(seen).turn
        plan = None if turn and turn.rejected else _best_move(outlook, seen)
        idea = _idea(outlook, plan) if plan else None
        if turn is None or (idea and idea.wins):
            return Hint(idea, None)
        return Hint(idea, _advise_discard(outlook, laid=plan.prospects[0].subset if plan else 0))

    def missed(self, record: Record, seat: int) -> Idea | None:
        """A win that the seat let pass or, failing that, the longest phrase that it never laid."""
        played = list(moments(record, self.sounds))
        laid = [sorted(group.tiles) for group in played[-1][0].table.groups[seat]] if played else []
        ideas = []
        for state, move in played:
            barred = isinstance(state, Turn) and state.rejected
            if move.seat == seat and isinstance(move.action, Discard | Pass) and not barred:
                seen = view(state, seat)
                outlook = Outlook(self.mind, seen, seed=0)
                if plan := _best_move(outlook, seen):
                    ideas.append(_idea(outlook, plan))
        return max(
            (idea for idea in ideas if idea.wins or sorted(idea.parts[0].tiles) not in laid),
            key=lambda idea: (idea.wins, len(idea.parts[0].tiles)),
            default=None,
        )


def _splits(subset: int, phrases: set[int]) -> bool:
    lowest = subset & -subset
    parts = (part for part in phrases if part & lowest and part & subset == part)
    return not subset or any(_splits(subset ^ part, phrases) for part in parts)


def _best_move(outlook: Outlook, seen: SeatView) -> Plan | None:
    """A plan that wins, or that begins with a phrase to lay or chi now."""
    table = table_of(seen)
    if table.offer:
        return outlook.plan_with_claim(False, table.may_chi and not table.offer.upgrade)
    return outlook.plan_with_lay()


def _idea(outlook: Outlook, plan: Plan) -> Idea:
    wins = outlook.wins(plan)
    phrases = map(outlook.say, plan.prospects if wins else plan.prospects[:1])
    parts = tuple(Part(phrase.tiles, phrase.meaning or phrase.tiles) for phrase in phrases)
    return Idea(parts, wins, outlook.tiles[-1] if outlook.offered else None)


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
