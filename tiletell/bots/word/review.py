"""Reviewing a finished round for a seat's missed plays, using only what it could see then."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec import Struct

from tiletell.bots.word import suggestions
from tiletell.bots.word.levels import BotLevel, table_of
from tiletell.bots.word.planner import Planner
from tiletell.games.claims import Pass
from tiletell.games.protocol import Move, SeatView, Timeout
from tiletell.games.word.actions import Discard
from tiletell.games.word.record import Record, moves, play_back
from tiletell.games.word.rules.meanings import ReadingLookup
from tiletell.games.word.state import Claims, Over, State, Turn, offer_in
from tiletell.games.word.view import view


class LosingDiscard(Struct, frozen=True):
    """A discard that `winner` won with, while holding `held` tiles.

    `safer` are the seat's other tiles that the winner had already discarded or not claimed.
    """

    tile: str
    winner: int
    held: int
    safer: str


class ReviewMark(Struct, frozen=True):
    """A note on the action at this index: a missed play (`idea`) or a losing discard (`gift`)."""

    action: int
    idea: suggestions.SuggestedPlay | None = None
    gift: LosingDiscard | None = None


@dataclass(frozen=True)
class Reviewer:
    level: BotLevel
    readings: ReadingLookup

    def review(self, record: Record, seat: int) -> list[ReviewMark]:
        """A phrase is marked once, and not at all if the seat laid it in the end."""
        states = [step.state for step in play_back(record, self.readings)]
        played = list(zip(states, moves(record), strict=False))
        known = [sorted(group.tiles) for group in states[-1].table.groups[seat]]
        marks = []
        for index, seen in _passes(played, seat):
            idea = self._idea(seen, sentence_mode=record.options.mode == "sentence")
            if idea and (idea.wins or sorted(idea.parts[0].tiles) not in known):
                known.append(sorted(idea.parts[0].tiles))
                marks.append(ReviewMark(index, idea))
        return [*marks, *_losing_discard(states, seat)]

    def missed(self, record: Record, seat: int) -> suggestions.SuggestedPlay | None:
        """A win that the seat missed or, if there is none, the longest phrase that it missed."""
        ideas = [mark.idea for mark in self.review(record, seat) if mark.idea]
        return max(ideas, key=lambda idea: (idea.wins, len(idea.parts[0].tiles)), default=None)

    def _idea(self, seen: SeatView, sentence_mode: bool) -> suggestions.SuggestedPlay | None:
        if sentence := suggestions.winning_sentence(self.level, seen):
            return sentence
        planner = Planner(self.level, seen, seed=0)
        plan = suggestions.best_playable_plan(planner, seen)
        idea = suggestions.suggested_play(planner, plan) if plan else None
        if not (idea and idea.wins and sentence_mode):
            return idea
        # In sentence mode phrases cannot win, but the first of several may still be laid.
        is_phrase = len(idea.parts) > 1 and len(set(idea.parts[0].tiles)) > 1
        return (
            suggestions.SuggestedPlay(idea.parts[:1], False, idea.claimed)
            if suggestions.may_lay(seen) and is_phrase
            else None
        )


def _passes(played: Sequence[tuple[State, Move]], seat: int) -> Iterator[tuple[int, SeatView]]:
    """The moves at which the seat could have proposed something, and did not."""
    for index, (state, move) in enumerate(played):
        is_free = isinstance(state, Claims) or (isinstance(state, Turn) and not state.rejected)
        if is_free and move.seat == seat and isinstance(move.action, Discard | Pass | Timeout):
            yield index, view(state, seat)


def _losing_discard(states: Sequence[State], seat: int) -> Iterator[ReviewMark]:
    end = states[-1]
    if not (isinstance(end, Over) and end.win):
        return
    offer = next(offer_in(state) for state in states[-2::-1] if state.table.won is None)
    if offer is None or offer.seat != seat:
        return
    index = max(index for index, state in enumerate(states) if isinstance(state, Turn))
    seen, winner = view(states[index], seat), end.win.seat
    table = table_of(seen)
    safer = "".join(sorted(set(seen.hand) & set(table.discards) - {offer.tile}))
    yield ReviewMark(
        index, gift=LosingDiscard(offer.tile, winner, table.places[winner].concealed, safer)
    )
