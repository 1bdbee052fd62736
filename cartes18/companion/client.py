"""What a screen calls to read the table's game in one language, and to change it."""

from dataclasses import replace

from cartes18.companion import views
from cartes18.companion.actions import Action, Enter, Leave, Mend
from cartes18.companion.base_client import BaseClient
from cartes18.companion.companion import Companion
from cartes18.companion.dealt.dealing import table_form
from cartes18.companion.game_view import game_view
from cartes18.companion.lines import as_digits, read_entry
from cartes18.companion.repairs import accidents
from cartes18.companion.repairs.correction import Change, changed
from cartes18.companion.repairs.mending import Mending
from cartes18.companion.saved_games import SavedGames
from cartes18.companion.statistics import statistics_view
from cartes18.companion.table_view import board, history_view
from cartes18.errors import Cartes18Error, IllegalMoveError, InputError
from cartes18.game.moment import Moment, Played
from cartes18.game.notation import Notation
from cartes18.game.timeline import Timeline
from cartes18.record.writing import entry_text
from cartes18.rules.moves import Move
from cartes18.rules.position import Position, set_table
from cartes18.storage.statistics import count_games
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "client")


class Client(BaseClient):
    """Only `send` changes anything. A draft stays with its screen, which passes it in each time.

    >>> refusal = client.send(Enter(client.view().revision, "draw"))
    """

    companion: Companion

    def __init__(self, companion: Companion, lang: Lang, device: str = "") -> None:
        super().__init__(companion, companion.new_game, lang, device)
        self.saved = SavedGames(companion, lang)

    def setup(self) -> views.SetupView:
        last = self.companion.evening.last_table()
        form = self.new_game.form(self.companion.revision, last, self.lang)
        return table_form(form, self.companion.hosted, self.lang)

    def statistics(self) -> views.StatisticsView:
        library = self.companion.library
        return statistics_view(count_games(library, library.listing()), self.deck, self.lang)

    def completions(self, text: str) -> list[views.Offer]:
        """The moves that a half-typed line could become, best first."""
        from cartes18.game.completion import completions

        found = completions(self._timeline.now, text, self.lang)
        return [views.Offer(each.line, each.label) for each in found]

    def card_number(self, words: str) -> int | views.Refusal:
        """The one card that a number or a description fits."""
        try:
            return Notation(self._timeline.setup).card(as_digits(words.strip()) or words)
        except InputError as error:
            return self.refusal(error)

    def card_choice(self, action: Action) -> views.CardChoice:
        """Ask again, with the card picked added to the action's `cards`, until it is whole."""
        return accidents.card_choice(self._timeline.now, action, self.lang)

    def history(self, number: int, span: int) -> views.HistoryView:
        """The game after an entry, with the log of up to `span` entries on either side."""
        return history_view(self._timeline, number, span, self.lang)

    def correction(self, line: str = "", change: Change | None = None) -> views.CorrectionView:
        """The position of a line, by default the present one, after one more change."""
        now, setup, problem = self._timeline.now, self._timeline.setup, None
        position = Position.of(now.table)
        try:
            if line and not isinstance(entry := read_entry(now, line), Position):
                raise InputError(say("not-a-position"))
            position = entry if line and isinstance(entry, Position) else position
            position = changed(setup, position, change) if change else position
            set_table(setup, position)
        except IllegalMoveError as error:
            problem = self._with_remedies(error, entry_text(setup, position))
        except Cartes18Error as error:
            problem = self.refusal(error)
        table = position.table(setup)
        warning = say("drops-effects").render(self.lang) if now.table.pending else ""
        return views.CorrectionView(entry_text(setup, position), board(table), problem, warning)

    def mending(self, mend: Mend) -> views.MendView:
        """Where a mend stands. Add steps, dropping any that is refused, and send it once done."""
        mending, problem = Mending(self._timeline, replace(mend, steps=mend.steps[:-1])), None
        try:
            for step in mend.steps[-1:]:
                mending.take(step)
        except Cartes18Error as error:
            problem = self.refusal(error)
        return mending.view(problem, self.lang)

    @property
    def _timeline(self) -> Timeline:
        return self.companion.open_game.timeline

    @property
    def _now(self) -> Moment | None:
        return self._timeline.now if self.companion.game else None

    def _new_view(self) -> views.View:
        companion, settings = self.companion, self.companion.settings
        game = game_view(companion, self.device, self.lang) if companion.game else None
        undecided = self.refusal(companion.undecided) if companion.undecided else None
        aids = settings.memory_aid, settings.near_wins
        return views.View(companion.revision, game, undecided, *aids)

    def _refusal_of(self, action: Action, error: Cartes18Error) -> views.Refusal:
        """A dealt game has no accidents to mend."""
        if isinstance(error, IllegalMoveError) and not self.companion.hosted:
            return self._with_remedies(error, self._line_of(action))
        return self.refusal(error)

    def _line_of(self, action: Action) -> str:
        """What a refused action tried to enter, if it names cards."""
        if isinstance(action, Leave):
            leave = Played(action.seat, Move("leave", cards=action.cards))
            return entry_text(self._timeline.setup, leave)
        return action.line if isinstance(action, Enter) else ""

    def _with_remedies(self, error: IllegalMoveError, line: str) -> views.Refusal:
        ways = accidents.remedies(self._timeline.now, line, self.companion.revision) if line else []
        return replace(self.refusal(error), remedies=[way.render(self.lang) for way in ways])
