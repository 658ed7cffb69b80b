from pathlib import Path

import click
from msgspec import ValidationError

from tiletell.cli.json_output import echo_json, json_option
from tiletell.errors import Refusal
from tiletell.games.records import PlayedRecord, play_record, read_records
from tiletell.wiring import CompiledEdition

MAX_BYTES = 100_000_000
REFUSED = 1
UNREADABLE = 2


@click.command()
@json_option
@click.argument("files", nargs=-1, required=True, type=click.Path(allow_dash=True, path_type=Path))
def replay(as_json: bool, files: tuple[Path, ...]) -> None:
    """Play recorded rounds, and print how each one stands.

    Exits 1 if the rules refused an action, and 2 if a file could not be read. Use - for standard
    input.
    """
    games, status = CompiledEdition.built_in().games, 0
    for path in files:
        try:
            with click.open_file(path, "rb") as file:
                data = file.read(MAX_BYTES + 1)
            for record in read_records(data, MAX_BYTES, games):
                played = play_record(games[record.game], record)
                if as_json:
                    echo_json(played.outcome)
                else:
                    click.echo(_describe(path, played))
                status = max(status, REFUSED if played.refusal else 0)
        except (OSError, Refusal, ValidationError) as error:
            click.echo(f"{path}: {getattr(error, 'strerror', None) or error}", err=True)
            status = UNREADABLE
    raise SystemExit(status)


def _describe(path: Path, played: PlayedRecord) -> str:
    outcome = played.outcome
    if outcome.phase != "over":
        waiting_for = ", ".join(f"seat {seat}" for seat in outcome.waiting) or "the judge"
        summary = f"{outcome.phase}, waiting for {waiting_for}"
    else:
        summary = "a draw" if outcome.winner is None else f"seat {outcome.winner} won"
    lines = [f"{path}: {summary}; {outcome.wall} in the wall"]
    for seat, hand in enumerate(outcome.hands):
        laid = "".join(f" [{group.describe()}]" for group in outcome.groups[seat])
        lines.append(f"  seat {seat}, {outcome.points[seat]} points: {hand}{laid}")
    if outcome.refused:
        lines.append(f"  action {outcome.refused.index} was refused: {played.refusal}")
    return "\n".join(lines)
