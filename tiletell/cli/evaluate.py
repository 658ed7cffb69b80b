"""`tiletell judge evaluate`."""

import sys
from collections.abc import Callable

import click

from tiletell.cli.json_output import echo_json
from tiletell.curation.review.evaluation import Evaluation, Rule, Tally, measure
from tiletell.curation.review.labelled_phrases import MAX_MEGABYTES, read_labelled

MISTAKES_SHOWN = 20


def evaluate(file: str, judge: str, rule: Rule, prepare: Callable[[], None], as_json: bool) -> None:
    try:
        with click.open_file(file, "rb") as source:
            phrases = read_labelled(source.read(MAX_MEGABYTES * 10**6 + 1))
    except OSError as error:
        raise click.ClickException(f"cannot read {file}: {error.strerror}") from None
    prepare()
    with click.progressbar(phrases, file=sys.stderr, hidden=not sys.stderr.isatty()) as counted:
        found = measure(judge, rule, counted)
    if as_json:
        echo_json(found)
    else:
        click.echo(_describe(found))


def _describe(found: Evaluation) -> str:
    lines = [
        f"{found.judge}{f' ({found.model})' if found.model else ''}: "
        f"right about {found.right} of {found.phrases} phrases, {found.accuracy:.1%}",
        _tally("Sense", found.sense),
        _tally("Nonsense", found.nonsense),
        f"A ruling took {found.median_seconds * 1000:,.1f} ms at the median, "
        f"and {found.slowest_seconds * 1000:,.1f} ms at most",
    ]
    lines += [
        f"  line {wrong.line}: {'accepted' if wrong.accepted else 'rejected'} {wrong.meaning}"
        for wrong in found.mistakes[:MISTAKES_SHOWN]
    ]
    if len(found.mistakes) > MISTAKES_SHOWN:
        lines.append(f"  --json lists all {len(found.mistakes)} mistakes")
    return "\n".join(lines)


def _tally(name: str, tally: Tally) -> str:
    unanswered = f", {tally.unanswered} unanswered" if tally.unanswered else ""
    return (
        f"{name}: {tally.accepted} accepted, {tally.unsure} unsure, {tally.rejected} rejected"
        + unanswered
    )
