"""Where cards are, what each place holds, and whom a zone reaches."""

from cartes18.deck.model import Zone
from cartes18.game.moment import Moment
from cartes18.referee.fact import Fact
from cartes18.referee.table.effects import offsets
from cartes18.referee.trials import at_turn_of
from cartes18.referee.wording import Sentence, card_name, laid_name
from cartes18.rules.moves import Laid
from cartes18.rules.table import Table
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "places")


def where_fact(moment: Moment, card: int) -> Fact:
    table = moment.table
    deck, players, name = table.setup.deck, table.setup.players, card_name(table.setup.deck, card)
    holders = [seat for seat in table.seated if card in moment.knowledge.certain(seat)]
    laid = Laid(card)
    if (owner := table.owner(card)) is not None:
        laid = next(each for each in table.districts[owner] if each.card == card)
        role, zone = deck.roles[deck.by_number[card].role], deck.zones[deck.by_number[card].zone]
        key = f"lies-{laid.side or 'whole'}"
        text = say(key, card=name, owner=players[owner], role=role.name, zone=zone.name)
    elif card in table.discard:
        text = say("discarded", card=name)
    elif holders:
        text = say("held", card=name, owner=players[holders[0]])
    else:
        text = say("hidden", card=name)
    return Fact(
        Sentence(text), ["sides" if laid.side else "visibility"], cards=[card], shown=[laid]
    )


def player_fact(table: Table, seat: int) -> Fact:
    """The size of a player's hand, and their district."""
    district, name = table.districts[seat], table.setup.players[seat]
    cards = [laid_name(table.setup.deck, laid) for laid in district]
    key = "player" if district else "player-bare"
    text = say(key, name=name, count=table.hands[seat], limit=table.setup.rules.hand, cards=cards)
    return Fact(text, ["visibility"], cards=[laid.card for laid in district], shown=district)


def piles_fact(table: Table) -> Fact:
    cards = [card_name(table.setup.deck, card) for card in table.discard]
    text = say("piles" if cards else "piles-bare", cards=cards, count=table.pile)
    return Fact(text, ["visibility"], cards=table.discard, shown=[*map(Laid, table.discard)])


def reach_fact(table: Table, seat: int, zone: Zone, asked: int | None = None) -> Fact:
    """Whom a player's zone reaches. `yes` is whether it reaches the seat that is `asked` about."""
    view, players = at_turn_of(table, seat), table.setup.players
    seats = view.reach(zone)
    key = "reaches" if asked is None else "includes" if asked in seats else "leaves-out"
    text = say(
        key,
        zone=table.setup.deck.zones[zone].name,
        name=players[seat],
        asked="" if asked is None else players[asked],
        whom=table.names(seats) or say("nobody"),
    )
    return Fact(
        text,
        [f"zone-{zone}"],
        yes=None if asked is None else asked in seats,
        seats=offsets(view, seats),
        players=table.names(seats),
        player_count=len(table.seated),
    )


def seat_fact(table: Table, seat: int) -> Fact:
    """Who sits beside a player, and who across the table."""
    start = table.seated.index(seat)
    circle = table.names(table.seated[start:] + table.seated[:start])
    facing = list(dict.fromkeys([circle[len(circle) // 2], circle[(len(circle) + 1) // 2]]))
    text = say("seated", name=circle[0], left=circle[1], right=circle[-1], facing=facing)
    return Fact(text, ["players"])


def manual_facts(table: Table) -> list[Fact]:
    """The laid roles whose text the table applies by itself, and which may overrule any fact."""
    deck, facts = table.setup.deck, []
    for seat in table.seated:
        for laid in table.districts[seat]:
            role = deck.by_number[laid.card].role
            if laid.side != "zone" and deck.roles[role].effect.is_manual:
                card, owner = card_name(deck, laid.card), table.setup.players[seat]
                text = say("manual", card=card, owner=owner, text=deck.roles[role].text)
                facts.append(Fact(text, [role], cards=[laid.card], players=[owner], shown=[laid]))
    return facts


def departure_fact(table: Table, seat: int) -> Fact:
    text = say("has-left", name=table.setup.players[seat], names=table.names(table.seated))
    return Fact(text, ["leaving"], False)
