"""Choosing a classic move: shortest distance, then most live tiles. Lower levels make mistakes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from tiletell.bots.classic.hand_analysis import HandAnalysis
from tiletell.games.claims import Pass
from tiletell.games.classic.actions import Chow, Discard, Kong, Pung, Win
from tiletell.games.classic.distance_to_win import distance
from tiletell.games.classic.options import Options
from tiletell.games.classic.sets import without
from tiletell.games.classic.view import TableView, TurnView
from tiletell.games.classic_tiles import Tiles
from tiletell.games.protocol import Action, Level, SeatView

# The value of each factor to the hard bot, measured in live tiles.
CLAIMABLE_WEIGHT = 1.0
NEIGHBOUR_WEIGHT = 0.03
DOUBLE_WEIGHT = 4.0
DANGER_WEIGHT = 5.0
GIVE_UP_DISTANCE = 4
"""At this distance or more, if the threat is 1, the hard bot only tries to discard safely."""


@dataclass(frozen=True)
class Skill:
    careless_discard_rate: float
    """The share of discards that it chooses without counting live tiles."""
    missed_claim_rate: float
    """The share of useful claims that it does not make."""
    weighs_score_and_risk: bool = False


SKILLS: dict[Level, Skill] = {
    "easy": Skill(careless_discard_rate=0.9, missed_claim_rate=0.75),
    "normal": Skill(careless_discard_rate=0.4, missed_claim_rate=0.35),
    "hard": Skill(careless_discard_rate=0, missed_claim_rate=0, weighs_score_and_risk=True),
}


class ClassicBots:
    def play(
        self, level: Level, options: Options, seen: SeatView, types: Sequence[str], seed: int
    ) -> Action:
        table, hand = seen.table, tuple(seen.hand.split())
        assert isinstance(table, TableView)
        assert table.seat is not None
        if "win" in types:
            return Win()
        rng = Random(f"{seed} {table.wall} {len(table.discards)} {len(hand)}")
        skill, analysis = SKILLS[level], HandAnalysis(hand, table, table.seat)
        if table.turn:
            kong = _choose_kong(hand, table.turn)
            return kong or Discard(_choose_discard(hand, table.turn, analysis, skill, rng))
        if len(types) == 1 or rng.random() < skill.missed_claim_rate:
            return Pass()
        return _choose_claim(hand, table, types, analysis)


def _choose_kong(hand: Tiles, turn: TurnView) -> Kong | None:
    """A kong that leaves the hand at least as near to a win as the best discard would."""
    nearest = min(prospect.distance for prospect in turn.prospects.values())
    for tile in turn.kongs:
        if distance(tuple(other for other in hand if other != tile)) <= nearest:
            return Kong(tile)
    return None


def _choose_discard(
    hand: Tiles, turn: TurnView, analysis: HandAnalysis, skill: Skill, rng: Random
) -> str:
    nearest = min(prospect.distance for prospect in turn.prospects.values())
    if skill.weighs_score_and_risk and nearest >= GIVE_UP_DISTANCE and analysis.threat == 1:
        return min(turn.prospects, key=analysis.danger)
    choices = [tile for tile, prospect in turn.prospects.items() if prospect.distance == nearest]
    rng.shuffle(choices)
    if rng.random() < skill.careless_discard_rate:
        return choices[0]

    def value(tile: str) -> float:
        kept = _without(hand, [tile])
        if not skill.weighs_score_and_risk:
            return analysis.live_tiles(kept)
        return (
            analysis.live_tiles(kept)
            + CLAIMABLE_WEIGHT * analysis.claimable_tiles(kept) * (nearest > 1)
            - NEIGHBOUR_WEIGHT * analysis.neighbours(tile)
            + DOUBLE_WEIGHT * analysis.expected_doubles(kept)
            - DANGER_WEIGHT * analysis.threat * analysis.danger(tile)
        )

    return max(choices, key=value)


def _choose_claim(
    hand: Tiles, table: TableView, types: Sequence[str], analysis: HandAnalysis
) -> Action:
    """The best claim that shortens the distance, or a kong that does not lengthen it, or a pass."""
    assert table.offer
    tile, now = table.offer.tile, distance(hand)
    if "kong" in types and distance(_without(hand, [tile] * 3)) <= now:
        return Kong()

    def outcomes() -> Iterator[tuple[Action, Tiles]]:
        claims: list[tuple[Action, Tiles]] = [(Chow(chow), chow) for chow in table.chows]
        for claim, used in [(Pung(), (tile,) * 3)] * ("pung" in types) + claims:
            rest = _without((*hand, tile), used)
            after = (_without(rest, [discard]) for discard in dict.fromkeys(rest))
            yield from ((claim, kept) for kept in after if distance(kept) < now)

    best = max(outcomes(), key=lambda one: analysis.live_tiles(one[1]), default=(Pass(), ()))
    return best[0]


def _without(hand: Tiles, tiles: Sequence[str]) -> Tiles:
    return without(hand, tiles) or ()
