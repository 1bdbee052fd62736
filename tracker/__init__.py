"""The tracker: a Textual app that follows a game played with real cards."""

import os

# Under the kitty keyboard protocol, some terminals lose letters typed with a dead key (Benoît).
# Textual reads this as it is imported.
os.environ["TEXTUAL_DISABLE_KITTY_KEY"] = "1"
