"""A bot's move."""

from collections.abc import Mapping, Sequence

from tiletell.bots.word.levels import SKILLS, BotLevel, table_of
from tiletell.bots.word.planner import Planner
from tiletell.bots.word.plans import Plan
from tiletell.games.claims import Pass
from tiletell.games.protocol import Action, Level, SeatView
from tiletell.games.word.actions import Chi, Discard, Gang, Lay, Peng, Win
from tiletell.games.word.options import Options
from tiletell.language.dictionary import Dictionary
from tiletell.language.script.readings import Readings

# The same costs, added up in another order, may differ by a rounding error.
_TIE = 1e-6


class WordBots:
    def __init__(self, dictionary: Dictionary, tile_set: Mapping[str, int], readings: Readings):
        self.minds = {
            level: BotLevel(skill, dictionary, tile_set, readings)
            for level, skill in SKILLS.items()
        }

    def play(
        self, level: Level, options: Options, seen: SeatView, types: Sequence[str], seed: int
    ) -> Action:
        outlook = Planner(self.minds[level], seen, seed, puns=options.homophones)
        return choose(outlook, seen, types)


def choose(outlook: Planner, seen: SeatView, types: Sequence[str]) -> Action:
    table = table_of(seen)
    if table.turn:
        return _take_turn(outlook, types, table.turn.gangs)
    claim = outlook.plan_with_claim("peng" in types, table.may_chi and "chi" in types)
    if claim and outlook.wins(claim):
        return _win(outlook, claim)
    if "gang" in types:
        return Gang()
    if claim is None or claim.appeal <= outlook.plan().appeal:
        return Pass()
    if claim.prospects[0].peng:
        return Peng()
    phrase = outlook.say(claim.prospects[0])
    return Chi(phrase.tiles, phrase.meaning)


def _take_turn(outlook: Planner, types: Sequence[str], gangs: str) -> Action:
    plan, laying = outlook.plan(), outlook.plan_with_lay() if "lay" in types else None
    if laying and outlook.wins(laying):
        return _win(outlook, laying)
    if laying and laying.appeal >= plan.appeal - _TIE:
        phrase = outlook.say(laying.prospects[0])
        return Lay(phrase.tiles, phrase.meaning)
    spare = outlook.spare_tile(keeping=0 if outlook.wins(plan) else plan.subset)
    for tile in gangs:
        if tile == spare or outlook.tiles.count(tile) == 4:
            return Gang(tile)
    return Discard(spare)


def _win(outlook: Planner, plan: Plan) -> Win:
    return Win(phrases=tuple(map(outlook.say, plan.prospects)))
