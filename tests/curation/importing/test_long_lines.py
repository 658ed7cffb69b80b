"""Many words in one line, row or cell: each is read, or the file is refused with the limit."""

import json
from itertools import accumulate, pairwise

import pytest

from tests.curation.importing.test_word_list import read, skipped, workbook
from tiletell.curation.importing import csv_rows
from tiletell.errors import Refusal

CHARACTERS = "山水火木金土日月星云雨雪风花草虫鱼鸟马牛羊猫狗鸡鸭"
MANY = [a + b + c for a in CHARACTERS for b in CHARACTERS for c in CHARACTERS][:10_000]
SOME = MANY[:100]
ROW_STARTS = list(accumulate([0, *[2, 3, 5] * 10]))


def test_ten_thousand_words_on_one_line_are_all_read():
    found = read("、".join(MANY))
    assert (list(found.words), found.skipped) == (MANY, [])


@pytest.mark.parametrize("separator", " \t\u3000,，、;；|/。.·-_+*:\\~…")
@pytest.mark.parametrize("count", [12, 100])
def test_any_separator_parts_the_words_of_a_line(separator, count):
    found = read(separator.join(MANY[:count]))
    assert (list(found.words), found.skipped) == (MANY[:count], [])


@pytest.mark.parametrize(
    "form", ["{0}.{1} ", "{0}.{1}", "【{1}】", "《{1}》", "#{1} ", '"{1}",', "<li>{1}</li>"]
)
def test_marks_around_each_word_are_tidied_away(form):
    found = read("".join(map(form.format, range(1, 101), SOME)))
    assert (list(found.words), found.skipped) == (SOME, [])


@pytest.mark.parametrize("form", ["{}: thing ", "{} thing, ", "{}(thing)/"])
@pytest.mark.parametrize("count", [12, 100])
def test_each_word_of_a_line_keeps_its_own_gloss(form, count):
    found = read("".join(form.replace("thing", f"thing{n}").format(MANY[n]) for n in range(count)))
    glosses = {word: info.gloss.strip("()") for word, info in found.words.items()}
    assert glosses == {MANY[n]: f"thing{n}" for n in range(count)}


PLACES = {
    "a JSON array": json.dumps(SOME, ensure_ascii=False),
    "after a label": "水果：" + "、".join(SOME),
    "after a colon in the middle": "苹果 学校:school " + " ".join(SOME),
    "with words that are headings": ",".join(["单词", "拼音", *SOME, "生词"]),
    "a first line that ends like a title": " ".join(SOME) + " 生词表\n苹果\n学校",
    "a quoted cell": f'词语,英文\n苹果,apple\n"{",".join(SOME)}",x',
    "a cell of several lines": '词语,英文\n"{}",x\n苹果,apple'.format("\n".join(SOME)),
    "a cell beside a label": f"第一课\t{' '.join(SOME)}\n第二课\t苹果",
    "a row of a table": "苹果,apple\n学校,school\n老师,teacher\n" + ",".join(SOME),
    "a line of a jieba file": "苹果 5 n\n学校 3 n\n" + " ".join(SOME),
    "a line of CC-CEDICT": "學校 学校 [xue2 xiao4] /school/\n" + " ".join(SOME),
    "above dividers": "\n".join([*SOME, "---", "苹果", "...", "学校"]),
    "a row under a header": "词语,拼音\n" + ",".join(SOME),
    "a cell under another heading": "词语,英文\n苹果," + " ".join(SOME),
    "uneven rows": "\n".join("\t".join(SOME[a:b]) for a, b in pairwise(ROW_STARTS)),
    "a workbook's cell": workbook([[" ".join(SOME)]]),
    "a workbook's row": workbook([SOME]),
    "a short row under a header": workbook([["词语"], SOME[:50], SOME[50:]]),
}


@pytest.mark.parametrize("content", PLACES.values(), ids=PLACES)
def test_a_long_list_is_read_wherever_it_is(content):
    assert [word for word in read(content).words if word in SOME] == SOME


def test_a_cell_larger_than_the_csv_modules_own_limit_stays_in_its_column():
    found = read(f'英文,词语\n"a, {"b" * 140_000}",苹果\nschool,学校')
    assert (list(found.words), found.skipped) == (["苹果", "学校"], [])


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("苹果，学校，喜欢", "苹果 学校 喜欢"),
        ("图 书 馆", "图书馆"),
        ("一是一，二是二", "一是一二是二"),
    ],
)
def test_a_cell_is_a_list_only_if_it_has_three_words(cell, words):
    assert list(read(f"词语\t英文\n{cell}\tx").words) == words.split()


def test_a_full_stop_does_not_make_a_list_of_long_words_a_sentence():
    words = [f"{word}世界" for word in SOME]
    assert list(read(f"成语：{'、'.join(words)}。").words) == ["成语", *words]


def test_a_long_definition_is_not_a_list():
    definition = "这是一种常见的水果，味道又酸又甜。" * 100
    assert list(read(f"苹果\t{definition}\n学校\t上课的地方").words) == ["苹果", "学校"]
    assert list(read(f"苹果：{definition}").words) == ["苹果"]


def test_a_word_beyond_the_searched_columns_is_reported_and_can_be_chosen():
    book = workbook([["苹果"], ["学校", *[None] * 70, "老师"]])
    assert skipped(read(book)) == [(2, "far_column")]
    assert list(read(book, column=72).words) == ["老师"]
    assert list(read(book, column=0).words) == ["苹果", "学校", "老师"]


@pytest.mark.parametrize(
    "content", ["苹果\n" + "词" * 101, workbook([["苹果"], ["词"] * 101])], ids=["text", "xlsx"]
)
def test_a_line_over_the_limit_refuses_the_file(monkeypatch, content):
    monkeypatch.setattr(csv_rows, "MAX_LINE_LENGTH", 100)
    with pytest.raises(Refusal, match="Line 2 has more than 100 characters"):
        read(content)


def test_words_on_one_line_count_towards_the_limit(monkeypatch):
    monkeypatch.setattr(csv_rows, "MAX_ROWS", 99)
    with pytest.raises(Refusal, match="99 words at most"):
        read(" ".join(SOME))


@pytest.mark.parametrize(
    "noise", ["<", "(", "[", '"', "第", "\u0301\u0316", "&#" + "1" * 5000], ids=range(7)
)
def test_a_long_run_of_noise_costs_no_word(noise):
    line = noise * (30_000 // len(noise))
    assert list(read(f"苹果\nx{line}x 老师\n学校").words) == ["苹果", "老师", "学校"]
