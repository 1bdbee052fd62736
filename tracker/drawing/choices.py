"""The buttons under the table: whatever can be entered now, for the mouse and for newcomers."""

from collections.abc import Iterable

from rich.text import Text as Line

from cartes18.deck.model import Deck
from cartes18.rules.moves import DRAW, PASS, Laid, Move
from cartes18.rules.refusals import effect_name
from cartes18.rules.turn import effects_of
from cartes18.session.keypad import DRAW_KEY, SKIP_KEY, Keypad
from cartes18.text.phrases import Catalogue, Text
from tracker.drawing import palette
from tracker.drawing.cards import both_ends, chip
from tracker.drawing.lines import clickable, flowed, joined, styled
from tracker.drawing.names import short_name
from tracker.drawing.pen import Pen
from tracker.events import Pick

say = Catalogue(__file__, "choices")

# Beyond this many, cards are picked by their digits.
_MOST_CHIPS = 24
_LONGEST_NAME = 16


def draw_choices(pen: Pen, keypad: Keypad, width: int) -> list[Line]:
    if keypad.buffer.digits:
        return _for_number(pen, keypad, width)
    items = _effect_choices(pen, keypad) if keypad.effect else _action_choices(pen, keypad)
    return flowed(items, width, gap=1)


def card_picker(pen: Pen, deck: Deck, cards: Iterable[int | None]) -> list[Line]:
    numbers = [card for card in dict.fromkeys(cards) if card is not None]
    if len(numbers) > _MOST_CHIPS:
        return [pen.write(say("by-digits"), palette.QUIET), *_digit_keys()]
    return [chip(deck, number) for number in numbers]


def draw_number(pen: Pen, deck: Deck, digits: str, width: int) -> list[Line]:
    """The digits typed so far, and the card that they stand for."""
    if card := deck.by_number.get(int(digits)):
        colour = pen.write(deck.colours[card.colour].name)
        preview = joined(chip(deck, card.number), " ", both_ends(pen, deck, card, width))
        preview.append(f"  {colour.plain}", palette.QUIET)
    else:
        preview = pen.write(say("no-card"), palette.QUIET)
    more = _digit_keys() if len(deck.cards) > _MOST_CHIPS else []
    return flowed([_typed(digits), preview, *more], width, gap=1)


def _typed(digits: str) -> Line:
    return styled(f" {digits}_ ", palette.TURN_TAB)


def _digit_keys() -> list[Line]:
    return [clickable(styled(f" {digit} ", palette.KEY), digit) for digit in "1234567890"]


def _action_choices(pen: Pen, keypad: Keypad) -> list[Line]:
    moves, deck = keypad.offered, keypad.table.setup.deck
    items = [joined(pen.button(DRAW_KEY, say("draw")), "  ")] if DRAW in moves else []
    if PASS in moves:
        items.append(pen.button("enter", say("pass")))
    for verb in ("discard", "play"):
        if chips := card_picker(pen, deck, (move.card for move in moves if move.verb == verb)):
            label = pen.write(say(f"pick-{verb}"), palette.QUIET)
            items += [joined(label, " ", chips[0]), *chips[1:]]
            items[-1] = joined(items[-1], "  " * (verb == "discard"))
    return items


def _effect_choices(pen: Pen, keypad: Keypad) -> list[Line]:
    assert keypad.effect
    deck = keypad.table.setup.deck
    moves = [move for move in keypad.offered if move.verb == "apply"]
    if keypad.wants_seat:
        picks = [_seat_button(keypad, move) for move in moves]
    else:
        picks = card_picker(pen, deck, (move.card for move in moves))
    question = "who" if keypad.wants_seat else "thrown" if keypad.effect.role == "seer" else "which"
    items = [pen.write(say(question)), *picks] if picks else []
    buttons = [pen.button("enter", say("done"))] if moves and keypad.obvious else []
    if len(moves) < len(keypad.offered):
        buttons.append(pen.button(SKIP_KEY, say("skip")))
    if len(keypad.effects) > 1:
        following = effect_name(deck, keypad.following_effect)
        buttons.append(pen.button("tab", say("first", effect=following)))
    elif (count := len(keypad.table.pending)) > 1:
        buttons.append(pen.write(say("times", count=count), palette.QUIET))
    return items + [joined(button, " ") for button in buttons]


def _seat_button(keypad: Keypad, move: Move) -> Line:
    number = keypad.number_of(move) or 0
    name = short_name(move.target or "", keypad.table.setup.players, _LONGEST_NAME)
    button = joined(styled(f" {number} ", palette.ZONE_TAB), " ", name, " ")
    return clickable(button, Pick("seat", number - 1))


def _for_number(pen: Pen, keypad: Keypad, width: int) -> list[Line]:
    setup, digits, number = keypad.table.setup, keypad.buffer.digits, keypad.buffer.number
    if keypad.wants_seat:
        name = dict(enumerate(setup.players, 1)).get(number or 0, "")
        lines = [joined(_typed(digits), " ", name)]
    else:
        lines = draw_number(pen, setup.deck, digits, width)
    if keypad.effect:
        buttons = [pen.button("enter", say("confirm"))]
    else:
        moves = [move for move in keypad.offered if move.card == number]
        buttons = [pen.button(keypad.keys_for(m)[-1], _label(keypad, m)) for m in moves]
        if not moves and number in setup.deck.by_number:
            buttons = [pen.write(say("not-now"), palette.QUIET)]
    return lines + flowed([*buttons, pen.button("escape", say("clear"))], width)


def _label(keypad: Keypad, move: Move) -> Text:
    if move.verb == "discard" or move.card is None:
        return say("discard")
    label = say(f"play-{move.side or 'whole'}")
    effects = effects_of(keypad.table, Laid(move.card, move.side))
    names = [effect_name(keypad.table.setup.deck, effect) for effect in effects]
    return say("with-effects", label=label, effects=names) if names else label
