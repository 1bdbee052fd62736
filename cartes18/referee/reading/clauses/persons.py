"""Who is spoken of: subjects, targets, owners, and what each pronoun stands for."""

from cartes18.referee.reading.clauses.state import (
    AIMED,
    MARKERS,
    PREPOSITIONS,
    Clause,
    Statements,
)
from cartes18.referee.reading.people import Person
from cartes18.referee.reading.tokens import Token, tags


def read_i(state: Statements, token: Token) -> None:
    _change_subject(state, state.people.me)


def read_he(state: Statements, token: Token) -> None:
    if state.after(MARKERS | {"not"}).tag in tags("trigger reach makes happen"):
        return  # It is a card.
    is_another = "me" in (state.tag(1), state.tag(2)) or state.tag(1) == "seat"
    if not state.facts and state.after(("not",)).tag in ("have", "hold"):  # "She has…, can I…"
        is_another |= any(each.tag == "i" and not each.value for each in state.tokens)
    if is_another and not state.others:
        state.others.append(Person())
    _change_subject(state, state.others[-1] if state.is_speaker and state.others else state.subject)
    state.is_subject_vague = True


def _change_subject(state: Statements, person: Person) -> None:
    clause = state.clause
    # "In my district I have…" and "can I…" go on with the same clause.
    if clause.action or clause.listed:
        state.clause = Clause()
        state.is_asking &= state.tag(-1) == "can"
    elif clause.heading and clause.heading[1] is not person and state.tag(1) == "have":
        clause.heading = None
    state.subject, state.is_subject_vague = person, False


def read_object_pronoun(state: Statements, token: Token) -> None:
    """Me, him, myself."""
    action = state.clause.action
    if token.tag == "him":
        person = _someone_else(state)
    else:
        person = state.people.me if token.tag == "me" else state.subject
    if state.after(tags("it cards in did have")).tag in AIMED:
        is_reflexive = state.tag(1) == "discard"  # "Je me défausse."
        state.clause.target = None if is_reflexive else person
    elif action and action.verb in AIMED and state.tag(-1) != "for":
        action.target = person
    elif token.tag == "me" and state.tag(-1) in tags("stop comma and") and state.tag(1) != "makes":
        _change_subject(state, person)
    elif token.tag != "se":
        state.bystanders.append(person)


def _someone_else(state: Statements) -> Person:
    if state.is_subject_vague and set(state.others) == {state.subject} and state.tag(-1) == "of":
        return state.subject  # "Est-ce permis de le voler ?"
    if all(person is state.subject for person in state.others):
        state.others.append(Person())
    return [person for person in state.others if person is not state.subject][-1]


def read_person(state: Statements, token: Token) -> None:
    """A name or a seat."""
    if _says_more(state, token):
        return
    person, clause = state.people.find(token), state.clause
    state.named[state.at] = person
    if person is not state.people.me:
        state.others.append(person)
    is_owner = state.tag(1) == "s" or (state.tag(-2), state.tag(-1)) == ("place", "of")
    if is_owner or (state.tag(-1) == "turnof" and clause.action):
        return
    after_preposition = state.before(("the", "one")).tag in PREPOSITIONS
    is_subject = state.tag(1) in ("have", "hold") and not after_preposition
    if clause.action and clause.action.verb in AIMED and not is_subject:
        clause.action.target = person
    elif clause.listed and state.tag(-1) in ("of", "at"):
        is_had = clause.listed[0].link in ("have", "hold") and state.tag(-1) == "at"
        state.overreached += clause.listed[:-1] if is_had else []  # "J'ai 1 et 2 et 3 chez Bob."
        for fact in clause.listed:
            fact.owner, fact.is_owner_vague = person, False
    elif (after_preposition and state.tag(-1) != "at") or state.tag(-1) == "reach":
        state.bystanders.append(person)
    else:
        _change_subject(state, person)


def _says_more(state: Statements, token: Token) -> bool:
    """In "Bob, my left neighbour" and "my neighbour Bob", there is one person."""
    if not state.others:
        return False
    last, before = state.others[-1], state.before(tags("comma open is who colon just"))
    is_one_seat = token.tag == "seat" and token.value != "neighbours"
    if is_one_seat and before.tag in ("name", "he", "someone") and not last.relation:
        state.people.find(token, last)
        return True
    if token.tag == "name" and state.before(("comma", "open")).tag == "seat" and not last.name:
        is_apposed = state.tag(-1) != "comma" or state.tag(1) == "comma"
        if is_apposed:
            state.people.rename(last, token.value)
        return is_apposed
    return False


def read_in_zone(state: Statements, token: Token) -> None:
    if state.others and not state.others[-1].relation:
        state.others[-1].relation = "in-zone"


def read_turn(state: Statements, token: Token) -> None:
    if state.tag(1) in ("name", "me", "seat"):
        state.turn = state.people.find(state.token(1))
        state.subject = state.turn if state.tag(1) == "me" else state.subject
    elif state.others:
        state.turn = state.others[-1]


def read_alias(state: Statements, token: Token) -> None:
    state.people.rename(state.people.me, token.value)


def owner_of(state: Statements, token: Token | None, is_own: bool) -> Person | None:
    """Whom "my", "his" or "Bob's" stands for."""
    if token is None:
        return None
    if token.tag == "his":
        return _his(state, is_own)
    person = state.people.find(token)
    if person is not state.people.me:
        state.others.append(person)
    return person


def _his(state: Statements, is_own: bool) -> Person:
    action = state.clause.action
    if action and action.verb in AIMED and action.verb != "discard" and not is_own:
        return action.target or (_someone_else(state) if state.is_speaker else action.subject)
    if not state.is_speaker or (action and action.verb == "discard"):
        return state.subject
    if state.others:
        return state.others[-1]
    # "Avec le 14 dans son quartier, Lucie pose…"
    ahead = [token for token in state.tokens[state.at :] if token.tag in ("name", "i")]
    speakers = [token for token in state.tokens if token[:2] in (("i", ""), ("my", ""))]
    if speakers and not (ahead and ahead[0].tag == "name") and state.tag(-2) != "of":
        return _someone_else(state)
    return state.people.find(ahead[0]) if ahead else state.subject
