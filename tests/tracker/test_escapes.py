"""What a terminal sends, through the parser that the system's driver uses."""

import sys
from types import ModuleType, SimpleNamespace

import pytest
from textual import events
from textual.drivers import linux_driver

from cartes18_tracker.terminal import driver
from cartes18_tracker.terminal.parser import SequenceParser

TEXTUAL_PARSER = linux_driver.XTermParser
NO_KEYS = [
    "\x1b[?1u",  # A terminal's answer about the kitty protocol.
    "\x1b[?62;4;22c",
    "\x1b[>41;377;0c",
    "\x1b[?2026;2$y",
    "\x1b[117~",
    "\x1b[8;24;80t",
    "\x1b[12;40R",
    "\x1b[<0;7;7M",
    "\x1b[M uu",
    "\x1b[I",
    "\x1b[201~",
    "\x1b]11;rgb:dddd/7777/1111\x07",
    "\x1b]52;c;dXVxcQ==\x1b\\",
    "\x1bP>|tmux 3.4\x1b\\",
    "\x1b_Gi=1;OK\x1b\\",
    "\x1b[" + "1;" * 40 + "z",
]


def keys(*chunks, pause=0.01):
    """The keys read from chunks that arrive `pause` seconds apart, then nothing for a while."""
    clock = SimpleNamespace(now=0)
    parser, messages = SequenceParser(TEXTUAL_PARSER(), lambda: clock.now), []
    for chunk in chunks:
        messages += parser.feed(chunk)
        clock.now += pause
        messages += parser.tick()
    clock.now += 10
    messages += parser.tick()
    return [
        message.key if isinstance(message, events.Key) else f"paste {message.text}"
        for message in messages
        if isinstance(message, events.Key | events.Paste)
    ]


@pytest.mark.parametrize("sequence", NO_KEYS, ids=repr)
def test_no_escape_sequence_is_taken_for_keys_however_it_is_cut(sequence):
    for cut in range(len(sequence)):
        assert keys("7" + sequence[:cut], sequence[cut:] + "r") == ["7", "r"]


@pytest.mark.parametrize(
    ("sent", "meant"),
    [
        ("\x1b[27u", ["escape"]),
        ("\x1b[99;5u", ["ctrl+c"]),
        ("\x1b[1;2A", ["shift+up"]),
        ("\x1bOP", ["f1"]),
        ("\x1b", ["escape"]),
        ("\x1b\x1b7r", ["escape", "escape", "7", "r"]),
        ("\x1b_r", ["escape", "underscore", "r"]),
        ("\x1b\x1b[A", ["escape", "up"]),
        ("\x1b[27\x1b[A", ["up"]),
        ("\x1b]11\x1b[A", ["up"]),
        ("\x1b[27", []),
        ("\x1b[200~u\x1bq\x1b[201~y", ["paste u\x1bq", "y"]),
        ("\x1b[200~uu", ["paste uu"]),
    ],
    ids=repr,
)
def test_keys_and_pastes_are_read_whole_or_a_byte_at_a_time(sent, meant):
    assert keys(sent) == keys(*sent) == meant


def test_a_sequence_may_come_slowly_over_a_network():
    assert keys("\x1b[2", "7", "u", pause=0.5) == ["escape"]


@pytest.mark.parametrize("has_parser", [True, False])
def test_a_driver_like_that_of_windows_is_adapted_as_far_as_it_can_be(monkeypatch, has_parser):
    module, written = ModuleType("windows_driver"), []
    module.win32 = SimpleNamespace(**({"XTermParser": TEXTUAL_PARSER} if has_parser else {}))
    monkeypatch.setitem(sys.modules, module.__name__, module)
    monkeypatch.setattr(driver, "terminal_is_gone", lambda: False)
    base = type("WindowsDriver", (), {"__module__": module.__name__, "write": written.append})
    for data in ("\x1b[?25l", "\x1b[>1u"):
        driver.adapted(base)().write(data)
    assert written == ["\x1b[?25l"]
    if has_parser:
        assert list(module.win32.XTermParser(debug=False).feed("\x1b[?1u")) == []
    else:
        assert vars(module.win32) == {}
