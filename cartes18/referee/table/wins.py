"""Who has won, who is close, and with which cards."""

from collections.abc import Sequence
from dataclasses import replace

from cartes18.deck.model import Deck
from cartes18.game.moment import Moment
from cartes18.referee.fact import Fact
from cartes18.referee.trials import at_turn_of, can_win, spare_cards
from cartes18.referee.wording import coloured, effect_names, numbers
from cartes18.rules.moves import SIDES, Laid, Move, Side
from cartes18.rules.table import CARDS_TO_WIN, DISTRICT_LIMIT, Table
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "wins")


def winner_fact(moment: Moment) -> Fact:
    table = moment.table
    if table.winner is None:
        return Fact(say("no-winner"), ["win"], False, players=[])
    cards, rules = table.districts[table.winner], ["win"]
    key = "winner" if table.winning_colour(table.winner) else "declared"
    sentences = [say(key, name=table.player, cards=_district(table, table.winner))]
    if cut_short := moment.effects("cut-short"):
        sentences.append(say("cut-short", effects=effect_names(table.setup.deck, cut_short)))
        rules.append("win-timing")
    return Fact(Joined(sentences), rules, True, players=[table.player], shown=cards)


def standing_fact(table: Table, seat: int) -> Fact:
    """How far a player who has not won is from it. `cards` are the hidden ones that would win."""
    name, district = table.setup.players[seat], table.districts[seat]
    values = {"name": name, "cards": _district(table, seat), "needed": CARDS_TO_WIN}
    if table.winning_colour(seat):
        return Fact(say("after-effects", **values), ["win-timing"], shown=district)
    winning = _winning_plays(table, seat, spare_cards(table))
    if winning:
        key = "one-away" if table.hands[seat] else "one-away-empty-handed"
    elif len(district) == DISTRICT_LIMIT:
        key = "full"
    else:
        key = "far" if district else "empty"
    text = say(key, winning=_plays(winning), **values)
    cards = [each.card for each in winning]
    return Fact(text, ["win", "wild"], False, cards=cards, shown=district)


def card_wins_fact(table: Table, seat: int, cards: Sequence[int], side: Side | None = None) -> Fact:
    """Whether laying one of some cards would win for a player; `yes` is None if only some would."""
    house = table.setup.rules
    side = side if house.cards_have_ends and house.win != "at_once" else None
    winning, size = _winning_plays(table, seat, cards, side), len(table.districts[seat])
    named = winning or [Laid(card, side) for card in cards]
    values = {
        "name": table.setup.players[seat],
        "laid": _plays(named, table.setup.deck if len(named) < 3 else None),
        "cards": _district(table, seat),
        "needed": CARDS_TO_WIN,
    }
    if winning:
        key = "would-win"
    elif size == DISTRICT_LIMIT:
        key = "no-room"
    elif all(_completes_colour(table, seat, card) for card in cards):
        key = "would-not-last"
    else:
        key = "would-not" if size else "would-be-alone"
    yes = None if winning and len(winning) < len(cards) else bool(winning)
    rules = ["win-timing", "win"] if key == "would-not-last" else ["win", "wild"]
    shown = [*table.districts[seat], *named[:1]]
    return Fact(say(key, **values), rules, yes, cards=[each.card for each in named], shown=shown)


def gained_card_fact(table: Table, seat: int) -> Fact:
    """That getting a card is not yet laying it."""
    return Fact(say("gained", name=table.setup.players[seat]), ["win", "turn"], False)


def threats_fact(moment: Moment) -> Fact:
    """Who could win on their next action, in the order in which they will act."""
    table = moment.table
    if table.winning_colour(table.turn):
        return replace(standing_fact(table, table.turn), players=[table.player])
    first = table.seated.index(table.next_seat if table.pending else table.turn)
    threats = {
        table.setup.players[seat]: plays
        for seat in table.seated[first:] + table.seated[:first]
        if (plays := _winning_plays(table, seat, moment.knowledge.candidates(seat)))
    }
    each = [say("threat", name=name, cards=_plays(plays)) for name, plays in threats.items()]
    text = say("threats", threats=each) if each else say("no-threat")
    return Fact(text, ["win"], bool(threats), players=list(threats))


def _winning_plays(
    table: Table, seat: int, cards: Sequence[int], side: Side | None = None
) -> list[Laid]:
    """The cards that would win if a player held one on their turn; with an end, if it matters."""
    if len(table.districts[seat]) != CARDS_TO_WIN - 1:
        return []
    turn = at_turn_of(table, seat).copy()
    turn.hands[seat] = max(1, turn.hands[seat])
    sides = SIDES if table.setup.rules.cards_have_ends and not side else (side,)
    ends = {card: [s for s in sides if can_win(turn, Move("play", card, s))] for card in cards}
    return [Laid(card, None if found[1:] else found[0]) for card, found in ends.items() if found]


def _completes_colour(table: Table, seat: int, card: int) -> bool:
    table = table.copy()
    table.districts[seat] += (Laid(card),)
    return table.winning_colour(seat) is not None


def _plays(plays: Sequence[Laid], deck: Deck | None = None) -> list[Text]:
    """Such as "the 9 as a zone"; with a deck, also its colour."""
    cards = [each.card for each in plays]
    names = [coloured(deck, card) for card in cards] if deck else numbers(cards)
    return [
        say(f"as-{each.side}", card=name) if each.side else name
        for each, name in zip(plays, names, strict=True)
    ]


def _district(table: Table, seat: int) -> list[Text]:
    return [coloured(table.setup.deck, laid.card) for laid in table.districts[seat]]
