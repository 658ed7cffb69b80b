"""A room's past: its ledger, finished rounds, replays and standings."""
