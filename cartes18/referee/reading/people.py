"""The people of a question: who they are, where they sit, and their order of play."""

from cartes18.referee.reading.tokens import Token
from cartes18.text.spelling import fold

_SEPARATORS = ("comma", "and", "then")
_VERBS = ("have", "hold", "lay", "can", "draw", "s", "did")
_FEWEST_LISTED = 3


class Person:
    """`relation` and `steps` say where they sit from `origin`, or else from who is asked about."""

    def __init__(self, name: str | None = None) -> None:
        self.name = name
        self.relation: str | None = None
        self.steps = 1
        self.origin: Person | None = None


class People:
    """One `Person` for each name or seat that the question uses."""

    def __init__(self) -> None:
        self.me = Person()
        self.rest = Person()
        self.both_neighbours = Person()
        self._known: dict[object, Person] = {}

    def named(self, name: str) -> Person:
        return self._known.setdefault(fold(name), Person(name))

    def rename(self, person: Person, name: str) -> None:
        person.name = name
        self._known[fold(name)] = person

    def find(self, token: Token, person: Person | None = None) -> Person:
        """The person that a token stands for. A seat is given to `person`, if there is one."""
        if token.tag in ("i", "me", "my"):
            return self.me
        if token.tag == "name":
            return self.named(token.value)
        if token.tag in ("nobody", "others"):
            return self.rest
        if token.tag == "someone":
            return self._known.setdefault("someone", Person())
        if token.value == "neighbours":
            return self.both_neighbours
        seat = self._seat(token)
        origin = None if seat[2] is self.me else seat[2]
        found = self._known.setdefault((*seat[:2], origin), person or Person())
        person = person or found
        person.relation, person.steps, person.origin = seat
        return person

    def _seat(self, token: Token) -> tuple[str, int, Person | None]:
        parts = {part.tag: part for part in token.parts}
        figures = [part for part in token.parts if part.tag in ("n", "nth")]
        steps = int(figures[-1].value) if figures else 1
        origin = None
        if "name" in parts:
            origin = self.named(parts["name"].value)
        elif "my" in parts or "me" in parts:
            origin = self.me
        if "dir" in parts:
            return parts["dir"].value, steps, origin
        if token.value == "numbered":
            return "left", steps, origin
        relations = {"": "opposite", "next": "left", "previous": "right"}
        return relations.get(token.value, token.value), 1, origin


def split_order(tokens: list[Token]) -> tuple[list[Token], list[Token]]:
    """The longest list of three people or more, and the tokens with a `listed` in its place."""
    has_cue = any(token.tag in ("order", "count") for token in tokens)
    best: tuple[list[Token], int, int] = ([], 0, 0)
    start = 0
    while start < len(tokens):
        listed, end = _list_at(tokens, start, has_cue)
        if len(listed) > len(best[0]):
            best = (listed, start, end)
        start = max(end, start + 1)
    listed, start, end = best
    follows_me = [token.tag for token in tokens[max(0, start - 3) : start]]
    if "then" in follows_me and "me" in follows_me and not any(t.tag == "me" for t in listed):
        listed = [Token("me", text="moi"), *listed]
    if len(listed) < _FEWEST_LISTED:
        return [], tokens
    names = {fold(token.text) for token in listed}
    mover = listed[:1] if tokens[start - 1].tag == "turnof" else []
    rest = [*tokens[:start], *mover, Token("listed"), *tokens[end:]]
    return [_as_name(token, names) for token in listed], [_as_name(token, names) for token in rest]


def _as_name(token: Token, names: set[str]) -> Token:
    is_name = token.tag in ("word", "unknown") and fold(token.text) in names
    return Token("name", token.text[0].upper() + token.text[1:], token.text) if is_name else token


def _list_at(tokens: list[Token], at: int, has_cue: bool) -> tuple[list[Token], int]:
    listed: list[Token] = []
    end, is_last, is_separated = at, False, True
    while _is_listed(tokens, at, has_cue, is_separated):
        if fold(tokens[at].text) in [fold(token.text) for token in listed]:
            break
        is_word = tokens[at].tag in ("word", "unknown") and tokens[at].text.islower()
        if is_word and listed and all(each.text.istitle() for each in listed):
            break
        listed.append(tokens[at])
        end = at = at + 1
        if is_last:
            break
        while tokens[at].tag in _SEPARATORS:
            is_last |= tokens[at].tag == "and"
            at += 1
        is_separated = at > end
    has_names = any(token.tag == "name" for token in listed)
    is_cued = any(token.tag == "order" for token in tokens)
    return (listed, end) if has_names or is_cued else ([], end)


def _is_listed(tokens: list[Token], at: int, has_cue: bool, is_separated: bool) -> bool:
    token = tokens[at]
    if token.tag == "stop":
        return False
    after = tokens[at + 1]
    if token.tag in ("word", "unknown"):
        may_be_a_name = token.tag == "unknown" or (has_cue and after.tag in _SEPARATORS)
        stands_alone = after.tag in (*_SEPARATORS, "stop") or token.text.istitle()
        return (
            may_be_a_name
            and " " not in token.text
            and (stands_alone or has_cue)
            and (is_separated or token.tag == "unknown")
        )
    if token.tag == "i":
        return tokens[at - 1].tag == "and" and after.tag not in _VERBS
    return token.tag in ("name", "me") and after.tag not in _VERBS
