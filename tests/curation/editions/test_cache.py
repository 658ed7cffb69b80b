import gc
import weakref

import gevent
import pytest
from gevent.event import Event

from tests.clients import start
from tiletell.curation.editions.cache import RecentValues, WeakCache
from tiletell.curation.editions.entries import Entry
from tiletell.errors import Refusal


class Value:
    pass


@pytest.fixture
def keeping_little(site, monkeypatch):
    """Only the latest of each kind is kept, and no collector frees what is in a cycle."""
    for name in ("library.SMALL_MEGABYTES_KEPT", "library.DRAFTS_KEPT", "change_log.ENTRIES_KEPT"):
        monkeypatch.setattr(f"tiletell.curation.editions.{name}", 0)
    monkeypatch.setattr("tiletell.curation.editions.library.check_publishable", lambda *_: None)
    site.restart()
    gc.disable()
    yield
    gc.enable()


def publish(editor, word):
    """Returns a weak reference to the dictionary of the new edition."""
    editor.save(Entry("word", word, "food"), was=None)
    editor.library.publish("standard", "", "First")
    return weakref.ref(editor.library.compiled_for("standard").dictionary)


def test_an_edition_is_kept_until_its_round_is_over(keeping_little, http, editor):
    played = publish(editor, "榴莲")
    mover, voter = sorted(start(http), key=lambda player: player.prompt is None)
    publish(editor, "芒果干")
    assert played() is not None

    mover.act("win", sentence=[mover.view["hand"]])
    voter.act("vote", yes=True)
    publish(editor, "柚子茶")
    assert played() is None


def test_a_room_that_is_unloaded_lets_its_edition_go(keeping_little, site, http, editor):
    played = publish(editor, "榴莲")
    east, _ = start(http)
    publish(editor, "芒果干")
    site.rooms.delete(east.code)
    assert played() is None


def test_an_edition_that_was_used_is_freed_and_can_be_opened_again(keeping_little, site, editor):
    library, used = editor.library, publish(editor, "榴莲")
    edition, entries = library.live_edition("standard"), weakref.ref(library.draft("standard"))
    library.compiled(edition).phrase_pinyin(["我不有榴莲"])
    library.compiled(edition).look_up(["榴莲"], None, "")
    library.compiled(edition).coach()
    site.services.search.find(entries(), "word", "liulian", "all", "")
    publish(editor, "芒果干")
    library.draft("standard")
    assert (used(), entries()) == (None, None)
    words = library.compiled(edition).dictionary.words
    assert ("榴莲" in words, "芒果干" in words) == (True, False)


def test_a_deleted_lessons_edition_is_forgotten_even_while_it_is_held(library):
    def lesson_with(word):
        wanted = {("word", word): Entry("word", word, "food")}
        contents = library.amended(library.draft("standard"), wanted)
        return library.create_for_lesson(contents, library.compile_draft(contents), "First")

    first = lesson_with("榴莲")
    held = library.games_and_bots(library.live_edition(first))
    library.delete_for_lesson(first)
    with pytest.raises(Refusal):
        library.compiled(held.edition)
    words = library.compiled_for(lesson_with("芒果干")).dictionary.words
    assert ("榴莲" in words, "芒果干" in words) == (False, True)


def test_making_a_value_delays_only_those_who_want_that_value():
    cache, finish, quick = WeakCache(), Event(), Value()

    def make_slowly():
        finish.wait()
        return Value()

    waiting = [gevent.spawn(cache.get, "slow", make_slowly) for _ in range(2)]
    assert gevent.spawn(cache.get, "quick", lambda: quick).get(timeout=5) is quick
    finish.set()
    assert waiting[0].get() is waiting[1].get()


def test_recent_values_are_kept_up_to_a_total_size():
    recent, values = RecentValues(10), {name: Value() for name in "abcd"}
    alive = weakref.WeakValueDictionary(values)
    for name in "abac":
        recent.use(values[name], 4)
    huge = values["d"]
    values.clear()
    assert set(alive) == set("acd")
    recent.use(huge, 100)
    del huge
    assert set(alive) == {"d"}
