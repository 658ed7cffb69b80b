from collections import Counter

import pytest

from tests.cli.running import lines, run
from tiletell.games.word.options import Options
from tiletell.language.data_file import DictionaryFileError, read_line
from tiletell.language.lexicon.decks import Decks
from tiletell.wiring import CompiledEdition

EDITION = CompiledEdition.built_in()
IDS = ["office", "campus", "romance", "food", "hsk1", "hsk2", "hsk3"]


@pytest.mark.parametrize("name", IDS)
def test_a_deck_has_its_own_characters_and_spells_its_words_and_samples(name):
    deck = EDITION.decks.by_id[name]
    assert len(deck.tile_set.keys() - EDITION.tile_set.keys()) >= 35
    assert deck.words <= EDITION.dictionary.words.keys()
    assert len(deck.samples) == 3
    for text in (*deck.words, *(sample.text for sample in deck.samples)):
        assert Counter(text) <= Counter(deck.tile_set), text
    for sample in deck.samples:
        assert sample.english
        assert EDITION.judge.rule(sample.text).accepted, sample


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_learners_deck_has_only_characters_of_its_level_and_below(level):
    levels = {f"hsk{number}" for number in range(1, level + 1)}
    taught = "".join(
        text for text, word in EDITION.dictionary.words.items() if levels & word.classes
    )
    assert set(EDITION.decks.by_id[f"hsk{level}"].tile_set) <= set(taught)


def test_even_an_easy_bot_knows_a_decks_words():
    known = {
        text
        for text, *_ in EDITION.word_bots.level("easy", Options(deck="office")).vocabulary.words
    }
    assert {"老板", "摸鱼", "喜欢", "傻"} <= known


def test_the_commands_list_the_decks_and_their_tiles():
    listed = {deck["id"]: deck for deck in lines(run("decks", "--json"))}
    assert listed.keys() == {"standard", *IDS}
    [tiles] = lines(run("tiles", "--deck", "food", "--json"))
    assert listed["food"] == {"id": "food", "name": "Food", "tiles": sum(tiles.values())}
    for command in ("tiles", "simulate"):
        assert "no deck “moon”" in run(command, "--deck", "moon").output


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("tiles 4 我", "line 1: Write it as: deck"),
        ("deck My Deck", "cannot be a deck's id"),
        ("deck standard", "standard is listed twice"),
        ("deck a\n4 我", "line 2: Begin a line with"),
        ("deck a\ntiles 5 我", "from 1 to 4"),
        ("deck a\nsample hello", "“hello” is not"),
    ],
)
def test_a_fault_in_a_deck_names_its_line_and_cause(text, fault):
    numbered = [read_line("file", *line) for line in enumerate(text.splitlines(), start=1)]
    with pytest.raises(DictionaryFileError, match=fault):
        Decks({}, numbered)


@pytest.mark.parametrize("level", [1, 2, 3])
def test_bots_and_hints_know_only_words_of_an_hsk_decks_level(level):
    deck, fillers = EDITION.decks.get(f"hsk{level}"), EDITION.dictionary.fillers
    allowed = {f"hsk{lower}" for lower in range(1, level + 1)}
    vocabulary = EDITION.coach(Options(deck=deck.id)).level.vocabulary
    words = {word for text, *_ in vocabulary.words for word in fillers[text].words}
    assert len(words) > 60
    assert {word.text for word in words if not word.classes & allowed} <= deck.words
