"""The `tiletell` command."""

import gc
import io
import sys


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")

    # Objects made during import are never freed, so garbage collection here only wastes time.
    gc.disable()
    from tiletell.cli.root import tiletell

    gc.freeze()
    gc.enable()

    tiletell(prog_name="tiletell")
