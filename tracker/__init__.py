"""The Textual app that follows a game played with real cards."""
