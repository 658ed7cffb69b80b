from typing import BinaryIO

import click
from msgspec import ValidationError, convert

from tiletell.cli.json_output import echo_json, json_option
from tiletell.games.classic.finished_deal import NAMES, FinishedDeal
from tiletell.games.classic.rules.payments import Settlement
from tiletell.games.records import read_items

MAX_BYTES = 10_000_000
RESULTS = ("scores", "net")


@click.group()
def classic() -> None:
    """Classic four-player mah-jong."""


@classic.command()
@json_option
@click.argument("file", type=click.File("rb"))
def score(as_json: bool, file: BinaryIO) -> None:
    """Score each finished deal in a JSON file. Use - for standard input.

    A deal's `how` is wall, discard, replacement, last or last_discard.
    """
    items = read_items(file.read(MAX_BYTES + 1), MAX_BYTES)
    settlements = [_settle(number, item) for number, item in enumerate(items, start=1)]
    for number, settlement in enumerate(settlements, start=1):
        scores = [sheet.score for sheet in settlement.sheets]
        if as_json:
            echo_json({"scores": scores, "net": settlement.net})
            continue
        seats = zip(NAMES, scores, settlement.net, strict=True)
        shares = ", ".join(f"{name} {points} ({net:+})" for name, points, net in seats)
        click.echo(f"Deal {number}: {shares}")


def _settle(number: int, item: object) -> Settlement:
    try:
        settlement = convert(item, FinishedDeal).settle()
    except (ValidationError, ValueError) as error:
        raise click.ClickException(f"Deal {number} is impossible: {error}") from None
    for name in convert(item, dict).keys() - {*FinishedDeal.__struct_fields__, *RESULTS}:
        click.echo(f"Deal {number}: the unknown field {name!r} was ignored.", err=True)
    return settlement
