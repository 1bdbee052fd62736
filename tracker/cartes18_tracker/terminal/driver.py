"""Textual's driver for this system, with what it has no settings for."""

import codecs
import os
import re
import sys
from functools import partial

from textual.driver import Driver

from cartes18_tracker.terminal.parser import SequenceParser

# Under the kitty keyboard protocol, some terminals lose letters typed with a dead key (Benoît).
# TEXTUAL_DISABLE_KITTY_KEY will not do: on Windows it turns off the decoder but not the protocol.
_KITTY_ON = re.compile(r"\x1b\[>\d*u")


def terminal_is_gone() -> bool:
    return not os.isatty(2)  # Textual draws on standard error.


def adapted(driver: type[Driver]) -> type[Driver]:
    class TrackerDriver(driver):  # type: ignore[valid-type,misc]
        """The system's driver, without the kitty protocol, and silent once the terminal is gone."""

        def write(self, data: str) -> None:
            # Once a write has failed, Textual's writer stops, and a full queue would block us.
            if not (_KITTY_ON.fullmatch(data) or terminal_is_gone()):
                super().write(data)

    _patch_input(driver)
    return TrackerDriver


def _patch_input(driver: type[Driver]) -> None:
    """Wrap the key parser and its decoder, for which Textual has no setting, if they are there."""
    module = sys.modules[driver.__module__]
    names = vars(getattr(module, "win32", module))
    if isinstance(parser := names.get("XTermParser"), type):
        names["XTermParser"] = lambda *args, **options: SequenceParser(parser(*args, **options))
    if "getincrementaldecoder" in names:  # It is strict UTF-8: one other byte ends the app.
        decoder = partial(codecs.getincrementaldecoder(sys.stdin.encoding), "replace")
        names["getincrementaldecoder"] = lambda _: decoder
