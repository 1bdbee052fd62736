"""A position among the tokens of a question, and what stands round it."""

from collections.abc import Container

from cartes18.referee.reading.tokens import Token, tags

BREAKS = tags("stop comma colon open close if though")


class Cursor:
    """The tokens start and end with a `stop`, which no look-up goes past."""

    def __init__(self, tokens: list[Token], at: int = 0) -> None:
        self.tokens, self.at = tokens, at

    def token(self, ahead: int = 0) -> Token:
        at = self.at + ahead
        return self.tokens[at if 0 <= at < len(self.tokens) else 0 if at < 0 else -1]

    def tag(self, ahead: int = 0) -> str:
        return self.token(ahead).tag

    def clause_tokens(self) -> list[Token]:
        """The tokens round this one, from the break before it and short of the next."""
        start = end = self.at
        while self.tokens[start].tag not in BREAKS:
            start -= 1
        while self.tokens[end].tag not in BREAKS:
            end += 1
        return self.tokens[start:end]

    def clause_tags(self) -> set[str]:
        return {token.tag for token in self.clause_tokens()}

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


def cursors_at(tokens: list[Token], *names: str) -> list[Cursor]:
    """One for each token with one of these tags."""
    return [Cursor(tokens, at) for at, token in enumerate(tokens) if token.tag in names]
