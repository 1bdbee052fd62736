"""Setting up one person's game against bots."""

from collections.abc import Mapping
from dataclasses import replace

from cartes18.companion.dealt.actions import Deal
from cartes18.companion.dealt.dealing import as_deal, dealt_game, level_choices, with_bots_seated
from cartes18.companion.new_game import NewGame
from cartes18.companion.views import SetupView
from cartes18.dealt.bots.levels import LEVELS
from cartes18.dealt.game import DealtGame
from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.storage.settings import Settings
from cartes18.text.language import Lang

SEAT = 0  # The person's.
BOT_COUNTS = [players - 1 for players in PLAYER_COUNTS]
FIRST_OPPONENTS = (LEVELS[0],) * 3
# The lessons' players. The last stands in for a bot whose name the person has.
_USUAL_NAME, *_BOT_NAMES = "Ana", "Bob", "Chloé", "Dan", "Eve", "Farid", "Gaby"


class Dealing:
    """Deals solo games. The `deck` and the `rules` that were asked for win over habits."""

    def __init__(self, deck: Deck | None, deck_file: str | None, rules: Mapping[str, str]) -> None:
        # Settings of its own, which are never saved: the real table's are left alone.
        self.new_game = NewGame(Settings(), deck, deck_file, rules)

    def form(self, revision: int, last: DealtGame | None, lang: Lang) -> SetupView:
        """Filled in from the last game. Its `start` is a `Deal`, with one chair."""
        new_game = self.new_game
        form = new_game.form(revision, last.timeline.now.table if last else None, lang)
        deck = new_game.add_deck(new_game.deck) if new_game.deck else form.start.deck
        deal = replace(
            as_deal(form.start),
            players=(_name(last),),
            first=None,
            rules=new_game.carried_over(form.start.rules, form.start.deck, deck) | new_game.rules,
            deck=deck,
            keep_score=False,
            bots=tuple(filter(None, last.bots)) if last else FIRST_OPPONENTS,
        )
        levels = level_choices(lang, deal.bots)
        return replace(form, start=deal, is_next_game=False, levels=levels, bot_names=_BOT_NAMES)

    def deal(self, deal: Deal) -> DealtGame:
        name = "".join(deal.players[:1]).strip() or _USUAL_NAME
        seated = with_bots_seated(replace(deal, players=(name,)), _BOT_NAMES)
        return dealt_game(seated, self.new_game.setup(seated))

    def is_dealt_as(self, game: DealtGame, deal: Deal) -> bool:
        """Whether a game has the bots, the cards and the rules of a deal, and any seed of it."""
        one, other = (
            (each.bots, each.setup.rules, each.setup.deck.as_saved())
            for each in (game, self.deal(deal))
        )
        return one == other and deal.seed in (None, game.seed)


def first_game(revision: int, last: DealtGame | None) -> Deal:
    """The game that follows the lessons, with their deck and rules."""
    return Deal(revision, (_name(last),), bots=FIRST_OPPONENTS)


def _name(last: DealtGame | None) -> str:
    return last.setup.players[SEAT] if last else _USUAL_NAME
