"""The game reads jieba's dictionary in its own way, and must find what jieba finds."""

import warnings
from random import Random

import pytest

from tiletell.language.lexicon.segmentation import WordFinder, jieba_entry, jieba_words
from tiletell.language.lexicon.text_map import TextMap


@pytest.mark.slow
def test_the_words_of_a_text_are_those_of_jiebas_own_graph():
    with warnings.catch_warnings(action="ignore"):
        import jieba
    tokenizer, words, rng = jieba.Tokenizer(), dict(jieba_words()), Random(1)
    tokenizer.FREQ, tokenizer.initialized = tokenizer.gen_pfdict(jieba.get_dict_file())[0], True
    assert words == {word: uses for word, uses in tokenizer.FREQ.items() if uses}
    sample = rng.sample(sorted(words), 3000)
    assert [jieba_entry(word).uses for word in sample] == [words[word] for word in sample]
    for text in map("".join, zip(sample[::3], sample[1::3], sample[2::3], strict=True)):
        graph = tokenizer.get_DAG(text)
        expected = {(at, text[at : last + 1]) for at in graph for last in (at, *graph[at])}
        assert set(WordFinder(TextMap()).words(text)) == expected


@pytest.mark.parametrize("text", ["", "猫猫猫猫", "苹果 ", "苹果 1334", "苹\n", "\n", "□"])
def test_other_text_is_no_word(text):
    assert jieba_entry(text) == (0, "")
