import mimetypes
import re
from pathlib import Path

import pytest

from tests.clients import API, create, refusal

PAGE = {"X-Tiletell-Page": "1"}


def test_a_pages_seat_cookie_is_hidden_from_scripts_other_sites_and_other_rooms(http):
    response = http.post(f"{API}/rooms", json={"name": "East"}, headers=PAGE)
    attributes = set(response.headers["Set-Cookie"].split("; "))
    assert {
        "HttpOnly",
        "SameSite=Strict",
        f"Path={API}/rooms/{response.json()['code']}",
    } < attributes
    assert "Secure" not in attributes


def test_the_cookie_is_secure_when_the_page_came_over_https(http):
    headers = {**PAGE, "Origin": "https://tiletell.test"}
    response = http.post(f"{API}/rooms", json={"name": "East"}, headers=headers)
    assert "; Secure" in response.headers["Set-Cookie"]


def test_a_form_on_another_site_can_neither_use_a_seat_nor_replace_it(http):
    code = http.post(f"{API}/rooms", json={"name": "East"}, headers=PAGE).json()["code"]
    url = f"{API}/rooms/{code}"
    assert refusal(http.post(f"{url}/commands", json={"type": "leave"})) == (403, "cross_site")
    assert "Set-Cookie" not in http.post(f"{url}/seats", json={"name": "South"}).headers
    assert http.post(f"{url}/commands", json={"type": "leave"}, headers=PAGE).status_code == 204


@pytest.mark.parametrize("path", ["/", "/rules", "/r/{code}", "/nothing"])
def test_pages_carry_a_strict_content_security_policy(http, path):
    policy = http.get(path.format(code=create(http).code)).headers["Content-Security-Policy"]
    assert "default-src 'none'; script-src 'self'; style-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy


def test_a_typed_code_stays_text_in_the_page(http):
    page = http.get("/join", params={"code": '"><script>alert(1)</script>'})
    assert page.status_code == 404
    assert "&#34;&gt;&lt;script&gt;alert(1)" in page.text


def test_a_name_field_stops_at_the_longest_name(http):
    assert set(re.findall('name="name" maxlength="(.*?)"', http.get("/").text)) == {"20"}


def test_a_qr_code_holds_only_a_link_to_its_room(http):
    url = f"/r/{create(http).code}/qr.svg"
    assert http.get(url, params={"origin": "https://tiletell.test"}).text.count("<path") == 1
    assert http.get(url, params={"origin": "javascript:alert(1)"}).status_code == 400


def test_static_files_have_their_types_whatever_the_system_says(site):
    paths = {
        "css/lib/base.css": "text/css",
        "js/lib/dom.js": "text/javascript",
        "icon.svg": "image/svg+xml",
    }
    for path in paths:
        mimetypes.add_type("text/plain", Path(path).suffix)
    site.restart()
    for path, media_type in paths.items():
        assert site.http.get(f"/static/{path}").headers["Content-Type"].startswith(media_type)


def test_a_fault_is_logged_without_the_address(site, http, monkeypatch, caplog):
    monkeypatch.setitem(site.app.view_functions, "admin.accounts.join", lambda token: 1 / 0)
    assert http.get("/admin/join/hush").status_code == 500
    assert "ZeroDivisionError" in caplog.text
    assert "hush" not in caplog.text
