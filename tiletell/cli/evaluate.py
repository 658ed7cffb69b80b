"""Running `tiletell judge evaluate` and printing its report."""

import sys
from collections.abc import Callable

import click

from tiletell.cli.json_output import echo_json
from tiletell.curation.review.evaluation import Evaluation, GradeCounts, JudgeCall, measure
from tiletell.curation.review.labelled_phrases import MAX_MEGABYTES, read_labelled

MISTAKES_SHOWN = 20


def evaluate(
    file: str, judge: str, rule: JudgeCall, prepare: Callable[[], None], as_json: bool
) -> None:
    try:
        with click.open_file(file, "rb") as source:
            phrases = read_labelled(source.read(MAX_MEGABYTES * 10**6 + 1))
    except OSError as error:
        raise click.ClickException(f"cannot read {file}: {error.strerror}") from None
    prepare()
    with click.progressbar(phrases, file=sys.stderr, hidden=not sys.stderr.isatty()) as progress:
        result = measure(judge, rule, progress)
    if as_json:
        echo_json(result)
    else:
        click.echo(_describe(result))


def _describe(result: Evaluation) -> str:
    lines = [
        f"{result.judge}{f' ({result.model})' if result.model else ''}: "
        f"right about {result.right} of {result.phrases} phrases, {result.accuracy:.1%}",
        _describe_counts("Sense", result.sense),
        _describe_counts("Nonsense", result.nonsense),
        f"A ruling took {result.median_seconds * 1000:,.1f} ms at the median, "
        f"and {result.slowest_seconds * 1000:,.1f} ms at most",
    ]
    lines += [
        f"  line {wrong.line}: {'accepted' if wrong.accepted else 'rejected'} {wrong.meaning}"
        for wrong in result.mistakes[:MISTAKES_SHOWN]
    ]
    if len(result.mistakes) > MISTAKES_SHOWN:
        lines.append(f"  --json lists all {len(result.mistakes)} mistakes")
    return "\n".join(lines)


def _describe_counts(name: str, counts: GradeCounts) -> str:
    unanswered = f", {counts.unanswered} unanswered" if counts.unanswered else ""
    return (
        f"{name}: {counts.accepted} accepted, {counts.unsure} unsure, {counts.rejected} rejected"
        + unanswered
    )
