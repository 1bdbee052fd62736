"""Random games, the ways in which people type them, and damage, for `fuzz_readers`."""

from collections.abc import Sequence
from random import Random

from cartes18 import load_deck
from cartes18.game.moment import Entry, Played
from cartes18.game.notation import spell
from cartes18.game.timeline import Timeline
from cartes18.rules.house import HouseRules
from cartes18.rules.moves import Laid, Move
from cartes18.rules.position import Position
from cartes18.rules.table import Setup
from cartes18.text.language import LANGUAGES

NAMES = ("Ana", "Jean-Noël", "Chloé", "Dan L’Aîné")
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")

_SCRAPS = (
    *"[]{}:,;-#&*!|>'\"%@`?\\\t\n\r =.“”«»‘’•–\xa0\u202f\u200e\ufdd0\ufeff\u0301\0",
    *("\n  ", "\n- ", "- ", ": ", " : ", " #7", "#1", "~", "<<: ", "&a ", "*a", "---\n", "1. "),
    *("0", "99", "x", " et ", "\\ud800", "[21:03] ", "text: ", "moves:\n", "count: 9", "position"),
)
_WORDS = """
draw pose discard skip le la in as en role zone left gauche thief voleur conjurer seer collector
forget leave rouge wild joker bleu deux douze Bob Ana Chloé 7 19 0 #3 n°4 . ² ? , et and or si je
j'ai gagne win can I my mon quartier main hand players joueurs à 5 pas not who qui défausse
"""
_FRENCH = """
déjà posée été à où ça cœur Chloé CHLOÉ Éloignés rôle maître Noël l’été d’Éric bientôt… n°7 5€
«\xa0volé\xa0» “défaussé” José Iñaki Søren Müller carte Prenez une the card vis-à-vis –
"""
_MOVE_MARKS = (
    *("- ", "-", "• ", "– ", "—", "* ", "", "{}. ", "{}) ", "{} - ", "- {}. "),
    *("[24/12/2026 21:03] ", "[9:03 PM, 12/24/26] ", "24/12/2026, 21:03 - ", "21h03 "),
)


def damaged(random: Random, text: str, times: int = 4) -> str:
    for _ in range(random.randint(1, times)):
        start = random.randint(0, len(text))
        text = text[:start] + random.choice(_SCRAPS) + text[start + random.choice([0, 0, 1, 9]) :]
    return text


def random_words(random: Random, most: int) -> str:
    words = " ".join(random.choices(_WORDS.split(), k=random.randint(1, most)))
    return damaged(random, words, 2) if random.random() < 0.3 else words


def french_text(random: Random) -> str:
    words = random.choices(_FRENCH.replace("\n", " ").strip().split(" "), k=random.randint(0, 9))
    return f"text: {' '.join(words)} posée\n"


def odd_name(random: Random) -> str:
    pieces = [*_SCRAPS, *_WORDS.split(), *" " * 20, "No", "null", "007", "Ana", "😀", "蛾"]
    return "".join(random.choices(pieces, k=random.randint(1, 5)))


def random_game(
    random: Random, players: Sequence[str], length: int, aimed: bool = False
) -> tuple[Setup, list[Entry]]:
    """Legal entries, with a position among them. If `aimed`, one names a player as its target."""
    timeline = Timeline(setup := Setup(tuple(players), load_deck(), HouseRules()))
    districts = [(Laid(2, "role"),), (Laid(3, "role"), Laid(11, "zone"))] + [()] * len(players)
    position = Position(0, tuple(districts[: len(players)]), (2,) * len(players), (5, 14))
    position_at = 0 if aimed else random.randrange(length)
    for step in range(length):
        if step == position_at:
            timeline.push(position)
            if aimed:
                timeline.push(Played(0, Move("play", 7, "zone")))
        elif legal := timeline.now.legal_moves():
            timeline.push(Played(timeline.now.table.turn, random.choice(legal)))
    return setup, list(timeline.entries)


def respelt(random: Random, setup: Setup, entries: Sequence[Entry]) -> str:
    """The game as someone might type it, in characters that every usual encoding has."""
    pick = random.choice
    colon, margin, mark = pick([": ", " : ", "\xa0: ", ":"]), pick(["", "  ", "\t"]), None
    lines = [pick(["", "Partie du jeudi", "== Revanche, 21:30 ==", "# un commentaire"])]
    lines += [f"{pick(['players', 'Joueurs'])}{colon}{_names(random, setup.players)}"]
    lines += [pick(["moves:", "Coups :"])]
    for number, entry in enumerate(entries, 1):
        mark = pick(_MOVE_MARKS) if mark is None or random.random() < 0.2 else mark
        start, sign = margin + mark.format(number), pick(["", "", "#"])
        if isinstance(entry, Played):
            move = pick([str(entry.move), spell(setup, entry.move).render(pick(LANGUAGES))])
            move = move.replace(f" {entry.move.card}", f" {sign}{entry.move.card}")
            comment = pick(["", "", " # oh : 7", " #1 !" * ("seer" not in str(entry.move))])
            lines.append(f"{start}{setup.players[entry.seat]}{colon}{move}{comment}")
        else:
            lines.append(f"{start}position{colon.rstrip()}")
            lines += (f"{margin}    {line}" for line in _position(setup, entry, colon, sign))
        lines += [""] * (random.random() < 0.1)
    return pick([str, str, str.upper, str.lower])(pick(["\n", "\r\n", "\r"]).join(lines))


def _names(random: Random, players: Sequence[str]) -> str:
    form = random.choice(["{}", "{}", "“{}”", "«\xa0{}\xa0»", "– {}"])
    *others, last = names = [form.format(name) for name in players]
    line = ", ".join(others) + random.choice([", ", " et ", " and ", ", and ", " & "]) + last
    mark = random.choice(["\n- ", "\n  • ", "\n  ", "\n  - - ", "\n* "])
    return random.choice([line, f"[{line}]", mark + mark.join(names)])


def _position(setup: Setup, position: Position, colon: str, sign: str) -> list[str]:
    hands = zip(setup.players, position.hands, strict=True)
    lines = [
        f"turn{colon}{setup.players[position.turn]}",
        f"hands{colon}{{{', '.join(f'{name}{colon}{size}' for name, size in hands)}}}",
        f"discard: {', '.join(f'{sign}{card}' for card in position.discard)}",
        "districts:",
    ]
    for name, district in zip(setup.players, position.districts, strict=True):
        lines.append(f"  {name}{colon}[{', '.join(f'{sign}{laid}' for laid in district)}]")
    return lines
