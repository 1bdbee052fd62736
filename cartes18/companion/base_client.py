"""What any screen can ask, at a table or playing alone."""

from abc import ABC, abstractmethod
from dataclasses import replace

from cartes18.companion import views
from cartes18.companion.actions import Action
from cartes18.companion.dealt.game_view import dealt_log
from cartes18.companion.dealt.master import GameMaster
from cartes18.companion.dealt.review_view import ReviewView, review_view
from cartes18.companion.lines import read_entry
from cartes18.companion.new_game import NewGame
from cartes18.companion.referee_views import AnswerView, CaseView
from cartes18.companion.refusals import refusal, rule_view, rulebook
from cartes18.companion.ruling_views import RulingView, ruling_view
from cartes18.deck.loading import load_deck
from cartes18.deck.model import Deck
from cartes18.errors import Cartes18Error, InputError
from cartes18.game.moment import Moment
from cartes18.referee.board import Board
from cartes18.rulebook.article import Article
from cartes18.rulebook.book import Rulebook
from cartes18.rulebook.ruling import Ruling
from cartes18.rules.house import HouseRules, house_rules
from cartes18.rules.table import Setup
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "companion")


class BaseClient(ABC):
    """What a screen calls, in one language. `new_game` has the deck and the rules asked for.

    `device` is the screen's secret, which says which seats of a dealt game are its own.
    """

    def __init__(self, companion: GameMaster, new_game: NewGame, lang: Lang, device: str) -> None:
        self.companion = companion
        self.new_game = new_game
        self.lang = lang
        self.device = device
        self._view: views.View | None = None

    def send(self, action: Action) -> views.Refusal | None:
        try:
            self.companion.act(action, self.device)
        except Cartes18Error as error:
            return self._refusal_of(action, error)
        return None

    def view(self) -> views.View:
        if self._view is None or self._view.revision != self.companion.revision:
            self._view = self._new_view()
        return self._view

    @abstractmethod
    def setup(self) -> views.SetupView:
        """The form for the next game."""

    def dealt_log(self) -> list[views.LogEntry]:
        """Every move of a dealt game, as this device saw it."""
        game = self.companion.hosted
        return dealt_log(game, self.device, self.lang) if game else []

    def review(self) -> ReviewView | None:
        return review_view(self.companion, self.device, self.lang)

    @property
    def rules(self) -> HouseRules:
        """Those of the open game, or of the one to come."""
        return self._setup.rules if self._setup else self._rulebook().rules

    @property
    def deck(self) -> Deck:
        """For drawing the cards, which views give by number."""
        return self._setup.deck if self._setup else self.new_game.deck or load_deck()

    def refusal(self, error: Cartes18Error) -> views.Refusal:
        return refusal(error, self._setup, self.lang)

    def why_refused(self, line: str) -> views.Refusal | None:
        """Try a line on the table, and change nothing."""
        if self._now is None:
            raise InputError(say("no-game"))
        try:
            self._now.after(read_entry(self._now, line))
        except Cartes18Error as error:
            return self.refusal(error)
        return None

    def ask(self, words: str, refused_by: str | None = None) -> AnswerView:
        """With no words, the rules that bear on this moment, after the one that last refused."""
        # With the referee loaded at the start, the tracker's first screen misses its budget.
        from cartes18.companion.questions import answer_view

        return answer_view(self._rulebook(), self._now, words, refused_by or "", self.lang)

    def board(self, code: str = "") -> CaseView:
        """A case set by taps. Each edit of the view's `board` has the code to ask for next."""
        from cartes18.companion.questions import board_view

        return board_view(self._rulebook(), code, self.lang)

    def table_board(self) -> str:
        """The code of a board copied from the table; of an empty one, with no game."""
        return (Board.of(self._now) if self._now else Board()).code

    def rulebook(self) -> list[views.TopicView]:
        """Every article, and every ruling once."""
        book = self._rulebook()
        return [
            views.TopicView(
                topic.id,
                topic.title.render(self.lang),
                [self._with_rulings(each, book.filed_under(each.id)) for each in topic.articles],
            )
            for topic in book.topics
        ]

    def rules_of_card(self, number: int) -> list[views.RuleView]:
        """The articles of a card's role, zone and colour, with their rulings."""
        book = self._rulebook()
        articles = book.about_card(self.deck.by_number[number])
        return [self._with_rulings(each, book.rulings_under(each.id)) for each in articles]

    def most_useful_rulings(self) -> list[RulingView]:
        return [ruling_view(ruling, self.lang) for ruling in self._rulebook().most_useful]

    def _with_rulings(self, article: Article, rulings: list[Ruling]) -> views.RuleView:
        shown = [ruling_view(ruling, self.lang) for ruling in rulings]
        return replace(rule_view(article, self.lang), rulings=shown)

    @abstractmethod
    def _new_view(self) -> views.View: ...

    def _refusal_of(self, action: Action, error: Cartes18Error) -> views.Refusal:
        return self.refusal(error)

    @property
    @abstractmethod
    def _now(self) -> Moment | None:
        """The open game as it stands."""

    @property
    def _setup(self) -> Setup | None:
        return self._now.table.setup if self._now else None

    def _rulebook(self) -> Rulebook:
        """Before any game, that of the deck and the house rules asked for."""
        asked = house_rules(self.deck, self.new_game.rules)
        return rulebook(self._setup or Setup((), self.deck, asked))
