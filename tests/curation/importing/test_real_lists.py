"""Samples in the formats of published word lists and of other programs' exports."""

import json
from pathlib import Path

import pytest

from tests.curation.importing.test_word_list import read

LISTS = Path(__file__).with_name("lists")
EXPECTED = json.loads((LISTS / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_sample_file_is_read_right(name):
    found, expected = read((LISTS / name).read_bytes()), EXPECTED[name]
    assert (list(found.words), found.skipped) == (expected["words"], [])
    for word, gloss in expected.get("glosses", {}).items():
        assert gloss in found.words[word].gloss.split("; ")
    for word, pinyin in expected.get("pinyin", {}).items():
        assert found.words[word].pinyin == pinyin


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("爸爸｜爸", "爸爸 爸"),
        ("姊姊/姐姐/姊/姐", "姊姊 姐姐 姊 姐"),
        ("部份/分", "部份 部分"),
        ("布/佈置", "布置"),
        ("哪里/儿", "哪里 哪儿"),
        ("但是/可", "但是 可"),
        ("有（一）些", "有些 有一些"),
        ("一點(兒)", "一点 一点儿"),
        ("(飞)机场", "机场 飞机场"),
        ("冰箱/(电)冰箱", "冰箱 电冰箱"),
        ("白（形）", "白"),
        ("面（名、量）", "面"),
        ("第（第二）", "第"),
        ("们（朋友们）", "们"),
        ("爱（一级）", "爱"),
        ("苹果（水果）", "苹果"),
        ("名字(˙ㄗ)", "名字"),
        ("称¹（动）", "称"),
        ("…极了", "极了"),
        ("零｜〇", "零 〇"),
        ("海hǎi豚tún", "海豚"),
        ("海[hǎi] 豚[tún]", "海豚"),
    ],
)
def test_a_tables_shorthand_gives_each_word_in_full(written, words):
    found = read(f"序号\t词语\n1\t{written}\n2\t学校\n")
    assert (list(found.words), found.skipped) == ([*words.split(), "学校"], [])


@pytest.mark.parametrize("written", ["T恤", "卡拉OK", "T恤 T xù", "卡拉OK kǎlā OK", "歼20"])
def test_letters_that_are_not_pinyin_are_part_of_the_word(written):
    found = read(f"词语\t英文\n{written}\tsomething\n学校\tschool\n")
    assert (list(found.words), found.skipped[0][1].cause.code) == (["学校"], "mixed")


HEAD = ("xiào zhǎng", "head teacher")
GREEN = ("lǜ sè", "green")


@pytest.mark.parametrize(
    "content",
    [
        "校长,xiàozhǎng,head teacher\n绿色,lǜsè,green",
        "head teacher;Xiao4 zhang3;校长\ngreen;lu:4se4;绿色",
        "Week 1,校长,xiao zhang,head teacher\nWeek 1,绿色,lv se,green\nWeek 1,猫,mao,cat",
        "任務領域 Context,詞彙 Vocabulary,漢語拼音 Pinyin,詞類 Parts of Speech,English\n"
        "教育,校長,xiàozhăng,N,head teacher\n其他,綠色,lǜsè,N,green",
        "1 校长 xiàozhǎng 名 head teacher\n2 绿色 lǜsè 名 green",
        "校长xiàozhǎng head teacher 绿色lǜsè green",
        "xiàozhǎng 校长 head teacher\nlǜsè 绿色 green",
        "校长（xiào zhǎng）：head teacher\n绿色（lǜ sè）：green",
        "校长\thead teacher (xiàozhǎng)\n绿色\t[lǜsè] green",
        "校长 (xiào zhǎng)\thead teacher\n绿色 (lǜ sè)\tgreen",
        "校长\txiao4zhang3\tnoun 1 head teacher 他是校长。 Tā shì xiàozhǎng. He is the head.\n"
        "绿色\tlü4se4\tnoun green\ueab1绿色食品 lǜsè shípǐn green food",
        "校長 校长 [xiao4 zhang3] /head teacher/CL:個|个[ge4],位[wei4]/\n"
        "綠色 绿色 [[lu:4se4]] /green (CL:種|种[zhong3])/Taiwan pr. [lu4 se4]/",
        "校长,xiào zhǎng,head teacher; CL:個|个[ge4]\n绿色,lǜ sè,green",
        "#separator:tab\n#guid column:1\n#deck column:2\n"
        '"#x9"\t一班\t校长\txiàozhǎng<br>head teacher\nab\t二班\t绿色\tlǜsè<br>green',
    ],
    ids=range(14),
)
def test_pinyin_and_gloss_are_told_apart(content):
    words = read(content).words
    assert (words["校长"][:2], words["绿色"][:2]) == (HEAD, GREEN)
    assert words.keys() <= {"校长", "绿色", "猫"}


def test_english_that_looks_like_pinyin_stays_a_gloss():
    words = read("北京,Běijīng,Beijing\n元,yuán,yuan\n长,cháng,long\n咖啡馆,kāfēiguǎn,café").words
    assert [one.gloss for one in words.values()] == ["Beijing", "yuan", "long", "café"]


@pytest.mark.parametrize(
    "content",
    [
        "'xiao'zhang 校长\n'lv'se 绿色",
        "校长\t12\txiao zhang\n绿色\t3\tlv se",
        "校长(xiao|zhang) 12\n绿色(lv|se) 3",
        "校长 xiao'zhang 12\n绿色 lv'se 3",
        "---\nname: a\ncolumns:\n  - code # first\n  - text\n...\nxiao zhang\t校长\nlv se\t绿色",
        "---\nname: a\ncolumns: [weight, text, code]\n...\n\t校长\txiao zhang\n3\t绿色\tlv se",
    ],
    ids=range(6),
)
def test_an_input_methods_list_gets_its_tones(content):
    assert dict(read(content).words) == {"校长": (HEAD[0], "", ""), "绿色": (GREEN[0], "", "")}


@pytest.mark.parametrize(
    "content",
    [
        "苹果,学校,喜欢\n图书馆,老师",
        "苹果，学校，\n喜欢，图书馆，\n老师",
        "苹果；学校；喜欢；图书馆；\n老师。",
    ],
)
def test_words_that_run_on_over_lines_are_a_list(content):
    assert list(read(content).words) == ["苹果", "学校", "喜欢", "图书馆", "老师"]
