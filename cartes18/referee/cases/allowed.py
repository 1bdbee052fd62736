"""Whether a move is allowed. The engine is asked on every table that fits the case."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from cartes18.deck.model import Role, Zone
from cartes18.referee.cases.case import ANY, SOME, Case, exactly, sentence
from cartes18.referee.fact import Fact
from cartes18.referee.trials import obstacle, refusal, spare_cards
from cartes18.referee.verbs import TurnVerb
from cartes18.rules.moves import Effect, Laid, Move, Side
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import DISTRICT_LIMIT, Table
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "allowed")

# The heaps on which each action depends.
_HEAPS: dict[TurnVerb, tuple[str, ...]] = {
    "draw": ("hand", "pile", "discard"),
    "play": ("hand", "district"),
    "discard": ("district",),
    "pass": ("hand", "district", "pile", "discard"),
}


@dataclass(frozen=True)
class Target:
    """Whom an effect aims at, and how many cards they have.

    `where` is "self", "someone", or "left", "right", "neighbour" or "opposite", `steps` away.
    """

    where: str = "someone"
    steps: int = 1
    name: str = ""
    district: range = ANY
    hand: range = ANY

    def seats(self, players: int) -> list[int]:
        """Where they may sit."""
        left, right = self.steps % players, -self.steps % players
        seats = {
            "self": {0},
            "left": {left},
            "right": {right},
            "neighbour": {left, right},
            "opposite": {players // 2, (players + 1) // 2},
        }
        return sorted(seats.get(self.where, range(1, players)))

    def words(self) -> Text | str:
        if self.name:
            return self.name
        if self.steps > 1:
            return say(f"far-{self.where}", steps=self.steps)
        return say(f"target-{self.where}")


def action_fact(case: Case, action: TurnVerb) -> Fact:
    sizes = _sizes(case)
    refusals = []
    for world in _worlds(case, {heap: sizes[heap] for heap in _HEAPS[action]}):
        table = _table(case, case.counts[0], world)
        refusals.append(_refusing_rule(table, _move(table, action)))
    givens = _givens({heap: sizes[heap] for heap in _HEAPS[action]})
    return _summed_up(say(f"to-{action}"), refusals, givens, None, [action])


def second_action_fact(first: TurnVerb, second: TurnVerb) -> Fact:
    key = "action-twice" if first == second else "one-action"
    return Fact(say(key, first=say(f"to-{first}"), second=say(f"to-{second}")), ["turn"], False)


def out_of_turn_fact() -> Fact:
    return Fact(say("out-of-turn"), ["turn"], False)


def wrong_place_fact(action: TurnVerb) -> Fact:
    return Fact(say(f"wrong-place-{action}"), [action], False)


def effect_fact(
    case: Case, role: Role, zone: Zone | None, target: Target | None, *, is_skipped: bool = False
) -> Fact:
    """Whether an effect that waits can be applied, or skipped. `case.hand` is the hand by then."""
    deck, does = case.deck, case.deck.roles[role].effect
    target = target if does.needs_zone else None
    heaps = ["hand"] * (does.needs_room or does.then_draw)
    heaps += {"discard": ["discard"], "pile": ["pile", "discard"]}.get(does.take or "", [])
    sizes = {heap: _sizes(case)[heap] for heap in heaps}
    if does.needs_zone:
        theirs = "district" if does.take == "district" else "hand"
        is_own = target is not None and target.where == "self"
        own = {"hand": case.hand, "district": SOME}  # The couple lies there.
        sizes[f"their-{theirs}"] = own[theirs] if is_own else getattr(target, theirs, ANY)
        sizes |= {"their-hand": getattr(target, "hand", ANY)} if does.to == "owner" else {}
    zones = [zone] if zone else list(deck.zones) if does.needs_zone else [None]
    found = []
    for count, each, world in product(case.counts, zones, _worlds(case, sizes)):
        effect = Effect(role, each if does.needs_zone else None)
        for seat in target.seats(count) if target else [None]:
            table = replace(_table(case, count, world, seat), pending=(effect,))
            if is_skipped:
                found.append(_refusing_rule(table, Move("skip", effect=effect)))
            else:
                found.append(obstacle(table, effect, seat))
    name = effect_name(deck, Effect(role, zone if does.needs_zone else None))
    key = "to-skip" if is_skipped else "to-aim" if target else "to-apply"
    deed = say(key, effect=name, target=target.words() if target else "")
    rules = ["effects-mandatory", role] if is_skipped else [role, "target", "no-target"]
    players = case.players if does.needs_zone else None
    return _summed_up(deed, found, _givens(sizes, target), players, rules)


def _refusing_rule(table: Table, move: Move) -> str | None:
    error = refusal(table, move)
    return error.rule if error else None


def _summed_up(
    deed: Text,
    refusals: Sequence[str | None],
    givens: list[Text],
    players: int | None,
    rules: list[str],
) -> Fact:
    """`refusals` has, for each table that fits the case, why the deed is refused there."""
    causes = [cause for cause in dict.fromkeys(refusals) if cause]
    reasons = [say(f"because-{cause}") for cause in causes]
    yes = True if not causes else None if None in refusals else False
    key = {True: "may", False: "may-not", None: "may-unless"}[yes]
    if yes is None and causes[0] in ("pass", "effects-mandatory"):
        key, yes = f"only-if-{causes[0]}", False
    outcome = say(key, deed=deed, reasons=reasons)
    limits = [cause for cause in causes if cause.endswith(("-limit", "-piles"))]
    limits += ["hand-limit"] * ("full-hand" in causes)
    return Fact(sentence(outcome, givens, players), list(dict.fromkeys(limits + rules)), yes)


def _sizes(case: Case) -> dict[str, range]:
    district = ANY if case.district is None else exactly(len(case.district))
    return {"hand": case.hand, "district": district, "pile": case.pile, "discard": case.discard}


def _worlds(case: Case, sizes: dict[str, range]) -> Iterator[dict[str, int]]:
    """Each way to give the heaps a size, among those that the rules tell apart."""
    limits = {"hand": case.rules.hand, "district": DISTRICT_LIMIT}
    choices = []
    for heap, allowed in sizes.items():
        telling = (0, 1, limits.get(heap.removeprefix("their-"), 2))
        choices.append([size for size in telling if size in allowed] or [allowed[0]])
    return (dict(zip(sizes, world, strict=True)) for world in product(*choices))


def _table(case: Case, players: int, world: dict[str, int], seat: int | None = None) -> Table:
    """With no `seat`, "their" sizes are those of everyone else."""
    table = case.table(players=players)
    cards = iter(spare_cards(table) * players * DISTRICT_LIMIT)  # Which they are does not matter.
    side: Side | None = "role" if case.rules.cards_have_ends else None

    def district(size: int) -> tuple[Laid, ...]:
        return tuple(Laid(next(cards), side) for _ in range(min(size, DISTRICT_LIMIT)))

    table.districts[0], table.hands[0] = district(world.get("district", 1)), world.get("hand", 1)
    for other in range(1, players) if seat is None else [seat]:
        table.districts[other] = district(world.get("their-district", 1))
        table.hands[other] = world.get("their-hand", table.hands[other])
    table.pile = world.get("pile", 2)
    table.discard = tuple(laid.card for laid in district(world.get("discard", 0)))
    return table


def _move(table: Table, action: TurnVerb) -> Move:
    spare = (spare_cards(table) or [table.setup.deck.cards[0].number])[-1]
    if action == "play":
        return Move("play", spare, "zone" if table.setup.rules.cards_have_ends else None)
    if action == "discard":
        return Move("discard", next((laid.card for laid in table.districts[0]), spare))
    return Move(action)


def _givens(sizes: dict[str, range], target: Target | None = None) -> list[Text]:
    """The sizes that were stated, in words."""
    is_own = target is not None and target.where == "self"
    return [
        say(f"in-{heap.removeprefix('their-') if is_own else heap}", cards=_amount(allowed))
        for heap, allowed in sizes.items()
        if allowed != ANY
    ]


def _amount(sizes: range) -> Text:
    if len(sizes) == 1:
        return say("cards", count=sizes[0])
    return say("at-least", count=sizes[0]) if sizes[0] else say("at-most", count=sizes[-1])
