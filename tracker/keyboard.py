"""From what a terminal sends to keys, without losing any."""

import codecs
import re
import sys
from collections.abc import Iterable
from functools import partial
from importlib import import_module

from textual import events
from textual._xterm_parser import FOCUSIN, XTermParser
from textual.message import Message

from cartes18.files.tree import split_lines
from cartes18.text.spelling import is_control
from tracker.encoding import typing_encoding
from tracker.events import Input, Pasted

# Enter arrives as a line feed when it was typed before the terminal was ours.
_CONTROLS = {"\r": "enter", "\n": "enter", "\t": "tab"}
_ESCAPE = "\x1b"
_ESCAPE_THEN_KEY = re.compile(_ESCAPE + r"(?=[^\[O\x1b])")


def input_of(event: events.Key | events.Paste) -> Input:
    if isinstance(event, events.Paste):
        lines = (
            "".join(" " if is_control(c) else c for c in line) for line in split_lines(event.text)
        )
        return Pasted([line for line in lines if line.strip()])
    character = event.character or ""
    if len(character) == 1 and not is_control(character):
        return character
    return _CONTROLS.get(character, event.key)


class _PromptEscapeParser(XTermParser):
    """Textual takes Esc and the keys that follow within 0.1 s for one Alt chord. We have none."""

    _held = ""

    def feed(self, data: str) -> Iterable[Message]:
        # A harmless sequence after the Esc makes the parser let go of it.
        spaced = _ESCAPE_THEN_KEY.sub(_ESCAPE + FOCUSIN, self._held + data)[len(self._held) :]
        self._held = _ESCAPE if data.endswith(_ESCAPE) else ""
        return super().feed(spaced)


def adapt_driver() -> None:
    """Textual has no settings for its parser, nor its decoder, which dies on a stray byte."""
    driver = "win32" if sys.platform == "win32" else "linux_driver"
    decoder = partial(codecs.getincrementaldecoder(typing_encoding(sys.stdin)), "replace")
    vars(import_module(f"textual.drivers.{driver}")).update(
        XTermParser=_PromptEscapeParser, getincrementaldecoder=lambda _: decoder
    )
