"""Tile & Tell: Chinese word mahjong."""

from pathlib import Path

# The data folders are inside the package in a wheel, and beside it in a checkout.
_PACKAGE = Path(__file__).parent
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

DICTIONARIES = _DATA / "dictionaries"
MIGRATIONS = _DATA / "migrations"
RULES = _DATA / "docs" / "rules"
TEMPLATES = _DATA / "templates"
