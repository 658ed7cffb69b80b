"""The statements that store the rows of a group of moves."""

from collections import defaultdict
from collections.abc import Iterable
from operator import attrgetter
from typing import Any

from msgspec import json
from msgspec.structs import asdict, astuple
from sqlalchemy import Connection, Engine, text
from sqlalchemy.dialects import postgresql, sqlite

from tiletell.storage import rows, tables
from tiletell.storage.database import is_shared
from tiletell.storage.notifications import NOTIFY_EACH, RoomChanged

# Every move stores a room and a log entry. Plain SQL does that in a fraction of the time.
# The log's primary key stops a stale room from overwriting a newer one.
_ROOM, _LOG = rows.RoomRow.__struct_fields__, rows.LogRow.__struct_fields__
_ROOM_COLUMNS, _LOG_COLUMNS = ", ".join(_ROOM), ", ".join(_LOG)
_OR_UPDATE = "ON CONFLICT (code) DO UPDATE SET " + ", ".join(
    f"{name} = excluded.{name}" for name in _ROOM if name != "code"
)
_SQLITE_ROOM = (
    f"INSERT INTO rooms ({_ROOM_COLUMNS}) VALUES ({', '.join('?' * len(_ROOM))}) {_OR_UPDATE}"
)
_SQLITE_LOG = f"INSERT INTO log ({_LOG_COLUMNS}) VALUES ({', '.join('?' * len(_LOG))})"
# One round trip. The log's rows wait for the rooms', so that rooms are always locked first.
_POSTGRESQL_MOVES = text(f"""
    WITH stored AS (
        INSERT INTO rooms ({_ROOM_COLUMNS}) SELECT {_ROOM_COLUMNS}
        FROM json_populate_recordset(CAST(NULL AS rooms), CAST(:rooms AS json))
        {_OR_UPDATE} RETURNING code
    ), logged AS (
        INSERT INTO log ({_LOG_COLUMNS}) SELECT {_LOG_COLUMNS}
        FROM json_populate_recordset(CAST(NULL AS log), CAST(:log AS json))
        WHERE (SELECT count(*) FROM stored) > 0
    ) {NOTIFY_EACH}""")


class Inserts:
    def __init__(self, engine: Engine) -> None:
        self._insert_moves = _into_postgresql if is_shared(engine) else _into_sqlite
        insert = postgresql.insert if is_shared(engine) else sqlite.insert
        # In the order that the foreign keys need.
        self._others = {
            rows.RoundRow: tables.rounds.insert(),
            rows.ProposalRow: tables.proposals.insert(),
            rows.VoteRow: tables.votes.insert(),
            rows.VerdictRow: tables.verdicts.insert(),
            rows.PickRow: tables.picks.insert(),
            rows.GalleryRow: insert(tables.galleries).on_conflict_do_nothing(),
        }

    def run(self, connection: Connection, new_rows: Iterable[rows.Row]) -> None:
        of_type: dict[type, list[Any]] = defaultdict(list)
        for row in new_rows:
            of_type[type(row)].append(row)
        if rows.RoomRow in of_type:
            self._insert_moves(connection, of_type[rows.RoomRow], of_type[rows.LogRow])
        for kind, statement in self._others.items():
            if kind in of_type:
                connection.execute(statement, [asdict(row) for row in of_type[kind]])


def _into_sqlite(connection: Connection, rooms: list[rows.RoomRow], log: list[rows.LogRow]) -> None:
    connection.exec_driver_sql(_SQLITE_ROOM, [astuple(row) for row in rooms])
    connection.exec_driver_sql(_SQLITE_LOG, [astuple(row) for row in log])


def _into_postgresql(
    connection: Connection, rooms: list[rows.RoomRow], log: list[rows.LogRow]
) -> None:
    # Every process locks rooms in the same order, so none can deadlock with another.
    rooms = sorted(rooms, key=attrgetter("code"))
    changes = [RoomChanged(room.code, room.revision) for room in rooms]
    values = {"rooms": rooms, "log": log, "notifications": changes}
    connection.execute(
        _POSTGRESQL_MOVES, {name: json.encode(value).decode() for name, value in values.items()}
    )
