"""Finding the phrases or the win that a seat could play now, for hints and reviews."""

from collections.abc import Sequence
from itertools import permutations

from msgspec import Struct

from tiletell.bots.word.levels import BotLevel, hand_with_offer, table_of
from tiletell.bots.word.plan_search import Candidate, Plan
from tiletell.bots.word.planner import Planner
from tiletell.games.events import Part
from tiletell.games.protocol import SeatView
from tiletell.games.word.tiles import Group
from tiletell.language.grammar.hand_search import NaturalPhrases

SentencePieces = tuple[str | int, ...]
"""Runs of tiles, and the numbers of the seat's own groups."""


class SuggestedPlay(Struct, frozen=True):
    """A phrase that the tiles make or, if `wins`, the phrases that use them all."""

    parts: tuple[Part, ...]
    wins: bool
    claimed: str | None


def may_lay(seen: SeatView) -> bool:
    """Whether a phrase that does not win is allowed: on one's own turn, or as a chi."""
    table = table_of(seen)
    return table.offer is None or (table.may_chi and not table.offer.upgrade)


def best_playable_plan(planner: Planner, seen: SeatView) -> Plan | None:
    """A plan that wins, or that begins with a phrase to lay or chi now."""
    if table_of(seen).offer:
        return planner.plan_with_claim(False, may_lay(seen))
    return planner.plan_with_lay()


def suggested_play(planner: Planner, plan: Plan) -> SuggestedPlay:
    wins = planner.wins(plan)
    parts = tuple(_part(planner, one) for one in (plan.candidates if wins else plan.candidates[:1]))
    return SuggestedPlay(parts, wins, planner.tiles[-1] if planner.offered else None)


def last_call_play(planner: Planner) -> SuggestedPlay | None:
    longest = planner.longest_phrase()
    return SuggestedPlay((_part(planner, longest),), False, None) if longest else None


def _part(planner: Planner, candidate: Candidate) -> Part:
    phrase = planner.phrase_for(candidate)
    return Part(phrase.tiles, phrase.meaning or phrase.tiles)


def winning_sentence(level: BotLevel, seen: SeatView) -> SuggestedPlay | None:
    """One sentence of all ten slots, with each laid group whole in it."""
    offer, groups, tiles = table_of(seen).offer, own_groups(seen), sentence_tiles(seen)
    search, everything = NaturalPhrases(level.vocabulary, tiles), (1 << len(tiles)) - 1
    for sentence in search.phrases(everything) if everything in search.subsets() else ():
        if pieces := split_around_groups(sentence, groups):
            faces = (
                groups[piece].tiles[: groups[piece].slots] if isinstance(piece, int) else piece
                for piece in pieces
            )
            return SuggestedPlay(
                (Part("".join(faces), sentence),), True, offer.tile if offer else None
            )
    return None


def own_groups(seen: SeatView) -> tuple[Group, ...]:
    table = table_of(seen)
    assert table.seat is not None
    return table.places[table.seat].groups


def sentence_tiles(seen: SeatView) -> str:
    """The characters that a sentence would have to use."""
    laid = "".join(group.meaning[: group.slots] for group in own_groups(seen))
    return hand_with_offer(seen) + laid


def split_around_groups(sentence: str, groups: Sequence[Group]) -> SentencePieces | None:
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
