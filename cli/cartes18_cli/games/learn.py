"""`cartes18 learn`: the lessons."""

from cartes18.text.phrases import Catalogue
from cartes18_cli.games.solo import run_app, solo_client
from cartes18_cli.parsing.command import command
from cartes18_cli.parsing.context import Context

say = Catalogue(__file__, "learn")


@command(say, rules=False)
def run(context: Context) -> int | None:
    with solo_client(context) as client:
        return run_app(client, learn=True)
