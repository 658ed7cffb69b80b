import click

from tiletell.cli.database import open_library
from tiletell.curation.accounts.curators import Curators

password_option = click.password_option(
    help="Asked for if left out, which keeps it out of history."
)


@click.group()
def admin() -> None:
    """Manage the curators, who may edit dictionaries at /admin."""


@admin.command()
@click.argument("name")
@password_option
def add(name: str, password: str) -> None:
    """Add a curator."""
    with open_library() as library:
        click.echo(f"{Curators(library.store).add(name, password).name} can now sign in at /admin")


@admin.command()
@click.argument("name")
@password_option
def reset(name: str, password: str) -> None:
    """Give a curator a new password, and sign them out everywhere."""
    with open_library() as library:
        click.echo(
            f"{Curators(library.store).set_password(name, password).name} has a new password"
        )


@admin.command()
@click.argument("name")
def remove(name: str) -> None:
    """Remove a curator. Their changes stay."""
    with open_library() as library:
        Curators(library.store).remove(name)


@admin.command("list")
def list_curators() -> None:
    """Print the curators' names."""
    with open_library() as library:
        for row in library.store.curators():
            click.echo(row.name)
