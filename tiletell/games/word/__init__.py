"""Tile & Tell, the word game. `docs/rules` states in prose what this package enforces."""
