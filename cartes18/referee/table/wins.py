"""Who has won, who is close, and with which cards."""

from collections.abc import Sequence

from cartes18.game.moment import Moment
from cartes18.referee.fact import Fact
from cartes18.referee.trials import at_turn_of, can_win, spare_cards
from cartes18.referee.wording import coloured, effect_names, numbers
from cartes18.rules.moves import SIDES, Laid, Move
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
    winning = winning_cards(table, seat, spare_cards(table))
    if winning:
        key = "one-away" if table.hands[seat] else "one-away-empty-handed"
    elif len(district) == DISTRICT_LIMIT:
        key = "full"
    else:
        key = "far" if district else "empty"
    text = say(key, winning=numbers(winning), **values)
    return Fact(text, ["win", "wild"], False, cards=winning, shown=district)


def card_wins_fact(table: Table, seat: int, cards: Sequence[int]) -> Fact:
    """Whether laying one of some cards would win for a player; `yes` is None if only some would."""
    deck, winning = table.setup.deck, winning_cards(table, seat, cards)
    named = winning or list(cards)
    values = {
        "name": table.setup.players[seat],
        "laid": [coloured(deck, card) for card in named] if len(named) < 3 else numbers(named),
        "cards": _district(table, seat),
        "needed": CARDS_TO_WIN,
    }
    size = len(table.districts[seat])
    if winning:
        key = "would-win"
    else:
        key = "no-room" if size == DISTRICT_LIMIT else "would-not" if size else "would-be-alone"
    yes = None if winning and len(winning) < len(cards) else bool(winning)
    shown = [*table.districts[seat], *map(Laid, named[:1])]
    return Fact(say(key, **values), ["win", "wild"], yes, cards=named, shown=shown)


def gained_card_fact(table: Table, seat: int) -> Fact:
    """That getting a card is not yet laying it."""
    return Fact(say("gained", name=table.setup.players[seat]), ["win", "turn"], False)


def threats_fact(moment: Moment) -> Fact:
    """Who could win on their next action, in the order in which they will act."""
    table = moment.table
    first = table.seated.index(table.next_seat if table.pending else table.turn)
    threats = {
        table.setup.players[seat]: cards
        for seat in table.seated[first:] + table.seated[:first]
        if (cards := winning_cards(table, seat, moment.knowledge.candidates(seat)))
    }
    each = [say("threat", name=name, cards=numbers(cards)) for name, cards in threats.items()]
    text = say("threats", threats=each) if each else say("no-threat")
    return Fact(text, ["win"], bool(threats), players=list(threats))


def winning_cards(table: Table, seat: int, cards: Sequence[int]) -> list[int]:
    """Those with which a player would win, if they held one on their turn."""
    if len(table.districts[seat]) != CARDS_TO_WIN - 1:
        return []
    turn = at_turn_of(table, seat).copy()
    turn.hands[seat] = max(1, turn.hands[seat])
    sides = SIDES if table.setup.rules.cards_have_ends else [None]
    return [
        card for card in cards if any(can_win(turn, Move("play", card, side)) for side in sides)
    ]


def _district(table: Table, seat: int) -> list[Text]:
    return [coloured(table.setup.deck, laid.card) for laid in table.districts[seat]]
