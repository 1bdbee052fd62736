"""What is done and what is had, and the little words that tie cards to either."""

from cartes18.referee.reading.clauses.places import PLACE_WORDS, read_participle
from cartes18.referee.reading.clauses.state import MARKERS, PEOPLE, Action, Fact, Statements
from cartes18.referee.reading.tokens import Token, tags

_BEFORE_A_VERB = MARKERS | tags("i he name who side close")
_BEFORE_A_PARTICIPLE = MARKERS | tags("is both who comma open side close")


def read_verb(state: Statements, token: Token) -> None:
    clause = state.clause
    between = (
        MARKERS | {"colon"} | (set() if token.tag == "laid" else PLACE_WORDS | {"place", "side"})
    )
    has_object = state.after(between).tag == "cards"
    after_cards = state.before(_BEFORE_A_PARTICIPLE).tag in ("cards", "place")
    if token.tag == "laid" and state.facts and after_cards and not has_object:
        read_participle(state)
        return
    pronoun = _pronoun_before(state)
    is_relative = not has_object and not pronoun and state.before(_BEFORE_A_VERB).tag == "cards"
    if clause.action or clause.after in ("have", "beside"):
        clause.markers = {"did"} & clause.markers if is_relative else set()
    action = Action(token, state.subject, clause.markers)
    action.at = state.at
    action.is_relative = is_relative and state.tag(-1) != "cards" and action.is_past
    action.is_asked = state.is_asking and not action.is_relative
    action.is_subject_vague = state.is_subject_vague
    action.target, clause.target, clause.after = clause.target, None, ""
    state.actions.append(action)
    clause.restart()
    clause.action = action
    is_its_object = is_relative and (action.lays or action.is_past) and not state.is_asking
    if pronoun or (is_its_object and state.facts[-1].action is None):
        fact = state.facts[-1]
        fact.action, fact.place, fact.is_aside = action, None, False
        action.objects.append(fact)
        clause.listed = [fact]


def _pronoun_before(state: Statements) -> Fact | None:
    """As in "je la pose"."""
    has_one = state.before(("did",)).tag == "cards" and state.facts[-1].mention.is_pronoun
    return state.facts[-1] if has_one else None


def read_can(state: Statements, token: Token) -> None:
    state.is_asking = state.clause.after != "though"
    if state.is_asking:
        state.unread = []
    else:  # "…though I could lay a card" tells of nothing done.
        state.clause.markers.add("must")
    state.is_subject_vague |= {state.tag(-1), state.tag(1)}.isdisjoint(PEOPLE | {"i", "me"})
    state.clause.restart()


def read_have(state: Statements, token: Token) -> None:
    clause, heading = state.clause, state.clause.heading
    if state.before(MARKERS | {"who"}).tag == "place":
        heading = clause.last_place
    elif token.tag == "hold":
        heading = ("hand", state.subject)
    if state.tag(-1) == "who" and state.before(tags("who comma open")).tag in PEOPLE:
        state.subject = (state.others or [state.subject])[-1]
    clause.restart(heading)
    clause.after = "have"
    state.is_asking &= state.tag(-1) in tags("can i he to")
    if token.value == "past":
        clause.markers.add("had")


def read_is(state: Statements, token: Token) -> None:
    clause = state.clause
    if state.before(MARKERS | {"who"}).tag == "place":
        clause.markers |= {"had"} if token.value == "past" else set()
        clause.restart(clause.last_place)
    elif state.tag(-1) == state.tag(1) == "cards" and not clause.heading:
        clause.after = "makes"


def read_colon(state: Statements, token: Token) -> None:
    if state.tag(-1) == "place":
        state.clause.heading, state.clause.listed = state.clause.last_place, []


def read_makes(state: Statements, token: Token) -> None:
    """What follows "makes", "triggers" or "as" is a result, and no other card."""
    clause = state.clause
    if token.tag != "as" or (state.tag(1) == "cards" and clause.action and clause.action.objects):
        clause.restart(clause.heading if token.tag != "as" else None)
        clause.after = "makes"


def read_beside(state: Statements, token: Token) -> None:
    """Cards after "next to" are in the district, and so are those that one is laid "on"."""
    clause, action = state.clause, state.clause.action
    if state.after(("the", "of")).tag != "cards":
        return
    if token.tag == "beside" or (action and action.lays and action.objects):
        clause.restart(("district", action.subject if action else state.subject))
        clause.after, clause.markers = "beside", set()  # Their "already" is not the verb's.
    elif token.tag == "with":
        clause.heading = clause.last_place if state.tag(-1) == "place" else clause.heading
        clause.action, clause.after = None, "have"
        clause.listed = clause.listed if state.tag(-1) in ("cards", "side") else []
