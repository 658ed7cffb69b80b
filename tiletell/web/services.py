"""The long-lived objects that routes use: rooms, dictionaries, lessons, judges and accounts.

The static site runs the players' routes in a browser, with `site/device/` in place of these. So
this module loads none of them.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from flask import current_app

if TYPE_CHECKING:
    from tiletell.curation.accounts.api_keys import ApiKeys
    from tiletell.curation.accounts.curators import Curators
    from tiletell.curation.accounts.sessions import Sessions
    from tiletell.curation.editions.bot_trials import Trials
    from tiletell.curation.editions.library import Library
    from tiletell.curation.editions.search import EntrySearch
    from tiletell.curation.importing.uploads import Uploads
    from tiletell.curation.review.queue import ReviewQueues
    from tiletell.judges.service import JudgingService
    from tiletell.lessons.progress import ProgressReader
    from tiletell.lessons.registry import LessonRegistry
    from tiletell.rooms.runtime.room_registry import RoomRegistry
    from tiletell.settings import Hosting
    from tiletell.storage.health import HealthCheck
    from tiletell.web.limits.holders import Holders
    from tiletell.web.limits.rates import RateLimiter
    from tiletell.web.limits.streams import Streams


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
    review_queues: ReviewQueues
    uploads: Uploads
    hosting: Hosting
    limiter: RateLimiter
    holders: Holders
    streams: Streams
    health: HealthCheck
    lan_origin: str | None
    """Where phones on the same network reach this server."""


def services() -> Services:
    found: Services = current_app.extensions["tiletell"]
    return found
