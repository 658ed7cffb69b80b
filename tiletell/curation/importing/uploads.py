"""Uploaded files, stored on disk between the preview and the import."""

import re
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tiletell.curation.errors import DictionaryNotFound
from tiletell.errors import Refusal
from tiletell.settings import DAY

RETENTION_SECONDS = DAY


@dataclass(frozen=True)
class Uploads:
    folder: Path

    def save(self, data: bytes) -> str:
        """Returns the name to pass to `load`. Also deletes expired uploads."""
        self.folder.mkdir(mode=0o700, exist_ok=True)
        for old in self.folder.iterdir():
            with suppress(FileNotFoundError):
                if time.time() - old.stat().st_mtime > RETENTION_SECONDS:
                    old.unlink()
        name = secrets.token_hex(16)
        (self.folder / name).write_bytes(data)
        return name

    def load(self, name: str) -> bytes:
        with suppress(FileNotFoundError):
            if re.fullmatch("[0-9a-f]{32}", name):
                return (self.folder / name).read_bytes()
        raise Refusal(DictionaryNotFound.NO_SUCH_UPLOAD)
