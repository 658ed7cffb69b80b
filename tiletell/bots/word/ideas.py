"""What a seat could play at one moment, put into words."""

from collections.abc import Sequence
from itertools import permutations

from msgspec import Struct

from tiletell.bots.word.levels import BotLevel, table_of
from tiletell.bots.word.planner import Planner
from tiletell.bots.word.plans import Plan
from tiletell.games.events import Part
from tiletell.games.protocol import SeatView
from tiletell.games.word.tiles import Group
from tiletell.language.grammar.hand_search import Spelling

Pieces = tuple[str | int, ...]
"""Runs of tiles, and the numbers of the seat's own groups."""


class Idea(Struct, frozen=True):
    """A phrase that the tiles make or, if `wins`, the phrases that use them all."""

    parts: tuple[Part, ...]
    wins: bool
    claimed: str | None


def may_lay(seen: SeatView) -> bool:
    """Whether a phrase that does not win is allowed: on one's own turn, or as a chi."""
    table = table_of(seen)
    return table.offer is None or (table.may_chi and not table.offer.upgrade)


def best_move(outlook: Planner, seen: SeatView) -> Plan | None:
    """A plan that wins, or that begins with a phrase to lay or chi now."""
    if table_of(seen).offer:
        return outlook.plan_with_claim(False, may_lay(seen))
    return outlook.plan_with_lay()


def idea_in(outlook: Planner, plan: Plan) -> Idea:
    wins = outlook.wins(plan)
    phrases = map(outlook.say, plan.prospects if wins else plan.prospects[:1])
    parts = tuple(Part(phrase.tiles, phrase.meaning or phrase.tiles) for phrase in phrases)
    return Idea(parts, wins, outlook.tiles[-1] if outlook.offered else None)


def winning_sentence(mind: BotLevel, seen: SeatView) -> Idea | None:
    """One sentence of all ten slots, with each laid group whole in it."""
    offer, groups, tiles = table_of(seen).offer, own_groups(seen), ten_slots(seen)
    spelling, everything = Spelling(mind.vocabulary, tiles), (1 << len(tiles)) - 1
    for sentence in spelling.phrases(everything) if everything in spelling.subsets() else ():
        if pieces := around_groups(sentence, groups):
            faces = (
                groups[piece].tiles[: groups[piece].slots] if isinstance(piece, int) else piece
                for piece in pieces
            )
            return Idea((Part("".join(faces), sentence),), True, offer.tile if offer else None)
    return None


def own_groups(seen: SeatView) -> tuple[Group, ...]:
    table = table_of(seen)
    assert table.seat is not None
    return table.places[table.seat].groups


def in_reach(seen: SeatView) -> str:
    """The hand, and then the tile on offer if there is one."""
    offer = table_of(seen).offer
    return seen.hand + (offer.tile if offer else "")


def ten_slots(seen: SeatView) -> str:
    """The characters that a sentence would have to use."""
    return in_reach(seen) + "".join(group.meaning[: group.slots] for group in own_groups(seen))


def around_groups(sentence: str, groups: Sequence[Group]) -> Pieces | None:
    """The sentence as a win writes it, or None if it would break a group up."""
    for order in permutations(range(len(groups))):
        pieces: list[str | int] = []
        rest = sentence
        for number in order:
            before, found, rest = rest.partition(groups[number].meaning[: groups[number].slots])
            if not found:
                break
            pieces += [before, number]
        else:
            return tuple(piece for piece in (*pieces, rest) if piece != "")
    return None
