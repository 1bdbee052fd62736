"""A real process in a pseudo-terminal, for the tests and the benchmark."""

import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import sys
import termios
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parents[2]
TRACK = (sys.executable, "-m", "cartes18_cli", "track")
_PATIENCE = 90
_STYLING = re.compile(rb"\x1b\[[0-9;?<>=$]*[a-zA-Z]")
_BYTES = {"enter": "\r", "tab": "\t", "escape": "\x1b"}


class Terminal:
    def __init__(self, *command, **variables):
        self._master, slave = pty.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        env = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        env |= {"TERM": "xterm-256color", "PYTHONPATH": str(ROOT), **variables}
        self.process = subprocess.Popen(
            [*map(str, command)], stdin=slave, stdout=slave, stderr=slave, env=env
        )
        os.close(slave)
        self.output = b""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        if self._master is not None:
            os.close(self._master)

    @property
    def text(self):
        return _STYLING.sub(b"", self.output).decode(errors="replace")

    def send(self, keys, encoding="utf-8"):
        os.write(self._master, "".join(_BYTES.get(key, key) for key in keys).encode(encoding))

    def expect(self, text):
        """Read until a text has been shown."""
        while text not in self.text:
            assert self._read(), f"ended without showing {text!r}:\n{self.text}"

    def finish(self):
        """Read all that is left, and return the exit status."""
        while self._read():
            pass
        return self.process.wait()

    def hang_up(self):
        """Close the terminal, and return the exit status. It controls no session, so no SIGHUP."""
        os.close(self._master)
        self._master = None
        return self.process.wait(_PATIENCE)

    def _read(self):
        ready, _, _ = select.select([self._master], [], [], _PATIENCE)
        assert ready, f"nothing more was shown:\n{self.text}"
        data = b""
        with suppress(OSError):  # How Linux says that the other end is closed.
            data = os.read(self._master, 1 << 16)
        self.output += data
        return bool(data)
