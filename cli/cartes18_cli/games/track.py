"""`cartes18 track`: follow a game played with real cards."""

import gc
import sys
from pathlib import Path

import click

from cartes18.companion.client import Client
from cartes18.companion.companion import Companion
from cartes18.errors import InputError
from cartes18.storage.disk import DiskStorage
from cartes18.text.phrases import Catalogue
from cartes18_cli.parsing.command import command
from cartes18_cli.parsing.context import Context
from cartes18_cli.parsing.values import Names
from cartes18_cli.terminal import streams
from cartes18_tracker.app import Tracker

say = Catalogue(__file__, "track")


@command(say)
@click.argument("file", metavar="[FILE]", required=False)
@click.option("--players", type=Names())
def run(context: Context, file: str | None, players: tuple[str, ...] | None) -> int | None:
    gc.freeze()  # A search of all that was loaded would take the first screen past its budget.
    deck = context.load_deck() if context.deck_file else None
    companion = Companion(DiskStorage(), deck, context.settings, context.deck_file)
    # Textual draws on standard error.
    has_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr))
    try:
        companion.open(None if file is None else Path(file), players if has_terminal else None)
        if not has_terminal:
            raise InputError(say("no-terminal"))
        app = Tracker(Client(companion, context.lang), offer_resume=file is None)
        app.run()
    finally:
        messages = companion.close()
    for message in messages if sys.stderr.isatty() else ():  # The terminal may have gone.
        streams.show(context.words(message))
    return app.return_code
