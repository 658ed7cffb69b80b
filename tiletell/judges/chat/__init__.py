"""The judge that asks a model behind any chat-completions server."""
