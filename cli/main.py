"""Finds the command, runs it, and turns every failure into a message."""

import sys
from collections.abc import Sequence
from importlib import import_module

import click

from cartes18.errors import Cartes18Error
from cartes18.files.disk import explain
from cartes18.text.language import Lang, language_of, preferred_language
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.spelling import nearest
from cartes18.text.vocabulary import suggest
from cli import terminal
from cli.command import DONE, UNUSABLE, Command, usage_problem
from cli.startup import loading_for_good

say = Catalogue(__file__, "main")

COMMANDS = (
    "print",
    "track",
    "ask",
    "rules",
    "zone",
    "check",
    "cards",
    "simulate",
    "box",
    "calibrate",
    "export",
)
_FRENCH_COMMANDS = {
    "imprimer": "print",
    "jouer": "track",
    "suivre": "track",
    "demander": "ask",
    "question": "ask",
    "règles": "rules",
    "vérifier": "check",
    "boîte": "box",
    "étui": "box",
}
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # As a shell reports those two signals.


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    lang = _language(words)
    terminal.tolerate_closed_streams()
    terminal.tolerate_any_encoding()
    try:
        status = _run(words, lang)
        sys.stdout.flush()
        return status
    except Cartes18Error as error:
        terminal.warn(error.message(lang))
    except click.UsageError as error:
        terminal.warn(usage_problem(error).render(lang))
    except KeyboardInterrupt:
        terminal.warn(say("interrupted").render(lang))
        return _INTERRUPTED
    except BrokenPipeError:
        terminal.discard(sys.stdout)
        return _PIPE_CLOSED
    except OSError as error:
        terminal.warn(say("system", cause=explain(error)).render(lang))
        terminal.discard(sys.stdout)
    return UNUSABLE


def _run(words: list[str], lang: Lang) -> int:
    name, *rest = _command_first(words) or ["--help"]
    if name in ("help", "aide") and rest and rest[0] in COMMANDS:
        name, rest = rest[0], ["--help"]
    if name in ("help", "aide", "-h", "--help"):
        terminal.show(_overview(lang))
        return DONE
    if name == "--version":
        from importlib.metadata import version

        terminal.show(f"cartes18 {version('cartes18')}")
        return DONE
    if name not in COMMANDS:
        raise Cartes18Error(say("no-command", word=name, hint=_hint(name)))
    with loading_for_good():
        command: Command = import_module(f"cli.commands.{name}").run
    return command.execute(name, rest, lang)


def _hint(word: str) -> Text:
    """Commands are in English, so a French word for one is answered with its name."""
    meanings = {name: name for name in COMMANDS} | _FRENCH_COMMANDS
    return suggest(meanings.get(nearest(word, meanings) or "", word), COMMANDS)


def _command_first(words: list[str]) -> list[str]:
    """The words with a leading `--lang` moved after the command."""
    first = words[0] if words else ""
    length = 2 if first == "--lang" else 1 if first.startswith("--lang=") else 0
    return (words[length : length + 1] or ["--help"]) + words[:length] + words[length + 1 :]


def _language(words: list[str]) -> Lang:
    """Found before parsing, so that help and usage errors are in that language too."""
    lang = preferred_language()
    for word, following in zip(words, [*words[1:], ""], strict=False):
        if word == "--":
            break
        option, equals, value = word.partition("=")
        if option == "--lang":
            lang = language_of(value if equals else following) or lang
    return lang


def _overview(lang: Lang) -> str:
    rows = [(name, say(f"command-{name}").render(lang)) for name in COMMANDS]
    about, more = (terminal.wrap(text.render(lang)) for text in (say("about"), say("more-help")))
    return "\n\n".join([about, terminal.definitions(rows, max(map(len, COMMANDS)) + 4), more])
