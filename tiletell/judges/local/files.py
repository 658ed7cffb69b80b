"""Finding the model's files: in the operator's folder, or from the model hub."""

import os
import sys
from pathlib import Path

from tiletell.judges.errors import NoVerdict, Outage

HUB_NAME = "google-bert/bert-base-chinese"
REVISION = "8f23c25b06e129b6c986331a13d8d025a92cf0ea"
FILES = ("config.json", "vocab.txt", "model.safetensors")


def hub_folder(may_download: bool) -> Path:
    """Once the files are in the hub's cache on this machine, nobody is contacted."""
    if os.environ.get("HF_ENDPOINT"):
        # Xet downloads bypass a mirror. The hub's client reads this when it is imported.
        os.environ.setdefault("HF_HUB_DISABLE_XET", "1")
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = [try_to_load_from_cache(HUB_NAME, name, revision=REVISION) for name in FILES]
    if all(isinstance(path, str) for path in cached):
        return Path(str(cached[0])).parent
    if not may_download:
        raise NoVerdict(Outage.MODEL_NOT_DOWNLOADED)
    print(f"Downloading {HUB_NAME} (412 MB), this once.", file=sys.stderr)
    try:
        paths = [hf_hub_download(HUB_NAME, name, revision=REVISION) for name in FILES]
    except Exception as error:  # The hub lets its HTTP client's errors through as they are.
        raise NoVerdict(Outage.DOWNLOAD_FAILED, problem=type(error).__name__) from error
    return Path(paths[0]).parent
