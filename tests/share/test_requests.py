"""What differs for a request that comes through the tunnel."""

import json
import re

import httpx

from tests.clients import API, create
from tests.share.cloudflared import LINK
from tests.web.curators import PASSWORD, Browser
from tests.web.limits.using_up import use_up
from tiletell.web.limits.rates import NEW_ROOMS
from tiletell.web.middleware import tunnel
from tiletell.web.script_imports import JAVASCRIPT

MEI, TOM = "203.0.113.1", "203.0.113.2"
STYLES = JAVASCRIPT.parent / "css"


def forwarded(address, claimed=None):
    chain = f"{claimed}, {address}" if claimed else address
    return {"CF-Connecting-IP": address, "X-Forwarded-For": chain, "X-Forwarded-Proto": "https"}


def share(site, link=lambda: LINK):
    transport = httpx.WSGITransport(tunnel.install(site.app, link))
    return httpx.Client(transport=transport, base_url=LINK, headers=forwarded(MEI))


def can_open_room(http, headers):
    return http.post(f"{API}/rooms", json={"name": "E"}, headers=headers).status_code != 429


def test_each_visitor_has_a_limit_of_their_own_and_cannot_claim_another_address(site):
    public = share(site)
    use_up(site, NEW_ROOMS.address, MEI)
    assert not can_open_room(public, forwarded(MEI, claimed=TOM))
    assert can_open_room(public, forwarded(TOM, claimed=MEI))
    use_up(site, NEW_ROOMS.address, "127.0.0.1")
    assert can_open_room(public, forwarded(TOM))
    assert not can_open_room(site.http, forwarded(TOM))


def test_the_first_curators_link_works_only_here_and_later_links_work_anywhere(site):
    visitor, host = Browser(), Browser(site)
    visitor.http = share(site)
    token = site.services.curators.first_token()
    path = f"/admin/join/{token}"
    assert token not in visitor.page("/admin/sign-in").text + visitor.page("/").text
    assert visitor.page(path).status_code == 404
    assert visitor.send(path, name="Visitor", password=PASSWORD).status_code == 404

    host.send(path, name="Host", password=PASSWORD)
    invitation = re.search(r"/admin/join/[\w-]+", host.send("/admin/curators", name="Mei").text)[0]
    assert "Secure" in visitor.send(invitation, password=PASSWORD).headers["Set-Cookie"]
    assert visitor.page("/admin/curators").status_code == 200


def test_metrics_and_the_wifi_address_stay_here(site):
    site.host_with(metrics=True)
    site.app.jinja_env.globals["lan_origin"] = "http://192.168.1.5:8642"
    public = share(site)
    assert (public.get("/metrics").status_code, site.http.get("/metrics").status_code) == (404, 200)
    assert "192.168.1.5" in site.http.get("/").text
    assert "192.168.1.5" not in public.get("/").text


def test_pages_name_the_link_only_while_the_tunnel_runs(site):
    links = [LINK]
    share(site, lambda: links[-1])
    assert f'data-public-origin="{LINK}"' in site.http.get("/").text
    links.append(None)
    assert "data-public-origin" not in site.http.get("/").text


def test_a_request_for_events_is_answered_at_once_and_polling_works(site):
    east = create(share(site))
    assert east.get("/events").status_code == 204
    assert east.http.get(f"{east.gallery}/events").status_code == 204
    assert east.get(after=0).json()["code"] == east.code


def test_a_page_has_one_stylesheet_with_the_same_rules_as_here(site):
    public = share(site)
    path = f"/r/{create(site.http).code}"

    def sheets(http):
        return [
            http.get(href) for href in re.findall('stylesheet" href="(.*?)"', http.get(path).text)
        ]

    (joined,), separate = sheets(public), sheets(site.http)
    assert joined.text == "".join(sheet.text for sheet in separate)
    assert "immutable" in joined.headers["Cache-Control"]
    assert separate[0].headers["Cache-Control"] == "no-cache"
    assert public.get(path).headers["Cache-Control"] == "no-store"


def test_no_stylesheet_names_a_file_which_joining_would_lose():
    naming = re.compile(r"""@import|url\((?!["']?(data:|#))""")
    assert [path for path in STYLES.rglob("*.css") if naming.search(path.read_text("utf-8"))] == []


def test_only_known_stylesheets_are_joined(site):
    public = share(site)
    for names in ("", "lib/base,nothing", "../css/lib/base", ",".join(["lib/base"] * 61)):
        assert public.get("/stylesheets.css", params={"names": names}).status_code == 404


def test_a_page_lists_each_script_after_all_that_it_imports(site):
    page = share(site).get("/").text
    home, classic = map(json.loads, re.findall('class="modules">(.*?)</script>', page))
    assert (home[-1], classic[-1]) == (
        "/static/js/pages/home.js",
        "/static/js/games/classic/home.js",
    )
    assert home.index("/static/js/lib/dom.js") < home.index("/static/js/components/controls.js")
    assert "/static/js/components/look-up/dialog.js" not in home
    assert set(re.findall('type="module" src="(.*?)"', page)) == {"/static/js/paced-loading.js"}
