"""Choosing a word bot's action from its plans."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from tiletell.bots.word.hints import Coach
from tiletell.bots.word.levels import SKILLS, BotLevel, table_of
from tiletell.bots.word.plan_search import Candidate, Plan, may_leave
from tiletell.bots.word.planner import Planner
from tiletell.games.claims import Pass
from tiletell.games.protocol import Action, Discards, Level, SeatView
from tiletell.games.word.actions import Chi, Discard, Gang, Lay, Peng, Win
from tiletell.games.word.options import STANDARD_OPTIONS, Options
from tiletell.games.word.tiles import MIN_PHRASE
from tiletell.language.dictionary import Dictionary
from tiletell.language.lexicon.decks import Decks
from tiletell.language.script.pinyin_readings import Readings

# The same costs, added up in another order, may differ by a rounding error.
_TIE = 1e-6

_LEVELS_KEPT = 128
# The turns that a bot waits for a target word's phrase or, under flair, for a long one.
_PATIENT_TURNS = 6
# Under flair: the shortest phrase worth waiting for, and how many times more a wait counts for
# each further tile in its phrase.
_LONG_PHRASE = 5
_LENGTH_WEIGHT = 6


class WordBots:
    def __init__(
        self, dictionary: Callable[[], Dictionary], decks: Decks, readings: Readings
    ) -> None:
        """The dictionary is asked for only when needed, so a record replays without it."""

        @lru_cache(maxsize=_LEVELS_KEPT)
        def build(level: Level, deck: str | None, targets: tuple[str, ...]) -> BotLevel:
            return BotLevel(SKILLS[level], dictionary(), readings, decks.get(deck), targets)

        self._build = build

    def level(self, level: Level, options: Options = STANDARD_OPTIONS) -> BotLevel:
        return self._build(level, options.deck, options.targets)

    def could_claim(
        self, options: Options, seen: SeatView, types: Sequence[str], discards: Discards
    ) -> bool:
        return Coach(self.level("hard", options)).could_claim(options, seen, types, discards)

    def play(
        self, level: Level, options: Options, seen: SeatView, types: Sequence[str], seed: int
    ) -> Action:
        bot = self.level(level, options)
        if seen.phase == "last_call":
            return _answer_last_call(Planner(bot, seen, seed, options.homophones, notices_all=True))
        planner = Planner(bot, seen, seed, options.homophones)
        usual = (_play_for_flair if options.scoring == "flair" else choose)(planner, seen, types)
        return _favour_targets(planner, seen, types, usual) if options.targets else usual


def _answer_last_call(planner: Planner) -> Action:
    best = planner.target_phrase() or planner.longest_phrase()
    return _lay(planner, best) if best else Pass()


def _favour_targets(
    planner: Planner, seen: SeatView, types: Sequence[str], usual: Action
) -> Action:
    """Lay a target word when possible. For some turns, keep one that is in the hand."""
    if isinstance(usual, Win | Gang):
        return usual
    found = planner.target_phrase(lambda one: may_leave(len(planner.tiles) - one.slots))
    if found and _may_lay(seen, types):
        return _lay(planner, found)
    longest = max(planner.held_targets, key=int.bit_count, default=0)
    if not (longest and _is_patient(seen)) or longest.bit_count() == len(seen.hand):
        return usual
    return Discard(planner.least_useful_tile(longest)) if table_of(seen).turn else Pass()


def _may_lay(seen: SeatView, types: Sequence[str]) -> bool:
    return "lay" in types or ("chi" in types and table_of(seen).may_chi)


def _is_patient(seen: SeatView) -> bool:
    table = table_of(seen)
    return len(table.discards) < _PATIENT_TURNS * len(table.places)


def _play_for_flair(planner: Planner, seen: SeatView, types: Sequence[str]) -> Action:
    """While a long phrase still fits, wait some turns for one rather than lay a short one."""
    table, usual = table_of(seen), choose(planner, seen, types)
    has_room = len(planner.tiles) >= _LONG_PHRASE + MIN_PHRASE
    if isinstance(usual, Win | Gang) or not has_room:
        return usual
    longest = planner.longest_phrase(lambda one: may_leave(len(planner.tiles) - one.slots))
    if _may_lay(seen, types) and longest and planner.scoring_tiles(longest) >= _LONG_PHRASE:
        return _lay(planner, longest)
    if not _is_patient(seen):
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
