"""Comparing the judges with people: the review queue, ballots and labelled phrases."""
