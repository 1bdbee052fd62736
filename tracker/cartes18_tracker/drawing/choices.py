"""The buttons under the table: whatever can be entered now, for the mouse and for newcomers."""

from collections.abc import Callable, Iterable

from rich.style import Style
from rich.text import Text as Line

from cartes18.companion.lines import DISCARD_LETTER
from cartes18.companion.views import Offer
from cartes18.text.phrases import Catalogue
from cartes18_tracker.drawing import palette
from cartes18_tracker.drawing.cards import both_ends, chip
from cartes18_tracker.drawing.lines import clickable, cropped, flowed, joined, styled
from cartes18_tracker.drawing.names import short_name
from cartes18_tracker.drawing.painter import Painter, Words
from cartes18_tracker.keypad import LETTERS, Keypad

say = Catalogue(__file__, "choices")

# From an action and a label to a button, with the key that the screen binds to that action.
ButtonMaker = Callable[[str, Words], Line]

# Beyond this many, cards are picked by their digits.
_MOST_CHIPS = 24
_LONGEST_NAME = 16


def draw_choices(
    painter: Painter, keypad: Keypad, digits: str, button: ButtonMaker, width: int
) -> list[Line]:
    if digits:
        return _for_number(painter, keypad, digits, button, width)
    choices = _effect_choices if keypad.task.effect else _action_choices
    return flowed(choices(painter, keypad, button), width, gap=1)


def card_picker(painter: Painter, cards: Iterable[int | None]) -> list[Line]:
    numbers = [card for card in dict.fromkeys(cards) if card is not None]
    if len(numbers) > _MOST_CHIPS:
        return [painter.write(say("by-digits"), palette.QUIET), *_digit_keys()]
    return [chip(painter.deck, number) for number in numbers]


def draw_number(
    painter: Painter, digits: str, buttons: list[Line], width: int, meaning: str | None = None
) -> list[Line]:
    """The digits typed so far, what they stand for (by default a card), and what to do with it."""
    deck = painter.deck
    if meaning is not None:
        preview = Line(meaning)
    elif card := deck.by_number.get(int(digits)):
        colour = painter.write(deck.colours[card.colour].name, palette.QUIET)
        preview = joined(
            chip(deck, card.number), " ", both_ends(painter, card, width), "  ", colour
        )
    else:
        preview = painter.write(say("no-card"), palette.QUIET)
    more = _digit_keys() if len(deck.cards) > _MOST_CHIPS else []
    lines = flowed([styled(f" {digits}_ ", palette.TURN_TAB), preview, *more], width, gap=1)
    return lines + flowed(
        [*buttons, painter.button("escape", say("clear"), "type('escape')")], width
    )


def draw_completions(offers: list[Offer], chosen: int | None, width: int, room: int) -> list[Line]:
    """A page of them, with a count of those that follow."""
    start = (chosen or 0) // room * room
    lines = []
    for index, offer in enumerate(offers[start : start + room], start):
        line = styled(f"  {offer.label} ", palette.GOOD_TAB if index == chosen else palette.PLAIN)
        lines.append(clickable(cropped(line, width - 6), f"submit({offer.line!r})"))
    if (more := len(offers) - start - room) > 0:
        lines[-1] = joined(lines[-1], styled(f" +{more}", palette.QUIET))
    return lines


def _digit_keys() -> list[Line]:
    style = palette.KEY + Style(meta={"repeats": True})  # Two quick clicks on 1 mean 11.
    return [clickable(styled(f" {digit} ", style), f"type('{digit}')") for digit in "1234567890"]


def _action_choices(painter: Painter, keypad: Keypad, button: ButtonMaker) -> list[Line]:
    offers = keypad.task.offers
    items = [joined(button(_action(o), o.label), "  ") for o in offers if o.card is None]
    for verb in ("discard", "play"):
        if chips := card_picker(painter, (offer.card for offer in offers if offer.verb == verb)):
            label = painter.write(say(f"pick-{verb}"), palette.QUIET)
            items += [joined(label, " ", chips[0]), *chips[1:]]
            items[-1] = joined(items[-1], "  " * (verb == "discard"))
    return items


def _effect_choices(painter: Painter, keypad: Keypad, button: ButtonMaker) -> list[Line]:
    task, effect, following = keypad.task, keypad.task.effect, keypad.next_task.effect
    assert effect
    assert following
    picks = card_picker(painter, (offer.card for offer in task.offers))
    picks += [_seat_button(keypad, offer.seat) for offer in task.offers if offer.seat is not None]
    items = [Line(effect.question), *picks] if picks else []
    is_obvious = task.obvious and task.obvious.verb != "skip"
    buttons = [button("confirm", say("done"))] if is_obvious else []
    buttons += [button("skip", offer.label) for offer in task.offers if offer.verb == "skip"]
    if following is not effect:
        buttons.append(button("next_effect", say("first", effect=following.name)))
    elif effect.count > 1:
        buttons.append(painter.write(say("times", count=effect.count), palette.QUIET))
    return items + [joined(each, " ") for each in buttons]


def _seat_button(keypad: Keypad, seat: int) -> Line:
    names = [each.name for each in keypad.table.board.seats]
    name = short_name(keypad.name_at(seat + 1) or "", names, _LONGEST_NAME)
    line = joined(styled(f" {seat + 1} ", palette.ZONE_TAB), " ", name, " ")
    return clickable(line, f"pick_seat({seat})")


def _for_number(
    painter: Painter, keypad: Keypad, digits: str, button: ButtonMaker, width: int
) -> list[Line]:
    number = int(digits)
    if keypad.task.effect:
        name = (keypad.name_at(number) or "") if keypad.wants_seat else None
        return draw_number(painter, digits, [button("confirm", say("confirm"))], width, name)
    buttons = [button(_action(o), _label(o)) for o in keypad.task.offers if o.card == number]
    if not buttons and number in painter.deck.by_number:
        buttons = [painter.write(say("not-now"), palette.QUIET)]
    return draw_number(painter, digits, buttons, width)


def _action(offer: Offer) -> str:
    """The screen's action for an offer made while no effect waits."""
    if offer.card:
        return f"card({LETTERS[offer.side] if offer.verb == 'play' else DISCARD_LETTER!r})"
    return "confirm" if offer.verb == "pass" else offer.verb


def _label(offer: Offer) -> Words:
    effects = offer.sets_off
    return say("with-effects", label=offer.label, effects=effects) if effects else offer.label
