"""Reading word lists as people really save and type them."""
