"""The rules of each game. They use no clock or network, and all randomness comes from a seed."""
