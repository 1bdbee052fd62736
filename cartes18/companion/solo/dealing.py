"""Setting up a game against bots: how many, how strong, and with which deck and house rules."""

import random
from collections.abc import Mapping
from dataclasses import replace

from cartes18.companion.actions import Start
from cartes18.companion.new_game import STANDARD_DECK, NewGame
from cartes18.companion.solo.actions import Deal
from cartes18.companion.solo.games import SEAT
from cartes18.companion.solo.views import SoloSetupView
from cartes18.companion.views import Choice
from cartes18.dealt.bots.levels import BOTS, LEVELS
from cartes18.dealt.game import DealtGame
from cartes18.dealt.wording import bot_name
from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.errors import InputError
from cartes18.rules.house import HouseRules
from cartes18.rules.players import find_seat
from cartes18.storage.settings import Settings
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "dealing")

BOT_COUNTS = [players - 1 for players in PLAYER_COUNTS]
# The lessons' players. The last stands in for a bot whose name the person has.
_USUAL_NAME, *_BOT_NAMES = "Ana", "Bob", "Chloé", "Dan", "Eve", "Farid", "Gaby"
FIRST_OPPONENTS = (LEVELS[0],) * 3
_SEEDS = 2**53  # JavaScript holds any of these exactly.


class Dealing:
    """`deck` (from `deck_file`) and `rules` were asked for at the start, and win over habits."""

    def __init__(self, deck: Deck | None, deck_file: str | None, rules: Mapping[str, str]) -> None:
        # Settings of its own, which are never saved: the real table's are left alone.
        self.new_game = NewGame(Settings(), deck, deck_file, rules)

    def form(self, revision: int, last: DealtGame | None, lang: Lang) -> SoloSetupView:
        """Filled in from the last game."""
        new_game = self.new_game
        table_form = new_game.form(revision, last.timeline.now.table if last else None, lang)
        deck = new_game.add_deck(new_game.deck) if new_game.deck else table_form.start.deck
        bots = tuple(filter(None, last.bots)) if last else FIRST_OPPONENTS
        deal = Deal(revision, bots, _name(last), table_form.start.rules | new_game.rules, deck)
        levels = [
            Choice(level, bot_name(level).render(lang)) for level in dict.fromkeys((*LEVELS, *bots))
        ]
        # The choices' warnings are about printing cards.
        house_rules = [
            replace(rule, choices=[Choice(each.id, each.label) for each in rule.choices])
            for rule in table_form.house_rules
        ]
        return SoloSetupView(deal, BOT_COUNTS, levels, table_form.decks, house_rules)

    def deal(self, deal: Deal) -> DealtGame:
        if len(deal.bots) not in BOT_COUNTS:
            raise InputError(say("bot-count", low=BOT_COUNTS[0], high=BOT_COUNTS[-1]))
        for level in deal.bots:
            if level not in BOTS:
                raise InputError(say("no-level", level=level, levels=LEVELS))
        name = deal.name.strip() or _USUAL_NAME
        players = (name, *bot_names(deal))
        seed = random.SystemRandom().randrange(_SEEDS) if deal.seed is None else deal.seed
        first = int(random.Random(f"first {seed}").random() * len(players))
        setup = self.new_game.setup(Start(deal.revision, players, first, deal.rules, deal.deck))
        return DealtGame(setup, [None, *deal.bots], seed)

    def is_dealt_as(self, game: DealtGame, deal: Deal) -> bool:
        """Whether a game has the bots, the cards and the rules of a deal, and any seed of it."""
        one, other = (
            (each.bots, each.setup.rules, each.setup.deck.as_saved())
            for each in (game, self.deal(deal))
        )
        return one == other and deal.seed in (None, game.seed)


def bot_names(deal: Deal) -> list[str]:
    """From the person's left."""
    return [each for each in _BOT_NAMES if find_seat(deal.name.strip(), [each]) is None][
        : len(deal.bots)
    ]


def first_game(revision: int, last: DealtGame | None) -> Deal:
    """The game that follows the lessons, with their deck and rules."""
    return Deal(revision, FIRST_OPPONENTS, _name(last), dict(vars(HouseRules())), STANDARD_DECK)


def _name(last: DealtGame | None) -> str:
    return last.setup.players[SEAT] if last else _USUAL_NAME
