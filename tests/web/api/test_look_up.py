"""Looking up a character, a word or a phrase."""

from collections import Counter

import pytest

from tests.clients import API, ok, refusal
from tests.web.curators import STANDARD
from tiletell.curation.editions.editing import Editor
from tiletell.curation.editions.entries import Entry
from tiletell.wiring import CompiledEdition


def define(http, text, **source):
    [definition] = ok(http.post(f"{API}/look-up", json={"texts": [text], **source}))["definitions"]
    return definition


def column(terms, field="text"):
    return [term[field] for term in terms]


def test_a_character_has_its_reading_gloss_level_and_measure_word(http):
    cat = define(http, "猫")
    said = {"text": "猫", "traditional": "貓", "pinyin": "māo", "english": "cat"}
    assert cat["term"] == said | {"hsk": 1, "new_hsk": 2}
    assert cat["measure_word"]["text"] == "只"
    assert define(http, "还")["other_senses"] == [{"pinyin": "huán", "english": "to give back"}]


def test_its_words_are_those_of_the_deck_with_hsk_words_first(http):
    assert column(define(http, "好")["deck_words"])[:3] == ["好吃", "好看", "爱好"]
    beginners = define(http, "猫", deck="hsk1")
    assert "熊猫" in set(column(beginners["other_words"])) - set(column(beginners["deck_words"]))
    assert "熊猫" in column(define(http, "猫", deck="hsk1", extra_tiles="熊")["deck_words"])


def test_a_phrase_is_split_into_words_in_the_senses_that_they_have_there(http):
    phrase = define(http, "我還你錢。")
    assert (phrase["is_phrase"], phrase["term"]["pinyin"]) == (True, "wǒ huán nǐ qián")
    assert column(phrase["parts"], "english")[1] == "to give back"
    assert column(define(http, "一只猫")["parts"], "traditional") == ["一", "隻", "貓"]


def test_a_word_is_split_into_pieces_that_are_read_as_in_it(http):
    assert column(define(http, "好好学习")["parts"]) == ["好好", "学习"]
    piece = define(http, "觉得")["parts"][0]
    assert (piece["pinyin"], piece["english"]) == ("jué", "")


def test_every_tile_of_every_deck_has_a_gloss_or_makes_a_word_that_has():
    edition = CompiledEdition.built_in()
    for deck in edition.decks.by_id.values():
        for found in edition.look_up(deck.tile_set, deck.id, ""):
            assert found.term.pinyin
            assert found.term.english or found.deck_words[0].english
            assert all(Counter(word.text) <= Counter(deck.tile_set) for word in found.deck_words)


@pytest.mark.slow
def test_an_edition_has_its_curators_glosses(site, http, curator):
    Editor(site.library, "standard", "Li").save(Entry("word", "猫粮", "food", gloss="kibble"), None)
    curator.submit(curator.form(f"{STANDARD}/", "note"))
    assert "kibble" in column(define(http, "猫")["other_words"], "english")
    assert define(http, "猫粮", edition=0)["term"]["english"] == ""


@pytest.mark.parametrize("text", ["", "cat", "□", "猫" * 11])
def test_only_a_short_chinese_text_is_looked_up(http, text):
    reply = http.post(f"{API}/look-up", json={"texts": ["猫", text]})
    assert refusal(reply) == (422, "nothing_to_look_up")
