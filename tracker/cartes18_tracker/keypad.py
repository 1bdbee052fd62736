"""Which move the keys mean. The companion judges it, and gives the rule if it is forbidden."""

from cartes18 import limits
from cartes18.companion.lines import SIDE_LETTERS, as_digits
from cartes18.companion.views import TableView, Task, WaitingEffect
from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "keypad")

LETTERS: dict[str | None, str] = {side: letter for letter, side in SIDE_LETTERS.items()}
_LONGEST_NUMBER = len(str(limits.CARD_NUMBERS[-1]))


def edited(digits: str, key: str) -> str | None:
    """The digits after one more key; None if it is not one that edits a number."""
    if digit := as_digits(key):
        return (digits + digit)[: _LONGEST_NUMBER + 1]  # One too many is never a card.
    return {"backspace": digits[:-1], "escape": ""}.get(key) if digits else None


class Keypad:
    """Turns keys into the line to send, or raises `InputError`. They apply to its `task`."""

    def __init__(self, table: TableView) -> None:
        self.table = table
        self.task = table.tasks[0]

    @property
    def next_task(self) -> Task:
        tasks = self.table.tasks
        return tasks[(tasks.index(self.task) + 1) % len(tasks)]

    @property
    def wants_seat(self) -> bool:
        return self.task.effect is not None and self.task.effect.takes == "player"

    def name_at(self, number: int) -> str | None:
        return next((s.name for s in self.table.board.seats if s.index + 1 == number), None)

    def confirm(self, digits: str) -> str:
        """What Enter means after these digits."""
        effect, obvious = self.task.effect, self.task.obvious
        if effect and digits:
            return self._choice(effect, int(digits))
        if digits:
            cure = "which-end" if self.table.cards_have_ends else "which-action"
            raise InputError(say(cure, card=int(digits)))
        if effect and not obvious:
            raise InputError(say("seat-first" if self.wants_seat else "card-first"))
        return obvious.line if obvious else "pass"

    def _choice(self, effect: WaitingEffect, number: int) -> str:
        if effect.takes == "nothing":
            raise InputError(say("no-number"))
        choice = self.name_at(number) if self.wants_seat else str(number)
        if choice is None:
            raise InputError(say("no-seat", seat=number))
        # With one role waiting on two zones, a target that only the other reaches needs no Tab.
        for task in (self.task, *self.table.tasks):
            for offer in task.offers if task.effect and task.effect.role == effect.role else ():
                if offer.card == number or offer.seat == number - 1:
                    return offer.line
        return effect.pattern.replace("{}", choice)
