"""The rules. No I/O and no clock; chance comes from a seed."""
