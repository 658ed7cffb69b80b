"""Plays rooms that a browser has saved again on a server, and prints each one's first record.

The server gets the browser's seeds and times, and the person's actions. Its bots and its judge
decide for themselves. It is a program of its own, since gevent cannot run beside Playwright.
"""

import json
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import msgspec

from tests.clients import Player, ok
from tests.releases.keep import open_site
from tiletell.rooms.engine import entries
from tiletell.rooms.runtime.live_room import LiveRoom
from tiletell.rooms.runtime.serialization import read_entry
from tiletell.site.device.rooms import TOKEN
from tiletell.site.device.store import History


def play_again(site, game, changes):
    first, *rest = (row for one in changes for row in msgspec.json.decode(one, type=History).log)
    site.now = first.at
    with patch("tiletell.rooms.runtime.credentials.new_room_code", lambda: first.room):
        live = site.rooms.open(game, read_entry(first, site.rooms.games[game]))
    for row in rest:
        site.now, entry = row.at, read_entry(row, live.game)
        if isinstance(entry, entries.Judged):
            entry = entries.Judged(entry.proposal, live._judge(live.room.playing))
        elif isinstance(entry, entries.Answer) and live.room.member(entry.member).kind == "bot":
            entry = live._overdue_entry()
        with patch("secrets.randbits", return_value=int(row.seed or 0)):
            live.submit(entry)
    return ok(Player(site.http, {"code": first.room, "token": TOKEN}).get("/rounds/1"))


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(open_site(Path(folder))) as server,
        patch.object(LiveRoom, "handle_deadlines"),  # The log says when each deadline was played.
    ):
        print(json.dumps([play_again(server, *room) for room in json.load(sys.stdin)]))
