import pytest

from tiletell import api
from tiletell.language.script.characters import simplify
from tiletell.language.script.pinyin_parsing import read_pinyin
from tiletell.wiring import CompiledEdition


@pytest.mark.parametrize(
    "pair",
    [
        *("乾杯 干杯", "看著 看着", "笑著說 笑着说", "甚麼 什么", "牠們 它们", "妳好 你好"),
        *("藉口 借口", "夥伴 伙伴", "餅乾 饼干", "瞭解 了解", "顯著 显著", "扭轉乾坤 扭转乾坤"),
        *("⻋票 车票", "⻓⼤ 长大", "窗⼾ 窗户", "⻘年 青年", "拿著一本名著 拿着一本名著"),
    ],
)
def test_any_form_reads_as_its_simplified_word(pair):
    written, simple = pair.split()
    assert simplify(written) == simple


@pytest.mark.parametrize(
    "text",
    [
        *("颠乾倒坤", "乾隆", "土著", "著名", "慰藉", "瞭望", "覆盖", "什么", "甚至", "著", "乾"),
        *("打坏", "把乾隆的碗打坏了"),
    ],
)
def test_simplified_text_stays(text):
    assert simplify(text) == text


def test_no_built_in_word_is_changed():
    assert [
        word for word in CompiledEdition.built_in().dictionary.words if simplify(word) != word
    ] == []


@pytest.mark.parametrize("pair", ["你吃甚麼 你吃什么", "我看著牠 我看着它", "我有⻋ 我有车"])
def test_the_judge_reads_tiles_and_meanings_the_same_way(pair):
    written, simple = pair.split()
    assert api.judge(written) == api.judge(simple, written) == api.judge(simple)


@pytest.mark.parametrize(
    ("typed", "word", "pinyin"),
    [
        ("Yuèqì", "乐器", "yuè qì"),
        ("nv3 er2", "女儿", "nǚ ér"),
        ("dong1xi5", "东西", "dōng xi"),
        ("fāngàn", "方案", "fāng àn"),
        ("xian", "西安", "xī ān"),
        ("nǎr", "哪儿", "nǎ r"),
        ("yin hang", "银行", "yín háng"),
        ("milk foam", "奶泡", ""),
        ("nǎi", "奶泡", ""),
        ("nǎi pào pào", "奶泡", ""),
    ],
)
def test_pinyin_is_one_syllable_for_each_character(typed, word, pinyin):
    assert read_pinyin(typed, word) == pinyin
