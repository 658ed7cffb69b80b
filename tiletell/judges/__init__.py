"""Machine judges: each takes tiles and a meaning, and gives a verdict. Start at `pipeline`."""
