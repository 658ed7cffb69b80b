"""The word game's implementation of the `Game` protocol."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import ClassVar

from msgspec.structs import replace

from tiletell.errors import Refusal
from tiletell.games.events import Line
from tiletell.games.protocol import (
    AI,
    AskAbout,
    Discards,
    Game,
    Move,
    Outcome,
    Previous,
    Prompt,
    ProposalToJudge,
    RoundSetup,
    SeatView,
    Step,
)
from tiletell.games.word import prompts, view
from tiletell.games.word.actions import PlayerAction
from tiletell.games.word.options import Options
from tiletell.games.word.reasons import Reason
from tiletell.games.word.record import MAX_SEATS, MIN_SEATS, Record, play_back
from tiletell.games.word.rules import moves, scoring
from tiletell.games.word.rules.best_line import best_line
from tiletell.games.word.rules.meanings import ReadingLookup
from tiletell.games.word.rules.shuffling import check_targets, read_own_tiles, shuffle
from tiletell.games.word.state import Claims, Over, Ruling, State, phase, waiting
from tiletell.games.word.tiles import DEALT

CouldClaim = Callable[[Options, SeatView, Sequence[str], Discards], bool]
"""Whether the tile on offer is such a discard, for a seat with this view and these moves."""


class WordGame(Game[Options, State]):
    min_seats = MIN_SEATS
    max_seats = MAX_SEATS
    has_jury = True
    options_type = Options
    state_type = State
    action_type = PlayerAction
    table_type = view.TableView
    record_type = Record
    practice_options: ClassVar = {"mode": "phrase", "judge": "dictionary", "clocks": "off"}

    def __init__(
        self,
        readings: ReadingLookup,
        check_deck: Callable[[str | None], None],
        could_claim: CouldClaim,
        own_readings: Mapping[str, tuple[str, ...]],
    ) -> None:
        self._own_readings = dict(own_readings)
        self._check_deck = check_deck
        self._could_claim = could_claim
        self._readings = readings

    def check_options(self, options: Options) -> None:
        if options.judge == "dictionary":
            raise Refusal(Reason.PRACTICE_ONLY)

    def check_bots(self, options: Options) -> None:
        if options.mode != "phrase":
            raise Refusal(Reason.BOTS_NEED_PHRASES)

    def check_edition(self, options: Options) -> None:
        self._check_deck(options.deck)
        check_targets(options.targets, self._readings)

    def read_own_tiles(self, typed: str, people: int) -> str:
        return read_own_tiles(typed, people, self._readings)

    def needs_ai(self, options: Options) -> bool:
        return options.judge == AI

    def match_length(self, options: Options) -> int | None:
        return options.rounds

    def best_line(self, state: State) -> tuple[Line, int] | None:
        return best_line(state) if isinstance(state, Over) else None

    def deal(
        self, setup: RoundSetup[Options], seats: int, seed: int, previous: Previous[State] | None
    ) -> tuple[State, Record]:
        rng = Random(seed)
        tiles, own_tiles = shuffle(setup, seats, rng)
        hands = tuple(tiles[seat * DEALT : (seat + 1) * DEALT] for seat in range(seats))
        dealer = _next_dealer(previous) if previous else rng.randrange(seats)
        wall = tiles[seats * DEALT :]
        record = Record(1, "word", setup.options, dealer, hands, wall, (), self._own_readings)
        record = replace(record, bots=setup.bots, jurors=setup.jury, own_tiles=own_tiles)
        return record.opening(), record

    def apply(self, state: State, move: Move) -> Step[State]:
        return moves.apply(state, move, self._readings)

    def prompts(self, state: State) -> list[Prompt]:
        return prompts.prompts(state)

    def has_choice(self, state: State, prompt: Prompt, ask_about: AskAbout) -> bool:
        if not isinstance(state, Claims) or state.offer.tile in ask_about.wanted:
            return True
        seen = view.view(state, prompt.seat)
        return self._could_claim(state.table.options, seen, prompt.types, ask_about.discards)

    def question(self, state: State) -> ProposalToJudge | None:
        if not isinstance(state, Ruling) or state.waiting:
            return None
        proposal = state.proposal
        return ProposalToJudge(
            proposal.seat, state.judge, proposal.judged, proposal.note, proposal.anyway
        )

    def view(self, state: State, seat: int | None) -> SeatView:
        return view.view(state, seat)

    def points(self, state: State) -> list[int] | None:
        return scoring.points(state) if isinstance(state, Over) else None

    def play_back(self, record: Record) -> Iterator[Step[State]]:
        return play_back(record, self._readings)

    def outcome(self, state: State) -> Outcome:
        table = state.table
        over = state if isinstance(state, Over) else None
        return Outcome(
            phase=phase(state),
            waiting=waiting(state),
            hands=table.hands,
            groups=table.groups,
            wall=len(table.wall),
            winner=over.win.seat if over and over.win else None,
            points=scoring.points(over) if over else [0] * len(table.hands),
        )


def _next_dealer(previous: Previous[State]) -> int:
    """The seat after the last dealer's seat, even if that dealer has left."""
    table, seats = previous.state.table, list(previous.seats)
    if table.dealer in seats:
        return (seats.index(table.dealer) + 1) % len(seats)
    return next((seats.index(seat) for seat in table.seats_after(table.dealer) if seat in seats), 0)
