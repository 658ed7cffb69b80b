from itertools import combinations
from random import Random

import pytest

from tiletell.errors import Refusal
from tiletell.lessons import controls, pupils, seating
from tiletell.lessons.errors import LessonConflict
from tiletell.lessons.lesson import Lesson, Rules


def class_of(count):
    lesson = Lesson("ABCDEF", "", 0, "", (), (), (), Rules())
    for number in range(count):
        lesson = pupils.join(lesson, f"P{number}", f"token {number}", ())
    return lesson


def sizes(lesson):
    return sorted((len(table.pupils) for table in lesson.tables if table.pupils), reverse=True)


@pytest.mark.parametrize("arrange", [controls.start, controls.reshuffle])
def test_any_class_from_six_up_sits_in_threes_and_fours(arrange):
    assert [sizes(arrange(class_of(count))) for count in (1, 2, 5)] == [[1], [2], [3, 2]]
    for count in range(6, pupils.MAX_PUPILS + 1):
        tables = sizes(arrange(class_of(count)))
        assert (set(tables) <= {3, 4}, sum(tables), len(tables)) == (True, count, -(-count // 4))


def test_a_reshuffle_parts_everyone_once_there_are_four_tables():
    def pairs(lesson):
        return {frozenset(two) for table in lesson.tables for two in combinations(table.pupils, 2)}

    before = class_of(16)
    assert not pairs(before) & pairs(seating.shuffle(before, Random(1)))


def test_start_leaves_the_teachers_own_seating_alone():
    apart = seating.move(class_of(4), 2, 0)
    assert controls.start(apart).tables == apart.tables
    assert sizes(apart) == [3, 1]


def test_a_latecomer_does_not_join_a_table_that_has_finished():
    lesson = controls.start(class_of(6))
    assert pupils.join(lesson, "Late", "late", finished=[1]).table_of(7).number == 2
    assert pupils.join(lesson, "Late", "late", finished=[1, 2]).table_of(7).number == 3
    there_and_back = seating.move(seating.move(lesson, 1, 0), 1, 1)
    assert seating.move(there_and_back, 2, 0, finished=[3]).table_of(2).number == 4


def test_a_full_table_takes_a_pupil_only_by_a_swap():
    lesson = class_of(8)
    with pytest.raises(Refusal) as caught:
        seating.move(lesson, 1, 2)
    assert caught.value.cause is LessonConflict.TABLE_FULL
    assert [one.seats for one in seating.swap(lesson, 1, 8).tables] == [(8, 2, 3, 4), (5, 6, 7, 1)]
    assert seating.swap(lesson, 1, 2) == lesson


@pytest.mark.parametrize("typed", ["p0", " Ｐ０ ", "P 0", "P\u200b0"])
def test_a_name_is_the_same_in_any_case_width_or_spacing(typed):
    with pytest.raises(Refusal) as caught:
        pupils.join(class_of(1), typed, "other", ())
    assert caught.value.cause is LessonConflict.NAME_IN_USE


def test_a_lesson_has_a_limit_and_can_be_closed():
    full, locked = class_of(pupils.MAX_PUPILS), controls.lock(class_of(1))
    for lesson, cause in ((full, "lesson_full"), (locked, "lesson_locked")):
        with pytest.raises(Refusal) as caught:
            pupils.join(lesson, "Late", "late", ())
        assert caught.value.cause.code == cause


def test_a_rude_name_is_hidden_on_the_projector_until_it_is_changed():
    lesson = pupils.join(pupils.join(class_of(1), "F U C K you", "a", ()), "傻逼", "b", ())
    assert [one.hidden for one in lesson.pupils] == [False, True, True]
    assert not pupils.rename(lesson, lesson.pupil(2), "Sam").pupil(2).hidden
