"""What `play` and `learn` share: the player's companion, and the terminal app on it."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

from cartes18.companion.dealt.actions import Deal
from cartes18.companion.solo.client import SoloClient
from cartes18.companion.solo.companion import SoloCompanion
from cartes18.errors import InputError
from cartes18.storage.disk import DiskStorage
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import printable
from cartes18_cli.parsing.context import Context
from cartes18_cli.terminal import streams
from cartes18_tracker.solo.app import SoloApp

say = Catalogue(__file__, "solo")


@contextmanager
def solo_client(context: Context) -> Iterator[SoloClient]:
    deck = context.load_deck() if context.deck_file else None
    # Textual draws on standard error.
    if not all(stream and stream.isatty() for stream in (sys.stdin, sys.stderr)):
        raise InputError(say("no-terminal"))
    companion = SoloCompanion(DiskStorage(), "", deck, context.settings, context.deck_file)
    with closing(companion):
        yield SoloClient(companion, context.lang)


def run_app(client: SoloClient, learn: bool = False, asked: Deal | None = None) -> int | None:
    app = SoloApp(client, learn, asked)
    app.run()
    companion, saved = client.companion, client.saved()
    if saved.warning:
        streams.show(saved.warning)
    elif companion.game and companion.hosted is companion.game:
        file = printable(str(companion.saves.record_file))
        streams.show(
            say("unfinished" if saved.unfinished else "record", file=file).render(client.lang)
        )
    return app.return_code
