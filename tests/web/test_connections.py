"""The server itself, in this process, with clients on plain sockets."""

from contextlib import ExitStack, closing, suppress

import gevent
import pytest
from gevent.socket import create_connection

from tests.clients import API, start
from tests.waiting import eventually
from tiletell.web.server import Server

SILENT_SECONDS = 0.3


@pytest.fixture
def serve(site, capfd, caplog):
    """It starts a server, and gives a function that connects to it. Nothing may be logged."""
    with ExitStack() as at_the_end:

        def serve(**limits):
            server = at_the_end.enter_context(closing(Server("127.0.0.1", 0, **limits)))
            server.application = site.app
            server.start()

            def connect(sent=""):
                client = create_connection(("127.0.0.1", server.server_port), timeout=20)
                at_the_end.enter_context(closing(client)).sendall(sent.encode())
                return client

            return connect

        yield serve
    gevent.idle()
    assert (capfd.readouterr().err, caplog.get_records("call")) == ("", [])


def get(path, *headers):
    return "\r\n".join([f"GET {path} HTTP/1.1", "Host: localhost", *headers, "", ""])


def follow(player, route="/events"):
    return get(player.url + route, f"Authorization: Bearer {player.token}")


def read_until(client, wanted):
    data = b""
    while wanted.encode() not in data:
        more = client.recv(65536)
        assert more, data
        data += more
    return data.decode()


def read_to_the_end(client):
    data = b""
    with suppress(ConnectionResetError):
        while more := client.recv(65536):
            data += more
    return data.decode()


def test_silent_connections_are_closed_and_streams_and_polls_are_not(serve, http):
    connect = serve(silent_seconds=SILENT_SECONDS)
    east, south = start(http)
    waiting = [connect(follow(south)), connect(follow(south, f"?after={south.view['version']}"))]
    post = f"POST {API}/rooms HTTP/1.1\r\n"
    silent = [
        *("", "GET / HT", "GET / HTTP/1.1\r\nHost: loc", get("/healthz")),
        f"{post}Content-Length: 20\r\n\r\n{{",
        f"{post}Transfer-Encoding: chunked\r\n\r\n1\r\n{{",
    ]
    for client in [connect(sent) for sent in silent]:
        read_to_the_end(client)
    east.act("discard", tile="了")
    for client in waiting:
        read_until(client, '"phase":"claims"')


def test_a_client_that_sends_a_header_now_and_then_is_closed_too(serve):
    client = serve(silent_seconds=SILENT_SECONDS)("GET / HTTP/1.1\r\n")
    with pytest.raises(ConnectionError):
        eventually(lambda: client.sendall(b"A: b\r\n"))


def test_when_connections_run_out_the_longest_silent_one_makes_room(serve, http):
    connect = serve(max_connections=10)
    east, south = start(http)
    stream = connect(follow(south))
    read_until(stream, "data:")
    oldest, *_ = [connect() for _ in range(12)]
    read_until(connect(get("/healthz")), "200 OK")
    assert read_to_the_end(oldest) == ""
    east.act("discard", tile="了")
    read_until(stream, '"phase":"claims"')


@pytest.mark.parametrize("route", ["/events", "?after=9999"])
def test_a_client_that_hangs_up_frees_its_stream_before_any_heartbeat(serve, site, http, route):
    client = serve()(follow(start(http)[0], route))
    eventually(lambda: len(site.services.streams) == 1)
    client.close()
    eventually(lambda: len(site.services.streams) == 0, seconds=8)


@pytest.mark.parametrize(
    "sent",
    [
        "GET /admin/join/secret HTTP/1.1 more\r\n\r\n",
        "GET /admin/join/secret HTTP/x\r\n\r\n",
        "GET /admin/join/secret HTTP/2.0\r\n\r\n",
        "\x16\x03\x01/admin/join/secret\r\n\r\n",
        get("/admin/join/secret", "No colon"),
        get("/admin/join/secret", "Content-Length: -1"),
        get("/admin/join/secret", "Content-Length: 1", "Transfer-Encoding: chunked"),
        get("/admin/join/secret", "Transfer-Encoding: gzip, chunked"),
        get("/admin/join/secret", "Cookie: " + "x" * 66_000),
        get("/admin/join/secret", *["A: b"] * 100),
    ],
    ids=lambda sent: repr(sent[20:90]),
)
def test_a_malformed_request_gets_400_and_is_not_logged(serve, sent):
    assert read_to_the_end(serve()(sent)).startswith("HTTP/1.1 400")


@pytest.mark.parametrize(
    "sent",
    [
        get(f"{API}/homophones/好"),
        get(f"{API}/homophones/%E5%A5%BD", "Connection: Upgrade", "Upgrade: h2c"),
        get(f"{API}/homophones/%E5%A5%BD").replace("\r\n", "\n"),
        get(f"{API}/homophones/%E5%A5%BD").replace("HTTP/1.1", "HTTP/1.0"),
    ],
    ids=["unescaped", "upgrade", "bare line feeds", "HTTP 1.0"],
)
def test_unusual_but_clear_requests_are_answered(serve, sent):
    assert "号" in read_until(serve()(sent), "]")


def test_requests_sent_together_are_answered_in_order(serve):
    unread_body = "POST /nothing HTTP/1.1\r\nContent-Length: 5\r\n\r\nhello"
    replies = read_to_the_end(serve()(unread_body + get("/healthz", "Connection: close")))
    assert replies.startswith("HTTP/1.1 404")
    assert replies.endswith('{"status":"ok"}')


def test_a_body_is_asked_for_when_the_client_expects_that(serve):
    head = f"POST {API}/rooms HTTP/1.1\r\nContent-Length: 12\r\nExpect: 100-continue\r\n\r\n"
    client = serve()(head)
    read_until(client, "100 Continue")
    client.sendall(b'{"name":"E"}')
    read_until(client, "201 CREATED")


def test_a_poll_keeps_waiting_when_the_next_request_has_come(serve, site, http):
    east, south = start(http)
    connect = serve()
    client = connect(follow(south, f"?after={south.view['version']}"))
    eventually(lambda: len(site.services.streams) == 1)
    client.sendall(get("/healthz").encode())
    read_until(connect(get("/healthz")), "200 OK")
    east.act("discard", tile="了")
    assert '"phase":"claims"' in read_until(client, '{"status":"ok"}')
