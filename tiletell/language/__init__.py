"""Chinese text: its characters, its words and its grammar."""
