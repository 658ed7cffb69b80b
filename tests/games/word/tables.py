"""A round played directly on the engine, so that a test reads like the rule book."""

from contextlib import contextmanager

import pytest
from msgspec import convert

from tests.games.tables import BaseTable
from tiletell.games.protocol import FIRST_JUROR, IllegalMove, Juror, Move
from tiletell.games.word import prompts, view
from tiletell.games.word.actions import RecordedAction
from tiletell.games.word.options import Options
from tiletell.games.word.record import Record
from tiletell.games.word.rules import moves, scoring
from tiletell.games.word.state import phase, waiting
from tiletell.wiring import CompiledEdition

EDITION = CompiledEdition.built_in()


class WordTable(BaseTable):
    def play(self, seat, action, **fields):
        move = Move(seat, convert({"type": action, **fields}, RecordedAction))
        self.state = moves.apply(self.state, move, EDITION.readings).state

    def lay(self, seat, tiles, **fields):
        self.play(seat, "lay", tiles=tiles, **fields)

    def vote(self, yes=True):
        for seat in self.waiting:
            self.play(seat, "vote", yes=yes)

    def prompt(self, seat):
        return next(prompt for prompt in prompts.prompts(self.state) if prompt.seat == seat)

    def view(self, seat):
        return view.view(self.state, seat)

    @property
    def phase(self):
        return phase(self.state)

    @property
    def waiting(self):
        return waiting(self.state)

    @property
    def points(self):
        return scoring.points(self.state)


def deal(*hands, wall="了雨鱼饭水茶", dealer=0, bots=(), jurors=(), **options):
    """Jurors, given by name, are numbered from 100."""
    jury = tuple(Juror(*numbered) for numbered in enumerate(jurors, start=FIRST_JUROR))
    record = Record(1, "word", Options(**options), dealer, hands, wall, (), bots=bots, jurors=jury)
    return WordTable(record.opening())


@contextmanager
def refused(reason):
    with pytest.raises(IllegalMove) as caught:
        yield
    assert caught.value.cause is reason
