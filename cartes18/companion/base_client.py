"""What any screen can ask about the rules, at a real table or against bots."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from cartes18.companion import views
from cartes18.companion.lines import read_entry
from cartes18.companion.new_game import NewGame
from cartes18.companion.questions import answer_view, board_view, outcome
from cartes18.companion.referee_views import AnswerView, BoardView
from cartes18.companion.refusals import refusal, rule_view, rulebook
from cartes18.companion.ruling_views import RulingView, ruling_view
from cartes18.companion.table_view import table_view
from cartes18.deck.loading import load_deck
from cartes18.deck.model import Deck
from cartes18.errors import Cartes18Error, InputError
from cartes18.game.moment import Moment
from cartes18.game.preview import try_entry
from cartes18.referee.board import Board
from cartes18.rulebook.article import Article
from cartes18.rulebook.book import Rulebook
from cartes18.rulebook.ruling import Ruling
from cartes18.rules.house import HouseRules, with_settings
from cartes18.rules.table import Setup
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "companion")


class BaseClient(ABC):
    """Draws only on the public record. `new_game` has the deck and the rules asked for."""

    def __init__(self, new_game: NewGame, lang: Lang) -> None:
        self.lang = lang
        self._new_game = new_game

    @property
    def deck(self) -> Deck:
        """For drawing the cards, which views give by number."""
        return self._setup.deck if self._setup else self._new_game.deck or load_deck()

    def refusal(self, error: Cartes18Error) -> views.Refusal:
        return refusal(error, self._setup, self.lang)

    def trial(self, lines: Sequence[str]) -> views.TrialView:
        """Enter lines on a copy of the table, up to the first that is refused."""
        if self._now is None:
            raise InputError(say("no-game"))
        moment, preview, problem = self._now, None, None
        try:
            for line in lines:
                entry = read_entry(moment, line)
                moment, preview = moment.after(entry), try_entry(moment, entry)
        except Cartes18Error as error:
            problem = self.refusal(error)
        return views.TrialView(table_view(moment, self.lang), outcome(preview, self.lang), problem)

    def ask(self, words: str, refused_by: str | None = None) -> AnswerView:
        """With no words, the rules that bear on this moment, after the one that last refused."""
        return answer_view(self._rulebook(), self._now, words, refused_by or "", self.lang)

    def board(self, code: str = "") -> BoardView:
        """A case set by taps. Each edit of the view's `board` has the code to ask for next."""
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

    @property
    @abstractmethod
    def _now(self) -> Moment | None:
        """The open game as it stands."""

    @property
    def _setup(self) -> Setup | None:
        return self._now.table.setup if self._now else None

    def _rulebook(self) -> Rulebook:
        """Before any game, that of the deck and the house rules asked for."""
        asked = with_settings(HouseRules(), self._new_game.rules)
        return rulebook(self._setup or Setup((), self.deck, asked))
