"""Curators, their sessions, and the API keys that they issue."""
