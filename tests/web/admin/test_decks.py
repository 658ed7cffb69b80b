from tests.clients import API, create, ok, refusal
from tests.web.curators import STANDARD
from tiletell.curation.editions.exports import export


def test_a_curator_adds_a_deck_and_rooms_can_play_it_once_it_is_published(site, http, curator):
    form = curator.form(f"{STANDARD}/deck/edit", "details")
    typed = form.fields["details"].replace("My deck", "Travel")
    typed += (
        "\r\nTiles：　２ 旅、遊\r\nwords 旅游，想\r\nsample 我想，去旅游。 ｜ I want to travel."
    )
    assert "saved in the draft" in curator.submit(form, text="Travel", details=typed).text
    assert "旅游" in export(site.library.draft("standard"), "csv").decode()
    host = create(http)
    assert refusal(host.request("configure", options={"deck": "travel"})) == (422, "unknown_deck")

    curator.submit(curator.form(f"{STANDARD}/", "note"))
    deck = ok(http.get(f"{API}/decks"))["decks"][-1]
    samples = [{"text": "我想去旅游", "english": "I want to travel."}]
    assert deck == {"id": "travel", "name": "Travel", "tiles": 184, "samples": samples}
    (site.data_dir / "deck.json").unlink()
    assert (
        create(http, bots=["easy"], options={"deck": "travel"}).act("ready")["table"]["wall"] == 165
    )


def test_a_bad_deck_is_refused_and_what_was_typed_is_kept(curator):
    form = curator.form(f"{STANDARD}/deck/edit", "details")
    for name, details, fault in [
        ("small", "tiles 4 我你", "60"),
        ("standard", form.fields["details"], "standard is listed twice"),
        ("我的", form.fields["details"], "cannot be a deck"),
        ("odd", "tiles 4 我你\ncolour red", "line 2"),
    ]:
        page = curator.submit(form, text=name, details=details)
        assert (page.status_code, fault in page.text, details[:10] in page.text) == (
            422,
            True,
            True,
        )
