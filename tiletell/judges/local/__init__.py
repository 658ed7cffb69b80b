"""The judge that runs a masked language model on the CPU. Only `bert` needs the `local` extra."""
