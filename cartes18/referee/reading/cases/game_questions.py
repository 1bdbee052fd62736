"""Reading the short questions that only make sense at a real table: "can Chloé win?"."""

from cartes18.referee.case import Case, Description, GameQuestion, Player, Step
from cartes18.referee.reading.cases.draft import Draft
from cartes18.referee.reading.cases.questions import HAPPENING, Cues
from cartes18.referee.reading.cursor import cursors_at
from cartes18.referee.reading.tokens import tags

_OPEN = tags("who what which howmany")
_SOON = tags("can later just")
_BEYOND = tags("if matter correction alone plain show says count")
_NEXT_PLAYER = tags("stop who is s a next then word name seat me i the player")


def game_case(draft: Draft, cues: Cues) -> Case | None:
    """None where the question is one that any table could be asked."""
    named = {token.value for token in draft.tokens if token.tag == "name"}
    if _is_about_more(draft):
        return None
    player = Player(min(named)) if named else Player(is_speaker=True)
    is_one_player = len(named) <= 1 and "seat" not in draft.tags
    cards = tuple(fact.card for fact in draft.facts if not fact.card.is_blank)
    if is_one_player and len(cards) == 1 and _asks_if_it_wins(draft, cards[0]):
        return Case("win", (player,), steps=(Step("play", cards[0]),))
    question = _question(draft, cues, bool(cards))
    if question is None or (question in ("needs", "options", "contents") and not is_one_player):
        return None
    places = [token.value for token in draft.tokens if token.tag == "place"]
    place = places[0] if len(places) == 1 and places[0] not in ("piles", "own") else None
    return Case(question, (player,), cards=cards, place=place)


def _is_personal(draft: Draft) -> bool:
    """Whether it speaks of a player, and not of anyone, as "can you win…?" does."""
    speakers = [token.value for token in draft.tokens if token.tag in ("i", "me")]
    return "name" in draft.tags or "" in speakers


def _places_a_card(draft: Draft) -> bool:
    return any(fact.is_located or fact.action for fact in draft.facts)


def _asks_if_it_wins(draft: Draft, card: Description) -> bool:
    """As "does the 11 win for Chloé?" does."""
    is_bare = not (draft.actions or _places_a_card(draft) or draft.tags & _OPEN)
    return "win" in draft.tags and is_bare and (card.is_identified or _is_personal(draft))


def _is_about_more(draft: Draft) -> bool:
    """Whether it supposes another table, or has words that these short questions do without."""
    is_supposed = any(
        fact.mention.amount or (fact.is_located and fact.card.is_blank and fact.mention.count)
        for fact in draft.facts
    )
    return is_supposed or any(
        token.is_unread or token.value == "rule" or token.tag in _BEYOND for token in draft.tokens
    )


def _question(draft: Draft, cues: Cues, has_cards: bool) -> GameQuestion | None:
    present = draft.tags
    is_open = cues.has_who or bool(present & (_OPEN - {"who"}))
    if "whoseturn" in present or (
        "who" in present and present <= _NEXT_PLAYER and present & {"next", "then", "a"}
    ):
        return "turn"
    if has_cards and _asks_where(draft):
        return "where"
    if "nothinghappened" in present or ("why" in present and present & HAPPENING):
        return "last"
    if "win" in present:
        return None if has_cards or _places_a_card(draft) else _about_winning(draft, cues, is_open)
    if any(fact.card.is_named or fact.card.zone for fact in draft.facts):
        return None
    if _asks_for_options(draft, is_open, has_cards):
        return "options"
    if has_cards or any(not action.is_past for action in draft.actions):
        return None
    if ("happen" in present and "place" not in present) or (
        "what" in present and present & {"just", "laid"}
    ):
        return "last"
    is_counted = "howmany" in present and "cards" in present and present & tags("have place hold")
    is_shown = present & {"what", "which", "thereis"} and (
        "laid" in present or ("place" in present and present & {"in", "have"})
    )
    is_a_rule = present & tags("can must why start")
    return "contents" if (is_counted or is_shown) and not is_a_rule else None


def _asks_where(draft: Draft) -> bool:
    """As "who has the 9?", "is the 4 in the discard pile?" and "could Dan have the 11?" do."""
    if "where" in draft.tags:
        return True
    others = draft.tags - tags("stop cards who is have hold can name he in the s of place his my i")
    is_placed = draft.tags & tags("have hold place")
    return bool(is_placed) and not others and all(each.card.is_named for each in draft.facts)


def _about_winning(draft: Draft, cues: Cues, is_open: bool) -> GameQuestion | None:
    is_soon = bool(draft.tags & _SOON)
    is_past = any(
        each.tag(-1) == "did" or each.token().value == "past"
        for each in cursors_at(draft.tokens, "win")
    )
    if _is_personal(draft):
        return "needs" if is_soon or is_open else None
    if cues.has_who or "someone" in draft.tags:
        return "winner" if is_past and not is_soon else "threats"
    return "winner" if draft.tags <= tags("stop win is") else None


def _asks_for_options(draft: Draft, is_open: bool, has_cards: bool) -> bool:
    """As "what can I do?", "whom can I rob?" and "do I have to steal?" do."""
    present = draft.tags
    if any(token.tag == "i" and token.value for token in draft.tokens) and draft.actions:
        return False  # "What can one steal?"
    if any(action.lays and action.objects for action in draft.actions):
        return False
    if "who" in present and present & {"reach", "inzone", "zonew"}:
        return not draft.actions
    is_bound = "must" in present and any(each.verb in ("use", "take") for each in draft.actions)
    is_asked = (is_open or "happen" in present) and present & {"can", "must"}
    return (is_bound or bool(is_asked)) and not has_cards and not present & tags("howmany rolew")
