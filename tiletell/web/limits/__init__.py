"""Keeping one client from using up what others need. Each process counts for itself."""
