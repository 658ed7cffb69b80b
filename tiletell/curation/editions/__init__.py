"""Dictionaries: editing a draft, trying it, and publishing it as an edition."""
