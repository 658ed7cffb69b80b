"""Files that wait on disk between their preview and their import."""

import re
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tiletell.curation.errors import DictionaryNotFound
from tiletell.errors import Refusal
from tiletell.settings import DAY

KEPT_SECONDS = DAY


@dataclass(frozen=True)
class Uploads:
    folder: Path

    def keep(self, data: bytes) -> str:
        """Gives the name to fetch it by."""
        self.folder.mkdir(mode=0o700, exist_ok=True)
        for old in self.folder.iterdir():
            with suppress(FileNotFoundError):
                if time.time() - old.stat().st_mtime > KEPT_SECONDS:
                    old.unlink()
        name = secrets.token_hex(16)
        (self.folder / name).write_bytes(data)
        return name

    def fetch(self, name: str) -> bytes:
        with suppress(FileNotFoundError):
            if re.fullmatch("[0-9a-f]{32}", name):
                return (self.folder / name).read_bytes()
        raise Refusal(DictionaryNotFound.NO_SUCH_UPLOAD)
