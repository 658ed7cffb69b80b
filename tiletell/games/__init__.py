"""The rules of each game. They use no I/O and no clock, and all randomness comes from a seed."""
