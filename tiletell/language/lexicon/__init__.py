"""Words, their classes and the tile set, as the dictionary's files list them."""
