"""The tracker: a Textual app that follows a game played with real cards."""
