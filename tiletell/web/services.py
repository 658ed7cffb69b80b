"""The parts that an app is wired to, as its views reach them."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from flask import current_app

from tiletell.ai_settings import LOCAL
from tiletell.catalogue import Catalogue
from tiletell.curation.curators import Curators
from tiletell.curation.importing.uploads import Uploads
from tiletell.curation.keys import Keys
from tiletell.curation.library import Library
from tiletell.curation.search import Search
from tiletell.curation.sessions import Sessions
from tiletell.curation.trials import Trials
from tiletell.judges.service import JudgingService
from tiletell.rooms.directory import Directory
from tiletell.settings import Hosting, Settings
from tiletell.storage.curation import CurationStore
from tiletell.storage.database import open_database
from tiletell.storage.judging import JudgingStore
from tiletell.storage.store import Store
from tiletell.web.traffic import Traffic


@dataclass(frozen=True)
class Services:
    secret_key: bytes
    rooms: Directory
    library: Library
    judging: JudgingService
    keys: Keys
    curators: Curators
    sessions: Sessions
    search: Search
    trials: Trials
    uploads: Uploads
    hosting: Hosting
    traffic: Traffic
    lan_origin: str | None
    """Where phones on the same network reach this server."""

    @classmethod
    def start(
        cls,
        settings: Settings,
        catalogue: Catalogue,
        lan_origin: str | None = None,
        now: Callable[[], float] = time.time,
    ) -> Self:
        """Migrate the database and start the rooms' clocks. `rooms.close` stops it all."""
        secret_key, store = settings.secret_key(), Store(open_database(settings.database_url))
        library = Library(CurationStore(store), catalogue.loaded(), now)
        judging_store = JudgingStore(store)
        judging = JudgingService(settings.ai, settings.hosting.rate_limited, judging_store, now)
        if LOCAL in settings.ai.judges:
            judging.models.local.prepare()
        rooms = Directory(store, library, judging, secret_key, settings.hosting, now)
        rooms.start()
        return cls(
            secret_key,
            rooms,
            library,
            judging,
            Keys(judging_store, now),
            Curators(library.store, now),
            Sessions(library.store, now),
            Search(catalogue.readings),
            Trials(),
            Uploads(settings.data_dir / "uploads"),
            settings.hosting,
            Traffic(settings.hosting),
            lan_origin,
        )


def services() -> Services:
    found: Services = current_app.extensions["tiletell"]
    return found
