"""One room's fault stops neither that table nor the server."""

import pytest

from tests.clients import create, refusal, start
from tiletell.bots.word.player import WordBots
from tiletell.games.word.actions import Discard
from tiletell.rooms.history.audit import audit

DAMAGE = {
    "cut short": "substr(state, 1, 40)",
    "no such game": """replace(state, '"game":"word"', '"game":"chess"')""",
    "no such phase": """replace(state, '"type":"turn"', '"type":"nap"')""",
}
DAMAGE["no hands"] = """replace(state, '"hands":', '"hands":[],"was":')"""
DAMAGE_IN_SQLITE = {"bytes": "x'ff00fe'", "not UTF-8": "CAST(x'7bfffe' AS TEXT)"}


@pytest.mark.parametrize("damage", [*DAMAGE, *DAMAGE_IN_SQLITE])
def test_a_damaged_room_is_set_aside_and_the_rest_are_served(site, http, caplog, damage):
    (broken, _), (east, _) = start(http), start(http)
    kinds = DAMAGE | DAMAGE_IN_SQLITE if site.engine.name == "sqlite" else DAMAGE
    with site.engine.begin() as connection:
        state = kinds.get(damage, "''")
        connection.exec_driver_sql(f"UPDATE rooms SET state = {state} WHERE code = '{broken.code}'")
    site.restart()
    site.wait(3)
    assert east.act("discard", tile="了")["phase"] == "claims"
    assert refusal(broken.get()) == (404, "damaged_room")
    assert caplog.text.count(f"Room {broken.code} is damaged") == 1
    assert audit(site.rooms.store, site.library, broken.code) != []


def test_a_room_whose_row_cannot_be_read_does_not_stop_the_server(site, http, caplog):
    (broken, _), (east, _) = start(http), start(http)
    # PostgreSQL would refuse a text as the revision.
    revision = "'x'" if site.engine.name == "sqlite" else "revision"
    with site.engine.begin() as connection:
        change = f"revision = {revision}, state = ''"
        connection.exec_driver_sql(f"UPDATE rooms SET {change} WHERE code = '{broken.code}'")
    site.restart()
    assert east.act("discard", tile="了")["phase"] == "claims"
    assert "is set aside" in caplog.text


@pytest.mark.parametrize("play", [lambda *_: Discard("龘"), lambda *_: 1 / 0])
def test_a_bot_that_fails_plays_the_default_and_the_round_goes_on(site, monkeypatch, play):
    monkeypatch.setattr(WordBots, "play", play)
    player = create(site.http, bots=["easy"])
    player.act("ready")
    player.act("discard", tile="了")
    site.wait(5)
    assert (player.view["table"]["discards"][0], player.prompt is None) == ("了", False)
