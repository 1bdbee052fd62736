"""Finding where a reading had to guess, and so may have lost a card or an effect."""

from cartes18.referee.case import Case, Step
from cartes18.referee.reading.cases.doubts import FACT_TAGS
from cartes18.referee.reading.cases.draft import Draft
from cartes18.referee.reading.clauses.state import Fact
from cartes18.referee.reading.cursor import cursors_at
from cartes18.referee.reading.tokens import tags
from cartes18.rules.table import DISTRICT_LIMIT


def first_guess(draft: Draft, case: Case) -> str | None:
    """A word that was passed over, or whose reading could well have been another."""
    for word in cursors_at(draft.tokens, "word", "unknown"):
        if word.token().is_unread and word.clause_tags() & FACT_TAGS:
            return word.token().text
    facts = [fact for fact in draft.statements.facts if not fact.mention.amount]
    is_doubtful = _may_hide_an_effect if case.question == "allowed" else _may_hide_a_card
    return next((fact.mention.text for fact in facts if is_doubtful(fact, draft, case)), None)


def _may_hide_a_card(fact: Fact, draft: Draft, case: Case) -> bool:
    mention = fact.mention
    if mention.is_bare_word and fact.card.number in range(DISTRICT_LIMIT + 1):
        return True  # "Two" is more often a count.
    is_meant = not (mention.is_pronoun or mention.nth or fact.link in ("makes", "trigger"))
    return (fact.is_absorbed and case.question == "win") or (fact.is_aside and is_meant)


def _may_hide_an_effect(fact: Fact, draft: Draft, case: Case) -> bool:
    if fact.mention.is_pronoun:
        before = [each for each in draft.facts if each.at < fact.at and each.mention.count == 1]
        return fact.action is not None and sum(not each.mention.amount for each in before) > 1
    if fact.action and fact.action.is_subject_vague and fact.owner is not draft.player:
        return fact.action.verb == "discard"  # It is not sure who asks.
    if case.waiting == () and not draft.tags & tags("plain alone earlier later"):
        return bool(fact.card.role) and not fact.card.is_named and fact.card.side != "zone"
    return fact.card.side == "role" and Step("play", is_done=True) in case.steps
