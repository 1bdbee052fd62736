"""Reading the tokens from left to right, each by the function for its tag."""

from collections.abc import Callable

from cartes18.referee.reading.clauses import cards, persons, places, verbs
from cartes18.referee.reading.clauses.state import MARKERS, PEOPLE, VERBS, Clause, Statements
from cartes18.referee.reading.tokens import Token, tags


def parse(tokens: list[Token]) -> Statements:
    state = Statements(tokens)
    for state.at, token in enumerate(tokens):
        if read := _READERS.get(token.tag):
            read(state, token)
        state.subjects.append(state.subject)
    return state


def _read_stop(state: Statements, token: Token) -> None:
    state.clause = Clause()
    state.clause.after = "though" if token.tag == "though" else ""
    state.is_asking = False
    state.is_subject_vague |= token.tag == "stop"


def _read_separator(state: Statements, token: Token) -> None:
    """A comma or an "and" ends the clause, unless a list of cards goes on."""
    clause, action = state.clause, state.clause.action
    goes_on = state.after(("and",)).tag == "cards"
    if token.tag == "comma" and action and not (action.is_past and action.objects):
        goes_on &= action.lays and bool(clause.listed) and not clause.listed[-1].card.side
    adds_to_it = state.after(("both",)).tag == "side" or state.tag(1) in ("beside", "including")
    adds_to_it |= state.tag(1) == "both" and state.tag(2) in ("laid", "in")
    if not (goes_on or adds_to_it or (clause.heading and not clause.listed)):
        state.clause = Clause()
        state.is_asking &= token.tag != "comma" or state.tag(1) in VERBS | {"then", "and"}


def _read_marker(state: Statements, token: Token) -> None:
    state.clause.markers |= {token.tag, f"{token.tag} {token.value}".strip()}


def _read_word(state: Statements, token: Token) -> None:
    is_in_the_request = state.clause.action or not any(each.is_asked for each in state.actions)
    may_be_a_verb = state.tag(-1) in ("and", "then")
    if state.is_asking and (is_in_the_request or may_be_a_verb or state.tag(1) in VERBS):
        state.unread.append(token.text)


_READERS: dict[str, Callable[[Statements, Token], None]] = {
    **dict.fromkeys(tags("stop if though"), _read_stop),
    **dict.fromkeys(tags("comma and then"), _read_separator),
    **dict.fromkeys(MARKERS, _read_marker),
    **dict.fromkeys(tags("word unknown"), _read_word),
    **dict.fromkeys(VERBS, verbs.read_verb),
    **dict.fromkeys(tags("have hold thereis"), verbs.read_have),
    **dict.fromkeys(tags("makes trigger as"), verbs.read_makes),
    **dict.fromkeys(tags("beside with onto to a"), verbs.read_beside),
    **dict.fromkeys(PEOPLE, persons.read_person),
    **dict.fromkeys(tags("me him self se"), persons.read_object_pronoun),
    "can": verbs.read_can,
    "is": verbs.read_is,
    "colon": verbs.read_colon,
    "i": persons.read_i,
    "he": persons.read_he,
    "inzone": persons.read_in_zone,
    "turnof": persons.read_turn,
    "alias": persons.read_alias,
    "place": places.read_place,
    "cards": cards.read_cards,
    "side": cards.read_side,
}
