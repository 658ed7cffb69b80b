"""Patterns, and the chart that parses a text or finds the phrases in a hand."""
