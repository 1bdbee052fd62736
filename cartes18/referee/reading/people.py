"""The people of a question: who they are, and where they sit."""

from cartes18.referee.reading.tokens import Token
from cartes18.text.spelling import fold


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
