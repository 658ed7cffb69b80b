"""Rounds between bots, with no room, clock or server."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from random import Random
from typing import Any

from msgspec import to_builtins

from tiletell.games.protocol import JudgeDecision, Level, Move, Previous
from tiletell.rooms.engine.editions import GamesAndBots
from tiletell.rooms.engine.lesson.plan import from_place


def simulate(
    parts: GamesAndBots,
    name: str,
    options: Any,
    levels: Sequence[Level],
    seed: int,
    words_to_deal: tuple[str, ...] = (),
) -> Iterator[dict[str, Any]]:
    """Yield records endlessly. Bots sit in the order given, and the dealer rotates."""
    game, bots, setup = parts.games[name], parts.bots[name], parts.round_setup(name, options)
    rng = Random(seed)
    previous = None
    for finished in count():
        setup = replace(setup, words_to_deal=from_place(words_to_deal, finished * len(levels)))
        state, record = game.deal(setup, len(levels), rng.getrandbits(128), previous)
        seeds = [rng.getrandbits(32) for _ in levels]
        moves = []
        while game.points(state) is None:
            if question := game.question(state):
                verdicts = [parts.grammar(part.tiles, part.meaning) for part in question.parts]
                move = Move(None, JudgeDecision(all(verdict.accepted for verdict in verdicts)))
            else:
                prompt = game.prompts(state)[0]
                seat, seen = prompt.seat, game.view(state, prompt.seat)
                move = Move(seat, bots.play(levels[seat], options, seen, prompt.types, seeds[seat]))
            moves.append(move.as_json())
            state = game.apply(state, move).state
        yield {**to_builtins(record), "actions": moves}
        previous = Previous(state, range(len(levels)))
