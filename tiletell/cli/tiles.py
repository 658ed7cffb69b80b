import click

from tiletell.cli.database import compiled_edition, dictionary_option
from tiletell.cli.json_output import echo_json, json_option
from tiletell.language.lexicon.tile_set import by_copies

deck_option = click.option("--deck", metavar="ID", help="One that `tiletell decks` lists.")


@click.command()
@json_option
@dictionary_option
@deck_option
def tiles(as_json: bool, dictionary: str | None, deck: str | None) -> None:
    """Print the standard tile set, or a deck's."""
    all_decks = compiled_edition(dictionary).decks
    all_decks.check(deck)
    tile_set = all_decks.get(deck).tile_set
    if as_json:
        echo_json(tile_set)
        return
    for copies, run in by_copies(tile_set).items():
        if run:
            click.echo(f"×{copies} {run}")
    click.echo(f"{sum(tile_set.values())} tiles of {len(tile_set)} characters")


@click.command()
@json_option
@dictionary_option
def decks(as_json: bool, dictionary: str | None) -> None:
    """List the decks."""
    for deck in compiled_edition(dictionary).decks.by_id.values():
        count = sum(deck.tile_set.values())
        if as_json:
            echo_json({"id": deck.id, "name": deck.english, "tiles": count})
        else:
            click.echo(f"{deck.id:<10} {count} tiles  {deck.english}  {deck.chinese}")
