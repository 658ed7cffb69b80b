"""Players that get one seat's view and return an action."""
