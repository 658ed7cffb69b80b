import sys
from collections.abc import Iterator

import click

from tiletell.cli.printing import echo_json, json_option
from tiletell.cli.stored import catalogue_of, dictionary_option
from tiletell.judges.verdict import Verdict


@click.command()
@json_option
@dictionary_option
@click.option("--judge", "name", type=click.Choice(["dictionary"]), default="dictionary")
@click.argument("texts", nargs=-1, metavar="[TEXT]...")
def judge(as_json: bool, dictionary: str | None, name: str, texts: tuple[str, ...]) -> None:
    """Judge each TEXT or, with none, each line of standard input."""
    chosen = catalogue_of(dictionary).judges[name]
    for text in texts or _lines():
        verdict = chosen.judge(text)
        if as_json:
            echo_json(verdict)
        else:
            click.echo(_describe(verdict))


def _lines() -> Iterator[str]:
    for number, line in enumerate(sys.stdin, start=1):
        if "\ufffd" in line or "\0" in line:
            raise click.ClickException(f"line {number} of the input is not UTF-8; save it as UTF-8")
        yield line


def _describe(verdict: Verdict) -> str:
    lines = [f"{verdict.meaning}: {verdict.grade}. {verdict.reason.message}"]
    lines += [
        f"  {gloss.word} {gloss.pinyin}  {gloss.english}".rstrip() for gloss in verdict.glosses
    ]
    if verdict.patterns:
        lines.append(f"  ({'; '.join(pattern.en for pattern in verdict.patterns)})")
    return "\n".join(lines)
