"""One choice among a few, in a form."""

from dataclasses import dataclass
from typing import ClassVar

from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget


class Setting(Widget, can_focus=True):
    """← and → change its `value` in place, and Space or a click asks for the list of its `labels`.

    Textual's `Select` is five widgets: a form of them takes the first screen past its budget.
    """

    BINDINGS: ClassVar = [
        Binding("left", "step(-1)"),
        Binding("right", "step(1)", "change"),
        Binding("space", "list"),
    ]
    value = reactive("", init=False)

    @dataclass
    class Changed(Message):
        setting: "Setting"

        @property
        def control(self) -> "Setting":
            return self.setting

    @dataclass
    class ListWanted(Message):
        setting: "Setting"

    def __init__(self, labels: dict[str, str], value: str) -> None:
        super().__init__()
        self.labels = labels
        self.set_reactive(Setting.value, value)

    def render(self) -> Content:
        return Content.assemble(self.labels[self.value], (" ▼", "dim"))

    def relabel(self, labels: dict[str, str], value: str) -> None:
        """Without that value, the first is chosen."""
        self.labels = labels
        self.value = value if value in labels else next(iter(labels))
        self.refresh()

    def watch_value(self) -> None:
        self.post_message(self.Changed(self))

    def action_step(self, step: int) -> None:
        values = list(self.labels)
        self.value = values[(values.index(self.value) + step) % len(values)]

    def action_list(self) -> None:
        self.post_message(self.ListWanted(self))

    def on_click(self) -> None:
        self.action_list()
