"""Prints the OpenAPI description, from which the client's types are generated."""

import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.clients import API
from tests.conftest import Site

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, closing(Site(Path(folder))) as site:
        sys.stdout.buffer.write(site.http.get(f"{API}/openapi.json").raise_for_status().content)
