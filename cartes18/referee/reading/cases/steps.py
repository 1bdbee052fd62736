"""Turning the verbs of a question into steps that the engine can try."""

from typing import cast

from cartes18.referee.case import OTHER, SAME, Description, Place, Step, Verb
from cartes18.referee.reading.cases.draft import Draft
from cartes18.referee.reading.cases.heaps import cards_of
from cartes18.referee.reading.cases.stated_effect import StatedEffect
from cartes18.referee.reading.clauses.state import Action, Fact
from cartes18.referee.reading.cursor import Cursor
from cartes18.referee.verdict import left_out

_MOST_REPEATS = 2  # The second is refused already.
_ONCE_MORE = {"again", "later", "sameturn"}
_AUXILIARIES = ("me", "have", "did", "just")


def steps_of(draft: Draft, effect: StatedEffect, action: Action) -> list[Step]:
    objects = [fact for fact in action.objects if fact not in effect.facts]
    if action.verb == "replace":
        return [Step("discard"), Step("play")]
    if action.verb == "invented" and (objects or action.side):
        return [Step("invented", rule=action.detail)]
    if action.verb == "pass" and not objects:
        return [Step("pass")]
    is_vague = any(fact.mention.count is None and fact.card.is_blank for fact in objects)
    if action.verb in ("invented", "pass") or is_vague:
        raise left_out(action.text)
    if action.lays:
        return _plays(draft, action)
    fact = objects[0] if objects else None
    _check_listed(objects)
    step = _aimed(draft, action, fact)
    count = sum(len(cards_of(each, draft.deck)) for each in objects if not each.is_aside) or 1
    count *= 2 if "twice" in action.markers else 1
    if effect.is_used_by(action):
        return [_use(draft, effect, action, step._replace(quantity=count))]
    if action.verb in ("remove", "discard"):
        return [step._replace(verb="discard"), Step("discard")][: min(count, _MOST_REPEATS)]
    return [_draw(draft, action, fact, step)] * min(count, _MOST_REPEATS)


def _draw(draft: Draft, action: Action, fact: Fact | None, step: Step) -> Step:
    if step.source not in (None, "pile") or step.target:
        if not (action.source or action.target):  # A place that was only inferred.
            raise left_out(action.text)
        return Step("invented", rule="draw")
    if fact and fact.mention.nth and not draft.own("hand"):  # "May I draw a fourth?"
        draft.add("hand", Description(), fact.mention.nth - 1)
    return Step("draw")


def _check_listed(objects: list[Fact]) -> None:
    """An object with no "and" before it is no second card, but says something of the first."""
    for fact in objects[1:]:
        if fact.link not in ("and", "comma", "then") and not fact.is_aside:
            raise left_out(fact.mention.text)


def _plays(draft: Draft, action: Action) -> list[Step]:
    if action.target or action.source:
        return [Step("invented", rule="play")]
    face_up = [each for each in action.objects if each.place in ("district", "discard")]
    for fact in [fact for fact in face_up if fact.is_located]:
        if fact.card.is_blank:
            raise left_out(fact.mention.text)
        return [Step("invented", rule="card-location")]
    objects = action.objects[:1] + [
        each for each in action.objects[1:] if each.link in ("and", "comma", "then")
    ]
    cards = [card for fact in objects for card in cards_of(fact, draft.deck)]
    # "Can I lay my three cards as zones?" may be over several turns.
    is_spread = any(fact.mention.is_definite and fact.mention.count != 1 for fact in action.objects)
    if is_spread and "sameturn" not in draft.tags:
        raise left_out(action.objects[0].mention.text)
    for fact in action.objects:
        fact.mention.count = 1
        draft.take_out(fact)
    cards = (cards or [action.side or Description()]) * (1 + ("twice" in action.markers))
    return [Step("play", card) for card in cards[:_MOST_REPEATS]]


def _aimed(draft: Draft, action: Action, fact: Fact | None) -> Step:
    """A step with the card that it is for, the place that it would come from, and whose that is."""
    source, target, others = action.source, action.target, draft.statements.others
    if fact:
        source = source or fact.place
        is_held = (fact.mention.owner is not None and action.verb != "draw") or fact.place in (
            "hand",
            "district",
        )
        named = [person for at, person in draft.statements.named.items() if at > action.at]
        if (
            fact.place
            and fact.owner is not action.subject
            and target not in (*named, draft.people.me)
        ):
            target = None  # "Him" is whoever has the card.
        target = target or (fact.owner if is_held or fact.owner is not action.subject else None)
        if (
            fact.mention.is_pronoun and action.verb in ("use", "take") and not source and others
        ):  # "Je peux le voler ?"
            target = target or others[-1]
    if source in ("piles", "own"):
        raise left_out(action.text)
    position = None if target is None or source in ("pile", "discard") else draft.position(target)
    card = fact.card._replace(side=None) if fact else Description()
    return Step("use", card, cast(Place | None, source), position)


def _use(draft: Draft, effect: StatedEffect, action: Action, step: Step) -> Step:
    if step.card.colour in (SAME, OTHER):
        raise left_out(action.objects[0].mention.text)
    has_a_card = any("card" in fact.mention.tags for fact in action.objects)
    if action.verb == "aim" and has_a_card and step.source != "district" and step.card.is_blank:
        raise left_out(action.text)  # Whether a card may be chosen is not in the engine's moves.
    inside = {fact.owner for fact in draft.facts if fact.owner.relation == "in-zone"}
    if step.target is None and len(inside) == 1 and step.source not in ("pile", "discard"):
        step = step._replace(target=draft.position(inside.pop()))
    verb: Verb = "skip" if action.verb == "skip" else "use"
    return step._replace(
        verb=verb,
        source=step.source or ("pile" if action.verb == "draw" else None),
        role=effect.role_for(action),
        zone=effect.zone,
        is_kept="to hand" in action.markers or action.detail == "keep" or "/" in action.detail,
        is_thrown=action.verb == "discard",
    )


def step_done(draft: Draft, effect: StatedEffect, action: Action, uses: bool) -> Step | None:
    """The step of a verb that tells what the player has already done this turn, if it does."""
    is_now = "just" in action.markers or "sameturn" in effect.markers
    is_over = "earlier turn" in action.markers or ("newturn" in draft.tags and action.is_past)
    if is_over or (action.is_relative and not is_now):
        return None
    if "earlier ago" in action.markers and not action.lays and not is_now:
        raise left_out(action.text)  # In this turn, or in another?
    if not (uses or effect.markers & _ONCE_MORE):
        _check_supposition(draft, action)
    if "later" in effect.markers and not (uses or action.is_past or is_now):
        return steps_of(draft, effect, action)[0]  # "If I lay one, can I draw next turn?"
    if action.lays:
        if not action.objects and draft.tokens[action.at - 1].tag in ("and", "comma") and not uses:
            raise left_out(action.text)  # More likely a participle than a move.
        is_one = all(
            fact.card == Description() and fact.mention.count == 1 for fact in action.objects
        )
        is_fresh = is_now or not action.is_past or (is_one and "earlier" not in action.markers)
        return Step("play", is_done=True) if is_fresh and not uses else None
    if action.verb in ("draw", "discard", "pass"):
        if uses:
            raise left_out(action.text)
        if action.verb == "discard" and not action.is_past and not is_now:
            return steps_of(draft, effect, action)[0]
        return Step(cast(Verb, action.verb), is_done=True)
    _check_subject(draft, action)
    is_used = (action.is_past or is_now) and action.verb != "aim" and not effect.is_one_of_two
    is_done = not uses or is_used
    return Step("use", is_done=True) if is_done else None


def _check_supposition(draft: Draft, action: Action) -> None:
    """In "if I draw I have three cards: can I draw?", both verbs are one move."""
    is_supposed = Cursor(draft.tokens, action.at).before(("i", "he", "name")).tag == "if"
    if is_supposed and any(each.is_asked and each.verb == action.verb for each in draft.actions):
        raise left_out(action.text)


def _check_subject(draft: Draft, action: Action) -> None:
    """In "the Thief took a card", it is not said who played it."""
    if action.is_past and Cursor(draft.tokens, action.at).before(_AUXILIARIES).tag == "cards":
        raise left_out(action.text)
