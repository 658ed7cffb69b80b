from tests.curation.importing.test_long_lines import MANY
from tests.lessons.classroom import Teacher


def test_every_word_of_a_long_line_is_played_named_or_counted(site, curator):
    teacher = Teacher(curator, "例：" + "、".join(MANY[:1000]))
    lesson = site.services.lessons.find(teacher.code)
    *named, more = lesson.left_out
    assert len(lesson.words) + len(named) + int(more.text) == len(["例", *MANY[:1000]])
    assert f"{more.text} more were left out" in teacher.reads()
