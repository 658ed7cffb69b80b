"""`tiletell serve`: configuring the process and running the web server."""

import gc
import logging
import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from typing import TypeVar

import click
import gevent

from tiletell.cli.allocator import return_large_blocks_when_freed
from tiletell.cli.lan import lan_address, print_lan_address
from tiletell.cli.share import public_link, without_proxies
from tiletell.settings import Settings
from tiletell.storage.database import UnusableDatabase, lock_database
from tiletell.web.app import create_app
from tiletell.web.server import Server
from tiletell.web.services import Services
from tiletell.web.start_up import start_services
from tiletell.wiring import CompiledEdition

DEFAULT_PORT = 8642
OPEN_FILES = 16_384
GC_THRESHOLD = 20_000
"""A move creates little garbage, and the default threshold would collect every few moves."""
EVERY_INTERFACE = "0.0.0.0"

CommandT = TypeVar("CommandT", bound=Callable[..., None])


def server_options(command: CommandT) -> CommandT:
    for option in (
        click.option("--share", is_flag=True, help="Open a public link, with cloudflared."),
        click.option("--lan", is_flag=True, help="Let phones on the same Wi-Fi join."),
        click.option(
            "--port", type=click.IntRange(0, 65535), default=DEFAULT_PORT, show_default=True
        ),
        click.option("--host", help="The address to listen on.  [default: 127.0.0.1]"),
    ):
        command = option(command)
    return command


@click.command()
@server_options
def serve(host: str | None, port: int, lan: bool, share: bool) -> None:
    """Start the game without opening a browser."""
    run_server(host, port, lan, browse=False, share=share)


def run_server(
    host: str | None,
    port: int,
    lan: bool,
    browse: bool,
    share: bool = False,
    before_start: Callable[[Server, str], None] | None = None,
) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    # While a thread compiles a dictionary, each step of a move waits this long for the GIL.
    sys.setswitchinterval(0.001)
    return_large_blocks_when_freed()
    host = host or (EVERY_INTERFACE if lan else "127.0.0.1")
    try:
        server = Server(host, port, max_connections=_raise_open_files_limit() * 3 // 4)
        server.init_socket()
    except OSError as error:
        message = f"cannot listen on {host} port {port}: {error.strerror}. Try another --port."
        raise click.ClickException(message) from None

    port = server.server_port or port
    origin = _origin("127.0.0.1" if host == EVERY_INTERFACE else host, port)
    lan_host = (lan_address() if host == EVERY_INTERFACE else host) if lan else None
    lan_origin = _origin(lan_host, port) if lan_host else None
    try:
        settings = Settings.from_environment()
        with (
            public_link() if share else nullcontext() as public,
            _running_services(
                without_proxies(settings) if share else settings, lan_origin
            ) as services,
        ):
            server.application = app = create_app(services)
            if public:
                public.serve(app)
            if before_start:
                before_start(server, origin)
            # The objects that exist now are never freed, so the collector need not scan them.
            gc.freeze()
            gc.set_threshold(GC_THRESHOLD)
            server.start()
            click.echo(f"Tile & Tell is at {origin}  (Ctrl-C stops it)")
            if token := services.curators.first_token():
                click.echo(
                    f"To edit dictionaries, become the first curator: {origin}/admin/join/{token}"
                )
            if lan:
                print_lan_address(lan_origin)
            if browse and _has_display():
                threading.Thread(target=webbrowser.open, args=[origin], daemon=True).start()
            for stop in (signal.SIGINT, signal.SIGTERM):
                gevent.signal_handler(stop, server.close)
            server.serve_forever()
    except (UnusableDatabase, OSError) as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def _running_services(settings: Settings, lan_origin: str | None) -> Iterator[Services]:
    settings.secret_key()  # At first run, this makes the data folder.
    with lock_database(settings.database_url):
        services = start_services(settings, CompiledEdition.built_in(), lan_origin)
        with closing(services.rooms):
            yield services


def _raise_open_files_limit() -> int:
    """Each stream is an open file, and the usual soft limit is 256 or 1,024. Gives the new one."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
        soft, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft != resource.RLIM_INFINITY:
            return soft
    return OPEN_FILES


def _origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _has_display() -> bool:
    """Without a display, `webbrowser` would open a text browser in this terminal."""
    is_set = any(name in os.environ for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    return is_set or sys.platform in ("darwin", "win32")
