import pytest

from tiletell.wiring import CompiledEdition

EDITION = CompiledEdition.built_in()
PATTERNS = EDITION.dictionary.patterns
judge = EDITION.judge.rule


@pytest.mark.parametrize("pattern", PATTERNS, ids=[pattern.english for pattern in PATTERNS])
def test_a_patterns_examples_count_and_its_counter_examples_do_not(pattern):
    assert [text for text in pattern.examples if not judge(text).accepted] == []
    assert [text for text in pattern.counter_examples if judge(text).accepted] == []
    assert {text: judge(text).fix for text in pattern.fixes} == pattern.fixes


@pytest.mark.parametrize(
    ("text", "grade"),
    [
        ("我上班", "natural"),
        ("我家有小鱼", "natural"),
        ("哈哈哈", "natural"),
        ("人很好", "natural"),
        ("妈来了", "natural"),
        ("天冷吗", "plausible"),
        ("他会跳", "plausible"),
        ("很高兴认识你", "plausible"),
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


def test_a_verdict_names_only_the_patterns_that_add_something():
    names = [name.en for name in judge("我还你蜻蜓").patterns]
    assert names == ["A subject and what is said of it", "Two objects"]


@pytest.mark.parametrize(
    ("text", "word", "pinyin", "gloss"),
    [
        ("我还你钱", "还", "huán", "to give back"),
        ("我还没吃", "还", "hái", "still; also"),
        ("我得走了", "得", "děi", "must"),
        ("跑得很快", "得", "de", "(links a verb"),
        ("我走不了", "了", "liǎo", "(able to)"),
        ("他长大了", "长大", "zhǎng dà", "to grow up"),
        ("头发很长", "长", "cháng", "long"),
        ("我买东西", "东西", "dōng xi", "thing"),
        ("我们看看吧", "看看", "kàn kan", "to have a look"),
        ("谢谢你们", "谢谢", "xiè xie", "thank"),
        ("他是行长", "行长", "háng zhǎng", ""),
    ],
)
def test_a_reading_and_its_gloss_follow_the_parse(text, word, pinyin, gloss):
    verdict = judge(text)
    shown = verdict.glosses[verdict.words.index(word)]
    assert (shown.pinyin, gloss in shown.english) == (pinyin, True)


def test_a_known_error_is_explained_and_mended():
    verdict = judge("我不有钱")
    assert (verdict.grade, verdict.reason.code, verdict.fix) == (
        "rejected",
        "known_error",
        "我没有钱",
    )
    assert "有 takes 没" in verdict.reason.message


def test_every_fix_is_accepted():
    fixes = [fix for pattern in PATTERNS for fix in pattern.fixes.values()]
    assert [fix for fix in fixes if not judge(fix).accepted] == []


def test_a_word_outside_the_dictionary_falls_back_on_jieba():
    assert "蜻蜓" not in EDITION.dictionary.words
    verdict = judge("我喜欢蜻蜓")
    assert (verdict.grade, verdict.words) == ("plausible", ("我", "喜欢", "蜻蜓"))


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
