"""The judges, for Python programs. What `__all__` lists is public; no other module is."""

from functools import cache

from tiletell.ai_settings import AiSettings
from tiletell.catalogue import Catalogue
from tiletell.judges.direct import DirectJudges
from tiletell.judges.outages import NoVerdict
from tiletell.judges.verdict import Verdict
from tiletell.language.characters import is_chinese

__all__ = ["NoVerdict", "Verdict", "homophones", "judge"]


def judge(
    tiles: str, meaning: str | None = None, *, note: str | None = None, judge: str = "dictionary"
) -> Verdict:
    """Ask `dictionary`, `chat` or `local`, as the TILETELL_ variables set them up.

    Any text gets a verdict. Raises NoVerdict if the judge cannot be reached, and ValueError for an
    unknown judge, an overlong note or a bad setting.
    """
    judges = _judges(AiSettings.from_environment())
    return judges.rule(judge, Catalogue.built_in().judge, tiles, meaning, note or "")


def homophones(character: str) -> list[str]:
    """The characters that sound like this one, whatever the tone, commonest first."""
    if not is_chinese(character):
        raise ValueError("give exactly one Chinese character")
    return [alike.character for alike in Catalogue.built_in().homophones.of(character)]


_judges = cache(DirectJudges)
