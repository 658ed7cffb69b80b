"""What the operator chooses through the environment, and the key made at first run."""

import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from filelock import FileLock
from platformdirs import user_data_path

from tiletell.ai_settings import AiSettings
from tiletell.environment import BadSetting, switch, text, whole_number


@dataclass(frozen=True)
class Hosting:
    proxies: int = 0
    """How many stand in front. With none, no forwarding header is believed."""
    rate_limited: bool = True
    max_rooms: int = 10_000
    max_streams: int = 10_000
    keep_days: int = 0
    """How long a room is kept after its last change. With none, it is kept for good."""
    metrics: bool = False

    @classmethod
    def from_environment(cls) -> Self:
        return cls(
            proxies=whole_number("PROXIES", cls.proxies, least=0, most=9),
            rate_limited=switch("RATE_LIMITS", cls.rate_limited),
            max_rooms=whole_number("MAX_ROOMS", cls.max_rooms, least=1, most=10**7),
            max_streams=whole_number("MAX_STREAMS", cls.max_streams, least=1, most=10**7),
            keep_days=whole_number("KEEP_DAYS", cls.keep_days, least=0, most=36_500),
            metrics=switch("METRICS", cls.metrics),
        )


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: str
    ai: AiSettings = field(default_factory=AiSettings)
    hosting: Hosting = field(default_factory=Hosting)

    @classmethod
    def from_environment(cls) -> Self:
        chosen = text("DATA_DIR")
        data_dir = Path(chosen).expanduser() if chosen else user_data_path("tiletell", False)
        default_url = f"sqlite:///{data_dir.absolute() / 'tiletell.db'}"
        url = text("DATABASE_URL") or default_url
        return cls(data_dir, url, AiSettings.from_environment(), Hosting.from_environment())

    def secret_key(self) -> bytes:
        """Read the key, first making it and the data folder if need be."""
        with self._key_file() as path:
            if not path.exists():
                _write_privately(path, secrets.token_hex(32).encode())
            return path.read_bytes()

    def replace_secret_key(self, key: bytes) -> None:
        with self._key_file() as path:
            _write_privately(path, key)

    @contextmanager
    def _key_file(self) -> Iterator[Path]:
        """Locked, so that processes that start together agree on one key."""
        try:
            self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise BadSetting(f"TILETELL_DATA_DIR must name a folder: {error}") from None
        with FileLock(self.data_dir / "secret.lock"):
            yield self.data_dir / "secret.key"


def _write_privately(path: Path, content: bytes) -> None:
    """A temporary file is private to its owner, and renaming it leaves nothing half-written."""
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(content)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)
