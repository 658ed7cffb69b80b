"""What the operator chooses through the environment, and the key made at first run."""

import os
import secrets
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from platformdirs import user_data_path

from tiletell.ai_settings import AiSettings


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    database_url: str
    ai: AiSettings = field(default_factory=AiSettings)

    @classmethod
    def from_environment(cls) -> Self:
        chosen = os.environ.get("TILETELL_DATA_DIR")
        data_dir = Path(chosen).expanduser() if chosen else user_data_path("tiletell", False)
        default_url = f"sqlite:///{data_dir.absolute() / 'tiletell.db'}"
        url = os.environ.get("TILETELL_DATABASE_URL") or default_url
        return cls(data_dir, url, AiSettings.from_environment())

    def secret_key(self) -> bytes:
        """Read the key, first making it and the data folder if need be."""
        self.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = self.data_dir / "secret.key"
        if not path.exists():
            # A temporary file is private to its owner, and renaming it leaves no half-written key.
            with tempfile.NamedTemporaryFile("w", dir=self.data_dir, delete=False) as draft:
                draft.write(secrets.token_hex(32))
                draft.flush()
                os.fsync(draft.fileno())
            Path(draft.name).replace(path)
        return path.read_bytes()
