"""Every level plays for the shortest distance and the most live tiles. The lower ones slip."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from tiletell.bots.classic.hand_analysis import HandAnalysis
from tiletell.games.claims import Pass
from tiletell.games.classic.actions import Chow, Discard, Kong, Pung, Win
from tiletell.games.classic.distance import distance
from tiletell.games.classic.options import Options
from tiletell.games.classic.sets import without
from tiletell.games.classic.view import TableView, TurnView
from tiletell.games.classic_tiles import Tiles
from tiletell.games.protocol import Action, Level, SeatView

# What the hard bot weighs, each in live tiles.
CLAIMABLE = 1.0
NEIGHBOUR = 0.03
DOUBLE = 4.0
DANGER = 5.0
HOPELESS = 4
"""At this distance, against a sure threat, it gives the hand up and plays safe."""


@dataclass(frozen=True)
class Temperament:
    miscounts: float
    """The share of discards for which it does not count live tiles."""
    overlooks: float
    """The share of useful claims that it lets pass."""
    is_shrewd: bool = False


TEMPERAMENTS: dict[Level, Temperament] = {
    "easy": Temperament(miscounts=0.9, overlooks=0.75),
    "normal": Temperament(miscounts=0.4, overlooks=0.35),
    "hard": Temperament(miscounts=0, overlooks=0, is_shrewd=True),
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
        chance = Random(f"{seed} {table.wall} {len(table.discards)} {len(hand)}")
        temperament, outlook = TEMPERAMENTS[level], HandAnalysis(hand, table, table.seat)
        if table.turn:
            kong = _kong(hand, table.turn)
            return kong or Discard(_discard(hand, table.turn, outlook, temperament, chance))
        if len(types) == 1 or chance.random() < temperament.overlooks:
            return Pass()
        return _claim(hand, table, types, outlook)


def _kong(hand: Tiles, turn: TurnView) -> Kong | None:
    """One that leaves the hand as near as any discard would."""
    nearest = min(prospect.distance for prospect in turn.prospects.values())
    for tile in turn.kongs:
        if distance(tuple(other for other in hand if other != tile)) <= nearest:
            return Kong(tile)
    return None


def _discard(
    hand: Tiles, turn: TurnView, outlook: HandAnalysis, temperament: Temperament, chance: Random
) -> str:
    nearest = min(prospect.distance for prospect in turn.prospects.values())
    if temperament.is_shrewd and nearest >= HOPELESS and outlook.threat == 1:
        return min(turn.prospects, key=outlook.danger)
    spare = [tile for tile, prospect in turn.prospects.items() if prospect.distance == nearest]
    chance.shuffle(spare)
    if chance.random() < temperament.miscounts:
        return spare[0]

    def merit(tile: str) -> float:
        kept = _less(hand, [tile])
        if not temperament.is_shrewd:
            return outlook.live(kept)
        return (
            outlook.live(kept)
            + CLAIMABLE * outlook.claimable(kept) * (nearest > 1)
            - NEIGHBOUR * outlook.neighbours(tile)
            + DOUBLE * outlook.doubles(kept)
            - DANGER * outlook.threat * outlook.danger(tile)
        )

    return max(spare, key=merit)


def _claim(hand: Tiles, table: TableView, types: Sequence[str], outlook: HandAnalysis) -> Action:
    """The one that brings the hand nearest, if any does. A kong need only do no harm."""
    assert table.offer
    tile, now = table.offer.tile, distance(hand)
    if "kong" in types and distance(_less(hand, [tile] * 3)) <= now:
        return Kong()

    def outcomes() -> Iterator[tuple[Action, Tiles]]:
        claims: list[tuple[Action, Tiles]] = [(Chow(chow), chow) for chow in table.chows]
        for claim, used in [(Pung(), (tile,) * 3)] * ("pung" in types) + claims:
            rest = _less((*hand, tile), used)
            after = (_less(rest, [discard]) for discard in dict.fromkeys(rest))
            yield from ((claim, kept) for kept in after if distance(kept) < now)

    return max(outcomes(), key=lambda outcome: outlook.live(outcome[1]), default=(Pass(), ()))[0]


def _less(hand: Tiles, tiles: Sequence[str]) -> Tiles:
    return without(hand, tiles) or ()
