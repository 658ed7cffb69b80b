"""What a room adds for a party: a jury and matches."""
