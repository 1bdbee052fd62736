"""Writing to a terminal or a pipe. Nothing here knows a command."""
