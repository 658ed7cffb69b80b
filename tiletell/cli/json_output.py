"""The `--json` option and its output."""

import click
from msgspec import json

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")


def echo_json(value: object) -> None:
    click.echo(json.encode(value).decode())
