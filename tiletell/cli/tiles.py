import click

from tiletell.catalogue import Catalogue
from tiletell.cli.printing import echo_json, json_option


@click.command()
@json_option
def tiles(as_json: bool) -> None:
    """Print the standard tile set."""
    tile_set = Catalogue.built_in().tile_set
    if as_json:
        echo_json(tile_set)
        return
    for copies in sorted(set(tile_set.values()), reverse=True):
        click.echo(f"×{copies} {''.join(tile for tile, n in tile_set.items() if n == copies)}")
    click.echo(f"{sum(tile_set.values())} tiles of {len(tile_set)} characters")
