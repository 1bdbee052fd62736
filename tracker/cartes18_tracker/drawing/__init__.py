"""From a game to lines of styled text. Nothing here has any state."""
