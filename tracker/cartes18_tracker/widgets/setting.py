"""One choice among a few, in a form."""

from collections.abc import Iterable
from typing import ClassVar

from textual.binding import Binding
from textual.content import Content
from textual.widgets import Select


class Setting(Select[str], inherit_bindings=False):
    """A `Select` that ← and → change in place, which leaves ↑, ↓ and Enter to the form."""

    BINDINGS: ClassVar = [
        Binding("left", "step(-1)"),
        Binding("right", "step(1)", "change"),
        Binding("space", "show_overlay"),
    ]

    def __init__(self, labels: dict[str, str], value: str) -> None:
        super().__init__(
            _options(labels), value=value, allow_blank=False, type_to_search=False, compact=True
        )
        self._labels, self._start = labels, value

    @property
    def choice(self) -> str:
        """Unlike `value`, it is also known before the widget is mounted."""
        return self.selection or self._start

    def relabel(self, labels: dict[str, str], value: str) -> None:
        """Without that value, the first is chosen."""
        if (labels, value) == (self._labels, self.value):
            return
        self._labels = labels
        self.set_options(_options(labels))
        self.value = value if value in labels else self.value
        # The same value may have a new label.
        self.mutate_reactive(Setting.value)  # type: ignore[misc]

    def action_step(self, step: int) -> None:
        values = list(self._labels)
        self.value = values[(values.index(self.choice) + step) % len(values)]


def _options(labels: dict[str, str]) -> Iterable[tuple[Content, str]]:
    return [(Content(label), value) for value, label in labels.items()]
