"""From a question to a case, or to the admission that it was not understood."""

from collections.abc import Container, Sequence

from cartes18.deck.model import Deck
from cartes18.referee.case import Case, Question
from cartes18.referee.reading.attempts import attempt_case
from cartes18.referee.reading.cases import Draft, laying_case, left_out, reach_case
from cartes18.referee.reading.grammar import rewrite
from cartes18.referee.reading.lookups import card_case
from cartes18.referee.reading.mentions import gather
from cartes18.referee.reading.people import People, split_order
from cartes18.referee.reading.questions import Cues
from cartes18.referee.reading.statements import Statements
from cartes18.referee.reading.tokens import Token, tokenise

_NEVER_READ = ("matter", "notyet")
_READ_FOR_CARDS = ("not", "except", "without")


def read_case(
    question: str,
    deck: Deck,
    players: Sequence[str] = (),
    real_words: Container[str] = (),
    has_table: bool = False,
) -> Case | None:
    """None for a general question, and `UnsureError` for a case that is only partly understood."""
    tokens = rewrite(tokenise(question, deck, players, real_words))
    order, tokens = split_order(tokens)
    statements = Statements(gather(tokens, deck), People())
    cues = Cues(statements)
    asked = cues.question(has_table)
    case = asked and _case(Draft(statements, order, deck), cues, asked)
    if case:
        _check_all_was_read(statements.tokens, case)
        case = case._replace(is_general=_is_general(statements.tokens, case))
    return case or None


def _is_general(tokens: list[Token], case: Case) -> bool:
    """Whether it is about any table, as "can you steal a joker?" is, and not the one in play."""
    if (
        case.has_facts
        or any(player.name for player in case.players)
        or case.question not in ("allowed", "win", "effects")
    ):
        return False
    is_impersonal = any(token.value == "anyone" for token in tokens if token.tag == "i")
    is_any_card = any(
        not token.value.is_definite and not token.value.card.is_blank
        for token in tokens
        if token.tag == "cards"
    )
    return is_impersonal or is_any_card or not any(token.tag == "i" for token in tokens)


def _case(draft: Draft, cues: Cues, question: Question) -> Case | None:
    if question == "card":
        return card_case(draft, cues)
    if question == "reach":
        return reach_case(draft)
    if question == "allowed":
        return attempt_case(draft)
    if question in ("win", "effects"):
        case = laying_case(draft, question)
        return case and case._replace(
            also_asked="effects" if question == "win" and cues.wants_effects_too else None
        )
    draft.cast = [draft.statements.subjects[-1]]
    cards = tuple(fact.card for fact in draft.facts if not fact.card.is_blank)
    return draft.case(question)._replace(cards=cards)


def _check_all_was_read(tokens: list[Token], case: Case) -> None:
    for at, token in enumerate(tokens):
        near = {each.tag for each in tokens[max(0, at - 1) : at + 2]}
        if token.tag in _NEVER_READ:
            raise left_out(token.text)
        if case.question in ("card", "last"):
            continue
        bears_on_cards = bool(
            near & {"cards", "place", "have", "lay", "laid", "side", "seat", "is"}
        )
        if token.tag in _READ_FOR_CARDS and bears_on_cards:
            raise left_out(token.text)
        if token.tag == "or" and {tokens[at - 1].tag, tokens[at + 1].tag} & {"cards", "side"}:
            raise left_out(token.text)
