"""What a solo player sees under the board: their hand, and the words that there is room for."""

from rich.text import Text as Line
from textual.app import ComposeResult

from cartes18.companion.dealt_views import DealtView, HandCard, HintView
from cartes18.companion.solo.client import SoloClient
from cartes18.companion.views import GameView, TableView, Task, View
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.choices import card_picker, draw_choices, draw_number
from cartes18_tracker.drawing.lines import banner, flowed
from cartes18_tracker.drawing.painter import Words
from cartes18_tracker.drawing.seat import Scene
from cartes18_tracker.screens.moves import MoveScreen
from cartes18_tracker.solo import story
from cartes18_tracker.solo.hand import Hand
from cartes18_tracker.solo.layout import fitting_hand, padded, room_under_board
from cartes18_tracker.widgets.panel import Panel

say = Catalogue(__file__, "controls")


class HandScreen(MoveScreen[None]):
    """Draws the open game or lesson. A subclass has the keys, for which this shows buttons."""

    def __init__(self, client: SoloClient) -> None:
        super().__init__(client.lang, client.deck)
        self.client = client
        self.has_read_intro = False
        self._moves_shown = 0
        self._hint_shown: HintView | None = None

    @property
    def view(self) -> View:
        return self.client.view()

    @property
    def game(self) -> GameView:
        assert self.view.game
        return self.view.game

    @property
    def dealt(self) -> DealtView:
        assert self.game.dealt
        return self.game.dealt

    @property
    def table(self) -> TableView:
        return self.game.table

    @property
    def is_choosing_card(self) -> bool:
        return self.dealt.question not in ("move", None)

    @property
    def advised(self) -> str:
        """The hint's line, unless the player has since turned to another effect."""
        hint = self.dealt.hint
        return hint.line if hint and _has_offer(self.keypad.task, hint.line) else ""

    def body(self) -> ComposeResult:
        yield Panel(lambda width, _: story.save_warning(self.painter, self.game, width))
        yield from super().body()

    def redraw(self) -> None:
        if self._moves_shown != self.table.number:  # A bot's move must not stay under a refusal.
            self._moves_shown, self.refusal = self.table.number, None
        if (hint := self.dealt.hint) and hint is not self._hint_shown:
            advised = (task for task in self.table.tasks if _has_offer(task, hint.line))
            self._hint_shown, self.keypad.task = hint, next(advised, self.keypad.task)
        super().redraw()

    def scene(self) -> Scene:
        """While a card is picked, the seats that it could reach are lit."""
        ends = [end for card in self._picked() for end in card.ends]
        zone = {seat for end in ends for seat in end.zone}
        return Scene(self.table.board, zone) if zone else super().scene()

    def controls(self, width: int, height: int) -> list[Line]:
        room = room_under_board(self.query_one("#table").size.height)
        if self.focused:
            strip = self._hand().strip(width)
            return padded(strip + super().controls(width, room - len(strip)), room)
        lines = self._ending(width, room) if self.dealt.is_over else self._turn(width, room)
        return padded(lines, room)

    def choices(self, width: int) -> list[Line]:
        painter, task = self.painter, self.keypad.task
        if self.dealt.question is None:
            return [self.button("confirm", say("hurry"))]
        if not self.is_choosing_card:
            rows = draw_choices(painter, self.keypad, self.digits, self._choice_button, width)
            return [row for row in rows if row.plain.strip()]
        label = task.offers[0].label
        if self.digits:
            return draw_number(painter, self.digits, [self.button("confirm", label)], width)
        cards = card_picker(painter, (offer.card for offer in task.offers))
        how = painter.shortcut("number", label)
        return flowed([*cards, Line(), how], width, gap=1)

    def _choice_button(self, action: str, label: Words) -> Line:
        """At a real table an effect is confirmed once done. Here it is still to be done."""
        if action != "confirm" or self.digits or not self.keypad.task.effect:
            return self.button(action, label)
        return Line() if self.advised else self.button(action, say("apply"))

    def _picked(self) -> list[HandCard]:
        is_card = self.digits and not self.keypad.task.effect
        return [card for card in self.dealt.hand if is_card and card.number == int(self.digits)]

    def _hand(self) -> Hand:
        return Hand(self.painter, self.dealt.hand, self.dealt.hint.line if self.dealt.hint else "")

    def _turn(self, width: int, room: int) -> list[Line]:
        """The hand gives way to words, and a prompt that goes without saying to the hand."""
        painter, game, hand = self.painter, self.game, self._hand()
        goal = story.lesson_task(painter, self.dealt.lesson, width)
        news = self._news(width)
        if not (news or game.log or self.digits):
            start = story.lesson_intro(painter, self.dealt.lesson, width) + goal
            if fitting_hand(hand, width, room, len(start + self.choices(width)), whole=True):
                goal = start
            elif not self.has_read_intro:
                return [*start, Line(), self.button("confirm", say("see-hand"), palette.TURN_TAB)]
        if picked := self._picked():
            hand = hand._replace(cards=picked)
        is_usual = self.dealt.question == "move" and not self.keypad.task.effect
        prompt = [] if is_usual and (goal or news) else self.prompt(width)
        choices = self.choices(width)
        words = (
            flowed(prompt + choices, width) if self.dealt.question is None else prompt + choices
        ) + news
        last_move = [] if news else story.log(painter, game.log[-1:], width, room)
        taken = len(goal + words + last_move)
        cards = fitting_hand(hand, width, room, taken, whole=True) if self.dealt.question else None
        cards = cards or fitting_hand(hand, width, room, taken)
        if not cards and is_usual:
            cards = fitting_hand(hand, width, room, len(goal + words))
        lines = goal + (cards or hand.strip(width)) + words
        if len(lines) > room:
            return words if len(words) <= room else news or words
        if news:
            return lines
        how = self._how_to_type(width)
        lines += how if len(lines + how + last_move) <= room else []
        return lines + story.log(painter, game.log, width, room - len(lines))

    def _how_to_type(self, width: int) -> list[Line]:
        """For a newcomer: in a lesson, and in a game's first round."""
        task = self.keypad.task
        is_new = self.dealt.lesson or self.table.number < len(self.dealt.players)
        if not is_new or self.dealt.question != "move" or self.digits or task.obvious:
            return []
        key = "effect" if task.effect else "ends" if self.table.cards_have_ends else "whole"
        return self.painter.paragraph(say(f"type-{key}"), width, palette.QUIET)

    def _news(self, width: int) -> list[Line]:
        """What answers the player's last key, in place of the log."""
        if self.refusal:
            return self.explain(self.refusal, width)
        follow = self.button("confirm", say("follow"), palette.GOOD_TAB)
        is_followed = self.advised and not self.digits
        return story.advice(self.painter, self.dealt, follow if is_followed else None, width)

    def _ending(self, width: int, room: int) -> list[Line]:
        painter, game = self.painter, self.game
        actions = ["confirm", "restart" if self.dealt.lesson else "next_step(1)"]
        styles = [palette.TURN_TAB, palette.KEY]
        buttons = [
            self.button(action, story.step_label(step), style)
            for action, step, style in zip(actions, game.next_steps, styles, strict=False)
        ]
        ways = flowed(buttons, width)
        heading, words = story.ending(painter, game, width, room - 1 - len(ways))
        lines = banner([heading], width, story.verdict_style(game)) + words + ways
        lines += self.explain(self.refusal, width) if self.refusal else []
        return lines + story.log(painter, game.log, width, room - len(lines))


def _has_offer(task: Task, line: str) -> bool:
    return any(offer.line == line for offer in task.offers)
