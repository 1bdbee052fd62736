"""Knowing when a reading has left out words that could matter."""

from cartes18.referee.case import Case, Description
from cartes18.referee.reading.cases.draft import Draft, left_out
from cartes18.referee.reading.clauses.state import VERBS
from cartes18.referee.reading.cursor import Cursor
from cartes18.referee.reading.tokens import tags

_FACTS = tags("cards place have hold lay laid side seat is me name")
_BEFORE_CARDS = tags("have hold lay laid beside with and")
_AFTER_PEOPLE = tags("player word unknown is have did")
_ABOUT_A_TABLE = ("allowed", "win", "effects")


def check_all_was_read(draft: Draft, case: Case) -> None:
    for at, token in enumerate(draft.tokens):
        if _matters(Cursor(draft.tokens, at), case):
            raise left_out(token.text)
    numbered = [fact.mention for fact in draft.facts if fact.card.number is not None]
    is_chatty = any(token.is_unread or token.tag == "says" for token in draft.tokens)
    if is_chatty and len(numbered) == 1 and numbered[0].is_bare_word:
        raise left_out(numbered[0].text)
    for fact in draft.facts if case.question in ("win", "effects") else ():
        if fact.is_aside and fact.card.number is not None:
            raise left_out(fact.mention.text)


def _matters(cursor: Cursor, case: Case) -> bool:
    token, neighbours = cursor.token(), {cursor.tag(-1), cursor.tag(1)}
    if token.tag in ("correction", "instead"):
        return True
    if case.question == "card":
        return _narrows_a_card(cursor)
    if case.question == "last":
        return False
    if token.tag in ("matter", "notyet") or (token.tag, case.question) == ("whose", "reach"):
        return True
    if token.tag == "cards" and case.question == "reach":
        # "…and a sixth person" or "…plus two" may change the number of players.
        is_people = cursor.tag(1) in _AFTER_PEOPLE or cursor.tag(-1) == "and"
        is_figure = "n" in token.value.tags or token.value.nth is not None
        return (
            len(case.counts) == 1
            and not case.order
            and is_people
            and is_figure
            and not (token.value.is_definite or "number" in token.value.tags)
            and token.value.card._replace(number=None) == Description()
        )
    if token.tag == "nth" or (token.tag == "player" and cursor.tag(-1) == "cards"):
        return case.question == "reach" and not case.order
    if token.tag in ("not", "except", "without"):
        return not _FACTS.isdisjoint(neighbours)
    if token.tag == "or":
        offered = [
            each.value.card for each in (cursor.token(-1), cursor.token(1)) if each.tag == "cards"
        ]
        is_about_cards = case.question != "reach" or not all(card.is_blank for card in offered)
        is_another_deed = case.question in ("win", "allowed") and cursor.after(
            ("i",)
        ).tag in VERBS | {"must"}
        return "side" in neighbours or is_another_deed or (bool(offered) and is_about_cards)
    if case.question not in _ABOUT_A_TABLE or not token.is_unread:
        return False
    return _may_be_a_card(cursor) or _may_move_a_card(cursor)


def _may_move_a_card(word: Cursor) -> bool:
    """As in "Bob pinched it", "Bob l'a escamotée" and "the 3 got zapped"."""
    before, after = word.token(-1), word.token(1)
    is_done_to_it = before.tag == "name" and after.tag == "cards"
    is_participle = before.tag in ("have", "did") and word.tag(-2) in ("cards", "me")
    return is_done_to_it or is_participle


def _narrows_a_card(cursor: Cursor) -> bool:
    """As in "the purple Thief", "after the 10" and "1 to 3"."""
    token = cursor.token()
    before, after = (
        each.value.card if each.tag == "cards" else Description()
        for each in (cursor.token(-1), cursor.token(1))
    )
    if token.tag == "matter":
        is_an_adjective = not after.is_blank and not cursor.token(1).value.is_definite
        return is_an_adjective or not before.is_blank or after.number is not None
    if token.tag in ("to", "a"):
        return before.number is not None and after.number is not None
    if token.tag == "unknown":  # A role that the deck does not have.
        is_a_colour = after.colour is not None and after == Description(colour=after.colour)
        return is_a_colour and cursor.tag(-1) == "the"
    if token.tag in ("then", "earlier", "sameturn"):
        return (
            after.number is not None
            and cursor.tag(-1) != "is"
            and (token.value == "after" or before.number is None)
        )
    return False


def _may_be_a_card(word: Cursor) -> bool:
    """As in "I have two reds and the stripy one"."""
    before = word.token(-1)
    is_counted = before.tag == "cards" and before.value.tags in (["one"], ["n"])
    if not is_counted and before.tag not in tags("the thes my his"):
        return False
    is_listed = word.tag(-2) != "and" or word.tag(-3) in tags("cards side place laid")
    return word.tag(-2) in _BEFORE_CARDS and is_listed


def states_a_case(draft: Draft) -> bool:
    """Whether a question is about some cards on a table. If not, a doubt is not worth telling."""
    facts = [fact for fact in draft.statements.facts if not fact.mention.is_pronoun]
    is_concrete = (
        fact.card.is_identified or (fact.is_located and not fact.action) for fact in facts
    )
    return bool(draft.order) or (any(is_concrete) and len(facts) > 1)


def is_general(draft: Draft, case: Case) -> bool:
    """Whether it is about any table, as "can you steal a joker?" is, and not the one in play."""
    if case.question not in _ABOUT_A_TABLE or case.has_facts:
        return False
    if any(player.name for player in case.players):
        return False
    speakers = [token.value for token in draft.tokens if token.tag == "i"]
    is_any_card = any(not (fact.mention.is_definite or fact.card.is_blank) for fact in draft.facts)
    return is_any_card or "anyone" in speakers or not speakers
