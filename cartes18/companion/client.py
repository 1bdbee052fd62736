"""What a screen calls to read the table's game in one language, and to change it."""

from contextlib import suppress

from cartes18.companion import views
from cartes18.companion.actions import Action, Enter, Mend, Reseat
from cartes18.companion.base_client import BaseClient
from cartes18.companion.companion import Companion
from cartes18.companion.dealt.dealing import table_form
from cartes18.companion.game_view import game_view
from cartes18.companion.lines import read_card, split_player
from cartes18.companion.repairs.correction import Change, correction_view
from cartes18.companion.repairs.mending import Mending
from cartes18.companion.repairs.remedies import mend_view
from cartes18.companion.saved_games import SavedGames
from cartes18.companion.statistics import statistics_view
from cartes18.companion.table_view import history_view, named_table_view, rendered
from cartes18.dealt.thinking import Steps, Thinking
from cartes18.deck.model import PLAYER_COUNTS
from cartes18.errors import Cartes18Error, IllegalMoveError, InputError
from cartes18.game.completion import completions
from cartes18.game.moment import Moment
from cartes18.game.timeline import Timeline
from cartes18.game.unseen import until_turn_of
from cartes18.storage.statistics import count_games
from cartes18.text.language import Lang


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
        return Thinking(self.counting()).result()

    def counting(self) -> Steps[views.StatisticsView]:
        """The statistics in slices, between which a server lets moves through."""
        library = self.companion.library
        yield from library.read(listing := library.listing())
        return statistics_view(count_games(library, listing), self.deck, self.lang)

    def seats(self) -> Reseat:
        """The action that would leave the names and the seats as they are."""
        setup = self._timeline.setup
        chairs = setup.players + ("",) * (PLAYER_COUNTS[-1] - len(setup.players))
        return Reseat(self.companion.revision, chairs, setup.first)

    def table_of(self, seat: int, mend: Mend | None = None) -> views.TableView:
        """The table as a player finds it, if those before only drew; `mend` is one on its way."""
        return named_table_view(self._reached_by(mend), seat, self.lang)

    def line_of(self, seat: int | None, line: str) -> str:
        """The line with the player of a seat before it, unless it names one already."""
        players = self._timeline.setup.players
        if seat is None or seat >= len(players) or "{" in line or split_player(line, players):
            return line
        return f"{players[seat]}: {line}"

    def seat_of(self, words: str) -> int | None:
        """The seat that these words name, if they say nothing more."""
        named = split_player(words, self._timeline.setup.players)
        return named[0] if named and not named[1] else None

    def completions(self, text: str, mend: Mend | None = None) -> list[views.Offer]:
        """The moves that a half-typed line could become, best first."""
        moment, players = self._reached_by(mend), self._timeline.setup.players
        seat, words = split_player(text, players) or (None, text)
        with suppress(IllegalMoveError):
            moment = moment if seat is None else until_turn_of(moment, seat)[-1]
        found = completions(moment, words, self.lang, seat)
        name = "" if seat is None else f"{players[seat]}: "
        return [views.Offer(name + each.line, name + each.label) for each in found]

    def card_number(self, words: str) -> int | views.Refusal:
        """The one card that a number or a description fits."""
        try:
            return read_card(self._timeline.setup, words)
        except InputError as error:
            return self.refusal(error)

    def history(self, number: int, span: int) -> views.HistoryView:
        """The game after an entry, with the log of up to `span` entries on either side."""
        return history_view(self._timeline, number, span, self.lang)

    def correction(self, line: str = "", change: Change | None = None) -> views.CorrectionView:
        """The position of a line, by default the present one, after one more change."""
        return correction_view(self._timeline.now, line, change, self.lang)

    def mending(self, mend: Mend) -> views.MendView | views.Refusal:
        """Where a mend stands, or why its last step is refused. Send it once it is done."""
        try:
            return mend_view(self._timeline, mend, self.lang)
        except Cartes18Error as error:
            return self.refusal(error)

    def _reached_by(self, mend: Mend | None) -> Moment:
        return (Mending(self._timeline, mend).timeline if mend else self._timeline).now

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
        notices = [] if game else rendered(companion.notices, self.lang)
        return views.View(companion.revision, game, undecided, *aids, notices=notices)

    def _refusal_of(self, action: Action, error: Cartes18Error) -> views.Refusal:
        """An entry comes back with its remedies. A dealt game has no accidents to mend."""
        is_mendable = isinstance(error, IllegalMoveError) and not self.companion.hosted
        if is_mendable and isinstance(action, Enter):
            view = self.mending(Mend(action.revision).then(action.line))
            if isinstance(view, views.Refusal):
                return view
        return self.refusal(error)
