"""Numbers as they are typed, also on a French keyboard without Shift."""

from cartes18 import limits

_DIGITS = {
    **{digit: digit for digit in "0123456789"},
    **dict(zip("&é\"'(-è_çà", "1234567890", strict=True)),
    "§": "6",  # These two on Mac and Belgian keyboards.
    "!": "8",
}
_LONGEST = len(str(limits.CARD_NUMBERS[-1]))


def as_digits(word: str) -> str | None:
    """The digits that these keys stand for, if they all stand for one."""
    keys = word.lower()
    return "".join(map(_DIGITS.__getitem__, keys)) if keys and set(keys) <= set(_DIGITS) else None


class NumberBuffer:
    """Digits that wait, with no time-out, for the key that says what to do with them."""

    def __init__(self) -> None:
        self.digits = ""

    @property
    def number(self) -> int | None:
        return int(self.digits) if self.digits else None

    def takes(self, key: str) -> bool:
        return bool(as_digits(key) or (self.digits and key in ("backspace", "escape")))

    def press(self, key: str) -> bool:
        """Whether the key was one that edits the number."""
        if not self.takes(key):
            return False
        if digit := as_digits(key):
            self.digits = (self.digits + digit)[: _LONGEST + 1]  # One too many is never a card.
        else:
            self.digits = self.digits[:-1] if key == "backspace" else ""
        return True

    def take(self) -> str:
        digits, self.digits = self.digits, ""
        return digits
