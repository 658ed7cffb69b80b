from pathlib import Path

import click
from msgspec.structs import asdict

from tiletell.cli.json_output import echo_json, json_option
from tiletell.errors import Refusal
from tiletell.games.solitaire import dealing
from tiletell.games.solitaire.layout import Layout
from tiletell.games.solitaire.layout_files import (
    MAX_BYTES,
    NAMES,
    LayoutError,
    built_in_layout,
    read_layout_file,
)


@click.group()
def solitaire() -> None:
    """Mahjong Solitaire."""


@solitaire.command()
@click.option("--layout", "name", default=NAMES[0], help=f"{', '.join(NAMES)}, or a layout file.")
@click.option("--seed", default=1, help="The number of the first deal.", show_default=True)
@click.option("--count", type=click.IntRange(min=0), default=1, show_default=True)
@json_option
def deal(name: str, seed: int, count: int, as_json: bool) -> None:
    """Print deals, each with a solution."""
    layout = _layout(name)
    for number in range(seed, seed + count):
        try:
            dealt = dealing.deal(layout, number)
        except Refusal:
            raise click.ClickException(f"{name}: found no way to clear it in pairs.") from None
        tiles = zip(layout.places, dealt.board.faces, strict=True)
        if as_json:
            laid = [{**asdict(place), "face": face} for place, face in tiles]
            echo_json({"tiles": laid, "solution": dealt.solution})
            continue
        named = [f"{face} at {place.x},{place.y},{place.z}" for place, face in tiles]
        click.echo(f"Deal {number} on {name}")
        for one, other in dealt.solution:
            click.echo(f"  {named[one]} and {named[other]}")


def _layout(name: str) -> Layout:
    if name in NAMES:
        return built_in_layout(name)
    try:
        with Path(name).open("rb") as file:
            return read_layout_file(file.read(MAX_BYTES + 1))
    except OSError as error:
        fault = f"{name} is not one of {', '.join(NAMES)}, nor a file to read ({error.strerror})."
        raise click.BadParameter(fault, param_hint="--layout") from None
    except LayoutError as error:
        raise click.ClickException(f"{name}, {error}") from None
