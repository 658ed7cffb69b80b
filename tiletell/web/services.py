"""The parts that an app is wired to, as its views reach them."""

from collections.abc import Callable
from dataclasses import dataclass

from flask import current_app

from tiletell.catalogue import Catalogue
from tiletell.language.homophones import HomophoneIndex
from tiletell.rooms.directory import Directory


@dataclass(frozen=True)
class Services:
    catalogue: Catalogue
    rooms: Directory
    homophones: Callable[[], HomophoneIndex]
    """Waits for the index, which is built on a thread while the first pages are served."""
    lan_origin: str | None = None
    """Where phones on the same network reach this server."""


def services() -> Services:
    found: Services = current_app.extensions["tiletell"]
    return found
