"""The long-lived objects that routes use: rooms, dictionaries, lessons, judges and accounts."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from flask import current_app

from tiletell.curation.accounts.api_keys import ApiKeys
from tiletell.curation.accounts.curators import Curators
from tiletell.curation.accounts.sessions import Sessions
from tiletell.curation.editions.bot_trials import Trials
from tiletell.curation.editions.library import Library
from tiletell.curation.editions.search import EntrySearch
from tiletell.curation.importing.uploads import Uploads
from tiletell.judges.service import JudgingService
from tiletell.lessons.progress import ProgressReader
from tiletell.lessons.registry import LessonRegistry
from tiletell.rooms.runtime.room_registry import RoomRegistry
from tiletell.settings import LOCAL, Hosting, Settings
from tiletell.storage.curation import CurationStore
from tiletell.storage.database import open_database
from tiletell.storage.judging import JudgingStore
from tiletell.storage.store import Store
from tiletell.web.middleware.rate_limits import RateLimiter
from tiletell.wiring import CompiledEdition


@dataclass(frozen=True)
class Services:
    secret_key: bytes
    rooms: RoomRegistry
    library: Library
    lessons: LessonRegistry
    progress: ProgressReader
    judging: JudgingService
    keys: ApiKeys
    curators: Curators
    sessions: Sessions
    search: EntrySearch
    trials: Trials
    uploads: Uploads
    hosting: Hosting
    limiter: RateLimiter
    lan_origin: str | None
    """Where phones on the same network reach this server."""

    @classmethod
    def start(
        cls,
        settings: Settings,
        compiled: CompiledEdition,
        lan_origin: str | None = None,
        now: Callable[[], float] = time.time,
    ) -> Self:
        """Migrate the database and start the rooms' clocks. `rooms.close` stops it all."""
        secret_key, store = settings.secret_key(), Store(open_database(settings.database_url))
        library = Library(CurationStore(store), compiled.loaded(), now)
        judging_store = JudgingStore(store)
        judging = JudgingService(settings.ai, settings.hosting.rate_limited, judging_store, now)
        if LOCAL in settings.ai.judges:
            judging.models.local.prepare()
        rooms = RoomRegistry(store, library, judging, secret_key, settings.hosting, now)
        rooms.start()
        lessons = LessonRegistry(rooms, library, settings)
        lessons.start()
        return cls(
            secret_key,
            rooms,
            library,
            lessons,
            ProgressReader(lessons, store),
            judging,
            ApiKeys(judging_store, now),
            Curators(library.store, now),
            Sessions(library.store, now),
            EntrySearch(compiled.readings),
            Trials(),
            Uploads(settings.data_dir / "uploads"),
            settings.hosting,
            RateLimiter(settings.hosting),
            lan_origin,
        )


def services() -> Services:
    found: Services = current_app.extensions["tiletell"]
    return found
