import shutil
from collections import Counter
from itertools import combinations, permutations
from random import Random

import pytest

from tiletell import DICTIONARIES
from tiletell.language.data_file import DictionaryFileError
from tiletell.language.dictionary import Dictionary
from tiletell.language.grammar.hand_search import AcceptedPhrases, NaturalPhrases, tiles_in
from tiletell.language.grammar.known_errors import errors_in
from tiletell.language.grammar.parsing import Parse
from tiletell.language.lexicon.sources import Sources
from tiletell.wiring import CompiledEdition

EDITION = CompiledEdition.built_in()
VOCABULARY = EDITION.coach().level.vocabulary
TILES = Counter(EDITION.tile_set)
PATTERN = "pattern Mine\nyes 我上班\nno 班我上\n"


def test_the_standard_set_has_its_size_and_its_famous_phrases():
    assert 144 <= TILES.total() <= 180
    assert sum(copies == 4 for copies in TILES.values()) >= 12
    for phrase in ("我家小猫也不想上班了", "我家有小雨", "他家瓜飞了", "鱼"):
        assert Counter(phrase) <= TILES


def test_every_built_in_word_has_a_gloss():
    assert all(word.gloss for word in EDITION.dictionary.words.values())


@pytest.mark.parametrize(("level", "count"), [("hsk1", 150), ("hsk3", 298), ("new-hsk2", 750)])
def test_the_words_of_a_level_carry_it(level, count):
    assert sum(level in word.classes for word in EDITION.dictionary.words.values()) >= count


def test_bots_have_a_word_for_every_tile():
    assert set(TILES) == {tile for text, *_ in VOCABULARY.words for tile in text}


def hands(size, count):
    rng = Random(size)
    common = [tile for tile in TILES.elements() if TILES[tile] > 1] + list("鱼饭来睡吗们")
    return ["".join(rng.sample(common, size)) for _ in range(count)]


@pytest.mark.parametrize("hand", hands(5, 6))
def test_the_search_of_a_hand_finds_what_trying_every_order_finds(hand):
    natural, accepted = set(), set()
    for size in (3, 4, 5):
        for places in combinations(range(5), size):
            subset = sum(1 << place for place in places)
            for order in set(permutations(tiles_in(subset, hand))):
                parse = Parse(EDITION.dictionary, "".join(order))
                natural |= {"".join(order)} if parse.natural else set()
                accepted |= {subset} if parse.derivation else set()
    search = NaturalPhrases(VOCABULARY, hand)
    assert {text for subset in search.subsets() for text in search.phrases(subset)} == natural
    assert AcceptedPhrases(EDITION.dictionary, hand).stretches.keys() == accepted


def test_the_search_leaves_out_known_errors():
    search = AcceptedPhrases(EDITION.dictionary, "你是谁吗")
    assert Parse(EDITION.dictionary, "你是谁吗").derivation
    assert "你是谁吗" not in search.phrases(0b1111)
    assert "你是谁" in search.phrases(0b0111)


def test_no_natural_phrase_in_a_hand_is_a_known_error():
    searches = [NaturalPhrases(VOCABULARY, hand + "不没有了") for hand in hands(6, 12)]
    said = {text for one in searches for subset in one.subsets() for text in one.phrases(subset)}
    assert len(said) > 200
    assert [text for text in said if any(errors_in(Parse(EDITION.dictionary, text)))] == []


@pytest.mark.parametrize("hand", hands(4, 4) + hands(8, 1))
def test_a_wait_is_exactly_a_tile_that_would_complete_a_phrase_of_up_to_five(hand):
    found = {
        (subset, tile)
        for subset, tiles in NaturalPhrases(VOCABULARY, hand).waits().items()
        for tile in tiles
    }
    extra = 1 << len(hand)
    assert found == {
        (subset ^ extra, tile)
        for tile in TILES
        for subset in NaturalPhrases(VOCABULARY, hand + tile).subsets()
        if subset & extra and subset.bit_count() <= 5
    }


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(DICTIONARIES, tmp_path / "dictionaries")


def append(path, text):
    """Gives the number of the last line."""
    content = (path.read_text(encoding="utf-8") if path.exists() else "") + text
    path.write_text(content, encoding="utf-8")
    return len(content.splitlines())


def test_a_teacher_can_add_a_word_with_a_chinese_keyboard(folder):
    append(folder / "words/nouns.txt", "榴莲\u3000food ｜ durian\r\n")
    assert Parse(Dictionary.read(Sources.read(folder)), "我想吃榴莲").natural


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("words/nouns.txt", "榴莲 fruit | durian", "“fruit” is not a class"),
        ("words/nouns.txt", "榴莲 noun:fruit | durian", "“fruit” is not a kind"),
        ("words/nouns.txt", "榴莲 | durian", "at least one class"),
        ("words/nouns.txt", "猫 food | cat", "猫 is listed twice"),
        ("phrases.txt", "OK啦 | fine", "is not 1 to 10 Chinese characters"),
        ("classes.txt", "fruit food", "fruit = …"),
        ("fallback.txt", "n other", "TAG,TAG"),
        ("patterns/0.txt", "natural phrase = 我", "pattern NAME"),
        ("patterns/mine.txt", "pattern Empty", "needs a shape"),
        ("patterns/mine.txt", PATTERN + "natural phrase 我 上班", "PART = PIECE"),
        ("patterns/mine.txt", PATTERN + "natural phrase = 我 nothing", "not a class or a part"),
        ("patterns/mine.txt", PATTERN + "natural phrase = 我 龘", "龘 is not among the words"),
        ("patterns/mine.txt", PATTERN + "natural loop = 我 loop", "may not contain itself"),
        ("patterns/mine.txt", PATTERN + "wrong 不 有", "PIECE PIECE … = 2 1"),
        ("patterns/mine.txt", PATTERN + "wrong 不 有 = 没 3", "“3” cannot be read"),
        ("patterns/mine.txt", PATTERN + "natural phrase = 我 ...", "“...” cannot be read"),
        ("patterns/mine.txt", PATTERN + "natural phrase = 我 还.fly", "“还.fly” cannot be read"),
    ],
)
def test_a_broken_file_is_reported_with_its_name_and_line(folder, name, text, cause):
    line = append(folder / name, text)
    with pytest.raises(DictionaryFileError) as caught:
        Dictionary.read(Sources.read(folder))
    assert str(caught.value).startswith(f"{folder / name}, line {line}: ")
    assert cause in str(caught.value)
