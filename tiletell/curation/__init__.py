"""Curating dictionaries: drafts and editions, import and export, and the review queue."""
