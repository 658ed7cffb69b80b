"""Classic mah-jong's implementation of the `Game` protocol."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from msgspec import Struct

from tiletell.games.classic import prompts, view
from tiletell.games.classic.actions import PlayerAction
from tiletell.games.classic.options import Options
from tiletell.games.classic.record import Record, outcome, play_back
from tiletell.games.classic.rules import dealing, moves
from tiletell.games.classic.rules.next_deal import continue_game
from tiletell.games.classic.seats import SEATS
from tiletell.games.classic.state import Over, Progress, State
from tiletell.games.protocol import Move, Outcome, Previous, Prompt, RoundSetup, SeatView, Step


class ClassicGame:
    min_seats = max_seats = SEATS
    bots_join_friends = True
    options_type = Options
    state_type: Any = State
    action_type: Any = PlayerAction
    table_type: type[Struct] = view.TableView
    record_type: type[Struct] = Record
    practice_options: Mapping[str, object] = {}

    def check_options(self, options: Options) -> None:
        """Every combination of options is allowed."""

    def needs_ai(self, options: Options) -> bool:
        return False

    def deal(
        self, setup: RoundSetup[Options], seats: int, seed: int, previous: Previous[State] | None
    ) -> tuple[State, Record]:
        rng, options = Random(seed), setup.options
        carried = continue_game(previous, options) if previous else None
        east, progress = carried or (dealing.seats_after_roller(dealing.roll(rng)), Progress())
        wall, dice = dealing.build_wall(setup.tiles, rng), dealing.roll(rng)
        hands, wall = dealing.deal_hands(dealing.break_wall(wall, dice), east)
        record = Record(1, "classic", options, east, hands, wall, (), dice, progress)
        return record.opening(), record

    def apply(self, state: State, move: Move) -> Step[State]:
        return moves.play(state, move)

    def prompts(self, state: State) -> list[Prompt]:
        return prompts.prompts(state)

    def has_choice(self, state: State, prompt: Prompt) -> bool:
        return prompt.bluff is None

    def question(self, state: State) -> None:
        """This game has no proposals, so it never needs a judge."""

    def view(self, state: State, seat: int | None) -> SeatView:
        return view.view(state, seat)

    def points(self, state: State) -> tuple[int, ...] | None:
        return state.settlement.net if isinstance(state, Over) else None

    def play_back(self, record: Record) -> Iterator[Step[State]]:
        return play_back(record)

    def outcome(self, state: State) -> Outcome:
        return outcome(state)
