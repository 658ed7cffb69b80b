"""Concurrent edits, refused forms, editions, and a dictionary's availability."""

import pytest

from tests.clients import API, create, refusal
from tests.web.curators import STANDARD, Browser, form_in
from tiletell.curation.editions.editing import Editor
from tiletell.curation.editions.entries import Entry

PATTERN = "natural phrase = 最 爱 猫\nyes 最爱猫\nno 猫爱最"


@pytest.fixture
def second(site):
    return Editor(site.library, "standard", "Second")


@pytest.mark.parametrize(
    "theirs",
    [Entry("word", "榴莲", "food"), Entry("pattern", "Mine", PATTERN)],
    ids=["word", "pattern"],
)
def test_a_form_refused_for_a_typo_still_detects_a_conflict(site, curator, second, theirs):
    second.save(theirs, was=None)
    form = curator.form(f"{STANDARD}/{theirs.section}/edit?text={theirs.text}", "details")
    theirs = second.save(Entry(theirs.section, theirs.text, theirs.details, "", "A's"), theirs.text)
    refused = curator.submit(form, details="a typo")
    reply = curator.submit(form_in(refused, "details"), details=theirs.details, gloss="B's")
    assert (refused.status_code, reply.status_code, "A&#39;s" in reply.text) == (422, 409, True)
    assert site.library.draft("standard").get((theirs.section, theirs.text)) == theirs
    curator.submit(form_in(reply, "details"))
    assert site.library.draft("standard").get((theirs.section, theirs.text)).gloss == "B's"


def test_two_curators_who_add_one_word_get_a_conflict(site, curator, second):
    form = curator.form(f"{STANDARD}/word/edit", "details")
    second.save(Entry("word", "榴莲", "food", gloss="their gloss"), was=None)
    reply = curator.submit(form, text="榴莲", details="food", gloss="mine")
    assert (reply.status_code, "their gloss" in reply.text) == (409, True)
    curator.submit(form_in(reply, "details"))
    assert site.library.draft("standard").get(("word", "榴莲")).gloss == "mine"


@pytest.mark.parametrize("route", ["tiles", "tiles/trial", "tiles/proposal"])
def test_the_tile_editor_keeps_typed_text_and_detects_conflicts(site, curator, second, route):
    site.services.trials._rounds = 0
    form = curator.form(f"{STANDARD}/tiles", "copies-4")
    second.set_tiles({**site.compiled.tile_set, "龘": 2})
    page = curator.submit(form, f"{STANDARD}/{route}", **{"copies-1": "a typo"})
    again = form_in(page, "copies-4")
    assert again.fields["copies-1"] == "a typo"
    reply = curator.submit(again, **{"copies-1": form.fields["copies-1"]})
    assert (reply.status_code, "龘" in reply.text) == (409, True)


@pytest.mark.slow
def test_a_refused_publish_keeps_its_note(curator, second):
    second.save(Entry("blocked", "上班"), was=None)
    form = curator.form(f"{STANDARD}/", "note")
    second.save(Entry("blocked", "下班"), was=None)
    page = curator.submit(form, note="Week 3")
    assert page.status_code == 409
    assert "Edition 1 is live" in curator.submit(form_in(page, "note")).text
    assert "Week 3" in curator.page(f"{STANDARD}/editions").text


def test_an_edition_is_compared_exported_and_restored(site, curator, second):
    for gloss in ("spiky", "smelly"):
        second.apply({("word", "榴莲"): Entry("word", "榴莲", "food", gloss=gloss)}, "edit")
        site.library.publish("standard", "", "Second")
    page = curator.page(f"{STANDARD}/editions/1")
    assert ("spiky" in page.text, "smelly" in page.text) == (True, True)
    assert "smelly" not in curator.page(f"{STANDARD}/editions/1", **{"with": 0}).text
    assert "word,榴莲,food,,spiky" in curator.page(f"{STANDARD}/editions/1.csv").text

    site.library.restore("standard", 0, "Second")
    reply = curator.submit(form_in(page, "live"))
    assert (reply.status_code, site.library.live("standard").number) == (409, 3)
    assert "Edition 4 is live" in curator.submit(form_in(reply, "live")).text


@pytest.fixture
def chosen(site):
    return site.library.create("Class 1", "standard", "First").id


def configure(curator, chosen, **typed):
    return curator.submit(curator.form(f"/admin/d/{chosen}/settings", "seen-name"), **typed)


def test_a_dictionary_is_renamed_and_kept_off_the_home_page(site, curator, chosen):
    old_page = curator.form(f"/admin/d/{chosen}/settings", "seen-name")
    configure(curator, chosen, name="Class 2", availability="unlisted")
    assert "Class 2" not in site.http.get("/").text + site.http.get("/judge").text
    assert "Class 2" in Browser(site).page("/", dictionary=chosen).text
    reply = curator.submit(old_page, name="Class 3", availability="listed")
    assert (reply.status_code, "Class 2" in reply.text) == (409, True)
    assert configure(curator, "standard", availability="retired").status_code == 422


def test_a_retired_dictionary_opens_no_room_but_keeps_those_it_has(site, curator, chosen):
    pupil, player = Browser(site), create(site.http, bots=["easy"], dictionary=chosen)
    pupil.page("/", dictionary=chosen)
    configure(curator, chosen, availability="retired")
    opened = site.http.post(f"{API}/rooms", json={"name": "East", "dictionary": chosen})
    assert refusal(opened) == (404, "retired_dictionary")
    assert all("has been retired" in pupil.page(page).text for page in ("/", "/judge"))
    assert player.act("ready")["edition"] == site.library.live_edition(chosen)


@pytest.mark.parametrize("path", ["/", "/join?code=ZZZZZ", "/judge"])
def test_a_class_link_is_kept_from_page_to_page(site, chosen, path):
    pupil = Browser(site)
    pupil.page("/", dictionary=chosen)
    assert f'value="{chosen}" selected' in pupil.page(path).text
    pupil.page("/", dictionary="standard")
    assert 'value="standard" selected' in pupil.page(path).text


def test_an_imported_word_is_previewed_and_judged_with_the_files_pinyin(site, curator):
    page = curator.send(f"{STANDARD}/import", pasted="词语,拼音\n厂长,chang3 zhang3\n乐谱,yuèpǔ")
    assert "chǎng zhǎng" in page.text
    curator.send(page.url)
    curator.send(f"{STANDARD}/publish")
    verdict = site.http.post(f"{API}/judge", json={"tiles": "我是厂长"}).json()
    assert verdict["glosses"][-1]["pinyin"] == "chǎng zhǎng"
