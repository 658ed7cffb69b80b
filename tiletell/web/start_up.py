"""Opening the database, and starting all that the routes of a server use."""

import time
from collections.abc import Callable

from tiletell.curation.accounts.api_keys import ApiKeys
from tiletell.curation.accounts.curators import Curators
from tiletell.curation.accounts.sessions import Sessions
from tiletell.curation.editions.bot_trials import Trials
from tiletell.curation.editions.library import Library
from tiletell.curation.editions.search import EntrySearch
from tiletell.curation.importing.uploads import Uploads
from tiletell.curation.review.queue import SECONDS_BETWEEN_STEPS, ReviewQueues
from tiletell.judge_names import LOCAL
from tiletell.judges.service import JudgingService
from tiletell.lessons.progress import ProgressReader
from tiletell.lessons.registry import LessonRegistry
from tiletell.rooms.runtime.room_registry import RoomRegistry
from tiletell.settings import Settings
from tiletell.storage.curation import CurationStore
from tiletell.storage.database import open_database
from tiletell.storage.health import HealthCheck
from tiletell.storage.judging import JudgingStore
from tiletell.storage.store import Store
from tiletell.web.limits.holders import Holders
from tiletell.web.limits.rates import RateLimiter
from tiletell.web.limits.streams import Streams
from tiletell.web.services import Services
from tiletell.wiring import CompiledEdition


def start_services(
    settings: Settings,
    compiled: CompiledEdition,
    lan_origin: str | None = None,
    now: Callable[[], float] = time.time,
) -> Services:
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
    holders = Holders(secret_key, rooms, lessons, now)
    review_queues = ReviewQueues(library)
    rooms.repeat(review_queues.step, SECONDS_BETWEEN_STEPS)
    return Services(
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
        review_queues,
        Uploads(settings.data_dir / "uploads"),
        settings.hosting,
        RateLimiter(settings.hosting.rate_limited, now),
        holders,
        Streams(settings.hosting, holders),
        HealthCheck(store),
        lan_origin,
    )
