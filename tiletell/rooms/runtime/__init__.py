"""Rooms on a server. Each change is stored first, and then pushed to the players."""
