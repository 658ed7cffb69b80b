"""What a room adds for a party: a jury, matches, and the players' own characters."""
