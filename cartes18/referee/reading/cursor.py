"""A position among the tokens of a question, and what stands round it."""

from collections.abc import Container

from cartes18.referee.reading.tokens import Token


class Cursor:
    """The tokens start and end with a `stop`, which no look-up goes past."""

    def __init__(self, tokens: list[Token], at: int = 0) -> None:
        self.tokens, self.at = tokens, at

    def token(self, ahead: int = 0) -> Token:
        return self.tokens[max(0, min(self.at + ahead, len(self.tokens) - 1))]

    def tag(self, ahead: int = 0) -> str:
        return self.token(ahead).tag

    def before(self, skipped: Container[str] = ()) -> Token:
        """The nearest token to the left whose tag is not skipped."""
        return self._nearest(-1, skipped)

    def after(self, skipped: Container[str] = ()) -> Token:
        return self._nearest(1, skipped)

    def _nearest(self, step: int, skipped: Container[str]) -> Token:
        ahead = step
        while self.tag(ahead) in skipped and 0 < self.at + ahead < len(self.tokens) - 1:
            ahead += step
        return self.token(ahead)
