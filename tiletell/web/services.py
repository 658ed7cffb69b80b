"""The parts that an app is wired to, as its views reach them."""

from dataclasses import dataclass
from functools import cached_property

import gevent
from flask import current_app

from tiletell.catalogue import Catalogue
from tiletell.language.homophones import HomophoneIndex
from tiletell.rooms.directory import Directory
from tiletell.rooms.machines import on_thread


@dataclass(frozen=True)
class Services:
    catalogue: Catalogue
    rooms: Directory
    lan_origin: str | None = None
    """Where phones on the same network reach this server."""

    @cached_property
    def homophones(self) -> "gevent.Greenlet[..., HomophoneIndex]":
        """Built once, on a thread, so that no table waits for it."""
        return gevent.spawn(on_thread, HomophoneIndex, self.catalogue.readings)


def services() -> Services:
    found: Services = current_app.extensions["tiletell"]
    return found
