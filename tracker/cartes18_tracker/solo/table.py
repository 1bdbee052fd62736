"""A game against bots, or a lesson: the keys, and what each does."""

from collections.abc import Iterable
from dataclasses import replace
from typing import ClassVar

from rich.text import Text as Line
from textual.binding import Binding

from cartes18.companion.actions import Action, Enter
from cartes18.companion.dealt.actions import AskHint, AskReview, Hurry, SetPace
from cartes18.companion.dealt.master import PACES, pace_choices
from cartes18.companion.solo.actions import OpenLesson
from cartes18.companion.solo.client import SoloClient
from cartes18.companion.views import Offer
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import fold
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.screens.base import BaseScreen
from cartes18_tracker.screens.rules import RulesScreen
from cartes18_tracker.solo.controls import HandScreen
from cartes18_tracker.solo.review import LogScreen, ReviewScreen

say = Catalogue(__file__, "table")


class SoloTableScreen(HandScreen):
    """The table of a game against bots, or of a lesson."""

    BINDINGS: ClassVar = [
        Binding("c", "hint", "hint"),
        Binding("u", "restart", "restart"),
        Binding("n", "next_step(1)"),
        Binding("a", "review", "review"),
        Binding("v", "pace", "pace"),
        Binding("h", "log", "log"),
        Binding("question_mark,f1", "rules", "rules"),
        Binding("escape", "back", "menu"),
        Binding("q", "leave", "quit"),
    ]

    def __init__(self, client: SoloClient) -> None:
        super().__init__(client)
        self._refused_by: str | None = None

    def enter(self, line: str) -> None:
        self._act(Enter(self.view.revision, line))

    def completions(self, text: str) -> list[Offer]:
        moves = [offer.spelling for task in self.table.tasks for offer in task.offers]
        return [Offer(move, move) for move in moves if move and fold(text) in fold(move)]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        allowed = {
            "hint": not self.dealt.is_over,
            "restart": self.dealt.lesson is not None,
            "next_step": self.dealt.is_over,
            "review": self.dealt.review == "earlier",
            "pace": not (self.dealt.lesson or self.dealt.is_over),
            "log": self.dealt.lesson is None,
        }
        return allowed[action] if action in allowed else super().check_action(action, parameters)

    def action_confirm(self) -> None:
        """Enter always takes the step that the screen puts forward."""
        if self.digits and self.is_choosing_card:
            self.enter(self.take_digits())
        elif self.digits:
            super().action_confirm()
        elif self.dealt.is_over:
            self.action_next_step(0)
        elif self.dealt.question is None:
            self._act(Hurry(self.view.revision))
        elif self.advised:
            self.enter(self.advised)
        elif self.keypad.task.obvious or self.keypad.task.effect:
            super().action_confirm()
        self.has_read_intro = self.has_read_intro or not self.dealt.is_over

    def action_pick_card(self, card: int) -> None:
        if self.is_choosing_card:
            self.action_submit(str(card))
        else:
            super().action_pick_card(card)

    def action_hint(self) -> None:
        if self.dealt.question:  # While a bot thinks, the key must not start a typed line either.
            self._act(AskHint(self.view.revision))

    def action_restart(self) -> None:
        assert self.dealt.lesson
        self.has_read_intro = False
        self._act(OpenLesson(self.view.revision, self.dealt.lesson.id))

    def action_next_step(self, index: int) -> None:
        for step in self.game.next_steps[index : index + 1]:
            assert step.action
            self._act(step.action)
            if isinstance(step.action, AskReview):
                self.action_review()

    def action_review(self) -> None:
        self.app.push_screen(ReviewScreen(self.client))

    def action_pace(self) -> None:
        paces = list(PACES)
        self._act(
            SetPace(
                self.view.revision,
                paces[(paces.index(self.client.companion.pace) + 1) % len(paces)],
            )
        )

    def action_log(self) -> None:
        self.app.push_screen(LogScreen(self.client))

    def action_rules(self) -> None:
        self.app.push_screen(RulesScreen(self.client, self._refused_by))

    def action_leave(self) -> None:
        self.app.exit()

    def titles(self) -> list[Words]:
        if lesson := self.dealt.lesson:
            return [say("lesson", number=lesson.number, count=lesson.count), lesson.title]
        return [say("move", number=self.table.number) if self.table.number else say("dealt")]

    def asides(self) -> Iterable[Words]:
        if self.dealt.lesson:
            return ()
        pace = next(
            each.label
            for each in pace_choices(self.client.lang)
            if each.id == self.client.companion.pace
        )
        levels = list(dict.fromkeys(each.level for each in self.dealt.players if each.level))
        return [say("levels-and-pace", levels=levels, pace=pace), say("pace", pace=pace)]

    def shortcuts(self, of_focus_only: bool = False) -> list[Line]:
        """One line: the keys for the cards are on the cards."""
        return super().shortcuts() if self.focused else BaseScreen.shortcuts(self)

    def label(self, description: str) -> Words | None:
        if self.focused:
            return super().label(description)
        return say(f"label-{description}") if f"label-{description}" in say else None

    def _act(self, action: Action) -> None:
        lesson = self.dealt.lesson
        self.digits, self.refusal = "", self.client.send(action)
        self._refused_by = self.refusal.rule.id if self.refusal and self.refusal.rule else None
        self.painter = replace(self.painter, deck=self.client.deck)
        if lesson and self.dealt.lesson and lesson.id != self.dealt.lesson.id:
            self.has_read_intro = False
