"""The list of commands. Each is the `run` of a module, imported only when it is called."""

from importlib import import_module
from pathlib import Path
from typing import Any

import click

from cartes18.errors import Cartes18Error
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Phrase
from cartes18.text.spelling import nearest
from cartes18.text.vocabulary import suggest
from cartes18_cli.parsing.values import Language
from cartes18_cli.terminal import layout, streams

say = Catalogue(__file__, "commands")

# In the order of the help: the command's folder, then French words that people type for it.
COMMANDS = {
    "print": ("printing", "imprimer"),
    "track": ("games", "jouer", "suivre"),
    "serve": ("games", "servir", "téléphones"),
    "learn": ("games", "apprendre", "leçons"),
    "play": ("games", "solo", "robots"),
    "ask": ("reference", "demander", "question"),
    "rules": ("reference", "règles"),
    "zone": ("reference",),
    "check": ("games", "vérifier"),
    "stats": ("games", "statistiques", "score"),
    "cards": ("reference",),
    "simulate": ("playtesting",),
    "box": ("printing", "boîte", "étui"),
    "leaflet": ("printing", "dépliant"),
    "calibrate": ("printing",),
    "export": ("printing",),
}
_LENIENT = {"ignore_unknown_options": True, "help_option_names": []}


class _LazyGroup(click.Group):
    """The commands, each imported only when it is called."""

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        if args[0] in ("help", "aide", "-h", "--help"):
            if not args[1:] or args[1] not in COMMANDS:
                streams.show(_overview(ctx.obj))
                ctx.exit()
            args = [args[1], "--help"]
        return super().resolve_command(ctx, args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            meanings = {word: name for name, row in COMMANDS.items() for word in (name, *row[1:])}
            meant = meanings.get(nearest(cmd_name, meanings) or "", cmd_name)
            raise Cartes18Error(say("no-command", word=cmd_name, hint=suggest(meant, COMMANDS)))
        module = import_module(f"cartes18_cli.{COMMANDS[cmd_name][0]}.{cmd_name}")
        command: click.Command = module.run
        return command


@click.group(cls=_LazyGroup, invoke_without_command=True, context_settings=_LENIENT)
@click.version_option(package_name="cartes18", message="cartes18 %(version)s")
@click.option("--lang", type=Language(), expose_value=False)
@click.pass_context
def cartes18(ctx: click.Context) -> None:
    if ctx.invoked_subcommand is None:
        streams.show(_overview(ctx.obj))


def _overview(lang: Lang) -> str:
    """Summaries are read from the commands' catalogues, without importing the commands."""
    rows = []
    for name, (folder, *_) in COMMANDS.items():
        catalogue = Path(__file__).parent / folder / "messages" / f"{name}.yaml"
        rows.append((name, Phrase(catalogue, "summary", {}).render(lang)))
    about, more = (layout.wrap(text.render(lang)) for text in (say("about"), say("more-help")))
    return "\n\n".join([about, layout.definitions(rows, max(map(len, COMMANDS))), more])
