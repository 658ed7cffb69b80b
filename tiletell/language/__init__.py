"""Chinese text: characters, their readings, and the files that list them."""
