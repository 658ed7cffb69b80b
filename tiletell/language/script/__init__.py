"""Characters: their forms, their readings, and which of them sound alike."""
