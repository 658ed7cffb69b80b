"""Signing in and out, and what becomes of a form that is sent while signed out."""

import pytest

from tests.web.curators import PASSWORD, STANDARD, Browser, form_in
from tiletell.curation.accounts.sessions import SESSION_SECONDS
from tiletell.storage.room_store import StoreFailure
from tiletell.storage.store import Store

CAT = f"{STANDARD}/word/edit?text=猫"


def gloss(site):
    return site.library.draft("standard").get(("word", "猫")).gloss


def test_signing_out_ends_that_session_on_the_server_and_no_other(site, curator):
    thief, other = Browser(site), Browser(site)
    thief.http.cookies.update(curator.http.cookies)
    other.sign_in("First")
    assert thief.signed_in
    curator.send("/admin/sign-out")
    site.restart()
    assert (thief.signed_in, other.signed_in) == (False, True)
    site.now += SESSION_SECONDS + 1
    assert not other.signed_in


def test_resetting_yourself_neither_revives_the_first_link_nor_locks_you_out(site):
    link, curator, other = (
        f"/admin/join/{site.services.curators.first_token()}",
        *map(Browser, [site] * 2),
    )
    curator.send(link, name="First", password=PASSWORD)
    form = form_in(curator.send("/admin/curators", name="first", reset=""), "password")
    assert Browser(site).send(link, name="Stranger", password=PASSWORD).status_code == 404
    other.sign_in("First")
    assert (curator.signed_in, other.signed_in) == (True, True)

    curator.submit(form, password="battery staple")
    assert (curator.signed_in, other.signed_in) == (True, False)
    assert other.sign_in("First").status_code == 403
    assert other.sign_in("First", "battery staple").is_success


@pytest.mark.parametrize(
    ("asked", "reached"),
    [(CAT, f"{STANDARD}/word/edit"), ("/admin/sign-in?next=//evil.test/admin/", "/admin/lessons/")],
)
@pytest.mark.usefixtures("curator")
def test_signing_in_leads_on_to_the_page_that_was_asked_for(site, asked, reached):
    browser = Browser(site)
    page = browser.submit(browser.form(asked, "password"), name="First", password=PASSWORD)
    assert (page.url.host, page.url.path) == ("tiletell.test", reached)


def test_a_form_sent_while_signed_out_is_saved_after_signing_in(site, curator):
    form = curator.form(CAT, "gloss")
    curator.send("/admin/sign-out")
    page = curator.submit(form, gloss='a "moggy" & <more>')
    for password in ("a wrong password", PASSWORD):
        assert gloss(site) == "cat"
        page = curator.submit(form_in(page, "held"), name="First", password=password)
    curator.submit(form_in(page, "gloss"))
    assert gloss(site) == 'a "moggy" & <more>'


def test_a_held_form_outlasts_a_sign_in_page_that_is_out_of_date(site, curator):
    stranger = Browser(site)
    page = stranger.submit(curator.form(CAT, "gloss"), gloss="moggy")
    stranger.http.cookies.clear()
    for _ in range(2):
        page = stranger.submit(form_in(page, "held"), name="First", password=PASSWORD)
    stranger.submit(form_in(page, "gloss"))
    assert gloss(site) == "moggy"


def test_signing_out_from_a_tab_of_an_earlier_session_asks_again(curator):
    page = curator.http.post("/admin/sign-out", data={"csrf_token": "out of date"})
    assert ("Not sent yet" in page.text, page.text.count('action="/admin/sign-out"')) == (True, 2)
    curator.send("/admin/sign-out")
    assert not curator.signed_in


def test_a_form_too_long_to_hold_says_so_and_leads_to_a_page_that_opens(site, curator):
    stranger, reply = Browser(site), {"Referer": f"http://tiletell.test{STANDARD}/tiles/trial"}
    page = stranger.http.post(f"{STANDARD}/import", data={"text": "字" * 60_000}, headers=reply)
    assert "cannot be kept" in page.text
    page = stranger.submit(form_in(page, "password"), name="First", password=PASSWORD)
    assert (page.status_code, page.url.path) == (200, "/admin/lessons/")


def test_a_form_from_an_earlier_session_can_be_sent_again(site, curator):
    form = curator.form(CAT, "gloss")
    curator.send("/admin/sign-out")
    curator.sign_in("First")
    page = curator.submit(form, gloss="moggy")
    assert (page.status_code, gloss(site)) == (403, "cat")
    curator.submit(form_in(page, "gloss"))
    assert gloss(site) == "moggy"


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "https://evil.test"}, {"Origin": "null"}, {"Sec-Fetch-Site": "same-site"}],
)
def test_another_sites_form_is_never_held(site, curator, headers):
    for browser in (curator, Browser(site)):
        page = browser.http.post(CAT, data={"gloss": "planted"}, headers=headers)
        assert (page.status_code, "planted" in page.text) == (403, False)


def test_every_page_says_so_when_the_database_is_down(site, curator, monkeypatch):
    def fail(*_, **__):
        raise StoreFailure("down")

    values = {"dictionary": "standard", "lesson": "AAAAAA", "code": "AAAAA", "number": 1}
    values |= {"section": "word", "kind": "csv"}
    addresses = site.app.url_map.bind("")
    monkeypatch.setattr(Store, "_fetch", fail)
    statuses = {}
    for rule in site.app.url_map.iter_rules():
        if rule.endpoint.startswith("admin."):
            path = addresses.build(rule.endpoint, {n: values.get(n, "1") for n in rule.arguments})
            for method in rule.methods & {"GET", "POST"}:
                statuses[method, path] = curator.http.request(method, path).status_code
    assert {request for request, status in statuses.items() if status != 503} == set()
