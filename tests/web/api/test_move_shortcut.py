from flask import request_started

from tests.clients import gather, ok, refusal, start
from tests.web.limits.using_up import browser


def test_a_second_move_skips_flask_and_gets_the_same_reply(site, http):
    east, south = gather(http, clocks="off")
    first = east.attempt("ready")
    south.act("ready")
    prompt, through_flask = east.prompt["id"], []
    with request_started.connected_to(lambda app: through_flask.append(app), site.app):
        second = east.attempt("discard", tile="了", prompt=prompt)
        assert through_flask == []
        assert second.json() == east.view
        assert through_flask != []
    differing = {name for name, value in first.headers.items() if second.headers.get(name) != value}
    assert differing <= {"content-length", "content-encoding"}


def test_refusals_and_repeats_are_answered_as_for_a_first_move(http):
    east, _ = start(http)
    prompt = east.prompt["id"]
    assert refusal(east.attempt("discard", tile="龘"))[0] == 422
    assert refusal(http.post(f"{east.url}/actions", content="[", headers=east.headers))[0] == 400
    assert east.act("discard", tile="了") == east.act("discard", tile="了", prompt=prompt)
    assert refusal(east.attempt("discard", tile="我", prompt=prompt)) == (409, "prompt_closed")


def test_a_token_that_has_lost_its_seat_cannot_move(http):
    east, _ = start(http)
    prompt = east.prompt["id"]
    ok(http.post(f"{east.url}/rejoin", json=ok(east.get("/rejoin"))))
    assert refusal(east.attempt("discard", tile="了", prompt=prompt)) == (401, "bad_token")


def test_a_cookie_still_needs_the_pages_header(site):
    page = browser(site)
    east, south = start(page)
    east.act("discard", tile="了")
    south.headers = {}
    south.act("wait")
    del page.headers["X-Tiletell-Page"]
    assert refusal(south.attempt("pass")) == (403, "cross_site")
