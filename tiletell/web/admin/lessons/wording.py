"""What is or may be wrong with a line, and why a word was left out, in the teacher's language."""

from tiletell.curation.errors import LeftOut, SkipReason
from tiletell.judges.verdict import Verdict
from tiletell.lessons.lesson import LeftOutText, Lesson
from tiletell.lessons.progress import SaidLine
from tiletell.web.api.verdict_translation import translate_verdict
from tiletell.web.middleware.translation import translate, translator
from tiletell.web.services import services

_LEFT_OUT = {cause.code: cause.value for cause in (*LeftOut, *SkipReason)}


def why_left_out(left_out: LeftOutText) -> str:
    message = _LEFT_OUT[left_out.code]
    said = translate(message, text=left_out.text)
    return said if "{text}" in message else f"“{left_out.text}” · {said}"


def why_faulty(lesson: Lesson, line: SaidLine) -> str:
    """A vote gives no reason, so the dictionary's is added if it knows the error."""
    if line.mark.wrong:
        return translate("The teacher marked it as wrong.")
    if line.is_doubtful:
        return translate("Unusual. The dictionary checked its form, but not its sense.")
    if line.ruling.accepted:
        return ""
    if not line.ruling.votes:
        return (
            _reason(line.verdict)
            if line.verdict
            else translate("Another phrase of the win was rejected.")
        )
    yeses = sum(vote.yes for vote in line.ruling.votes)
    silent = sum(vote.silent for vote in line.ruling.votes)
    count = translate(
        "The table voted: {yeses} yes, {noes} no, {silent} no answer.",
        yeses=yeses,
        noes=len(line.ruling.votes) - yeses - silent,
        silent=silent,
    )
    verdict = services().library.compiled_for(lesson.dictionary).judge.rule(line.part.meaning)
    return f"{count} {_reason(verdict)}" if verdict.fix else count


def _reason(verdict: Verdict) -> str:
    return translate_verdict(translator(), verdict).reason.message
