"""Finding the words that ask for leave, and making sure that none of them is lost."""

from collections.abc import Iterator
from itertools import pairwise

from cartes18.referee.case import Case
from cartes18.referee.reading.cases.draft import Draft
from cartes18.referee.reading.clauses.state import VERBS, Action
from cartes18.referee.reading.cursor import Cursor
from cartes18.referee.reading.tokens import tags
from cartes18.referee.verdict import left_out

_OPEN_QUESTIONS = tags("which what howmany why rolew")
_AFTER_IS_IT_ALLOWED = tags("i he comma is just again or the cards of sameturn")
_TAKING = tags("use take remove")
_WON = ("won", "gagné")
_OTHERS = tags("name seat someone him")


def asked_afterwards(draft: Draft) -> list[Action]:
    """The verbs before "is that allowed?"."""
    last = Cursor(
        draft.tokens, max(at for at, each in enumerate(draft.tokens) if each.tag == "can")
    )
    if last.after(_AFTER_IS_IT_ALLOWED).tag != "stop" or not draft.actions:
        return []
    actions = [action for action in draft.actions if not action.is_relative] or draft.actions
    current = [action for action in actions if not action.is_past] or actions[-1:]
    asked = [action for action in current if action.subject is current[-1].subject]
    verb = Cursor(
        draft.tokens, max(at for at, each in enumerate(draft.tokens) if each.text == asked[0].text)
    )
    while verb.tag(-1) not in tags("stop comma can if though i he name"):
        verb.at -= 1
    while verb.tag() not in tags("stop comma can if though"):
        draft.statements.unread += [verb.token().text] if verb.token().is_word else []
        verb.at += 1
    for action in asked:
        action.is_asked = True
    return asked


def check_request(draft: Draft, asked: list[Action]) -> None:
    """Every word of the request counts: "can I draw face up?" is not "can I draw?"."""
    if draft.statements.unread:
        raise left_out(draft.statements.unread[0])
    if len(asked) > 1 and not draft.tags & {"and", "then", "sameturn", "later"}:
        raise left_out(asked[-1].text)
    is_asking = False
    for at, token in enumerate(draft.tokens):
        cursor = Cursor(draft.tokens, at)
        is_asking = token.tag == "can" or (
            is_asking and token.tag not in tags("stop comma if though")
        )
        is_a_purpose = token.tag in ("for", "or") and cursor.after(
            ("cards", "him")
        ).tag in VERBS | {"trigger"}
        is_a_clause = token.tag in ("who", "which") and cursor.tag(1) in tags(
            "trigger makes cards happen"
        )
        is_passive = token.tag == "can" and cursor.after(("he",)).tag == "is"
        is_passive |= token.tag == "can" and cursor.tag(2) == "is" and cursor.tag(3) in _TAKING
        is_a_deed = token.tag == "makes" and cursor.tag(-1) == "and"
        if is_asking and (is_a_deed or is_a_purpose or is_a_clause or is_passive):
            raise left_out(f"{token.text} {cursor.token(1).text}")
        if token.tag == "can" and cursor.before(("cards", "i", "he", "is")).tag in _OPEN_QUESTIONS:
            raise left_out(token.text)


def check_steps(draft: Draft, asked: list[Action], case: Case) -> None:
    """What the request speaks of must be in the steps that the engine is given."""
    is_aimed = any(step.target is not None or step.verb == "invented" for step in case.steps)
    is_plural = len(case.steps) > 1 or case.steps[0].quantity > 1
    for cursor in _after_the_verb(draft):
        tag = cursor.tag()
        is_object = tag in _OTHERS and cursor.tag(1) not in VERBS | tags("did have hold is")
        is_for = tag == "for" and cursor.tag(1) in ("me", "self", "cards") and not asked[-1].lays
        if is_for or (is_object and not is_aimed) or (tag == "both" and not is_plural):
            raise left_out(cursor.token().text)
    for token in draft.tokens[: asked[0].at]:
        if token.tag == "win" and token.text.lower() in _WON:
            raise left_out(token.text)  # The game may be over.
    _check_changes(draft, case)
    _check_time(draft, asked)
    _check_pronoun(draft, asked)


def _after_the_verb(draft: Draft) -> Iterator[Cursor]:
    is_asking = has_verb = False
    for at, token in enumerate(draft.tokens):
        if token.tag in tags("can stop comma if though open"):
            is_asking, has_verb = token.tag == "can", False
        if is_asking and has_verb:
            yield Cursor(draft.tokens, at)
        has_verb |= token.tag in VERBS


def _check_time(draft: Draft, asked: list[Action]) -> None:
    """In "he drew and now holds three", the hand is not the one that he drew with."""
    if asked[0].is_past:
        for fact in draft.own("hand", "district"):
            if "just" in fact.markers and "had" not in fact.markers and not fact.action:
                raise left_out(fact.mention.text)
        return
    for fact in draft.facts:  # "My hand was full last turn."
        is_over = "earlier turn" in fact.markers or fact.place in ("pile", "piles")
        if "had" in fact.markers and is_over and fact.place != "district":
            raise left_out(fact.mention.text)


def _check_changes(draft: Draft, case: Case) -> None:
    """In "my district was full but Ann stole a card", what it holds now is not said."""
    facts = draft.own("hand", "district")
    for old in [fact for fact in facts if "had" in fact.markers]:
        if any("just" in fact.markers and not fact.is_located for fact in facts):
            raise left_out(old.mention.text)  # "My hand was full, and now I have two."
    deeds = [each for each in draft.actions if not (each.is_asked or each.is_relative)]
    for first, second in pairwise(deeds):
        is_undone = first.lays and first.is_past and second.verb in (*_TAKING, "discard")
        if is_undone and second.is_past and "just" not in second.markers:
            raise left_out(second.text)  # "I have laid three, and discarded one."
    is_setting_off = len(case.steps) > 1 and case.laid is not None
    for action in draft.actions:
        is_passive = action.is_relative and draft.tokens[action.at - 2].tag in ("cards", "side")
        is_passive &= draft.tokens[action.at - 1].tag == "did" and not action.lays
        is_ignored = action.is_asked or (action.is_relative and not is_passive)
        if is_ignored or (action.lays and is_setting_off):
            continue
        is_theft = is_passive or (action.subject is not draft.player and action.verb in _TAKING)
        for fact in draft.own("hand", "district"):
            is_old = "had" in fact.markers or (is_theft and action.is_past)
            if is_old and 0 < fact.at < action.at:
                raise left_out(action.text)


def _check_pronoun(draft: Draft, asked: list[Action]) -> None:
    """In "the 9 in hand and a card down: can I discard it?", either may be meant."""
    pronouns = [fact for fact in draft.statements.facts if fact.mention.is_pronoun]
    is_held = any(not fact.card.is_blank for fact in draft.own("hand"))
    for action in asked if pronouns and is_held else ():
        if action.verb == "discard" and any(fact.card.is_blank for fact in action.objects):
            raise left_out(pronouns[-1].mention.text)
