"""The rules of play. Start at `moves`."""
