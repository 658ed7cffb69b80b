"""Bots for the word game, and the hints and reviews that use the same search."""
