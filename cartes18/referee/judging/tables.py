"""The unknowns of a case, and the engine's table for each way of filling them."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, lru_cache, partial
from itertools import product, repeat

from cartes18.deck.model import WILD, Card, Deck
from cartes18.referee.case import OTHER, SAME, Case, Description, Heap, Player
from cartes18.referee.judging.seating import seatings
from cartes18.referee.judging.unknowns import Unknown, World, Worlds
from cartes18.referee.judging.wording import is_you, name_player, traits
from cartes18.rules.house import HouseRules
from cartes18.rules.moves import SIDES, Laid, Side
from cartes18.rules.table import DISTRICT_LIMIT, HAND_LIMIT, Setup, Table
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "tables")

Trait = Callable[[Card, Side | None], Hashable]
LAID = "laid"
REST = -1
_MOST_NUMBERS = 8
_PILE_SIZES = (2, 1, 0)
_laid = cache(Laid)  # Every table of a case lays the same few.


class Unwatched:
    """Stands for the face-down cards, which a case does not follow."""

    def _ignore(self, *_: object, **__: object) -> None:
        pass

    reveal = receive = transfer = exchange = shuffle_in = _ignore


class Tables(Worlds):
    """The player asked about has seat 0. What is not varied takes its most favourable value."""

    def __init__(self, case: Case, deck: Deck, rules: HouseRules) -> None:
        super().__init__()
        self.case, self.deck, self.rules = case, deck, rules
        self._slots: dict[Hashable, Description] = {}
        self._first_seating = next(seatings(case), None)
        self._setup = cache(self._setup_for)
        self._fitting = cache(lambda card: card.numbers(deck))
        heaps = [case.discard, *(each.district for each in case.players), case.player.hand]
        cards = [card for heap in heaps for card in heap.cards] + [step.card for step in case.steps]
        self._named = {numbers[0] for numbers in map(self._fitting, cards) if len(numbers) == 1}
        self._unnamed = [card.number for card in deck.cards if card.number not in self._named]
        heaps_held = product(("hand", "district"), [*range(len(case.players)), REST])
        places = [("pile", None), ("discard", None), *heaps_held]
        self._usual: World = {key: self._usual_size(*key) for key in places}
        self._usual |= self._first_seating or {}

    def vary_seats(self) -> None:
        unknowns: dict[Hashable, Unknown] = {"count": Unknown(say("count"), _counts)}
        for position in range(1, len(self.case.players)):
            name = name_player(self.case, position)
            unknowns["seat", position] = Unknown(say("seat", name=name), partial(_seats, name))
        self.vary_together(list(seatings(self.case)), unknowns)

    def vary_cards(self, trait: Trait, with_ends: bool, most_unnamed: int = DISTRICT_LIMIT) -> None:
        """The cards of the district and the one laid. Cards with the same `trait` count as one."""
        district, laid = self.case.player.district, self.case.laid
        is_sure = self.case.question != "allowed" or any(step.is_done for step in self.case.steps)
        room = DISTRICT_LIMIT - (laid is not None and is_sure)
        most = min(
            district.sizes[-1],
            max(room, district.sizes[0]),
            max(district.sizes[0], len(district.cards) + most_unnamed),
        )
        self.vary_size("district", 0, range(district.sizes[0], most + 1))
        self._slots = dict(
            enumerate([*district.cards, *[Description()] * (most - len(district.cards))])
        )
        self._slots |= {LAID: laid} if laid else {}
        for key, card in self._slots.items():
            self._vary_card(key, card, trait, with_ends)

    def _vary_card(self, key: Hashable, card: Description, trait: Trait, with_ends: bool) -> None:
        sides: Sequence[Side | None] = [card.side] if card.side else SIDES[: 1 + with_ends]
        numbers = self._fitting(card)
        numbers = [number for number in numbers if number not in self._named] or numbers
        pools: dict[tuple[Side | None, Hashable], list[int]] = {}
        for side in sides if self.rules.cards_have_ends else [None]:
            for number in numbers:
                pools.setdefault((side, trait(self.deck.by_number[number], side)), []).append(
                    number
                )
        choices: list[World] = [
            {("side", key): side, ("card", key): tuple(pool)} for (side, _), pool in pools.items()
        ]
        if len(numbers) == 1:
            name = say("numbered", number=numbers[0])
        else:
            name = (
                say("described", traits=given)
                if (given := traits(card, self.deck))
                else say("laid" if key == LAID else "unnamed")
            )
        is_padding = key != LAID and card == Description()
        unknowns: dict[Hashable, Unknown] = {
            ("side", key): Unknown(
                self._place("district", 0) if is_padding else say("ends"), partial(_ends, name)
            ),
            ("card", key): Unknown(
                self._place("district", 0) if is_padding else say("which", card=name),
                partial(_numbers, name),
            ),
        }
        self.vary_together(choices, unknowns)

    def vary_size(self, place: str, position: int | None, sizes: Sequence[int]) -> None:
        """The size of a pile, or of the hand or the district of a player, or of all the `REST`."""
        heap = self._heap(place, position)
        possible = [size for size in sizes if size in heap.sizes] or [heap.sizes[0]]
        is_counted = max(sizes) > 1 and place != "pile"
        where = say(f"in-{place}") if position is None else self._whose(place, position)
        condition = partial(_sizes if is_counted else _presence, where)
        self.vary((place, position), possible, Unknown(self._place(place, position), condition))

    def vary_stock(self, place: str) -> None:
        """Whether there are cards in a pile, or in the other players' hands or districts."""
        if place in ("pile", "discard"):
            self.vary_size(place, None, _PILE_SIZES if place == "pile" else (1, 0))
            return
        for position in [*range(1, len(self.case.players)), REST]:
            self.vary_size(place, position, (1, 0))

    def _heap(self, place: str, position: int | None) -> Heap:
        holder = self.case if position is None else self._player(position)
        heap: Heap = getattr(holder, place)
        return heap

    def _player(self, position: int) -> Player:
        return self.case.rest if position == REST else self.case.players[position]

    def _whose(self, place: str, position: int) -> Text:
        if position == REST:
            return say(f"in-rest-{place}")
        if is_you(self._player(position)):
            return say(f"in-your-{place}")
        return say(f"in-their-{place}", name=name_player(self.case, position))

    def _place(self, place: str, position: int | None) -> Text:
        return say(
            "content",
            where=say(f"in-{place}") if position is None else self._whose(place, position),
        )

    def _usual_size(self, place: str, position: int | None) -> int:
        sizes = self._heap(place, position).sizes
        return max(sizes[0], min(sizes[-1], HAND_LIMIT - 1 if place in ("hand", "pile") else 1))

    def seat(self, world: World, position: int) -> int:
        seating = world if "count" in world else self._first_seating or {}
        seat: int = seating.get(("seat", position), 0)
        return seat

    def build(self, world: World) -> tuple[Table, Laid | None, list[int]] | None:
        """The table, the card to lay and the cards left over; None if the cards cannot be so."""
        if self._first_seating is None or (own := self._own_cards(world)) is None:
            return None
        world = self._usual | world
        positions = [0] + [REST] * (world["count"] - 1)
        for at in range(1, len(self.case.players)):
            positions[world["seat", at]] = at
        taken = {card for card, _ in own.values()}
        laid = own.pop(LAID, None)
        spare = [card for card in self._unnamed if card not in taken]
        side = SIDES[0] if self.rules.cards_have_ends else None
        districts = [tuple(own.values())]
        for at in positions[1:]:
            cards = self._fill(self._player(at).district, world["district", at], spare)
            districts.append(tuple(map(_laid, cards, repeat(side))))
        discard = tuple(self._fill(self.case.discard, world["discard", None], spare))
        hands = [world["hand", at] for at in positions]
        setup = self._setup(tuple(positions))
        return Table(setup, 0, districts, hands, world["pile", None], discard), laid, spare

    def _setup_for(self, positions: tuple[int, ...]) -> Setup:
        names = (self._player(at).name or f"#{seat}" for seat, at in enumerate(positions))
        return Setup(tuple(names), self.deck, self.rules)

    def _fill(self, heap: Heap, size: int, spare: list[int]) -> list[int]:
        """The heap's own cards, then a few of those left over, since more would change nothing."""
        cards: list[int] = []
        for card in heap.cards:
            numbers = self._fitting(card)
            cards.append(next((each for each in numbers if each in spare), numbers[0]))
            if cards[-1] in spare:
                spare.remove(cards[-1])
        for _ in range(min(size - len(cards), 2)):
            cards.append(spare.pop(0) if spare else self.deck.cards[0].number)
        return cards

    def _own_cards(self, world: World) -> dict[Hashable, Laid] | None:
        size = world.get(("district", 0), 0)
        keys = [key for key in self._slots if not isinstance(key, int) or key < size]
        chosen = _distinct(tuple([world["card", key] for key in keys]))
        if chosen is None:
            return None
        if self.case.question == "win":
            colours = [self.deck.by_number[number].colour for number in chosen]
            if not _colours_agree([self._slots[key].colour for key in keys], colours):
                return None
        return {
            key: _laid(number, world["side", key]) for key, number in zip(keys, chosen, strict=True)
        }


@lru_cache(maxsize=256)
def _distinct(pools: tuple[tuple[int, ...], ...]) -> list[int] | None:
    """One card of each pool, and none twice. The smallest pools choose first."""
    chosen: dict[int, int] = {}
    for at in sorted(range(len(pools)), key=lambda at: len(pools[at])):
        card = next((card for card in pools[at] if card not in chosen.values()), None)
        if card is None:
            return None
        chosen[at] = card
    return [chosen[at] for at in range(len(pools))]


def _colours_agree(described: list[str | None], colours: Sequence[str]) -> bool:
    for at, word in enumerate(described):
        if word not in (SAME, OTHER):
            continue
        others = [colour for other, colour in enumerate(colours) if other != at and colour != WILD]
        alike = [
            colours[other] for other, each in enumerate(described) if each == SAME and other != at
        ]
        if colours[at] == WILD:
            return False
        if word == SAME and set(alike or others) - {colours[at]}:
            return False
        if word == OTHER and colours[at] in others:
            return False
    return True


def _counts(counts: list[int]) -> Text:
    return say("if-count", counts=counts)


def _seats(name: Text | str, seats: list[int]) -> Text:
    return say("if-seat", name=name, seats=sorted(seats))


def _ends(card: Text, sides: list[Side]) -> Text:
    return say(f"if-{sides[0]}", card=card)


def _numbers(card: Text, pools: list[tuple[int, ...]]) -> Text | None:
    numbers = sorted({number for pool in pools for number in pool})
    return say("if-card", card=card, numbers=numbers) if len(numbers) <= _MOST_NUMBERS else None


def _sizes(where: Text, sizes: list[int]) -> Text:
    if sizes == [0]:
        return say("if-none", where=where)
    return say("if-size", where=where, sizes=sorted(sizes), most=max(sizes))


def _presence(where: Text, sizes: list[int]) -> Text | None:
    if 0 in sizes:
        return say("if-none", where=where) if sizes == [0] else None
    return say("if-some", where=where)
