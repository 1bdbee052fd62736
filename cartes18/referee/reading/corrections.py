"""Leaving out what a speaker takes back: "the 15, sorry, the 16", "as a zone, not as a role"."""

from itertools import takewhile

from cartes18.referee.case import Description
from cartes18.referee.reading.cursor import BREAKS, Cursor, cursors_at
from cartes18.referee.reading.tokens import Token, tags

_LINKS = tags("comma and stop open close colon then onto in of a the is correction")
_TRAITS = tags("n colour role zone side")
_AFTER_A_TRAIT = tags("card colour role side laid in my place")


def amended(tokens: list[Token]) -> list[Token]:
    """A few words said again replace their like: "the yellow Thief, no, red"."""
    for cursor in reversed(cursors_at(tokens, "correction")):
        start = cursor.at + 1 + (cursor.tag(1) == "comma")
        new = list(takewhile(lambda token: token.tag not in BREAKS, tokens[start:]))
        shape, end = [token.tag for token in new], cursor.at - (cursor.tag(-1) == "comma")
        for last in range(end, len(new), -1) if _TRAITS.intersection(shape) else ():
            first = last - len(new)
            if [token.tag for token in tokens[first:last]] == shape:
                tokens = [*tokens[:first], *new, *tokens[last:end], *tokens[start + len(new) :]]
                break
            if tokens[last - 1].tag not in _AFTER_A_TRAIT:
                break
    return tokens


def corrected(tokens: list[Token]) -> list[Token]:
    """A correction that cannot be followed stays, and no verdict is given."""
    dropped: set[int] = set()
    tokens = list(tokens)
    for at, token in enumerate(tokens):
        cursor = Cursor(tokens, at)
        if (
            token.tag == "correction"
            and cursor.tag(-2) == "correction"
            and cursor.tag(-1) == "cards"
        ):
            dropped.add(at)  # "No, the 17, sorry."
        elif token.tag == "correction":
            dropped |= _taken_back(cursor)
        elif (token.tag == "instead" and cursor.tag(1) in ("cards", "side", "place")) or (
            token.tag == "not" and _is_a_contrast(cursor)
        ):
            dropped |= {at, at + 1}
    return [token for at, token in enumerate(tokens) if at not in dropped]


def _is_a_contrast(cursor: Cursor) -> bool:
    """The "not" of "the 13, not the 3" only says again what is said beside it."""
    denied = cursor.token(1)
    follows_its_like = cursor.before(("and",)).tag == denied.tag
    if not (cursor.tag(-1) in BREAKS or follows_its_like) or cursor.tag(2) not in BREAKS:
        return False
    if denied.tag not in ("cards", "side"):
        return False
    others = cursors_at(cursor.tokens, "cards", "side")
    stated = [_described(each.token()) for each in others if each.tag(-1) != "not"]
    pairs = (pair for card in stated for pair in zip(card, _described(denied), strict=True))
    is_blank = denied.tag == "cards" and denied.value.card == Description()
    return is_blank or any(None not in pair and pair[0] != pair[1] for pair in pairs)


def _described(token: Token) -> Description:
    card: Description = token.value.card if token.tag == "cards" else token.value
    return card


def _taken_back(cursor: Cursor) -> set[int]:
    """The places of the correction, and of as many things before it as come after it."""
    tokens, at = cursor.tokens, cursor.at
    if all(token.tag not in ("cards", "count", "side") for token in tokens[:at]):
        return {at}  # An apology.
    if cursor.after(("stop", "comma")).tag != "cards" and cursor.tag(1) == "stop":
        return {at}  # "…or no?"
    new = _run(tokens, range(at + 1, len(tokens)))
    old = _run(tokens, range(at - 1, 0, -1))
    if not new or len(old) < len(new):
        return set()
    first, last = tokens[new[0]], tokens[old[0]]
    if last.tag == "count" and first.tag == "cards" and first.value.tags == ["n"]:
        tokens[new[0]] = first = Token("count", first.value.card.number or first.value.count)
    is_alike = first.tag == last.tag
    if is_alike and first.tag == "cards" and not first.value.card.is_identified:
        # In "the yellow Thief, no, the red one", the Thief is not taken back.
        pairs = zip(first.value.card[1:], last.value.card[1:], strict=True)
        is_alike = not any(old and not new for new, old in pairs)
    return set(range(old[len(new) - 1], new[0])) if is_alike else set()


def _run(tokens: list[Token], places: range) -> list[int]:
    """The places of the cards, counts or ends that come together from there."""
    found: list[int] = []
    for at in places:
        tag = tokens[at].tag
        if tag in ("cards", "count", "side") and (not found or tokens[found[0]].tag == tag):
            found.append(at)
        elif tag not in _LINKS or (found and tag == "stop"):
            break
    return found
