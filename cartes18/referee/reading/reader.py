"""From a question to a case, or to the admission that it was not understood."""

from collections.abc import Container, Sequence

from cartes18.deck.model import Deck
from cartes18.referee.case import Case, Question
from cartes18.referee.reading.cases.doubts import check_all_was_read
from cartes18.referee.reading.cases.draft import Draft
from cartes18.referee.reading.cases.generality import is_flimsy, is_general, states_a_case
from cartes18.referee.reading.cases.guesses import first_guess
from cartes18.referee.reading.cases.questions import Cues
from cartes18.referee.reading.chatter import without_chatter
from cartes18.referee.reading.clauses.parser import parse
from cartes18.referee.reading.corrections import amended, corrected
from cartes18.referee.reading.cursor import Cursor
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
    if has_table:  # There, "why can't I draw?" is about this very move.
        tokens = [each for at, each in enumerate(tokens) if not _asks_why_not(Cursor(tokens, at))]
    statements = parse(corrected(without_chatter(gather(amended(tokens), deck))))
    cues, draft = Cues(statements, has_table), Draft(statements, order, deck)
    if has_table:
        from cartes18.referee.reading.cases.game_questions import game_case

        if case := game_case(draft, cues):
            return case
    try:
        if case := _case(draft, cues, cues.question()):
            check_all_was_read(draft, case)
    except UnsureError:
        if states_a_case(draft):
            raise
        return None
    if case is None or is_flimsy(draft, case):
        return None
    case = case._replace(is_general=is_general(draft, case), guess=first_guess(draft, case))
    return case._replace(is_now="just" in draft.tags and not case.is_general)


def _asks_why_not(why: Cursor) -> bool:
    return why.tag() == "why" and why.after(("i", "name")).tag == "can"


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
    from cartes18.referee.reading.cases.laying import laying_case

    case = laying_case(draft, question)
    wants_both = question == "win" and cues.wants_effects_too
    return case._replace(also_asked="effects") if case and wants_both else case
