"""A room as one table of a lesson, which a teacher runs from outside it."""
