"""Which cards a place is said of: those before it, those after it, or those that a verb takes."""

from cartes18.referee.case import Description
from cartes18.referee.reading.clauses.persons import owner_of
from cartes18.referee.reading.clauses.state import (
    AIMED,
    PEOPLE,
    PREPOSITIONS,
    Action,
    Fact,
    Statements,
)
from cartes18.referee.reading.people import Person
from cartes18.referee.reading.tokens import Token, tags

PLACE_WORDS = PREPOSITIONS | tags("my his the thes one own s name seat someone")


def read_place(state: Statements, token: Token) -> None:
    words, clause = _words_of_place(state), state.clause
    owners = [word for word in words if word.tag in PEOPLE | {"my", "his"}]
    is_own = any(word.tag == "own" for word in words)
    owner = owner_of(state, owners[-1] if owners else None, is_own)
    preposition = words[0].tag if words and words[0].tag in PREPOSITIONS else None
    place, action = token.value, clause.action
    clause.last_place = (place, owner or state.subject)
    lays_there = action and action.lays and action.objects and place == "district"
    if lays_there and state.tag(1) in ("cards", "colon"):  # "…on a district of 6 and 18."
        clause.restart(clause.last_place)
    elif action and preposition and _goes_with(action, place, preposition):
        _aim(action, place, owner, preposition)
    elif clause.listed and (preposition or _ends_the_list(state)):
        _place_list(state, place, owner)
    else:
        state.headings += [(token, owner)] if owner else []
        state.subject = owner if owner and not action else state.subject
        clause.restart(clause.last_place)


def _words_of_place(state: Statements) -> list[Token]:
    """Such as "in Bob's" before the place, or "de Bob" after it."""
    back = 0
    while state.tag(-back - 1) in PLACE_WORDS:
        is_subject = state.tag(-back - 1) in PEOPLE and state.tag(-back) != "s"
        if is_subject or (back and state.tag(-back) in PREPOSITIONS):
            break
        back += 1
    has_owner = state.tag(1) == "of" and state.tag(2) in PEOPLE
    return state.tokens[state.at - back : state.at] + [state.token(2)] * has_owner


def _ends_the_list(state: Statements) -> bool:
    """As in "3 cartes main", but not in "3 cartes pioche vide"."""
    is_heading = state.after(("is", "have")).tag in ("cards", "colon")
    return state.tag(-1) == "cards" and not state.clause.heading and not is_heading


def _goes_with(action: Action, place: str, preposition: str) -> bool:
    if action.lays:
        return place == "district" or preposition in ("of", "from")
    return action.verb != "pass"


def _aim(action: Action, place: str, owner: Person | None, preposition: str) -> None:
    is_own = owner in (None, action.subject)
    destination = "discard" if action.verb == "discard" else "hand"
    if action.lays:
        action.target = None if is_own else owner
        action.source = place if place in ("discard", "pile") else None
    elif is_own and place == destination and preposition in ("in", "to", "a", "onto"):
        action.markers.add(f"to {place}")
    else:
        action.source = place
        action.target = (owner if place in ("hand", "district") else None) or action.target


def _place_list(state: Statements, place: str, owner: Person | None) -> None:
    facts, listed = _reached_by(state, place), state.clause.listed
    first = listed[0]
    # In "Bob has 15, and 13 and 14 in front of me", the list changes hands on the way.
    is_anothers = owner not in (None, first.owner) and first.link in ("have", "hold")
    if len(listed) > 1 and (
        is_anothers or first.after_word or (state.clause.heading and len(listed) > 2)
    ):
        cuts = [at for at, fact in enumerate(listed) if at and fact.link == "comma"]
        cuts = cuts or [at for at, fact in enumerate(listed) if at and fact.link == "and"]
        if len(cuts) == 1:
            facts = listed[cuts[0] :]
        elif not first.card.is_blank:
            state.overreached.append(listed[-2])
    for fact in facts:
        fact.place, fact.owner, fact.is_located = place, owner or fact.owner, True
        fact.is_owner_vague &= owner is None
        fact.is_aside &= fact.card != Description()
        if fact.action and fact is not fact.action.objects[0]:
            fact.action.objects.remove(fact)
            fact.action = None
    state.clause.listed, state.clause.heading = [], None


def _reached_by(state: Statements, place: str) -> list[Fact]:
    """How far back a place reaches: in "13 and 14, and 15 in hand", only to 15."""
    facts, heading = state.clause.listed, state.clause.heading
    links = [fact.link for fact in facts]
    is_split = "and" in links[1:-1] and (place != "district" or "comma" in links[1:])
    if heading or is_split or facts[0].action:
        commas = [at for at, link in enumerate(links) if link == "comma"]
        facts = facts[commas[-1] if commas and not (heading and links[-1] == "and") else -1 :]
    if place != "district":  # Only there does a card lie with an end.
        facts = [fact for fact in facts[:-1] if not fact.card.side] + facts[-1:]
    # "Thief + Left, one card in hand."
    described = [at for at, fact in enumerate(facts[:-1]) if not fact.card.is_blank]
    is_apart = place != "district" or facts[-1].link == "comma"
    if described and is_apart and facts[-1].card.is_blank and not facts[-1].mention.nth:
        return facts[described[-1] + 1 :]
    return facts


def read_participle(state: Statements) -> None:
    """As in "two reds already laid"."""
    clause = state.clause
    if clause.action and clause.action.verb in AIMED:
        clause.action.source = "district"
        return
    for fact in clause.listed[-1:] if clause.heading else clause.listed:
        fact.place = fact.place if fact.after_word and len(clause.listed) > 1 else "district"
    state.facts[-1].place = state.facts[-1].place or "district"
    whose = state.after(PLACE_WORDS)  # "…laid in Bob's district" goes on.
    clause.listed = clause.listed if whose.tag == "place" and whose.value == "district" else []
