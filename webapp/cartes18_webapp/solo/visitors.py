"""The phones that play alone, each with its own companion, whose bots think between requests."""

import asyncio
from contextlib import suppress

from cartes18.companion.solo.actions import OpenGame, OpenLesson, PutAway
from cartes18.companion.solo.client import SoloClient
from cartes18.companion.solo.companion import SoloCompanion, Timing
from cartes18.deck.model import Deck
from cartes18.rules.house import HouseRules
from cartes18.text.language import LANGUAGES, Lang
from cartes18_webapp.art import DeckArt
from cartes18_webapp.state import AppState

# A place is what a phone has open, as its address names it: one of these, or a lesson's id.
HOME, GAME = "", "game"

MOST_VISITORS = 24
_MOST_DRAWINGS = 8


class Visitor:
    def __init__(self, companion: SoloCompanion) -> None:
        self.companion = companion
        self.clients = {lang: SoloClient(companion, lang) for lang in LANGUAGES}
        self._work: asyncio.Task[None] | None = None

    def place(self, lang: Lang) -> str:
        game = self.clients[lang].view().game
        if game is None:
            return HOME
        return game.lesson.id if game.lesson else GAME

    def go_to(self, place: str, lang: Lang) -> None:
        """What is open already stays as it is. A place that is not there leads home."""
        if place == self.place(lang):
            return
        client, revision = self.clients[lang], self.companion.revision
        action = OpenGame(revision) if place == GAME else OpenLesson(revision, place, resume=True)
        if client.send(action) and self.place(lang) != HOME:
            client.send(PutAway(revision))

    def set_to_work(self) -> None:
        if self.companion.work and (self._work is None or self._work.done()):
            self._work = asyncio.create_task(self.companion.advance())

    async def wait_for_change(self, revision: int, seconds: float) -> None:
        if revision != self.companion.revision or not self.companion.work:
            return
        changed = asyncio.Event()
        unsubscribe = self.companion.subscribe(changed.set)
        self.set_to_work()
        try:
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), seconds)
        finally:
            unsubscribe()

    def close(self) -> None:
        if self._work:
            self._work.cancel()
        self.companion.close()


class Visitors:
    """Only the latest stay in memory. The others come back from their files."""

    def __init__(self, table: AppState, timing: Timing | None) -> None:
        self._table = table
        self._timing = timing
        self._by_phone: dict[str, Visitor] = {}
        self._drawings: list[DeckArt] = []

    def get(self, phone: str, place: str, lang: Lang) -> Visitor:
        """A phone that is not in memory, as after a restart, goes back to the `place` it shows."""
        visitor = self._by_phone.pop(phone, None)
        if visitor is None:
            storage, asked = self._table.companion.storage, self._table.companion.new_game
            companion = SoloCompanion(storage, phone, asked.deck, asked.rules, timing=self._timing)
            visitor = Visitor(companion)
            visitor.go_to(place, lang)
        self._by_phone[phone] = visitor
        if len(self._by_phone) > MOST_VISITORS:
            self._by_phone.pop(next(iter(self._by_phone))).close()
        return visitor

    def art(self, deck: Deck, rules: HouseRules, lang: Lang) -> DeckArt:
        """Drawn once for all the phones that use these cards, the table's included."""
        wanted = DeckArt(deck, lang, rules)
        for art in (self._table.art(lang), *self._drawings):
            if (art.version, art.rules) == (wanted.version, rules):
                return art
        self._drawings = [wanted, *self._drawings][:_MOST_DRAWINGS]
        return wanted
