"""Standard output and standard error, whatever their encoding, open or closed."""

import io
import json
import os
import sys
from typing import TextIO

import click

from cartes18_cli.terminal.layout import wrap
from cartes18_cli.terminal.windows import enable_escapes


def prepare() -> None:
    """Make both streams safe to write to. A character that they lack becomes a `?`."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # It was closed before Python started.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def discard(stream: TextIO) -> None:
    """Python flushes a stream as it exits, which would fail once more."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def show(text: str = "") -> None:
    """Print a result. Styles from `click.style` reach only a screen that can and may show them."""
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    click.echo(text, sys.stdout, color=not plain and sys.stdout.isatty() and enable_escapes())


def warn(text: str) -> None:
    """Print a message: one line for each problem in a log, and whole words on a screen."""
    if sys.stderr.isatty():
        text = "\n".join(wrap(line, "  ", "") for line in text.split("\n"))
    try:
        click.echo(text, sys.stderr)
    except OSError:  # There is nowhere left to say so, and the exit status still tells.
        discard(sys.stderr)


def show_json(value: object) -> None:
    """One line of JSON, escaped as far as needed to lose no character."""
    line = json.dumps(value, ensure_ascii=False)
    faithful = line.encode(sys.stdout.encoding, "replace") == line.encode(errors="surrogatepass")
    show(line if faithful else json.dumps(value))
