"""Finding the order of play in a question: "Léa, Hugo puis Manon"."""

from cartes18.referee.reading.cursor import Cursor
from cartes18.referee.reading.tokens import Token, tags
from cartes18.text.spelling import fold

_SEPARATORS = tags("comma and then")
_VERBS = tags("have hold lay can draw s did")
_FEWEST_LISTED = 3


def split_order(tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """The longest list of three people or more, and the tokens with a `listed` in its place."""
    present = {token.tag for token in tokens}
    best: tuple[list[Token], int, int] = ([], 0, 0)
    start = 0
    while start < len(tokens):
        listed, end = _list_at(Cursor(tokens, start), bool(present & {"order", "count"}))
        has_names = "order" in present or any(token.tag == "name" for token in listed)
        if has_names and len(listed) > len(best[0]):
            best = (listed, start, end)
        start = max(end, start + 1)
    listed, start, end = best
    listed, start = _with_first(listed, Cursor(tokens, start))
    if len(listed) < _FEWEST_LISTED:
        return [], tokens
    mover = listed[:1] if tokens[start - 1].tag == "turnof" else []
    strays = _strays(listed, Cursor(tokens, start), Cursor(tokens, end - 1))
    rest = [*tokens[:start], *mover, Token("listed"), *strays, *tokens[end:]]
    names = {fold(token.text) for token in listed}

    def named(token: Token) -> Token:
        return token.as_name() if token.is_word and fold(token.text) in names else token

    return list(map(named, listed)), list(map(named, rest))


def _strays(listed: list[Token], first: Cursor, last: Cursor) -> list[Token]:
    """Words next to a list that may be more of its names, and so matter."""
    is_lower = all(token.text.islower() for token in listed)
    is_open = not any(each.tag == "and" for each in first.tokens[first.at : last.at])
    before, after = first.before(_SEPARATORS), last.after(_SEPARATORS)
    strays = [
        token
        for token in (before, after if is_open else before)
        if token.is_unread or token.tag == "name"
    ]
    strays = [token for token in strays if is_lower or (token.is_word and token.text.istitle())]
    if is_open and last.tag(1) == "and" and last.tag(2) == "player":
        strays.append(after)  # "…and Guy."
    known = [fold(token.text) for token in listed]
    return [
        Token("matter", text=each.text)
        for each in strays
        if fold(each.text) not in known or each is before
    ]


def _with_first(listed: list[Token], start: Cursor) -> tuple[list[Token], int]:
    """In "after Hugo it is Lina, then Noa", the list starts with Hugo."""
    for back in range(1, 4):
        first = start.token(-back)
        is_new = fold(first.text) not in [fold(token.text) for token in listed]
        if first.tag in ("me", "name") and start.tag(-back - 1) in ("then", "from") and is_new:
            return [first, *listed], start.at - back
    return listed, start.at


def _list_at(cursor: Cursor, has_cue: bool) -> tuple[list[Token], int]:
    listed: list[Token] = []
    end, is_last = cursor.at, False
    while _is_listed(cursor, listed, has_cue):
        listed.append(cursor.token())
        end = cursor.at = cursor.at + 1
        if is_last:
            break
        while cursor.tag() in _SEPARATORS:
            is_last |= cursor.tag() == "and"
            cursor.at += 1
        if fold(cursor.token().text) == fold(listed[-1].text) and cursor.tag(-1) == "then":
            cursor.at += 1 + (cursor.tag(1) == "is")  # "…Hugo, after Hugo it is Lina."
    return listed, end


def _is_listed(cursor: Cursor, listed: list[Token], has_cue: bool) -> bool:
    token, after = cursor.token(), cursor.tag(1)
    if fold(token.text) in [fold(each.text) for each in listed] or after in _VERBS:
        return False
    if not token.is_word:
        return token.tag in ("name", "me") or (token[:2] == ("i", "") and cursor.tag(-1) == "and")
    if " " in token.text or (token.text.islower() and any(each.text.istitle() for each in listed)):
        return False
    if token.tag == "unknown":
        return has_cue or after in _SEPARATORS or after == "stop" or token.text.istitle()
    is_spaced = token.text.islower() and token.is_unread and "name" in (after, cursor.tag(-1))
    if has_cue and is_spaced and all(each.text.islower() for each in listed):
        return bool(listed) or cursor.token(1).text.islower()  # "ana bo cal di"
    is_separated = not listed or cursor.tag(-1) in _SEPARATORS
    return has_cue and is_separated and (after in _SEPARATORS or (after == "stop" and bool(listed)))
