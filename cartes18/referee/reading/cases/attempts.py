"""Reading what a player asks to be allowed to do."""

from cartes18.referee.case import Case, Heap, Step
from cartes18.referee.reading.cases.draft import Draft, imply_ends
from cartes18.referee.reading.cases.request import asked_afterwards, check_request, check_steps
from cartes18.referee.reading.cases.stated_effect import StatedEffect
from cartes18.referee.reading.cases.steps import step_done, steps_of
from cartes18.referee.reading.clauses.state import Action, Fact
from cartes18.referee.reading.people import Person
from cartes18.referee.reading.tokens import tags
from cartes18.referee.verdict import left_out
from cartes18.rules.table import HAND_LIMIT

_USES = tags("use take aim remove skip")


def attempt_case(draft: Draft) -> Case | None:
    draft.actions = [each for each in draft.actions if each.is_asked or "must" not in each.markers]
    asked = [action for action in draft.actions if action.is_asked] or asked_afterwards(draft)
    if not asked:
        return _overfull_case(draft)
    check_request(draft, asked)
    draft.ask_about(_player(draft, asked))
    effect = StatedEffect(draft)
    uses = any(map(effect.is_used_by, asked))
    if effect.zone and not uses and asked[0].verb in ("discard", "remove"):
        raise left_out(asked[0].text)  # It may be the turn's action, or the effect.
    for fact in draft.own("hand") if uses else ():
        if fact.card.zone and not fact.card.is_named:
            raise left_out(fact.mention.text)  # More likely the effect than a card that is held.
    has_facts = any(fact.is_located for fact in draft.facts)
    effect.is_waiting &= effect.is_mentioned or asked[0].verb != "take" or not has_facts
    for fact in draft.facts:
        _place(draft, fact, uses and fact in effect.facts)
    imply_ends(draft.own("district", None))
    case = draft.case("allowed", tuple(_steps(draft, effect, asked, uses)))
    _check_target(draft, case)
    check_steps(draft, asked, case)
    if uses and not effect.is_waiting:
        case = case._replace(waiting=())
    if uses and effect.is_one_of_two and case.player.hand.is_unknown:  # The first may fill it.
        case = case.with_player(0, case.player._replace(hand=Heap((), range(HAND_LIMIT + 1))))
    return case


def _check_target(draft: Draft, case: Case) -> None:
    """Someone spoken of, who is neither the target nor said to hold anything, was misread."""
    for action in draft.actions:  # "Bob has one card, Conjurer on him?" is not Bob's move.
        is_unknown = action.target and not (action.target.name or action.target.relation)
        if is_unknown and action.target is not draft.people.me and draft.player.relation:
            raise left_out(action.text)
    is_aimed = any(step.target is not None for step in case.steps)
    for person in draft.statements.others if not is_aimed and not case.turn else ():
        is_placed = person in draft.cast or person in (
            draft.people.rest,
            draft.people.both_neighbours,
        )
        if person.relation and not is_placed and any(step.verb == "use" for step in case.steps):
            raise left_out(
                next(token.text for token in draft.tokens if token.tag in ("seat", "inzone"))
            )


def _overfull_case(draft: Draft) -> Case | None:
    """As in "she holds four cards, is that allowed?"."""
    facts = [fact for fact in draft.facts if fact.place in ("hand", "district")]
    if draft.actions or not any((fact.mention.count or 0) > HAND_LIMIT for fact in facts):
        return None
    draft.cast = [facts[0].owner]
    return draft.case("allowed")


def _player(draft: Draft, asked: list[Action]) -> Person:
    """In "Ana has the Thief, Bob holds a card: can she…", "she" has the effect."""
    first = asked[0]
    player = first.subject
    if first.is_subject_vague and first.verb in _USES | {"discard"}:
        roles = [
            fact
            for fact in draft.facts
            if fact.card.role and not (fact.action and fact.action.detail)
        ]
        if roles:
            player = roles[0].action.subject if roles[0].action else roles[0].owner
            if roles[0].is_owner_vague and draft.tokens[first.at + 1].tag == "him":
                player, first.target = draft.people.me, None  # "Bob has one. Thief on him?"
    for action in asked:
        if action.target in (player, None) and player is not action.subject:
            action.target = action.subject
        for fact in action.objects:
            fact.owner = player if fact.owner is action.subject and not fact.place else fact.owner
        action.subject = player
    return player


def _place(draft: Draft, fact: Fact, names_the_effect: bool) -> None:
    """Cards that are only counted are in a hand, and those that are named in a district."""
    action, card, mention = fact.action, fact.card, fact.mention
    if action and not action.is_asked and action.lays and fact.place != "hand":
        fact.place, fact.owner = "district", action.subject
    is_taken = action and (action.detail or (action.verb == "discard" and card.is_named))
    if is_taken and fact.is_had and not fact.place:  # "Bob has a card: can I rob it?"
        fact.place = "district"
    is_denied = mention.count == 0 and card.role and not fact.is_located
    if (
        fact.names_an_effect
        or is_denied
        or (names_the_effect and (card.zone or not (card.is_named or card.side)))
    ):
        fact.is_aside = True
    if fact.place or action or fact.is_aside:
        return
    if not card.is_blank or card.side:
        if fact.after_word:
            raise left_out(fact.after_word)
        if fact.link == "and" and not card.side and draft.tokens[fact.at - 2].value == "hand":
            raise left_out(mention.text)  # "Two cards in hand and the Joker."
        fact.place = "district"
    elif fact.is_had and not mention.nth:
        has_hand = any(each.place == "hand" and each.owner is fact.owner for each in draft.facts)
        fact.place = "district" if has_hand else "hand"
    elif mention.amount or ((mention.count or 1) > 1 and not mention.is_definite):
        raise left_out(mention.text)
    else:
        fact.is_aside = True


def _steps(draft: Draft, effect: StatedEffect, asked: list[Action], uses: bool) -> list[Step]:
    steps: list[Step] = []
    for action in (action for action in draft.actions if not action.is_asked):
        if action.subject is not draft.player and not action.lays and not action.is_past:
            raise left_out(action.text)
        if action.subject is draft.player and (step := step_done(draft, effect, action, uses)):
            steps = [step]
    for action in asked:
        first, *others = steps_of(draft, effect, action)
        if steps and first.verb == steps[-1].verb == "use" and not steps[-1].is_done:
            first = _joined(steps.pop(), first)
        is_later = bool(steps) and "later" in effect.markers and action is asked[-1]
        steps += [first._replace(is_next_turn=is_later), *others]
    if uses and not any(step.verb == "play" for step in steps):
        steps = effect.setting_off() + steps
    return [_completed(step, effect) for step in steps] if uses else steps


def _completed(step: Step, effect: StatedEffect) -> Step:
    if step.verb == "play":
        return step._replace(card=effect.with_partner(step.card))
    is_settling = step.verb in ("use", "skip") and not step.is_done
    return step._replace(role=step.role or effect.role) if is_settling else step


def _joined(first: Step, second: Step) -> Step:
    """ "Aim at Bob and take his 9" is one step."""
    target = first.target if second.target is None else second.target
    return second._replace(target=target, card=first.card if second.card.is_blank else second.card)
