"""`cartes18 serve`: the tracker on every phone at the table."""

import io
import json
import os
import signal
import sys
import threading
import webbrowser
from pathlib import Path
from urllib.parse import urlsplit

import click
import segno

from cartes18.companion.companion import Companion
from cartes18.storage.disk import DiskStorage
from cartes18.text.phrases import Catalogue
from cartes18_cli.parsing.command import command, json_option
from cartes18_cli.parsing.context import Context
from cartes18_cli.parsing.values import Names, Whole
from cartes18_cli.terminal import streams
from cartes18_webapp.server.network import EVERYWHERE, LOOPBACK, listen
from cartes18_webapp.server.remembered import Remembered, new_key
from cartes18_webapp.server.restart import open_table
from cartes18_webapp.server.table_server import TableServer

say = Catalogue(__file__, "serve")


@command(say)
@click.argument("file", metavar="[FILE]", required=False)
@click.option("--players", type=Names())
@click.option("--host", metavar="ADDRESS", default=EVERYWHERE)
@click.option("--port", type=Whole(0, 65535))
@click.option("--new-key", "renews_key", is_flag=True)
@click.option("--no-browser", is_flag=True)
@json_option
def run(
    context: Context,
    file: str | None,
    players: tuple[str, ...] | None,
    host: str,
    port: int | None,
    renews_key: bool,
    no_browser: bool,
    as_json: bool,
) -> None:
    deck = context.load_deck() if context.deck_file else None
    storage, host = DiskStorage(), host.strip("[] ") or EVERYWHERE
    companion = Companion(storage, deck, context.settings, context.deck_file)
    remembered = Remembered.load(storage)
    context.reports_aside = as_json

    def announce() -> None:
        if as_json:
            streams.show_json({"url": server.urls[0]})
        else:
            _invite(context, server.urls)
        if not no_browser:  # Some browsers return only when they are closed.
            address = f"{server.urls[0]}#invite"
            threading.Thread(target=_open_browser, args=[address], daemon=True).start()

    with listen(host, port, remembered.port) as listener:
        try:
            path = Path(file).absolute() if file else None
            arguments = [path and str(path), players, deck and deck.code, context.settings]
            open_table(companion, remembered, json.dumps(arguments), path, players)
            remembered.port = listener.getsockname()[1]
            remembered.key = new_key() if renews_key else remembered.key
            if not remembered.save(storage):
                context.note(say("not-remembered"))
            server = TableServer(companion, remembered, host, listener, context.lang)
            # uvicorn stops, then passes the signal on. The game must still be closed after that.
            signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
            server.run_until_stopped(announce)
        except KeyboardInterrupt:
            pass  # The usual way to stop.
        finally:
            for message in companion.close():
                (streams.warn if as_json else streams.show)(context.words(message))


def _invite(context: Context, urls: list[str]) -> None:
    if urlsplit(urls[0]).hostname in (LOOPBACK, "localhost", "::1"):
        context.show(say("this-computer"))
    else:
        context.show(say("scan"))
    streams.show(_code(urls[0]))
    streams.show(urls[0])
    if urls[1:]:
        context.show(say("others"))
        streams.show("\n".join(urls[1:]))
    context.show(say("keep-open"))


def _code(url: str) -> str:
    """Light on black whatever the terminal's own colours, since a camera needs that contrast."""
    drawing = io.StringIO()
    segno.make_qr(url, error="m").terminal(drawing, compact=True, border=2)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeEncodeError:
        return ""
    lines = drawing.getvalue().splitlines()
    return "\n".join(click.style(line, fg="bright_white", bg="black") for line in lines)


def _open_browser(address: str) -> None:
    """Without a desktop, `webbrowser` would start a text browser over the code."""
    has_desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if has_desktop or sys.platform in ("win32", "darwin"):
        webbrowser.open(address)
