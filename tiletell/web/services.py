"""The parts that an app is wired to, as its views reach them."""

from dataclasses import dataclass
from functools import cached_property

import gevent
from flask import current_app

from tiletell.catalogue import Catalogue
from tiletell.language.homophones import HomophoneIndex
from tiletell.rooms.directory import Directory


@dataclass(frozen=True)
class Services:
    catalogue: Catalogue
    rooms: Directory
    lan_origin: str | None = None
    """Where phones on the same network reach this server."""

    @cached_property
    def homophones(self) -> "gevent.Greenlet[..., HomophoneIndex]":
        """Built once, on a thread, so that no table waits for it."""
        threads = gevent.get_hub().threadpool
        return gevent.spawn(threads.apply, HomophoneIndex, (self.catalogue.readings,))


def services() -> Services:
    found: Services = current_app.extensions["tiletell"]
    return found
