"""A line of text to edit, which gets its keys from its screen."""

from collections.abc import Callable

from textual.widgets import Input

from cartes18 import limits

_EDITS: dict[str, Callable[[Input], None]] = {
    "backspace": Input.action_delete_left,
    "delete": Input.action_delete_right,
    "left": Input.action_cursor_left,
    "right": Input.action_cursor_right,
    "home": Input.action_home,
    "end": Input.action_end,
    "ctrl+a": Input.action_home,
    "ctrl+e": Input.action_end,
    "ctrl+u": Input.action_delete_left_all,
    "ctrl+w": Input.action_delete_left_word,
}


class Field(Input):
    def __init__(self, placeholder: str = "") -> None:
        super().__init__(placeholder=placeholder, select_on_focus=False)
        self.cursor_blink = False

    def press(self, key: str) -> None:
        if key in _EDITS:
            _EDITS[key](self)
        elif len(key) == 1 and len(self.value) < limits.QUESTION_LENGTH:
            self.replace(key, *self.selection)

    def fill(self, text: str) -> None:
        self.value = text
        self.cursor_position = len(text)
