import pickle
from random import Random

import pytest
from msgspec import structs

from tiletell.bots.simulation import simulate
from tiletell.curation.editions.entries import Entry
from tiletell.games.word.options import Options
from tiletell.language.data_file import DictionaryFileError
from tiletell.wiring import CompiledEdition

FAVOURITE = "natural phrase = pronoun 最喜欢 noun:food\nyes 我最喜欢鱼\nno 鱼最我喜欢"
DRAFTS = 4
EDITS_A_DRAFT = 15


def random_edits(chance, draft):
    """Mostly of words that tiles can spell, which patterns name and bots say."""
    tiles = list(draft.entries["tile"])
    spelled = [one for one in draft.built_in["word"].values() if set(one.text) <= set(tiles)]
    added = [text for text in draft.entries["word"] if text not in draft.built_in["word"]]
    removed = [one for one in spelled if one.text not in draft.entries["word"]]
    for _ in range(EDITS_A_DRAFT):
        word, other = chance.sample(spelled, 2)
        new = "".join(chance.sample(tiles, chance.randint(2, 3)))
        back = chance.choice(removed or [word])
        yield chance.choice(
            [
                (("word", new), Entry("word", new, other.details, gloss="new")),
                (("word", new), Entry("word", new, "pet measure:头 taught")),
                (("word", word.text), structs.replace(word, details=other.details)),
                (("word", word.text), structs.replace(word, details=f"{word.details} uncommon")),
                (("word", word.text), structs.replace(word, gloss="changed")),
                (("word", word.text), None),
                (("word", chance.choice(added or [new])), None),
                (("word", back.text), back),
                (("phrase", f"{new}了"), Entry("phrase", f"{new}了")),
                (("phrase", word.text), Entry("phrase", word.text)),
                (("phrase", chance.choice(list(draft.built_in["phrase"]))), None),
                (("blocked", word.text), Entry("blocked", word.text)),
                (("reading", new[0]), Entry("reading", new[0], pinyin="yú mā")),
                (("tile", new[0]), Entry("tile", new[0], "2")),
            ]
        )


def behaviour(compiled, texts):
    options = Options(judge="dictionary", homophones=True)
    rounds = simulate(compiled.games_and_bots(), "word", options, ["normal", "hard"], seed=1)
    return (
        [compiled.judge.rule(text) for text in texts],
        compiled.look_up([text[:2] for text in texts], None, ""),
        compiled.homophones.of("雨"),
        compiled.word_bots.level("hard").vocabulary.words,
        next(rounds),
    )


@pytest.mark.parametrize(("seed", "pattern"), [(1, None), (2, Entry("pattern", "Own", FAVOURITE))])
def test_an_edition_made_from_others_is_the_same_as_one_compiled_alone(library, seed, pattern):
    chance, draft = Random(seed), library.draft("standard")
    for number in range(DRAFTS):
        edits = dict(random_edits(chance, draft))
        if number == 0:
            edits["pattern", "Own"] = pattern
        draft = library.amended(draft, edits)
        shared = library.compile_draft(draft)
    alone = CompiledEdition(draft.as_sources())

    assert [*shared.dictionary.words.items()] == [*alone.dictionary.words.items()]
    assert [*shared.dictionary.fillers.items()] == [*alone.dictionary.fillers.items()]
    assert shared.dictionary.blocked == alone.dictionary.blocked
    examples = [text for one in alone.dictionary.patterns for text in one.examples]
    changed = draft.texts_unlike(library.draft("standard"), "word")
    texts = [*chance.sample(examples, 30), *(f"我不{text}了" for text in changed), "我最喜欢鱼"]
    assert behaviour(shared, texts) == behaviour(alone, texts)


def test_a_small_edit_shares_the_rest_of_the_dictionary(library, editor):
    editor.save(Entry("word", "榴莲", "food"), was=None)
    editor.save(Entry("phrase", "猫说呢"), was=None)
    edited, built_in = library.compile_draft(library.draft("standard")), library.built_in
    assert edited.dictionary.grammar is built_in.dictionary.grammar
    assert edited.dictionary.fillers["猫"] is built_in.dictionary.fillers["猫"]
    assert edited.homophones is built_in.homophones


def test_a_draft_shares_its_imported_words_with_the_one_before(library, editor):
    texts = [first + second for first in "榴莲芒橙柚" for second in "甲乙丙丁戊己庚辛壬癸"]
    editor.apply({("word", text): Entry("word", text, "food") for text in texts}, "import")
    first = library.compile_draft(library.draft("standard"))
    editor.save(Entry("blocked", "上班"), was=None)
    second = library.compile_draft(library.draft("standard"))
    assert second.dictionary.words is first.dictionary.words


def test_an_error_names_the_pattern_and_not_the_servers_file(library, editor):
    built_in = library.built_in.dictionary
    run = next(
        run
        for run in built_in.grammar.runs
        if [len(word.text) for word in built_in.fillers[run].words] == [1, 2]
        if run[:2] not in built_in.words and run[2] not in built_in.words
    )
    editor.save(Entry("word", run[:2], "food"), was=None)
    draft = library.draft("standard")
    with pytest.raises(DictionaryFileError, match="is not among the words") as caught:
        library.compile_draft(draft)
    assert caught.value.line.source in draft.entries["pattern"]


def test_pickled_sources_do_not_need_the_curators_modules(library, editor):
    editor.save(Entry("word", "榴莲", "food"), was=None)
    pickled = pickle.dumps(library.compile_draft(library.draft("standard")).sources)
    assert b"curation" not in pickled
    assert "榴莲" in pickle.loads(pickled).listed_texts()
