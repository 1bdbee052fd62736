"""Games to enter, for the tests of the session and the tracker, and for the benchmark."""

import random
from pathlib import Path

from cartes18.deck.loading import load_deck
from cartes18.game.moment import Moment, Played
from cartes18.game.timeline import Timeline
from cartes18.record.reading import parse_record, read_record
from cartes18.record.replay import replay
from cartes18.rules.house import HouseRules
from cartes18.rules.table import Setup
from cartes18.session.host import Host
from cartes18.session.keypad import Keypad
from cartes18.session.typed import read_entry

SAMPLES = Path(__file__).parents[1] / "record" / "games"
NAMES = ("Ana", "Bob", "Chloé", "Dan", "Eve", "Farid")
# Three players; Ana wins with three yellow cards, and no effect is set off.
QUICK_WIN = ("1z", "5z", "9z", "2z", "draw", "draw", "draw", "6z", "10z", "3z")


def sample_games():
    """The legal part of each sample."""
    return {p.stem: replay(read_record(p)).timeline for p in sorted(SAMPLES.glob("*.yaml"))}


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


def _matching(moment, move):
    """How many cards the player's district would have, if they are all of one colour."""
    table = moment.table
    if move.verb != "play":
        return 0
    cards = [move.card, *(laid.card for laid in table.districts[table.turn])]
    colours = {table.setup.deck.by_number[card].colour for card in cards} - {"wild"}
    return len(cards) if len(colours) <= 1 else -1


def keys_of(game):
    """For each move, the keys that enter it."""
    return [Keypad(moment).keys_for(played.move) for moment, played in moves_of(game)]


def moves_of(game):
    """Each move, with the moment before it."""
    steps = zip(game.moments, game.entries, strict=False)
    return [(moment, entry) for moment, entry in steps if isinstance(entry, Played)]


def moment_after(*lines, players=3, **rules):
    moment = Moment.start(Setup(NAMES[:players], load_deck(), HouseRules(**rules)))
    for line in lines:
        moment = moment.after(read_entry(moment, line))
    return moment


def hosting(file="game.yaml", players=NAMES[:3], deck=None, **rules):
    """A host with this file open, as `track FILE --players` has it."""
    host = Host(deck, rules)
    if host.open(Path(file)) is None:
        host.begin_with(players)
    return host


def play(session, *lines):
    for line in lines:
        session.enter(read_entry(session.now, line))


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
