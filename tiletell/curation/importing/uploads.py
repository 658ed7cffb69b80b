"""Uploaded files, stored on disk between the preview and the import."""

import errno
import re
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tiletell.curation.errors import DictionaryNotFound, UploadFailed
from tiletell.errors import Refusal
from tiletell.settings import DAY

RETENTION_SECONDS = DAY


def is_disk_full(error: OSError) -> bool:
    """A quota counts too. `tempfile` finds no folder at all if it can write to none."""
    is_full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
    return is_full or "No usable temporary directory" in str(error)


@dataclass(frozen=True)
class Uploads:
    folder: Path

    def save(self, data: bytes) -> str:
        """Returns the name to pass to `load`. Also deletes expired uploads."""
        path = self.folder / secrets.token_hex(16)
        try:
            self.folder.mkdir(mode=0o700, exist_ok=True)
            self._delete_expired()
            path.write_bytes(data)
        except OSError as error:
            path.unlink(missing_ok=True)
            if is_disk_full(error):
                raise Refusal(UploadFailed.DISK_FULL) from error
            raise
        return path.name

    def load(self, name: str) -> bytes:
        with suppress(FileNotFoundError):
            if re.fullmatch("[0-9a-f]{32}", name):
                return (self.folder / name).read_bytes()
        raise Refusal(DictionaryNotFound.NO_SUCH_UPLOAD)

    def _delete_expired(self) -> None:
        for old in self.folder.iterdir():
            with suppress(FileNotFoundError):
                if time.time() - old.stat().st_mtime > RETENTION_SECONDS:
                    old.unlink()
