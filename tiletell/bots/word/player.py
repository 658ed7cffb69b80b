"""Choosing a word bot's action from its plans."""

from collections.abc import Sequence

from tiletell.bots.word.levels import SKILLS, BotLevel, table_of
from tiletell.bots.word.plan_search import Candidate, Plan, may_leave
from tiletell.bots.word.planner import Planner
from tiletell.games.claims import Pass
from tiletell.games.protocol import Action, Level, SeatView
from tiletell.games.word.actions import Chi, Discard, Gang, Lay, Peng, Win
from tiletell.games.word.options import Options
from tiletell.games.word.tiles import MIN_PHRASE
from tiletell.language.dictionary import Dictionary
from tiletell.language.lexicon.decks import Decks
from tiletell.language.script.pinyin_readings import Readings

# The same costs, added up in another order, may differ by a rounding error.
_TIE = 1e-6

# Under flair: the shortest phrase worth waiting for, the turns that a bot waits for it, and how
# many times more a wait counts for each further tile in its phrase.
_LONG_PHRASE = 5
_PATIENT_TURNS = 6
_LENGTH_WEIGHT = 6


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
        bot = self.level(level, options.deck)
        if seen.phase == "last_call":
            return _answer_last_call(Planner(bot, seen, seed, options.homophones, notices_all=True))
        planner = Planner(bot, seen, seed, options.homophones)
        return (_play_for_flair if options.scoring == "flair" else choose)(planner, seen, types)


def _answer_last_call(planner: Planner) -> Action:
    longest = planner.longest_phrase()
    return _lay(planner, longest) if longest else Pass()


def _play_for_flair(planner: Planner, seen: SeatView, types: Sequence[str]) -> Action:
    """While a long phrase still fits, wait some turns for one rather than lay a short one."""
    table, usual = table_of(seen), choose(planner, seen, types)
    has_room = len(planner.tiles) >= _LONG_PHRASE + MIN_PHRASE
    is_patient = len(table.discards) < _PATIENT_TURNS * len(table.places)
    if isinstance(usual, Win | Gang) or not has_room:
        return usual
    may_lay = "lay" in types or ("chi" in types and table.may_chi)
    longest = planner.longest_phrase(lambda one: may_leave(len(planner.tiles) - one.slots))
    if may_lay and longest and planner.scoring_tiles(longest) >= _LONG_PHRASE:
        return _lay(planner, longest)
    if not is_patient:
        return usual
    return Discard(planner.least_useful_tile(0, _LENGTH_WEIGHT)) if table.turn else Pass()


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
    return _lay(planner, claim.candidates[0])


def _take_turn(planner: Planner, types: Sequence[str], gangs: str) -> Action:
    plan, laying = planner.plan(), planner.plan_with_lay() if "lay" in types else None
    if laying and planner.wins(laying):
        return _win(planner, laying)
    if laying and laying.value >= plan.value - _TIE:
        return _lay(planner, laying.candidates[0])
    spare = planner.least_useful_tile(keeping=0 if planner.wins(plan) else plan.subset)
    for tile in gangs:
        if tile == spare or planner.tiles.count(tile) == 4:
            return Gang(tile)
    return Discard(spare)


def _lay(planner: Planner, candidate: Candidate) -> Lay | Chi:
    phrase = planner.phrase_for(candidate)
    return (Chi if planner.offered else Lay)(phrase.tiles, phrase.meaning)


def _win(planner: Planner, plan: Plan) -> Win:
    return Win(phrases=tuple(map(planner.phrase_for, plan.candidates)))
