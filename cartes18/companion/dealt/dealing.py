"""From a `Deal` to its game: the bots' names, the seed, and who starts."""

import random
from collections.abc import Sequence
from dataclasses import replace

from cartes18.companion.actions import Start
from cartes18.companion.dealt.actions import Deal
from cartes18.companion.dealt.hosted_game import HostedGame, check_level
from cartes18.companion.dealt.seats import Seats
from cartes18.companion.views import Choice, SetupView
from cartes18.dealt.bots.levels import LEVELS
from cartes18.dealt.game import DealtGame
from cartes18.dealt.wording import bot_name
from cartes18.deck.model import PLAYER_COUNTS
from cartes18.errors import InputError
from cartes18.rules.players import find_seat
from cartes18.rules.table import Setup
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "dealing")

# Unlike any person's, since they stand in the evening's score and in the statistics.
TABLE_BOTS = ("Robi", "Bip", "Bop", "Tic", "Tac", "Zap")
_SEEDS = 2**53  # JavaScript holds any of these exactly.


def as_deal(start: Start) -> Deal:
    return start if isinstance(start, Deal) else Deal(**vars(start))


def level_choices(lang: Lang, also: Sequence[str] = ()) -> list[Choice]:
    levels = dict.fromkeys((*LEVELS, *also))
    return [Choice(level, bot_name(level).render(lang)) for level in levels]


def free_names(names: Sequence[str], people: Sequence[str]) -> list[str]:
    """Those of the bots' `names` that no person has."""
    return [name for name in names if all(find_seat(p.strip(), [name]) is None for p in people)]


def with_bots_seated(deal: Deal, names: Sequence[str]) -> Deal:
    """The deal with no empty chair, its bots among its `players`, and its luck drawn."""
    people = [chair for chair, name in enumerate(deal.players) if name.strip()]
    chairs = [*people, *range(len(deal.players), len(deal.players) + len(deal.bots))]
    if not people:
        raise InputError(say("no-person"))
    if len(chairs) not in PLAYER_COUNTS:
        raise InputError(say("count", low=PLAYER_COUNTS[0], high=PLAYER_COUNTS[-1]))
    players = [deal.players[chair] for chair in people]
    players += free_names(names, players)[: len(deal.bots)]
    seed = random.SystemRandom().randrange(_SEEDS) if deal.seed is None else deal.seed
    lot = int(random.Random(f"first {seed}").random() * len(chairs))
    first = chairs.index(deal.first) if deal.first in chairs else lot
    bots = tuple(map(check_level, deal.bots))
    return replace(deal, players=tuple(players), first=first, bots=bots, seed=seed)


def dealt_game(seated: Deal, setup: Setup) -> DealtGame:
    assert seated.seed is not None
    people = len(setup.players) - len(seated.bots)
    return DealtGame(setup, [*[None] * people, *seated.bots], seated.seed)


def seats_for(deal: Deal, game: DealtGame, device: str, last: HostedGame | None) -> Seats:
    """Phones keep their people from the `last` game. One that needs no other takes every seat."""
    seats, names = Seats(), game.setup.players
    people = range(len(names) - len(deal.bots))
    if device and (deal.one_device or len(people) == 1):
        for seat in people:
            seats.take(seat, device)
    elif last and not last.is_on_one_device:
        owners = {last.dealt.setup.players[seat]: it for seat, it in last.seats.owners.items()}
        seats.owners = {seat: owners[names[seat]] for seat in people if names[seat] in owners}
    return seats


def table_form(form: SetupView, last: HostedGame | None, lang: Lang) -> SetupView:
    """A table's form, with the choice of bots. After a dealt game, it offers the same again.

    A bot that stood in for a person, and so has their name, gives the chair back.
    """
    form = replace(form, levels=level_choices(lang), bot_names=TABLE_BOTS)
    start = form.start
    if last is None or last.dealt.setup.players != (players := tuple(filter(None, start.players))):
        return form
    bots = {n: bot for n, bot in enumerate(last.dealt.bots) if bot and players[n] in TABLE_BOTS}
    people = [seat for seat in range(len(players)) if seat not in bots]
    empty = len(start.players) - len(people)
    chairs = [*people, *[None] * empty, *bots]
    deal = replace(
        as_deal(start),
        players=(*(players[seat] for seat in people), *[""] * empty),
        first=None if start.first is None else chairs.index(start.first),
        bots=tuple(bots.values()),
        one_device=last.is_on_one_device,
    )
    return replace(form, start=deal, levels=level_choices(lang, deal.bots))
