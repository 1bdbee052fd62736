"""`cartes18 track`: follow a game played with real cards."""

import sys
from pathlib import Path

import click

from cartes18.errors import InputError
from cartes18.session.host import Damaged, Host
from cartes18.text.phrases import Catalogue
from cli.parsing.command import command
from cli.parsing.context import Context
from cli.parsing.startup import garbage_collection_paused
from cli.parsing.values import Names
from cli.terminal import streams

say = Catalogue(__file__, "track")


@command(say)
@click.argument("file", metavar="[FILE]", required=False)
@click.option("--players", type=Names())
def run(context: Context, file: str | None, players: tuple[str, ...] | None) -> int | None:
    deck = context.load_deck() if context.deck_file else None
    host = Host(deck, context.settings, context.deck_file)
    try:
        opened = None if file is None else host.open(Path(file), players)
        # Textual draws on standard error.
        if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
            raise InputError(say("no-terminal"))
        if players and opened is None:
            host.begin_with(players)
        damaged = opened if isinstance(opened, Damaged) else None
        return _show(context, host, damaged, offer_resume=file is None)
    finally:
        host.close()


def _show(context: Context, host: Host, damaged: Damaged | None, offer_resume: bool) -> int | None:
    with garbage_collection_paused():
        from tracker.app import Tracker
        from tracker.keyboard import adapt_driver

        adapt_driver()
        app = Tracker(host, context.lang, damaged, offer_resume)
    app.run()
    for farewell in host.close():
        streams.show(context.words(farewell))
    return app.return_code
