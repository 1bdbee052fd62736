"""What a game costs whoever follows it on a phone: entries and taps, with the draws left out."""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.measure import Figure
from cartes18.record.writing import record_text
from tests.companion.games import entries_needed, true_game
from tests.webapp.phones import Phone, launch
from tests.webapp.serving import serving

GAMES = 24


def figures(folder: Path) -> Iterator[Figure]:
    os.environ.update(XDG_DATA_HOME=str(folder), XDG_CONFIG_HOME=str(folder))
    counts = Counter[str]()
    with sync_playwright() as playwright, closing(launch(playwright)) as browser:
        for seed in range(GAMES):
            game = true_game(seed, players=3 + seed % 4)
            with serving() as server:
                phone = Phone(browser, server.urls[0], draws_cards=False)
                phone.load(record_text(game.setup, []))
                phone.taps = 0
                for moment, entry, is_named in entries_needed(game):
                    phone.enter(moment, entry, is_named)
                    phone.expect_move(moment.number + 1)
                    counts.update(entries=1, entered_draws=entry.move.verb == "draw")
                phone.context.close()
            draws = sum(entry.move.verb == "draw" for entry in game.entries)
            counts.update(moves=game.now.number, draws=draws, taps=phone.taps)
    moves = counts["moves"] / GAMES
    yield Figure("entries for a game", counts["entries"] / GAMES, "", moves, "its moves")
    yield Figure("taps for a game", counts["taps"] / GAMES, "", 2 * moves, "two for each move")
    share = 100 * counts["entered_draws"] / counts["draws"]
    detail = f"{counts['entered_draws']} of {counts['draws']}"
    yield Figure("draws that must be entered", share, "%", 15, detail)
