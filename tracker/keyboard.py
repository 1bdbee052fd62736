"""From what a terminal sends to keys, without losing any."""

import re
import sys
from collections.abc import Iterable
from importlib import import_module

from textual import events
from textual._xterm_parser import FOCUSIN, XTermParser
from textual.message import Message

from cartes18.text.spelling import is_control

# Enter arrives as a line feed when it was typed before the terminal was ours, or is pasted.
_CONTROLS = {"\r": "enter", "\n": "enter", "\t": "tab"}
_ESCAPE = "\x1b"
_ESCAPE_THEN_KEY = re.compile(_ESCAPE + r"(?=[^\[O\x1b])")


def keys_of(event: events.Key | events.Paste) -> list[str]:
    if isinstance(event, events.Paste):
        text = event.text.replace("\r\n", "\n")
        return [_CONTROLS.get(key, key) for key in text if key in _CONTROLS or not is_control(key)]
    character = event.character or ""
    if len(character) == 1 and not is_control(character):
        return [character]
    return [_CONTROLS.get(character, event.key)]


class _PromptEscapeParser(XTermParser):
    """Textual takes Esc and the keys that follow within 0.1 s for one Alt chord. We have none."""

    _held = ""

    def feed(self, data: str) -> Iterable[Message]:
        # A harmless sequence after the Esc makes the parser let go of it.
        spaced = _ESCAPE_THEN_KEY.sub(_ESCAPE + FOCUSIN, self._held + data)[len(self._held) :]
        self._held = _ESCAPE if data.endswith(_ESCAPE) else ""
        return super().feed(spaced)


def keep_escape_apart() -> None:
    """Textual has no setting for its parser, so its driver is handed ours."""
    driver = "win32" if sys.platform == "win32" else "linux_driver"
    vars(import_module(f"textual.drivers.{driver}"))["XTermParser"] = _PromptEscapeParser
