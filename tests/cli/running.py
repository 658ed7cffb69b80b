import json

from click.testing import CliRunner

from tiletell.cli.root import tiletell


def run(*arguments, stdin=None):
    return CliRunner().invoke(tiletell, list(map(str, arguments)), stdin, catch_exceptions=False)


def lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]
