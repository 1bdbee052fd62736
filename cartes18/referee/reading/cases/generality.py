"""Telling a case from a general question that only happens to speak of cards."""

from cartes18.referee.case import Case
from cartes18.referee.reading.cases.draft import Draft
from cartes18.referee.reading.cursor import Cursor
from cartes18.referee.reading.tokens import tags

ABOUT_A_TABLE = ("allowed", "win", "effects")

_GAME_TAGS = tags("cards place side seat can win")
_MOST_UNREAD = 2
_WHOM = tags("reach inzone aim seats player zonew side")
_BARE_REACH = tags("stop comma colon cards who is in my the for of name s count or lay i makes")


def states_a_case(draft: Draft) -> bool:
    """Whether a question is about some cards on a table. If not, a doubt is not worth telling."""
    facts = [fact for fact in draft.statements.facts if not fact.mention.is_pronoun]
    is_concrete = (
        fact.card.is_identified or (fact.is_located and not fact.action) for fact in facts
    )
    return bool(draft.order) or (any(is_concrete) and len(facts) > 1)


def is_general(draft: Draft, case: Case) -> bool:
    """Whether it is about any table, as "can you steal a joker?" is, and not the one in play."""
    if case.question not in ABOUT_A_TABLE or case.has_facts:
        return False
    if any(player.name for player in case.players):
        return False
    speakers = [token.value for token in draft.tokens if token.tag == "i"]
    is_any_card = any(not (fact.mention.is_definite or fact.card.is_blank) for fact in draft.facts)
    return is_any_card or "anyone" in speakers or not speakers


def is_flimsy(draft: Draft, case: Case) -> bool:
    """With no fact to hold on to, a word that was not read may be the whole point."""
    words = [at for at, token in enumerate(draft.tokens) if token.is_word]
    unread = [Cursor(draft.tokens, at) for at in words if draft.tokens[at].is_unread]
    is_identified = any(fact.card.is_identified for fact in draft.facts)
    if case.question == "reach":
        if len(case.counts) == 1 or (is_identified and not unread):
            return False
        is_asked = draft.tags & {"who", "which", "what"} and draft.tags & _WHOM
        return not (is_asked or draft.tags <= _BARE_REACH)
    if case.question not in ABOUT_A_TABLE:
        return False
    if not case.has_facts:
        return bool(words)
    placed = [*case.player.district.cards, *filter(None, [case.laid])]
    if is_identified or case.order or sum(not card.is_blank for card in placed) > 1:
        return False
    if any(step.role for step in case.steps) and len(unread) == 1 and draft.own("hand"):
        return False  # An effect, and the hand that it depends on.
    is_amid_facts = any(word.clause_tags() & _GAME_TAGS for word in unread)
    return is_amid_facts or len(unread) > _MOST_UNREAD
