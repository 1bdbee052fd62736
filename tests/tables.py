"""Games and decks for tests to start from."""

from pathlib import Path

from cartes18 import Game, HouseRules

ROOT = Path(__file__).parents[1]
SAMPLE_GAMES = ROOT / "tests/record/games"
NAMES = ("Ana", "Bob", "Chloé", "Dan", "Eve", "Farid")


def game_at(districts=None, *, players=4, hands=None, discard=(), pile=None, **rules):
    """Ana's turn. Hands hold one card unless given; `pile` shrinks the draw pile by discarding."""
    game = Game(NAMES[:players], rules=HouseRules(**rules))
    sizes = dict.fromkeys(game.players, 1) | (hands or {})
    game.set_position(turn="Ana", districts=districts, hands=sizes, discard=discard)
    if pile is not None:
        laid = {laid.card for district in game.state.districts.values() for laid in district}
        spare = [card for card in range(1, 19) if card not in {*laid, *discard}]
        discard = [*discard, *spare[: game.state.pile - pile]]
        game.set_position(turn="Ana", districts=districts, hands=sizes, discard=discard)
    return game


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def legal(game):
    return {str(move) for move in game.legal_moves()}


def pending(game):
    return [str(effect) for effect in game.state.pending]


def write(text, name="file.yaml", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name


def card_lines(count, first=1):
    """A deck file's `cards`, in red Thieves."""
    numbers = range(first, first + count)
    lines = (f"  - {{number: {n}, colour: red, role: thief, zone: left}}\n" for n in numbers)
    return "cards:\n" + "".join(lines)
