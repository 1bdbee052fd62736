"""The set-up of a game against bots: how many, how strong, with which deck and house rules."""

from dataclasses import replace
from itertools import cycle, islice

from rich.text import Text as Line
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Input

from cartes18.companion.dealt.actions import Deal
from cartes18.companion.dealt.dealing import as_deal
from cartes18.companion.solo.client import SoloClient
from cartes18.companion.solo.dealing import BOT_COUNTS
from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.banner import draw_town
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.form import FormScreen, HouseRuleSettings, deck_in_file, setting_of
from cartes18_tracker.widgets.field import Field
from cartes18_tracker.widgets.panel import Panel
from cartes18_tracker.widgets.setting import Setting

say = Catalogue(__file__, "setup")


class SoloSetupScreen(FormScreen[bool]):
    """The form that deals a game against bots. Dismissed with True once the cards are dealt."""

    AUTO_FOCUS = "Button"

    def __init__(self, client: SoloClient) -> None:
        super().__init__(client.lang, client.deck, say("deal"))
        self._client, view = client, client.setup()
        self._deal = deal = as_deal(view.start)
        counts = {str(n): self.painter.plain(say("bots", count=n)) for n in BOT_COUNTS}
        self._player = Field(deal.players[0])
        self._count = Setting(counts, str(len(deal.bots)))
        # Levels that were mixed on the command line stay on offer, as one more choice.
        labels = {each.id: each.label for each in view.levels}
        last = deal.bots if len(set(deal.bots)) > 1 else deal.bots[:1]
        labels[",".join(last)] = ", ".join(labels[level] for level in last)
        self._level = Setting(labels, ",".join(last))
        self._deck = setting_of(view.decks, deal.deck)
        self._deck_file = Field(placeholder=self.painter.plain(say("deck-hint")))
        self._rules = HouseRuleSettings(client.new_game, view)
        self.labels = {
            self._player: say("name"),
            self._count: say("against"),
            self._level: say("level"),
            self._deck: say("cards"),
            self._deck_file: "",
            **self._rules.labels,
        }

    def body(self) -> ComposeResult:
        with Vertical(id="sheet"):
            yield Panel(lambda width, _: draw_town(self.painter.deck, width))
            yield self.rows(list(self.labels), "settings")
            yield Horizontal(*self.buttons, id="buttons")
            yield Panel(self._remarks, id="remarks")

    def titles(self) -> list[Words]:
        return [say("title")]

    @on(Input.Changed)
    @on(Setting.Changed)
    def _follow_deck(self, event: Input.Changed | Setting.Changed) -> None:
        if event.control in (self._deck, self._deck_file):
            self._rules.follow(self._deck.value, self._deck_file.value)

    def action_submit(self) -> None:
        try:
            self.refusal = self._client.send(self._filled_in())
        except InputError as error:
            self.refusal = self._client.refusal(error)
        if not self.refusal:
            self.dismiss(True)

    def _filled_in(self) -> Deal:
        deck = deck_in_file(self._client.new_game, self._deck_file.value)
        return replace(
            self._deal,
            players=(self._player.value,),
            bots=tuple(islice(cycle(self._level.value.split(",")), int(self._count.value))),
            rules=self._rules.chosen,
            deck=deck or self._deck.value,
        )

    def _remarks(self, width: int, _height: int) -> list[Line]:
        replaced = say("replaces") if self._client.saved().unfinished else ""
        warning = self.painter.paragraph(replaced, width, palette.TURN, "!")
        return [Line(), *(self.painter.refusal(self.refusal, width) or warning)]
