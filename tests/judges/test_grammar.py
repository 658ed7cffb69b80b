import pytest

from tiletell.wiring import CompiledEdition

EDITION = CompiledEdition.built_in()
PATTERNS = EDITION.dictionary.patterns
judge = EDITION.judge.rule


@pytest.mark.parametrize("pattern", PATTERNS, ids=[pattern.english for pattern in PATTERNS])
def test_a_patterns_examples_count_and_its_counter_examples_do_not(pattern):
    assert [text for text in pattern.examples if not judge(text).accepted] == []
    assert [text for text in pattern.counter_examples if judge(text).accepted] == []


@pytest.mark.parametrize(
    ("text", "grade"),
    [
        ("我上班", "natural"),
        ("我家有小鱼", "natural"),
        ("哈哈哈", "natural"),
        ("我家小猫也不想上班了", "plausible"),
        ("他家瓜飞了", "plausible"),
        ("我的车想喝茶", "plausible"),
        ("我想我们", "plausible"),
        ("开饭那鱼", "rejected"),
        ("小心们班", "rejected"),
        ("猫猫猫猫猫", "rejected"),
    ],
)
def test_a_phrase_gets_its_grade(text, grade):
    verdict = judge(text)
    assert (verdict.grade, verdict.accepted) == (grade, grade != "rejected")


def test_a_verdict_shows_its_words_with_pinyin_and_glosses_and_its_pattern():
    verdict = judge("我不想睡觉")
    assert verdict.words == ("我", "不", "想", "睡觉")
    assert (verdict.glosses[-1].pinyin, verdict.glosses[-1].english) == ("shuì jiào", "to sleep")
    assert [name.en for name in verdict.patterns] == [
        "Subject and predicate",
        "Wanting and being able",
    ]


def test_a_word_outside_the_dictionary_falls_back_on_jieba():
    assert "蝴蝶" not in EDITION.dictionary.words
    verdict = judge("我喜欢蝴蝶")
    assert (verdict.grade, verdict.words) == ("plausible", ("我", "喜欢", "蝴蝶"))


def test_a_blocked_phrase_is_never_natural():
    assert judge("他爸来了").grade == "natural"
    assert judge("他妈来了").grade == "plausible"


def test_a_rejection_shows_where_the_reading_broke_down():
    assert judge("我想吃鱼们们").reason.message.endswith("我想吃鱼 / 们 / 们")


def test_the_meaning_is_judged_if_the_tiles_sound_like_it():
    assert judge("我家有小雨", "我家有小鱼").grade == "natural"
    assert judge("我家有小雨", "我家有小猫").reason.code == "not_homophone"


@pytest.mark.parametrize(
    ("typed", "judged"),
    [
        ("我愛妳！", "我爱你"),
        (" 你想吃什麼？", "你想吃什么"),
        ("他笑著說", "他笑着说"),
        ("颠乾倒坤", "颠乾倒坤"),
    ],
)
def test_text_is_normalised_first(typed, judged):
    assert judge(typed).tiles == judged


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("", "wrong_length"),
        ("你好！", "wrong_length"),
        ("我" * 11, "wrong_length"),
        ("我有3个", "not_chinese"),
        ("hello", "not_chinese"),
        ("我爱🐱", "not_chinese"),
        ("我爱𠀀", "unknown_word"),
    ],
)
def test_what_is_not_a_phrase_is_rejected_with_the_cause(text, code):
    verdict = judge(text)
    assert (verdict.accepted, verdict.reason.code) == (False, code)
