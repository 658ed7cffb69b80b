"""import-linter sees only this project's imports. This sees those of its libraries too."""

import subprocess
import sys

IMPORT_ALL = """
import importlib, pkgutil, sys
for name in sys.argv[1:]:
    path = getattr(importlib.import_module(name), "__path__", [])
    for module in pkgutil.walk_packages(path, f"{name}."):
        importlib.import_module(module.name)
print(*sys.modules)
"""


def loaded_by(*packages):
    command = [sys.executable, "-c", IMPORT_ALL, *(f"tiletell.{name}" for name in packages)]
    return set(subprocess.check_output(command, text=True).split())


def test_the_core_loads_no_server_library():
    loaded = loaded_by("games", "bots", "language", "rooms.engine", "judges.grammar", "wiring")
    assert {"tiletell.rooms.engine.advance", "tiletell.games.word.rules.voting"} <= loaded
    assert not loaded & {"flask", "gevent", "sqlalchemy"}


def test_the_room_engine_loads_no_dictionary():
    assert not loaded_by("rooms.engine") & {"jieba", "pypinyin", "tiletell.language"}
