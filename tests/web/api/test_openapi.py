import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from tests.clients import API, ok, start
from tests.rigging import CAT


@pytest.fixture
def description(http):
    return ok(http.get(f"{API}/openapi.json"))


def test_the_description_is_valid_and_describes_each_route(description):
    validate(description)
    assert all(op["description"] for path in description["paths"].values() for op in path.values())


def test_requests_and_replies_match_the_description(http, description):
    def check(value, holder):
        schema = holder["content"]["application/json"]["schema"]
        Draft202012Validator({**schema, "components": description["components"]}).validate(value)

    def check_reply(response, route, status="200"):
        operation = description["paths"][f"/rooms/{{code}}{route}"][response.request.method.lower()]
        check(response.json(), operation["responses"][status])

    east, south = start(http)
    act = description["paths"]["/rooms/{code}/actions"]["post"]
    for player, action in [
        (east, {"type": "discard", "tile": "我"}),
        (south, {"type": "pass"}),
        (south, {"type": "discard", "tile": "雨"}),
        (east, {"type": "win", "sentence": [CAT[1:], "雨了"], "note": "Trust me"}),
        (south, {"type": "vote", "yes": True}),
    ]:
        body = {**action, "prompt": player.prompt["id"]}
        check(body, act["requestBody"])
        check_reply(player.post("/actions", body), "/actions")
    check_reply(east.get("/ledger"), "/ledger")
    check_reply(east.get("/rounds/1"), "/rounds/{number}")
    check_reply(east.get("/rounds/2"), "/rounds/{number}", "default")
    for route in ("", "/evening", "/rounds/{number}/replay"):
        response = http.get(east.gallery + route.format(number=1), params={"review": 0})
        check(
            ok(response),
            description["paths"][f"/galleries/{{key}}{route}"]["get"]["responses"]["200"],
        )
