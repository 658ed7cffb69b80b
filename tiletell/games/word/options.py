from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from tiletell.games.clocks import Clocks, ClockSetting, clocks_for

MAX_ROUNDS = 20
MAX_BLANKS = 4
PARTY_CLAIM_SECONDS = 4
MAX_TARGETS = 60
LONGEST_TARGET = 7
"""A longer word would fit only in a phrase of all ten tiles."""
MAX_TARGET_CHARACTERS = 130

Scoring = Literal["standard", "flair"]
Ending = Literal["win", "last_call"]
Target = Annotated[str, Meta(min_length=1, max_length=LONGEST_TARGET)]


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """The host's settings, fixed for a round."""

    mode: Literal["phrase", "sentence"] = "phrase"
    judge: Literal["vote", "ai", "dictionary"] = "vote"
    homophones: bool = False
    chi: Literal["anyone", "next"] = "anyone"
    clocks: ClockSetting = "relaxed"
    scoring: Scoring = "standard"
    ending: Ending = "win"
    best_line: bool = False
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] | None = None
    blanks: Annotated[int, Meta(ge=0, le=MAX_BLANKS)] = 0
    deck: Annotated[str, Meta(max_length=40)] | None = None
    targets: Annotated[tuple[Target, ...], Meta(max_length=MAX_TARGETS)] = ()

    def __post_init__(self) -> None:
        if len(set("".join(self.targets))) > MAX_TARGET_CHARACTERS:
            raise ValueError(f"`targets` may have {MAX_TARGET_CHARACTERS} different characters")

    @property
    def is_party(self) -> bool:
        return self.scoring == "flair" and self.ending == "last_call"

    @property
    def seconds(self) -> Clocks:
        """A party shortens the claim clock of a preset. Clocks that the host set are kept."""
        clocks = clocks_for(self.clocks)
        is_short = self.is_party and self.clocks in ("relaxed", "quick")
        return replace(clocks, claim=PARTY_CLAIM_SECONDS) if is_short else clocks


STANDARD_OPTIONS = Options()
