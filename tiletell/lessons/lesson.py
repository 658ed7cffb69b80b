"""A lesson at one moment. It is stored as JSON, so a new field needs a default."""

from typing import Annotated, Any, Literal, Self

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import replace

from tiletell.games.protocol import Level
from tiletell.games.word.options import MAX_ROUNDS, Options
from tiletell.rooms.engine.editions import STANDARD_DICTIONARY
from tiletell.rooms.engine.lesson.plan import Correction, SeatedPupil, Status, TablePlan, from_place

SEATS = 4


class Rules(Struct, frozen=True):
    """What the teacher chooses. A change applies at each table from its next deal."""

    judge: Literal["dictionary", "vote", "ai"] = "dictionary"
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] = 3
    clocks: Literal["relaxed", "quick", "off"] = "relaxed"
    bots: Level = "easy"
    last_call: bool = True
    flair: bool = False
    homophones: bool = False

    def options(self, targets: tuple[str, ...]) -> Options:
        return Options(
            judge=self.judge,
            homophones=self.homophones,
            clocks=self.clocks,
            scoring="flair" if self.flair else "standard",
            ending="last_call" if self.last_call else "win",
            rounds=self.rounds,
            targets=targets,
        )


class TargetWord(Struct, frozen=True):
    text: str
    pinyin: str
    gloss: str
    bots_can_say: bool


class LeftOutText(Struct, frozen=True):
    """Something in the pasted list that is no target word. `code` names the cause."""

    text: str
    code: str


class Pupil(Struct, frozen=True):
    id: int
    name: str
    token_hash: str
    asking_hash: str | None = None
    """The token of another device that asks for this pupil's seat."""
    removed: bool = False
    hidden: bool = False
    """The projector does not show the name."""
    placed: bool = False
    """The teacher chose their table, so evening out the tables leaves them there."""


class Table(Struct, frozen=True):
    number: int
    seats: tuple[int | None, ...] = (None,) * SEATS
    """Pupils' ids. A bot plays the other seats."""
    room: str | None = None
    """Its code, once it has been opened."""
    revision: int = 0
    """The lesson's, when this table's plan last changed."""

    @property
    def pupils(self) -> list[int]:
        return [pupil for pupil in self.seats if pupil is not None]


class Mark(Struct, frozen=True):
    """The teacher's note on a line."""

    hidden: bool = False
    starred: bool = False
    wrong: bool = False
    correction: str = ""
    at: float = 0
    """When it was last starred or marked as wrong, which brings it to the top of the projector."""
    pupil: int | None = None
    meaning: str = ""
    """With `pupil`, what that pupil is told if it is wrong."""


class Lesson(Struct, frozen=True):
    code: str
    title: str
    created_at: float
    dictionary: str
    words: tuple[TargetWord, ...]
    left_out: tuple[LeftOutText, ...]
    dealing_order: tuple[str, ...]
    """The words, shuffled so that one's own word tells nothing of the other hands."""
    rules: Rules
    revision: int = 1
    status: Status = "waiting"
    locked: bool = False
    match: int = 0
    deals: int = 0
    pupils: tuple[Pupil, ...] = ()
    """Also those who were removed. An id is a place in this list, counted from 1."""
    tables: tuple[Table, ...] = ()
    """A number is a place in this list, counted from 1. A table may be empty."""
    marks: dict[str, Mark] = {}
    """By a line's id."""
    trial: dict[str, int] | None = None
    """How many times bots laid each word in the last trial."""
    is_being_deleted: bool = False
    original: str = STANDARD_DICTIONARY
    """The dictionary that its own was made from."""
    earlier_dictionaries: tuple[str, ...] = ()
    """Its own, from before the words were changed. Past rounds still need them."""

    @property
    def targets(self) -> tuple[str, ...]:
        return tuple(word.text for word in self.words)

    @property
    def present(self) -> list[Pupil]:
        return [pupil for pupil in self.pupils if not pupil.removed]

    def pupil(self, pupil_id: int) -> Pupil:
        return self.pupils[pupil_id - 1]

    def table_of(self, pupil_id: int) -> Table | None:
        return next((table for table in self.tables if pupil_id in table.seats), None)

    def with_pupil(self, pupil_id: int, **changes: Any) -> Self:
        pupils = (replace(one, **changes) if one.id == pupil_id else one for one in self.pupils)
        return replace(self, pupils=tuple(pupils))

    def with_table(self, number: int, **changes: Any) -> Self:
        tables = (replace(one, **changes) if one.number == number else one for one in self.tables)
        return replace(self, tables=tuple(tables))

    def plan_for(self, table: Table) -> TablePlan:
        return TablePlan(
            lesson=self.code,
            number=table.number,
            revision=table.revision,
            status=self.status,
            match=self.match,
            deals=self.deals,
            seats=tuple(
                None if one is None else self._seated(self.pupil(one)) for one in table.seats
            ),
            bots=self.rules.bots,
            options=to_builtins(self.rules.options(self.targets)),
            dictionary=self.dictionary,
            words=words_for_table(self.dealing_order, table.number, self.rules.rounds),
        )

    def _seated(self, pupil: Pupil) -> SeatedPupil:
        marks = (mark for mark in self.marks.values() if mark.wrong and mark.pupil == pupil.id)
        corrections = tuple(Correction(mark.meaning, mark.correction) for mark in marks)
        return SeatedPupil(pupil.id, pupil.name, pupil.token_hash, corrections)


def words_for_table(order: tuple[str, ...], number: int, rounds: int) -> tuple[str, ...]:
    """Each table begins where the one before it will stop, so that few tables deal every word."""
    return from_place(order, (number - 1) * rounds * SEATS)
