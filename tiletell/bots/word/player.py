"""Choosing a word bot's action from its plans."""

from collections.abc import Sequence

from tiletell.bots.word.levels import SKILLS, BotLevel, table_of
from tiletell.bots.word.plan_search import Plan
from tiletell.bots.word.planner import Planner
from tiletell.games.claims import Pass
from tiletell.games.protocol import Action, Level, SeatView
from tiletell.games.word.actions import Chi, Discard, Gang, Lay, Peng, Win
from tiletell.games.word.options import Options
from tiletell.language.dictionary import Dictionary
from tiletell.language.lexicon.decks import Decks
from tiletell.language.script.pinyin_readings import Readings

# The same costs, added up in another order, may differ by a rounding error.
_TIE = 1e-6


class WordBots:
    def __init__(self, dictionary: Dictionary, decks: Decks, readings: Readings) -> None:
        self._dictionary = dictionary
        self._decks = decks
        self._readings = readings
        self._levels: dict[tuple[Level, str], BotLevel] = {}

    def level(self, level: Level, deck_id: str | None = None) -> BotLevel:
        deck = self._decks.get(deck_id)
        if (level, deck.id) not in self._levels:
            built = BotLevel(SKILLS[level], self._dictionary, deck, self._readings)
            self._levels[level, deck.id] = built
        return self._levels[level, deck.id]

    def play(
        self, level: Level, options: Options, seen: SeatView, types: Sequence[str], seed: int
    ) -> Action:
        planner = Planner(self.level(level, options.deck), seen, seed, puns=options.homophones)
        return choose(planner, seen, types)


def choose(planner: Planner, seen: SeatView, types: Sequence[str]) -> Action:
    table = table_of(seen)
    if table.turn:
        return _take_turn(planner, types, table.turn.gangs)
    claim = planner.plan_with_claim("peng" in types, table.may_chi and "chi" in types)
    if claim and planner.wins(claim):
        return _win(planner, claim)
    if "gang" in types:
        return Gang()
    if claim is None or claim.value <= planner.plan().value:
        return Pass()
    if claim.candidates[0].peng:
        return Peng()
    phrase = planner.phrase_for(claim.candidates[0])
    return Chi(phrase.tiles, phrase.meaning)


def _take_turn(planner: Planner, types: Sequence[str], gangs: str) -> Action:
    plan, laying = planner.plan(), planner.plan_with_lay() if "lay" in types else None
    if laying and planner.wins(laying):
        return _win(planner, laying)
    if laying and laying.value >= plan.value - _TIE:
        phrase = planner.phrase_for(laying.candidates[0])
        return Lay(phrase.tiles, phrase.meaning)
    spare = planner.least_useful_tile(keeping=0 if planner.wins(plan) else plan.subset)
    for tile in gangs:
        if tile == spare or planner.tiles.count(tile) == 4:
            return Gang(tile)
    return Discard(spare)


def _win(planner: Planner, plan: Plan) -> Win:
    return Win(phrases=tuple(map(planner.phrase_for, plan.candidates)))
