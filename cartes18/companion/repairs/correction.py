"""Editing a position, step by step, until it matches the real table."""

from dataclasses import dataclass, replace
from typing import Literal

from cartes18.companion.lines import read_card, read_entry
from cartes18.companion.refusals import refusal
from cartes18.companion.table_view import board
from cartes18.companion.views import CorrectionView, Cure
from cartes18.errors import Cartes18Error, InputError
from cartes18.game.mistakes import within_limits
from cartes18.game.moment import Moment
from cartes18.record.writing import entry_text
from cartes18.rules.moves import Laid, Side
from cartes18.rules.position import Position, set_table
from cartes18.rules.table import Setup
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "correction")


@dataclass(frozen=True)
class Change:
    """Lay, discard or hide the card `number`; make it a seat's hand size; give a seat the turn."""

    what: Literal["lay", "discard", "hide", "hand", "turn"]
    seat: int = 0
    number: int = 0
    side: Side | None = None


def correction_view(now: Moment, line: str, change: Change | None, lang: Lang) -> CorrectionView:
    setup, position, problem = now.table.setup, Position.of(now.table), None
    try:
        if not isinstance(entry := read_entry(now, line) if line else position, Position):
            raise InputError(say("not-a-position"))
        position = replace(entry, gone=now.table.gone)
        position = _changed(setup, position, change) if change else position
        set_table(setup, position)
    except Cartes18Error as error:
        problem = refusal(error, setup, lang)
    warning = say("drops-effects").render(lang) if now.table.pending else ""
    cure = None
    if mend := within_limits(setup, position):
        label, detail = mend.label.render(lang), mend.explanation.render(lang)
        cure = Cure(label, detail, entry_text(setup, mend.position))
    shown = board(position.table(setup))
    return CorrectionView(
        entry_text(setup, position), shown, problem, warning, setup.rules.hand, cure
    )


def _changed(setup: Setup, position: Position, change: Change) -> Position:
    """The position may be impossible on the way to the right one."""
    seat = change.seat % len(setup.players)
    if seat in position.gone and change.what not in ("discard", "hide"):
        return position
    if change.what == "turn":
        return replace(position, turn=seat)
    if change.what == "hand":
        hands = list(position.hands)
        hands[seat] = max(0, min(change.number, setup.rules.hand))
        return replace(position, hands=tuple(hands))
    card = read_card(setup, str(change.number))
    districts = [tuple(laid for laid in each if laid.card != card) for each in position.districts]
    discard = tuple(other for other in position.discard if other != card)
    if change.what == "lay":  # A card that is only turned round keeps its place.
        sides = dict(position.districts[seat]) | {card: change.side}
        districts[seat] = tuple(Laid(*laid) for laid in sides.items())
    elif change.what == "discard":
        discard += (card,)
    return replace(position, districts=tuple(districts), discard=discard)
