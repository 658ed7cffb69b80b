"""Runs any game for a group of people."""
