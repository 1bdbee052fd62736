"""Making a fact of each mention of cards, and giving it the end that is said of it."""

from cartes18.referee.reading.clauses.persons import owner_of
from cartes18.referee.reading.clauses.state import MARKERS, PREPOSITIONS, Clause, Fact, Statements
from cartes18.referee.reading.cursor import BREAKS
from cartes18.referee.reading.mentions import Mention
from cartes18.referee.reading.tokens import Token, tags

_BEFORE_AN_END = MARKERS | tags("laid lay is both comma who i he open colon")


def read_cards(state: Statements, token: Token) -> None:
    mention: Mention = token.value
    before = state.before(MARKERS | {"of"})
    link = "comma" if before.tag == "and" and state.tag(-2) == "comma" else before.tag
    action = state.clause.action
    is_subject = state.after(MARKERS).tag in ("is", "laid") and link in ("comma", "and")
    if is_subject and action and action.objects and not action.is_past:
        state.clause = Clause()  # "I lay the 3, the 8 is a zone."
    elif is_subject and state.after(MARKERS).text.lower() in ("is", "est") and not action:
        state.clause = Clause()  # A verb in the singular is not said of a whole list.
    if (
        link == "comma"
        and state.after(("me", "makes", "se")).tag in ("win", "trigger")
        and state.facts
    ):
        state.clause, link = Clause(), "stop"  # "…and another card, does the 2 win?"
    clause = state.clause
    heading = clause.heading
    if mention.amount:
        is_said_of_the_place = link in ("place", "is", "both") and state.tag(1) != "in"
        heading = heading or (clause.last_place if is_said_of_the_place else None)
        clause.action = None
    owner = owner_of(state, mention.owner, "own" in mention.tags)
    if not owner and link == "and" and clause.listed and clause.listed[-1].mention.owner:
        owner = clause.listed[-1].owner  # "My 3 and 4."
    fact = Fact(mention, owner or (heading[1] if heading else state.subject))
    fact.place, fact.is_located = heading[0] if heading else None, heading is not None
    fact.is_owner_vague = not owner and state.is_subject_vague and state.tag(-1) != "have"
    fact.at, fact.link, fact.markers = state.at, link, clause.markers
    fact.is_had, fact.is_beside = clause.after == "have", clause.after == "beside"
    fact.is_aside = clause.after == "makes" and not heading and not mention.card.is_identified
    fact.names_an_effect = bool({state.tag(-1), state.tag(1)} & {"effect", "couple"})
    governing = state.before(MARKERS - {"must"} | PREPOSITIONS)
    fact.after_word = governing.text if governing.is_word or governing.tag == "must" else None
    if link == "and" and "other" in mention.tags and state.tag(1) in BREAKS and state.facts:
        last = state.facts[-1]  # "The Thief in hand and two other cards."
        fact.place = fact.place or (last.place if last.is_located and fact.card.is_blank else None)
    elif (
        fact.is_had and not heading and state.after(("earlier",)).tag not in ("in", "laid", "front")
    ):
        _place_alike(fact, state.facts)
    _add(state, fact)


def _place_alike(fact: Fact, before: list[Fact]) -> None:
    """In "Bob has three down and I have none", my none are down too."""
    is_bare = fact.mention.tags in (["none"], ["one"], ["n"]) and fact.card.is_blank
    counted = [each for each in before if each.card.is_blank and each.place]
    if is_bare and counted and counted[-1].owner is not fact.owner:
        fact.place = counted[-1].place


def _add(state: Statements, fact: Fact) -> None:
    clause, action = state.clause, state.clause.action
    if end := clause.side or (action and action.side):
        fact.give_side(end)
    if action:
        fact.action = action
        action.objects.append(fact)
    state.facts.append(fact)
    clause.listed.append(fact)


def read_side(state: Statements, token: Token) -> None:
    """An end goes to the cards just before it, or else to those that follow."""
    clause, action = state.clause, state.clause.action
    has_cards_before = state.before(_BEFORE_AN_END).tag in ("cards", "place", "close")
    has_cards_after = state.after(tags("colon i have comma")).tag == "cards"
    is_heading = state.tag(1) == "colon" and state.tag(-1) != "cards"
    if action and not action.objects and (has_cards_after or not state.facts or action.is_asked):
        action.side = token.value
    elif has_cards_after and (is_heading or not has_cards_before):
        clause.side, clause.listed = token.value, []
    elif state.facts:
        for fact in _latest_list(state.facts):
            fact.give_side(token.value)


def _latest_list(facts: list[Fact]) -> list[Fact]:
    """The last cards named together, back to one that already has its end."""
    listed = facts[-1:]
    for fact in reversed(facts[:-1]):
        first = listed[0]
        is_joined = (
            first.link in tags("and comma cards colon open") and fact.markers is first.markers
        )
        if (
            fact.card.side
            or not is_joined
            or (fact.action, fact.place) != (first.action, first.place)
        ):
            break
        listed.insert(0, fact)
    return listed
