"""`cartes18 serve`: the tracker, or a dealt game, on every phone at the table."""

import gc
import io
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
from cartes18.companion.dealt.actions import Deal
from cartes18.companion.dealt.dealing import TABLE_BOTS, with_bots_seated
from cartes18.dealt.bots.levels import BOTS
from cartes18.errors import InputError
from cartes18.rules.players import check_players
from cartes18.storage.disk import DiskStorage
from cartes18.text.phrases import Catalogue, Joined, Text
from cartes18_cli.parsing.command import command, json_option
from cartes18_cli.parsing.context import Context
from cartes18_cli.parsing.values import Names, OneOf, Several, Whole, blaming
from cartes18_cli.terminal import streams
from cartes18_webapp.server.network import EVERYWHERE, LOOPBACK, listen
from cartes18_webapp.server.remembered import (
    RememberedTable,
    ServeCommand,
    change_stopped_keys,
    new_key,
    own_table,
    remembered_tables,
)
from cartes18_webapp.server.restart import close_table, open_table
from cartes18_webapp.server.table_server import TableServer

say = Catalogue(__file__, "serve")


@command(say)
@click.argument("file", metavar="[FILE]", required=False)
@click.option("--players", type=Names(are_all=False))
@click.option("--deal", "deals", is_flag=True)
@click.option("--bots", type=Several(OneOf(BOTS)), metavar="LEVEL,…")
@click.option("--seed", type=Whole(0, 10**18 - 1))
@click.option("--host", metavar="ADDRESS", default=EVERYWHERE)
@click.option("--port", type=Whole(0, 65535))
@click.option("--new-key", "renews_key", is_flag=True)
@click.option("--no-browser", is_flag=True)
@json_option
def run(
    context: Context,
    file: str | None,
    players: tuple[str, ...] | None,
    deals: bool,
    bots: tuple[str, ...] | None,
    seed: int | None,
    host: str,
    port: int | None,
    renews_key: bool,
    no_browser: bool,
    as_json: bool,
) -> None:
    if not deals and (bots or seed is not None):
        raise InputError(say("needs-deal", option="--bots" if bots else "--seed"))
    deal = Deal(0, players or (), 0, bots=bots or (), seed=seed) if deals else None
    if deal or players is not None:
        with blaming("--players"):
            check_players(with_bots_seated(deal, TABLE_BOTS).players if deal else players or ())
    deck = context.load_deck() if context.deck_file else None
    storage, host = DiskStorage(), host.strip("[] ") or EVERYWHERE
    companion = Companion(storage, deck, context.settings, context.deck_file)
    path = Path(file).absolute() if file else None
    asked = ServeCommand(path, players, (deck and deck.code, context.settings), deal)
    context.reports_aside = as_json

    def announce() -> None:
        if as_json:
            streams.show_json({"url": server.urls[0]})
        else:
            _invite(context, server.urls)
        if not no_browser:  # Some browsers return only when they are closed.
            address = f"{server.own_url}#invite"
            threading.Thread(target=_open_browser, args=[address], daemon=True).start()

    with own_table(storage, asked, port) as table:
        if renews_key and not table.was_named_by(asked):  # The key that was meant may be any.
            change_stopped_keys(storage)
        others = [it.port for it in remembered_tables(storage) if not it.is_over]
        with listen(host, port, table.port, taken=others) as listener:
            try:
                open_table(companion, table, asked)
                _settle(context, table, listener.getsockname()[1], port is not None, renews_key)
                if problem := companion.undecided:
                    context.note(Joined((problem.title, *problem.problems)))
                elif deal and companion.game and not companion.hosted:
                    context.note(say("not-dealt"))
                server = TableServer(companion, table, host, listener, context.lang)
                _stop_on_signals()
                gc.set_threshold(700)  # Python's own, which the start raised: a server runs long.
                server.run_until_stopped(announce)
            except KeyboardInterrupt:
                pass  # The usual way to stop.
            finally:
                _say_last_words(context, close_table(companion, table))


def _settle(
    context: Context, table: RememberedTable, port: int, is_asked: bool, renews_key: bool
) -> None:
    """Store the table's address, and say if its phones will not find it."""
    former, table.port = table.port, port
    if renews_key:
        table.change_key()
    if former not in (None, port) and not is_asked:
        context.note(say("port-changed", former=str(former), port=str(port)))
    if not table.save():
        context.note(say("not-remembered"))
        if former != port:  # With no lock to be had either, the key may be a running table's.
            table.key = new_key()


def _stop_on_signals() -> None:
    """uvicorn stops, then passes the signal on. The game must still be closed after that."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    # The window was closed. Under `nohup`, the table is meant to go on.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, _hang_up)


def _hang_up(number: int, _frame: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # The shell sends it again, as the game is being saved.
    signal.raise_signal(signal.SIGINT)


def _say_last_words(context: Context, messages: list[Text]) -> None:
    try:
        for message in messages:
            (streams.warn if context.reports_aside else streams.show)(context.words(message))
    except OSError:  # The window has gone.
        streams.discard(sys.stdout)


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
