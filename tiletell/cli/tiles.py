import click

from tiletell.cli.database import compiled_edition, dictionary_option
from tiletell.cli.json_output import echo_json, json_option


@click.command()
@json_option
@dictionary_option
def tiles(as_json: bool, dictionary: str | None) -> None:
    """Print the standard tile set."""
    tile_set = compiled_edition(dictionary).tile_set
    if as_json:
        echo_json(tile_set)
        return
    for copies in sorted(set(tile_set.values()), reverse=True):
        click.echo(f"×{copies} {''.join(tile for tile, n in tile_set.items() if n == copies)}")
    click.echo(f"{sum(tile_set.values())} tiles of {len(tile_set)} characters")
