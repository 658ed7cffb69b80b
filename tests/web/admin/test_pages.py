import re

import pytest

from tests.clients import API, create
from tests.web.curators import PASSWORD, STANDARD, Browser
from tiletell.curation.accounts.curators import INVITATION_SECONDS
from tiletell.curation.editions.entries import Entry
from tiletell.web.admin.authentication import OPEN_TO_ALL


def admin_routes(site):
    values = {
        "dictionary": "standard",
        "section": "word",
        "kind": "csv",
        "number": 0,
        "upload": "0",
        "lesson": "ABCDEF",
        "line": "ABCDE-1-0",
        "step": "start",
    }
    for rule in site.app.url_map.iter_rules():
        if rule.rule.startswith("/admin") and rule.endpoint not in OPEN_TO_ALL:
            path = rule.build({name: values[name] for name in rule.arguments})[1]
            yield from ((method, path) for method in rule.methods & {"GET", "POST"})


def link_in(response):
    return re.search(r'class="link" readonly value="(.*?)"', response.text)[1]


@pytest.mark.usefixtures("curator")
@pytest.mark.parametrize("seated", [False, True], ids=["a stranger", "a seated player"])
def test_every_admin_route_refuses(site, seated):
    browser = Browser(site)
    if seated:
        player = create(site.http)
        browser.http.headers.update(player.headers)
        browser.http.cookies.set("seat", player.token)
    routes = list(admin_routes(site))
    assert len(routes) > 25
    for method, path in routes:
        if method == "GET":
            assert browser.page(path).url.path == "/admin/sign-in", path
        else:
            assert browser.send(path).status_code == 403, path


def test_every_form_refuses_a_request_from_another_site(site, curator):
    paths = [path for method, path in admin_routes(site) if method == "POST"]
    for path in [*paths, "/admin/sign-in", "/admin/join/x"]:
        assert curator.http.post(path, data={"csrf_token": "forged"}).status_code == 403, path
    assert curator.signed_in


@pytest.mark.slow
def test_no_page_or_form_breaks_on_nonsense(site, curator):
    nonsense = dict.fromkeys(
        ["q", "page", "filter", "text", "class", "upload", "column", "seen"], "\0{x}%"
    )
    for method, path in admin_routes(site):
        if path != "/admin/sign-out":
            for fields in ({}, nonsense):
                sent = (
                    curator.page(path, **fields)
                    if method == "GET"
                    else curator.send(path, **fields)
                )
                assert sent.status_code < 500, path


def test_the_first_link_works_once_and_no_password_is_stored(site):
    link = f"/admin/join/{site.services.curators.first_token()}"
    browser = Browser(site)
    assert browser.page("/admin/join/guess").status_code == 404
    assert browser.send(link, name="First", password="short").status_code == 422
    browser.send(link, name="First", password=PASSWORD)
    assert (browser.signed_in, Browser(site).page(link).status_code) == (True, 404)
    assert not any(PASSWORD.encode() in path.read_bytes() for path in site.data_dir.glob("*.db*"))


@pytest.mark.usefixtures("curator")
def test_guessing_a_password_is_rate_limited(site):
    browser = Browser(site)
    assert [browser.sign_in("first", "guess").status_code for _ in range(11)] == [403] * 10 + [429]
    assert browser.sign_in("First").status_code == 429


def test_a_curator_is_added_has_their_password_reset_and_is_removed(site, curator):
    second = Browser(site)
    second.send(link_in(curator.send("/admin/curators", name="Second")), password=PASSWORD)
    assert second.signed_in
    link = link_in(curator.send("/admin/curators", name="Second", reset=""))
    assert (second.signed_in, second.sign_in("Second").status_code) == (False, 403)
    second.send(link, password="battery staple")
    assert second.signed_in
    curator.send("/admin/curators/remove", name="Second")
    assert not second.signed_in
    assert "last curator" in curator.send("/admin/curators/remove", name="First").text


def test_an_invitation_expires(site, curator):
    link = link_in(curator.send("/admin/curators", name="Second"))
    site.now += INVITATION_SECONDS + 1
    assert Browser(site).page(link).status_code == 404


def test_a_conflict_shows_both_versions_and_loses_no_typing(site, curator):
    url = f"{STANDARD}/word/edit?text=猫"
    site.library.change(
        "standard", {("word", "猫"): Entry("word", "猫", "pet", gloss="theirs")}, "edit", "Second"
    )
    page = curator.send(url, seen=0, text="猫", details="pet", gloss="<b>mine</b>")
    assert page.status_code == 409
    assert all(text in page.text for text in ("Second changed", "theirs", 'value="&lt;b&gt;mine'))


def test_one_action_changes_all_that_a_search_found(site, curator):
    curator.send(f"{STANDARD}/word/?class=drink", action="add", classes="uncommon", everything="on")
    words = site.library.draft("standard").entries["word"]
    assert ("uncommon" in words["咖啡"].details, "uncommon" in words["苹果"].details) == (
        True,
        False,
    )
    curator.send(f"{STANDARD}/word/?filter=own", action="reset", everything="on")
    assert "The draft is the same" in curator.page(f"{STANDARD}/").text


def test_a_pattern_shows_what_it_makes_or_what_is_wrong_in_the_curators_language(curator):
    details = "natural phrase = 最 爱 猫/狗\nyes 最爱猫\nno 猫爱最"
    page = curator.send(f"{STANDARD}/pattern/edit", text="Mine", details=details)
    assert re.search("最爱猫\u3000最爱狗|最爱狗\u3000最爱猫", page.text)
    curator.http.headers["Accept-Language"] = "zh"
    page = curator.send(
        f"{STANDARD}/pattern/edit?text=Mine", text="Mine", details=f"{details}\nnatural mine = mine"
    )
    assert "“Mine”第 4 行：部件不能包含它自己" in page.text


def test_a_curator_adds_a_known_error(site, curator):
    details = "wrong 非常 爱 猫 = 最 2 3\nyes 我最爱猫\nno 他们都非常爱猫=他们都最爱猫"
    page = curator.send(f"{STANDARD}/pattern/edit", text="Say 最", gloss="要说最", details=details)
    assert ("counter-examples hold" in page.text, 'id="samples"' in page.text) == (True, False)
    curator.send(f"{STANDARD}/publish")
    verdict = site.http.post(f"{API}/judge", json={"tiles": "他们都非常爱猫"}).json()
    assert (verdict["reason"]["code"], verdict["fix"]) == ("known_error", "他们都最爱猫")


def test_an_upload_past_the_limit_is_refused_unread(curator):
    response = curator.http.post(
        f"{STANDARD}/import", content=b"x", headers={"Content-Length": str(10**9)}
    )
    assert (response.status_code, "200 MB at most" in response.text) == (413, True)


def test_an_import_with_one_bad_class_changes_nothing(site, curator):
    url = curator.send(f"{STANDARD}/import", pasted="榴莲 豪爽").url
    assert curator.send(url, **{"for 豪爽": "brave"}).status_code == 422
    assert site.library.draft("standard").number == 0
