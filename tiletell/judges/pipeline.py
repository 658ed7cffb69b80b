"""Judging phrases: the grammar reads each one, and then a model may overrule it.

The caller says how each step is run, and so adds any cache, limit or thread.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple, Protocol

from msgspec import Struct
from msgspec.structs import replace

from tiletell.judges.errors import NoVerdict
from tiletell.judges.verdict import Grade, Verdict, VerdictReason

GrammarRule = Callable[[str, str | None], Verdict]
"""From tiles and their meaning to the grammar judge's verdict."""


class JudgeRequest(NamedTuple):
    tiles: str
    meaning: str | None = None
    note: str = ""


class Opinion(Struct, frozen=True):
    """A model's answer."""

    grade: Grade
    reason: VerdictReason


class Model(Hashable, Protocol):
    judge: str
    """The judge's name: `chat` or `local`."""
    name: str
    """The model's name, for the ledger."""
    identity: str
    """Changes with whatever would change its answers."""
    threads: int
    """How many questions it may be asked at once."""

    def question(self, first: Verdict, note: str) -> str:
        """All else that the answer depends on, so that a cache can use it as a key."""

    def answer(self, question: str) -> Opinion:
        """It blocks, so call it off the event loop. Raises NoVerdict."""


AskModel = Callable[[Model, list[str]], Iterable[Opinion | NoVerdict]]
"""Gives an outcome for each question, in order."""
RunGrammar = Callable[[Callable[[], list[Verdict]]], list[Verdict]]


def judge_phrases(
    requests: Sequence[JudgeRequest],
    grammar: GrammarRule,
    model: Model | None,
    ask: AskModel,
    run: RunGrammar = lambda read: read(),
) -> Sequence[Verdict | NoVerdict]:
    """One outcome for each request. With no model, the grammar's verdicts are final."""
    firsts = run(lambda: [grammar(request.tiles, request.meaning) for request in requests])
    if model is None:
        return firsts
    pairs = zip(firsts, requests, strict=True)
    questions = [model.question(first, one.note) for first, one in pairs if not first.is_void]
    opinions = iter(ask(model, questions))
    return [
        replace(first, judge=model.judge)
        if first.is_void
        else _overrule(first, model, next(opinions))
        for first in firsts
    ]


def require_verdicts(outcomes: Sequence[Verdict | NoVerdict]) -> list[Verdict]:
    """Raises the first NoVerdict, if there is one."""
    for outcome in outcomes:
        if isinstance(outcome, NoVerdict):
            raise outcome
    return [outcome for outcome in outcomes if isinstance(outcome, Verdict)]


def _overrule(first: Verdict, model: Model, opinion: Opinion | NoVerdict) -> Verdict | NoVerdict:
    """Keep the grammar's words and pinyin, and take the model's decision.

    If both reject a known error, the grammar's reason stays, because it says how to mend the text.
    """
    if isinstance(opinion, NoVerdict):
        return opinion
    accepted = opinion.grade in ("natural", "plausible")
    keeps_fix = first.fix is not None and opinion.grade == "rejected"
    return replace(
        first,
        accepted=accepted,
        grade=first.grade if accepted and first.accepted else opinion.grade,
        judge=model.judge,
        model=model.name,
        reason=first.reason if keeps_fix else opinion.reason,
        fix=first.fix if keeps_fix else None,
        patterns=first.patterns if accepted else (),
    )
