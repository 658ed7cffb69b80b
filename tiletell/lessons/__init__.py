"""Lessons: a class at many tables, which a teacher runs together. Start at `registry`."""
