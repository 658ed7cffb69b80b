"""An operator's commands: backup, restore and check."""

from pathlib import Path

import click

from tiletell.cli.database import open_configured_database, open_library
from tiletell.rooms.history.audit import audit
from tiletell.storage import backups
from tiletell.storage.database import lock_database


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(file: Path) -> None:
    """Copy the database and the secret key into FILE. The game may be running."""
    with open_configured_database(must_exist=True) as (settings, engine):
        backups.back_up(engine, settings.secret_key(), file)
    click.echo(
        f"Saved {engine.url.database} in {file}. It holds the secret key, so keep it private."
    )


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(file: Path) -> None:
    """Fill a new database, SQLite or PostgreSQL, from a backup. Start the game afterwards."""
    with open_configured_database() as (settings, engine), lock_database(settings.database_url):
        settings.replace_secret_key(backups.restore(file, engine))
    click.echo(f"Restored {file}.")


@click.command()
def check() -> None:
    """Replay every room's log, and compare it with the room and its ledger. Exits 1 on a fault."""
    with open_library(must_exist=True) as library:
        store = library.store.store
        codes = store.codes()
        faults = [f"{code}: {fault}" for code in codes for fault in audit(store, library, code)]
    click.echo("\n".join([*faults, f"Rooms checked: {len(codes)}. Faults: {len(faults)}."]))
    raise SystemExit(1 if faults else 0)
