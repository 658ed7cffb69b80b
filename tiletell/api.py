"""The judges, for Python programs. What `__all__` lists is public; no other module is."""

from functools import cache

from tiletell.judges.direct import DirectJudges
from tiletell.judges.errors import NoVerdict
from tiletell.judges.verdict import Verdict
from tiletell.language.script.characters import is_chinese
from tiletell.settings import AiSettings
from tiletell.wiring import CompiledEdition

__all__ = ["NoVerdict", "Verdict", "homophones", "judge"]


def judge(
    tiles: str, meaning: str | None = None, *, note: str | None = None, judge: str = "dictionary"
) -> Verdict:
    """Ask `dictionary`, `chat` or `local`, as the TILETELL_ variables set them up.

    Any text gets a verdict. Raises NoVerdict if the judge cannot be reached, and ValueError for an
    unknown judge, an overlong note or a bad setting.
    """
    judges = _judges(AiSettings.from_environment())
    return judges.rule(judge, CompiledEdition.built_in().judge.rule, tiles, meaning, note or "")


def homophones(character: str) -> list[str]:
    """The characters that sound like this one, whatever the tone, commonest first."""
    if not is_chinese(character):
        raise ValueError("give exactly one Chinese character")
    return [alike.character for alike in CompiledEdition.built_in().homophones.of(character)]


_judges = cache(DirectJudges)
