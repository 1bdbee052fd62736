"""From a question to a case, or to the admission that it was not understood."""

from collections.abc import Container, Sequence

from cartes18.deck.model import Deck
from cartes18.referee.case import Case, Question
from cartes18.referee.reading.cases.doubts import check_all_was_read, is_general, states_a_case
from cartes18.referee.reading.cases.draft import Draft
from cartes18.referee.reading.cases.questions import Cues
from cartes18.referee.reading.clauses.parser import parse
from cartes18.referee.reading.corrections import corrected
from cartes18.referee.reading.grammar import rewrite
from cartes18.referee.reading.mentions import gather
from cartes18.referee.reading.order import split_order
from cartes18.referee.reading.tokens import tokenise
from cartes18.referee.verdict import UnsureError


def read_case(
    question: str,
    deck: Deck,
    players: Sequence[str] = (),
    real_words: Container[str] = (),
    has_table: bool = False,
) -> Case | None:
    """None for a general question, and `UnsureError` for a case that is only partly understood."""
    order, tokens = split_order(rewrite(tokenise(question, deck, players, real_words)))
    statements = parse(corrected(gather(tokens, deck)))
    cues = Cues(statements)
    asked = cues.question(has_table)
    draft = Draft(statements, order, deck)
    try:
        if case := _case(draft, cues, asked):
            check_all_was_read(draft, case)
    except UnsureError:
        if states_a_case(draft):
            raise
        return None
    if case is None:
        return None
    case = case._replace(is_general=is_general(draft, case))
    # With no fact to hold on to, an unread word may be the whole point.
    is_bare = case.question in ("allowed", "win", "effects") and not case.has_facts
    return None if is_bare and any(token.is_word for token in tokens) else case


def _case(draft: Draft, cues: Cues, question: Question) -> Case | None:
    """A question is of one kind, so only that kind's reader is imported."""
    if question == "card":
        from cartes18.referee.reading.cases.lookups import card_case

        return card_case(draft, cues)
    if question == "reach":
        from cartes18.referee.reading.cases.reach import reach_case

        return reach_case(draft)
    if question == "allowed":
        from cartes18.referee.reading.cases.attempts import attempt_case

        return attempt_case(draft)
    if question in ("win", "effects"):
        from cartes18.referee.reading.cases.laying import laying_case

        case = laying_case(draft, question)
        wants_both = question == "win" and cues.wants_effects_too
        return case._replace(also_asked="effects") if case and wants_both else case
    draft.cast = [draft.statements.subjects[-1]]
    cards = tuple(fact.card for fact in draft.facts if not fact.card.is_blank)
    return draft.case(question)._replace(cards=cards)
