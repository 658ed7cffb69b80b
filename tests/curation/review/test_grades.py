from tiletell.curation.editions.entries import Entry
from tiletell.curation.review.grades import Grades


def test_an_edit_affects_only_phrases_that_have_the_text_a_form_of_it_or_a_fix_with_it(editor):
    library, affected = editor.library, ["我上班了", "我洗了澡", "她穿着眼镜"]
    grades = Grades(library.built_in.judge)
    for meaning in ("今天下雨了", *affected, "班上我们吗", "我不有钱"):
        grades.judge(meaning)
    edited = Entry("blocked", "上班"), Entry("word", "洗澡", "food"), Entry("word", "戴", "food")
    editor.apply({(entry.section, entry.text): entry for entry in edited}, "edit")
    assert grades.change_judge(library.compile_draft(library.draft("standard")).judge) == affected
    assert (grades.get("我上班了"), grades.get("今天下雨了")) == (None, "natural")
