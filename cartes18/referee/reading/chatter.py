"""Leaving out the sentences that say nothing of the game: "Bob is making a pot of tea"."""

from cartes18.referee.reading.cursor import Cursor, cursors_at
from cartes18.referee.reading.tokens import Token, tags

_PEOPLE = tags("name seat")
_IDLE = _PEOPLE | tags(
    "stop comma word unknown i he me him my his se s the thes a of in for with to at onto and is"
    " have did makes says not since earlier just again other"
)


def without_chatter(tokens: list[Token]) -> list[Token]:
    stops = [cursor.at for cursor in cursors_at(tokens, "stop")]
    kept: list[Token] = []
    for start, end in zip(stops, [*stops[1:], len(tokens)], strict=True):
        kept += tokens[start : start + 1 if _is_chatter(tokens, start, end) else end]
    return kept


def _is_chatter(tokens: list[Token], start: int, end: int) -> bool:
    sentence = tokens[start:end]
    if not any(token.is_word for token in sentence):
        return False
    if not all(_is_idle(Cursor(tokens, at)) for at in range(start, end)):
        return False
    # Someone may be spoken of again, or have come or gone since the players were counted.
    is_recalled = any(_is_a_pronoun(token) for token in tokens[end:])
    is_seated = any(token.tag in ("count", "listed") for token in tokens[:start])
    return not ((is_recalled or is_seated) and any(token.tag in _PEOPLE for token in sentence))


def _is_idle(cursor: Cursor) -> bool:
    """A number or an article before a word that is not the game's counts something else."""
    token = cursor.token()
    if token.tag != "cards":
        return token.tag in _IDLE
    mention = token.value
    is_a_figure = mention.tags in (["n"], ["one"]) or (mention.nth and "card" not in mention.tags)
    return bool(is_a_figure) and mention.card.role is None and cursor.token(1).is_word


def _is_a_pronoun(token: Token) -> bool:
    return any(
        each in ("he", "his", "him")
        for each in (token.value.tags if token.tag == "cards" else [token.tag])
    )
