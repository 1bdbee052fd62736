"""Games to enter, for the tests of the companion and its screens, and for the benchmarks."""

import random
from pathlib import Path

from cartes18.companion.actions import Enter
from cartes18.companion.client import Client
from cartes18.companion.companion import Companion
from cartes18.companion.lines import read_entry
from cartes18.dealt.game import DealtGame
from cartes18.deck.loading import load_deck
from cartes18.game.moment import Moment, Played
from cartes18.game.timeline import Timeline
from cartes18.record.reading import parse_record, read_record
from cartes18.record.replay import replay
from cartes18.rules.house import HouseRules
from cartes18.rules.table import Setup
from cartes18.storage.disk import DiskStorage
from tests.tables import NAMES, SAMPLE_GAMES

# Three players; Ana wins with three yellow cards, and no effect is set off.
QUICK_WIN = ("1z", "5z", "9z", "2z", "draw", "draw", "draw", "6z", "10z", "3z")


def sample_games():
    """The legal part of each sample."""
    return {p.stem: replay(read_record(p)).timeline for p in sorted(SAMPLE_GAMES.glob("*.yaml"))}


def random_game(seed, players=3, length=None, **rules):
    """Random moves: `length` of them without a winner, or else leaning towards a quick win."""
    chance = random.Random(seed)
    game = Timeline(Setup(NAMES[:players], load_deck(), HouseRules(**rules)))
    while game.now.table.winner is None and game.now.number != length:
        moves = game.now.legal_moves()
        chance.shuffle(moves)
        if length:
            moves = [move for move in moves if _matching(game.now, move) != 3] or moves
        else:
            moves.sort(key=lambda move: -_matching(game.now, move))
        game.push(Played(game.now.table.turn, moves[0]))
    return game


def true_game(seed, players, level="sensible", **rules):
    """The public record of a game between bots, whose cards were really dealt."""
    setup = Setup(NAMES[:players], load_deck(), HouseRules(**rules), seed % players)
    game = DealtGame(setup, [level] * players, seed)
    while game.question and game.timeline.now.number < 150:
        game.decide(game.think().result())
    return game.timeline


def entries_needed(game, leaves_out=lambda: True):
    """The moves that a table must enter, each with whether its player has to be named.

    Draws and passes are left out, but never a whole round of them, nor the last.
    """
    needed, skipped = [], 0
    for moment, entry in moves_of(game):
        may_skip = skipped < len(moment.table.seated) - 1 and moment is not game.moments[-2]
        if entry.move.verb in ("draw", "pass") and may_skip and leaves_out():
            skipped += 1
        else:
            needed.append((moment, entry, skipped > 0))
            skipped = 0
    return needed


def _matching(moment, move):
    """How many cards the player's district would have, if they are all of one colour."""
    table = moment.table
    if move.verb != "play":
        return 0
    cards = [move.card, *(laid.card for laid in table.districts[table.turn])]
    colours = {table.setup.deck.by_number[card].colour for card in cards} - {"wild"}
    return len(cards) if len(colours) <= 1 else -1


def moves_of(game):
    """Each move, with the moment before it."""
    steps = zip(game.moments, game.entries, strict=False)
    return [(moment, entry) for moment, entry in steps if isinstance(entry, Played)]


def moment_after(*lines, players=3, **rules):
    moment = Moment.start(Setup(NAMES[:players], load_deck(), HouseRules(**rules)))
    for line in lines:
        moment = moment.after(read_entry(moment, line))
    return moment


def client_on(file="game.yaml", players=NAMES[:3], deck=None, storage=None, **rules):
    """A client of a companion with this file open, as `track FILE --players` has it."""
    companion = Companion(storage or DiskStorage(), deck, rules)
    companion.open(file and Path(file), players)
    return Client(companion, "en")


def kill():
    """As if every companion's process had died: nothing is closed, but no lock holds any more."""
    for lock in Path().rglob(".*.lock"):
        lock.unlink()


def send(client, kind, *values, **named):
    """Send an action chosen on the present view; returns its refusal, if any."""
    return client.send(kind(client.view().revision, *values, **named))


def play(client, *lines):
    for line in lines:
        assert send(client, Enter, line) is None


def saved(file="game.yaml"):
    """The game in a file, which must be legal."""
    replayed = replay(parse_record(Path(file).read_text(encoding="utf-8")))
    replayed.raise_error()
    return replayed.timeline


def moves_in(file="game.yaml"):
    game = saved(file)
    return [
        f"{game.setup.players[entry.seat]}: {entry.move}"
        if isinstance(entry, Played)
        else "position"
        for entry in game.entries
    ]
