"""Naming the cards and the people of a case, and saying in one line what was understood."""

from collections import Counter
from collections.abc import Iterator, Sequence

from cartes18.deck.model import PLAYER_COUNTS, Deck
from cartes18.referee.case import ANY_SIZE, OTHER, SAME, Case, Description, Heap, Player, Step
from cartes18.referee.judging.unknowns import Capitalised
from cartes18.rules.moves import Effect
from cartes18.rules.refusals import effect_name
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "wording")


def traits(card: Description, deck: Deck) -> list[Text]:
    """The names of its colour, role and zone, as far as they were given."""
    names: list[Text] = []
    if card.colour in (SAME, OTHER):
        names.append(say(f"colour-{card.colour}"))
    for id_, specs in (
        (card.colour, deck.colours),
        (card.role, deck.roles),
        (card.zone, deck.zones),
    ):
        names += [spec.name for key, spec in specs.items() if key == id_]
    return names


def name_cards(card: Description, deck: Deck, count: int = 1) -> Text:
    """Such as "13 (Red, Thief) as a role", or "2 cards (Blue)"."""
    numbers = [card.number] if card.number is not None else card.numbers(deck)
    is_one = len(numbers) == 1 and count == 1
    head = say("numbered", number=numbers[0]) if is_one else say("some-cards", count=count)
    if count == 1 and not is_one:
        head = say("a-card")
    parts: list[Text] = [head]
    parts += [say("traits", traits=given)] if (given := traits(card, deck)) else []
    parts += [say(f"as-{card.side}")] if card.side else []
    return Joined(parts)


def name_player(case: Case, position: int) -> Text | str:
    """For the third person; the speaker is "you"."""
    player = case.players[position]
    if player.name or player.is_speaker:
        return player.name or say("you")
    if player.seat is None:
        return say("the-player" if position == 0 else "another-player")
    relation, steps, _ = player.seat
    is_far = relation in ("left", "right") and steps != 1
    return say(f"far-{relation}", steps=steps) if is_far else say(f"player-{relation}")


def is_you(player: Player) -> bool:
    return player.is_speaker and not player.name


def understood(case: Case, deck: Deck) -> Text:
    return Joined([Capitalised(each) for each in (*_facts(case, deck), *_asked(case, deck))])


def _facts(case: Case, deck: Deck) -> Iterator[Text]:
    if case.order and case.question != "win":
        yield say("order", names=case.order)
    elif case.counts != tuple(PLAYER_COUNTS) and case.question != "win":
        yield say("count", counts=case.counts)
    if case.turn:
        yield say("turn-of", name=name_player(case, case.turn))
    for position, player in enumerate(case.players):
        if player.seat and (player.name or player.is_speaker):
            unnamed = case.with_player(position, Player(seat=player.seat))
            yield say("sits", name=name_player(case, position), seat=name_player(unnamed, position))
        yield from _holdings(player, name_player(case, position), deck)
    yield from _holdings(case.rest, say("the-rest"), deck)
    for place, heap in (("pile", case.pile), ("discard", case.discard)):
        if not heap.is_unknown:
            yield say("heap", place=say(f"in-{place}"), content=_content(heap, deck))
    if case.waiting is not None and any(step.verb in ("use", "skip") for step in case.steps):
        names = [effect_name(deck, effect) for effect in case.waiting]
        yield say("waiting", effects=names) if names else say("none-waiting")


def _asked(case: Case, deck: Deck) -> Iterator[Text]:
    if case.question == "reach":
        yield _zone_asked(case, deck)
    elif case.question == "card":
        yield _cards_asked(case, deck)
    else:
        yield from (_step(case, step, deck) for step in case.steps)


def _holdings(player: Player, name: Text | str, deck: Deck) -> Iterator[Text]:
    for place, heap in (("district", player.district), ("hand", player.hand)):
        if not heap.is_unknown:
            where = say(f"your-{place}") if is_you(player) else say(f"their-{place}", name=name)
            yield say("heap", place=where, content=_content(heap, deck))


def _content(heap: Heap, deck: Deck) -> Text:
    items = [name_cards(card, deck, count) for card, count in Counter(heap.cards).items()]
    least, most = heap.sizes[0] - len(heap.cards), heap.sizes[-1] - len(heap.cards)
    if least == most and (least or not items):
        items.append(
            say("more-cards" if items else "some-cards", count=least) if least else say("nothing")
        )
    elif least != most and items:
        items.append(say("others" if least else "maybe-others"))
    elif least != most:
        is_capped = heap.sizes[-1] != ANY_SIZE[-1] and not least
        items.append(say("at-most", count=most) if is_capped else say("at-least", count=least))
    return say("list", items=items)


def _zone_asked(case: Case, deck: Deck) -> Text:
    card = case.cards[0]
    if card.zone and card == Description(zone=card.zone):
        zone = say("zone", zone=deck.zones[card.zone].name)
    else:
        zone = say("zone-of", card=name_cards(card, deck))
    return (
        say("for-you", zone=zone)
        if is_you(case.player)
        else say("for-them", zone=zone, name=name_player(case, 0))
    )


def _cards_asked(case: Case, deck: Deck) -> Text:
    def listed(cards: Sequence[Description]) -> list[Text]:
        return [
            name_cards(card, deck)
            if card.number is not None
            else say("commas", items=traits(card, deck) or [say("all")])
            for card in cards
        ]

    asked: Text = say("cards-asked", cards=listed(case.cards))
    return (
        Joined([asked, say("cards-excluded", cards=listed(case.excluded))])
        if case.excluded
        else asked
    )


def _step(case: Case, step: Step, deck: Deck) -> Text:
    you, name = is_you(case.player), name_player(case, 0)
    if case.question != "allowed" and step.verb == "play":
        card = name_cards(step.card, deck)
        return say("you-lay", card=card) if you else say("they-lay", name=name, card=card)
    deed = _deed(case, step, deck)
    if step.is_next_turn:
        deed = say("next-turn", deed=deed)
    if step.is_done:
        return say("done", deed=deed)
    return say("you-want", deed=deed) if you else say("they-want", name=name, deed=deed)


def _deed(case: Case, step: Step, deck: Deck) -> Text:
    if step.verb == "invented":
        return say(f"invented-{step.rule}")
    parts: list[Text] = [say(f"deed-{step.verb}")]
    if step.verb in ("use", "skip"):
        parts += [_effect(step, deck)] if step.role or step.zone else []
        is_told = not step.card.is_blank or step.source or step.quantity > 1
        parts += (
            [say("for-cards", cards=name_cards(step.card, deck, step.quantity))] if is_told else []
        )
    elif step.verb in ("play", "discard"):
        parts.append(name_cards(step.card, deck))
    if step.source:
        parts.append(say(f"from-{step.source}"))
    if step.target is not None and (step.target or step.verb == "use"):
        parts.append(say("on", name=name_player(case, step.target)))
    return Joined(parts)


def _effect(step: Step, deck: Deck) -> Text:
    if step.role:
        return effect_name(deck, Effect(step.role, step.zone))
    return say("traits", traits=traits(Description(zone=step.zone), deck))
