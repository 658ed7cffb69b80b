"""Classic mah-jong's implementation of the `Game` protocol."""

from collections.abc import Iterator
from random import Random

from tiletell.games.classic import prompts, view
from tiletell.games.classic.actions import PlayerAction, RecordedAction
from tiletell.games.classic.options import Options
from tiletell.games.classic.record import Record
from tiletell.games.classic.rules import dealing, moves
from tiletell.games.classic.rules.next_deal import continue_game
from tiletell.games.classic.seats import SEATS
from tiletell.games.classic.state import Over, Progress, State, phase, waiting
from tiletell.games.classic_tiles import in_order
from tiletell.games.protocol import (
    Game,
    Move,
    Outcome,
    Previous,
    Prompt,
    RoundSetup,
    SeatView,
    Step,
)
from tiletell.games.records import read_moves, steps


class ClassicGame(Game[Options, State]):
    min_seats = max_seats = SEATS
    options_type = Options
    state_type = State
    action_type = PlayerAction
    table_type = view.TableView
    record_type = Record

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

    def view(self, state: State, seat: int | None) -> SeatView:
        return view.view(state, seat)

    def points(self, state: State) -> tuple[int, ...] | None:
        return state.settlement.net if isinstance(state, Over) else None

    def play_back(self, record: Record) -> Iterator[Step[State]]:
        return steps(record.opening(), read_moves(record.actions, RecordedAction), moves.play)

    def outcome(self, state: State) -> Outcome:
        table = state.table
        over = state if isinstance(state, Over) else None
        return Outcome(
            phase=phase(state),
            waiting=waiting(state),
            hands=tuple(" ".join(in_order(holding.hand)) for holding in table.holdings),
            groups=tuple(holding.sets for holding in table.holdings),
            wall=table.live_wall,
            winner=over.finish.seat if over and over.finish else None,
            points=over.settlement.net if over else (0,) * SEATS,
        )
