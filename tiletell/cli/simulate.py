from collections import Counter
from itertools import islice
from typing import Any, get_args

import click
from msgspec import ValidationError, convert

from tiletell.bots import simulation
from tiletell.cli.database import compiled_edition, dictionary_option
from tiletell.cli.json_output import echo_json, json_option
from tiletell.cli.tiles import deck_option
from tiletell.games.protocol import AnyGame, Level
from tiletell.games.records import play_record
from tiletell.games.registry import GAMES
from tiletell.games.word.options import Ending

LEVELS: tuple[Level, ...] = get_args(Level)


def _read_levels(_context: click.Context, _option: click.Parameter, text: str) -> list[str]:
    levels = [level.strip().lower() for level in text.split(",")]
    if unknown := [level for level in levels if level not in LEVELS]:
        raise click.BadParameter(f"“{unknown[0]}” is not one of {', '.join(LEVELS)}")
    return levels


def _read_options(game: AnyGame, chosen: dict[str, object]) -> object:
    for flag, value in chosen.items():
        if flag not in game.options_type.__struct_fields__:
            raise click.BadParameter("only the word game has it", param_hint=f"'--{flag}'")
        try:
            convert({flag: value}, game.options_type)
        except ValidationError:
            raise click.BadParameter(
                f"this game has no “{value}”", param_hint=f"'--{flag}'"
            ) from None
    options = convert({**game.practice_options, **chosen}, game.options_type)
    game.check_edition(options)
    return options


@click.command()
@json_option
@dictionary_option
@click.option("--game", "name", type=click.Choice(GAMES), default="word", show_default=True)
@click.option(
    "--bots",
    "levels",
    default="normal,normal,normal,normal",
    show_default=True,
    callback=_read_levels,
    help="A level for each seat: easy, normal or hard.",
)
@click.option("--rounds", type=click.IntRange(min=0), default=1, show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
@click.option("--homophones", is_flag=True, help="Let the hard bot make puns.")
@deck_option
@click.option("--scoring", help="For the word game: standard or flair.")
@click.option("--ending", type=click.Choice(get_args(Ending)), help="What follows a win.")
def simulate(
    as_json: bool,
    dictionary: str | None,
    name: str,
    levels: list[Level],
    rounds: int,
    seed: int,
    **flags: object,
) -> None:
    """Play rounds between bots. With --json, print each one's record."""
    parts = compiled_edition(dictionary).games_and_bots()
    game = parts.games[name]
    if not game.min_seats <= len(levels) <= game.max_seats:
        counts = " to ".join(map(str, sorted({game.min_seats, game.max_seats})))
        message = f"give {counts} levels"
        raise click.BadParameter(message, param_hint="'--bots'")
    options = _read_options(game, {flag: value for flag, value in flags.items() if value})
    records = simulation.simulate(parts, name, options, levels, seed)
    wins: Counter[int | None] = Counter()
    for number, record in enumerate(islice(records, rounds), start=1):
        if as_json:
            echo_json(record)
            continue
        typed_record: Any = convert(record, game.record_type)
        outcome = play_record(game, typed_record).outcome
        wins[outcome.winner] += 1
        if outcome.winner is None:
            click.echo(f"Round {number}: a draw")
        else:
            groups = [group.describe() for group in outcome.groups[outcome.winner]]
            tiles = " ".join([*groups, outcome.hands[outcome.winner]]).strip()
            click.echo(f"Round {number}: seat {outcome.winner} won with {tiles}")
    for seat, level in enumerate([] if as_json else levels):
        click.echo(f"Seat {seat} ({level}) won {wins[seat]} of {rounds}")
