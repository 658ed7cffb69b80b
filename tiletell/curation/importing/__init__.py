"""Importing word lists. Start at `word_list.read_word_list`."""
