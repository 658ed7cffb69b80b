"""Runs any game: seats, prompts, clocks, the log, the ledger and pushing views.

`advance` is the pure core: a room and a log entry give the next room. `live` stores each change
and wakes whoever is watching, and `directory` finds rooms by code.
"""
