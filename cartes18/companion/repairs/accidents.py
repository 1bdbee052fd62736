"""What goes wrong at a real table, each put right by one action and one step of undo."""

from dataclasses import replace
from functools import partial

from cartes18.companion.actions import Action, Forget, Leave, Replace
from cartes18.companion.lines import read_entry
from cartes18.companion.refusals import Way
from cartes18.companion.tracked_game import TrackedGame
from cartes18.companion.views import CardChoice
from cartes18.errors import InputError
from cartes18.game.knowledge import Knowledge
from cartes18.game.mistakes import after_forgetting, card_too_many
from cartes18.game.mixup import replace_card, suspicion
from cartes18.game.moment import Moment, Played
from cartes18.game.notation import Notation
from cartes18.record.writing import entry_text
from cartes18.rules.moves import FORGET, Move
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import Table
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "accidents")

# Beyond this many suspects, the card is picked in a second step.
_MOST_LISTED = 3


def declarable(moment: Moment, revision: int) -> list[Way]:
    """The accidents that the table may declare without any refusal."""
    table = moment.table
    ways = [_forgetting(table, say("turn-ends"), Forget(revision))] if table.pending else []
    for seat in table.seated if table.can_spare_a_player else ():
        label = say("leaves", name=table.setup.players[seat])
        ways.append(Way(label, say("circle-closes"), Leave(revision, seat), needs_card=True))
    return ways


def remedies(moment: Moment, line: str, revision: int) -> list[Way]:
    """The accidents that would explain why the rules refuse this line."""
    table, entry, ways = moment.table, read_entry(moment, line), []
    if table.pending:
        lost = moment.after(Played(table.turn, FORGET))
        if after_forgetting(moment, read_entry(lost, line)):
            detail = say("then-next", name=lost.table.player)
            ways.append(_forgetting(table, detail, Forget(revision, line)))
    if mend := card_too_many(moment, entry):
        position = entry_text(table.setup, mend.position)
        ways.append(Way(say("card-too-many"), mend.explanation, None, position=position))
    if suspects := suspicion(moment, entry):
        ways += _replacements(suspects.wrong, suspects.right, Replace(revision, None, then=line))
    return ways


def card_choice(moment: Moment, action: Action, lang: Lang) -> CardChoice:
    """The next card that an action needs. Like offers, it gives away nothing of the hands."""
    table, numbers = moment.table, list(moment.table.setup.deck.by_number)
    if isinstance(action, Leave) and (missing := _held(table, action.seat) - len(action.cards)) > 0:
        prompt = say("show-hand", name=table.setup.players[action.seat], count=missing)
        hidden = Knowledge(table).candidates(action.seat)
        return CardChoice(prompt.render(lang), [n for n in hidden if n not in action.cards])
    if isinstance(action, Replace) and None in _pair(action):
        suspects = suspicion(moment, read_entry(moment, action.then)) if action.then else None
        if action.wrong is None:
            prompt = say("which-wrong", card=action.right)
            return CardChoice(prompt.render(lang), list(suspects.wrong if suspects else numbers))
        cards = [n for n in (suspects.right if suspects else numbers) if n != action.wrong]
        return CardChoice(say("which-right", card=action.wrong).render(lang), cards)
    return CardChoice("", [], action)


def carry_out(game: TrackedGame, action: Forget | Leave | Replace) -> list[Text]:
    """Returns what the players should be told of it."""
    now = game.timeline.now
    if isinstance(action, Replace):
        return _replace(game, action)
    if isinstance(action, Leave):
        _held(now.table, action.seat)
        game.enter(Played(action.seat, Move("leave", cards=_known(now.table, action.cards))))
        return []
    forget = Played(now.table.turn, FORGET)
    game.enter(forget, *([read_entry(now.after(forget), action.then)] if action.then else []))
    return []


def _replace(game: TrackedGame, action: Replace) -> list[Text]:
    now, (wrong, right) = game.timeline.now, _pair(action)
    if wrong is None or right is None:
        raise InputError(say("which-cards"))
    then = partial(read_entry, line=action.then) if action.then else None
    wrong, right = _known(now.table, (wrong, right))
    mended = replace_card(game.timeline, wrong, right, then)
    game.rewrite(mended.timeline)
    if mended.refusal:
        return [*mended.notes, say("still-refused", reason=mended.refusal.problems[0])]
    return mended.notes


def _forgetting(table: Table, detail: Text, action: Forget) -> Way:
    effects = [effect_name(table.setup.deck, effect) for effect in table.pending]
    return Way(say("forgot", name=table.player, effects=effects), detail, action)


def _replacements(wrongs: list[int], rights: list[int], action: Replace) -> list[Way]:
    detail = say("all-through")
    if len(wrongs) * len(rights) <= _MOST_LISTED:
        return [
            Way(say("was-really", wrong=a, right=b), detail, replace(action, wrong=a, right=b))
            for a in wrongs
            for b in rights
        ]
    if len(wrongs) == 1:
        label, action = say("was-another", card=wrongs[0]), replace(action, wrong=wrongs[0])
    else:
        label, action = say("entered-as-another", card=rights[0]), replace(action, right=rights[0])
    return [Way(label, detail, action, needs_card=True)]


def _pair(action: Replace) -> tuple[int | None, int | None]:
    picked = action.cards[0] if action.cards else None
    if action.wrong is None:
        return picked, action.right
    return action.wrong, picked if action.right is None else action.right


def _held(table: Table, seat: int) -> int:
    if seat not in table.seated:
        raise InputError(say("not-seated"))
    return table.hands[seat]


def _known(table: Table, cards: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(Notation(table.setup).card(str(card)) for card in cards)
