"""What the soak test breaks."""

import socket

from tests.waiting import eventually


def await_moves(tables, count):
    def total():
        return sum(len(table.answers) for table in tables)

    wanted = total() + count
    eventually(lambda: total() >= wanted, seconds=60)


def await_outage(tables):
    before = [table.unavailable for table in tables]
    eventually(lambda: [table.unavailable for table in tables] != before)


def kill(server, tables):
    """The other process plays alone, and slowly, so that the new one has a core to start on."""
    server.kill()
    for table in tables:
        table.thinking_seconds = 0.2
    server.start()
    for table in tables:
        table.thinking_seconds = 0


def restart_database(postgres, tables):
    postgres.crash()
    await_outage(tables)
    postgres.start()


def forbid_writes(postgres, tables):
    for setting in ("on", "off"):
        postgres.execute(f"ALTER SYSTEM SET default_transaction_read_only = {setting}")
        postgres.execute("SELECT pg_reload_conf()")
        if setting == "on":
            await_outage(tables)


def open_stream(server, player):
    """Nobody ever reads it."""
    stream = socket.socket()
    stream.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    stream.connect(("127.0.0.1", server.port))
    lines = (
        f"GET {player.url}/events HTTP/1.1",
        "Host: soak",
        f"Authorization: Bearer {player.token}",
    )
    stream.sendall("\r\n".join([*lines, "", ""]).encode())
    return stream


def faults(installation, postgres, tables, kills, chance):
    """Makes each fault in turn, with some moves before it, and yields after it."""
    others = [
        lambda: restart_database(postgres, tables),
        lambda: postgres.cut("query LIKE 'LISTEN%'"),
        lambda: forbid_writes(postgres, tables),
        postgres.cut,
    ]
    planned = [lambda: kill(chance.choice(installation.servers), tables)] * kills
    planned += others * max(1, kills // 20)
    for fault in chance.sample(planned, len(planned)):
        with open_stream(chance.choice(installation.servers), tables[0].players[0]):
            await_moves(tables, chance.randint(10, 30))
            fault()
        yield
