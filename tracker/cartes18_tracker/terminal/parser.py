"""Telling the Esc key from an escape sequence, before Textual's parser reads either.

Left alone, that parser takes Esc and the keys that follow within 0.1 s for one Alt chord, and types
out the characters of a sequence that it does not know, such as the `u` (undo) of `ESC[?1u`.
"""

import re
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Protocol

from textual import events
from textual.message import Message

_ESC, _PASTE_START, _PASTE_END, _FOCUS_IN = "\x1b", "\x1b[200~", "\x1b[201~", "\x1b[I"
_SEQUENCE = re.compile(
    r"""\x1b(?:
        \[ (?: M... | \[[A-E] | \d+\$ )             # old mice, the Linux console, rxvt
      | \[ (?!M|\[) [0-?]* [ -/]* [@-~]             # control sequences
      | O [0-9;]* [@-~]                             # function and keypad keys
      | [\]P_^X] [^\x07\x1b]* (?: \x07 | \x1b\\ )   # strings, in which terminals answer
    )""",
    re.VERBOSE | re.DOTALL,
)
_CUT_SEQUENCE = re.compile(r"\x1b(?:\[M.{0,2}|\[\[|[\[O][ -?]*|\][^\x07\x1b]*(?:\x1b\Z)?)", re.S)
# Esc and a key typed after it look the same, until the string ends.
_ESC_OR_CUT_STRING = re.compile(r"\x1b(?:[P_^X][^\x07\x1b]*\x1b?)?")
# In seconds: how long to wait for the rest of what may be a sequence, and of what surely is one.
_ESC_DELAY, _SEQUENCE_DELAY = 0.1, 2.0


class Parser(Protocol):
    """What we use of Textual's parser."""

    def feed(self, data: str) -> Iterable[Message]: ...


class SequenceParser:
    """A parser that hands Textual's only plain characters and whole sequences."""

    def __init__(self, parser: Parser, clock: Callable[[], float] = time.monotonic) -> None:
        self._parser = parser
        self._clock = clock
        self._held = ""
        self._held_since = 0.0

    def feed(self, data: str) -> Iterator[Message]:
        self._held, self._held_since = self._held + data, self._clock()
        return self.tick()

    def tick(self) -> Iterator[Message]:
        while self._held and (step := self._next(self._held, self._clock() - self._held_since)):
            length, messages = step
            self._held = self._held[length:]
            yield from messages

    def _next(self, text: str, waited: float) -> tuple[int, Iterable[Message]] | None:
        """How much of the text's start can be read, and as what; None to wait for more."""
        if plain := text.partition(_ESC)[0]:
            return len(plain), self._parser.feed(plain)
        if text.startswith(_PASTE_START):
            pasted, end, _ = text.removeprefix(_PASTE_START).partition(_PASTE_END)
            is_whole = end or waited > _SEQUENCE_DELAY
            return (len(_PASTE_START + pasted + end), [events.Paste(pasted)]) if is_whole else None
        if whole := _SEQUENCE.match(text):
            return whole.end(), self._meaning(whole[0])
        if cut := _CUT_SEQUENCE.match(text):
            return (cut.end(), []) if cut.end() < len(text) or waited > _SEQUENCE_DELAY else None
        if _ESC_OR_CUT_STRING.fullmatch(text) and waited < _ESC_DELAY:
            return None
        return 1, [events.Key("escape", _ESC)]

    def _meaning(self, sequence: str) -> list[Message]:
        """One key or one report, or nothing. The focus report makes the parser finish."""
        focus = events.AppFocus | events.AppBlur
        found = [m for m in self._parser.feed(sequence + _FOCUS_IN) if not isinstance(m, focus)]
        is_character = any(isinstance(m, events.Key) and m.is_printable for m in found)
        may_be_character = sequence[1] == "O" or sequence.endswith("u")
        return found if len(found) == 1 and (may_be_character or not is_character) else []
