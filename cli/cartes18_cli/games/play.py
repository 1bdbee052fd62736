"""`cartes18 play`: one person against bots."""

import click

from cartes18.companion.dealt.actions import Deal
from cartes18.companion.solo.actions import OpenGame
from cartes18.companion.solo.client import SoloClient
from cartes18.companion.solo.dealing import FIRST_OPPONENTS
from cartes18.dealt.bots.levels import BOTS
from cartes18.deck.model import PLAYER_COUNTS
from cartes18.errors import InputError
from cartes18.text.phrases import Catalogue
from cartes18_cli.games.solo import run_app, solo_client
from cartes18_cli.parsing.command import command
from cartes18_cli.parsing.context import Context
from cartes18_cli.parsing.values import OneOf, Several, Whole, blaming

say = Catalogue(__file__, "play")


@command(say)
@click.option("--players", type=Whole(PLAYER_COUNTS[0], PLAYER_COUNTS[-1]))
@click.option("--bots", type=Several(OneOf(BOTS)), metavar="LEVEL,…")
@click.option("--seed", type=Whole(0, 10**18 - 1))
def run(
    context: Context, players: int | None, bots: tuple[str, ...] | None, seed: int | None
) -> int | None:
    with blaming("--bots"):
        opponents = _opponents(players, bots or FIRST_OPPONENTS[:1])
    with solo_client(context) as client:
        view, asked = client.view(), None
        if players or bots or seed is not None or context.has_deck_flag or context.settings:
            asked = Deal(view.revision, client.setup().start.players, bots=opponents, seed=seed)
        _open(client, asked)
        return run_app(client, asked=asked)


def _opponents(players: int | None, levels: tuple[str, ...]) -> tuple[str, ...]:
    """One level serves for all the bots."""
    if len(levels) == 1:
        return levels * (players - 1 if players else len(FIRST_OPPONENTS))
    if players and len(levels) != players - 1:
        raise InputError(say("one-each", count=len(levels), players=players, bots=players - 1))
    if len(levels) >= PLAYER_COUNTS[-1]:
        raise InputError(say("too-many", most=PLAYER_COUNTS[-1] - 1))
    return levels


def _open(client: SoloClient, asked: Deal | None) -> None:
    """The same command goes on with its game; only the player gives up one that is under way."""
    companion, saved = client.companion, client.saved()
    if companion.game and saved.unfinished:
        if not asked or companion.dealing.is_dealt_as(companion.game.dealt, asked):
            companion.act(OpenGame(companion.revision))
    elif asked and not saved.notices:
        companion.act(asked)
