"""A room as a pure function of its log: no I/O, clock or chance. Start at `advance`."""
