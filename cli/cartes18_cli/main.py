"""Runs the command, and turns every failure into a message."""

import sys
from collections.abc import Sequence

import click

from cartes18.errors import Cartes18Error
from cartes18.files.disk import explain
from cartes18.text.language import Lang, language_of, preferred_language
from cartes18.text.phrases import Catalogue, Joined
from cartes18_cli.commands import cartes18
from cartes18_cli.parsing.command import DONE, UNUSABLE, usage_problem
from cartes18_cli.terminal import streams, windows

say = Catalogue(__file__, "main")

_FAILED = 70  # As in sysexits.h. Python's own 1 would say that a move is illegal.
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # As a shell reports those two signals.


def main(arguments: Sequence[str] | None = None) -> int:
    words = windows.expand_words(list(sys.argv[1:] if arguments is None else arguments))
    lang = _language(words)
    streams.prepare()
    try:
        with cartes18.make_context("cartes18", words, obj=lang) as ctx:
            status = cartes18.invoke(ctx) or DONE
        sys.stdout.flush()
        return status
    except click.exceptions.Exit as early:
        return early.exit_code
    except Cartes18Error as error:
        streams.warn(Joined(error.report, "\n").render(lang))
    except click.UsageError as error:
        streams.warn(usage_problem(error).render(lang))
    except KeyboardInterrupt:
        streams.warn(say("interrupted").render(lang))
        return _INTERRUPTED
    except OSError as error:
        streams.discard(sys.stdout)
        if windows.is_closed_pipe(error):
            return _PIPE_CLOSED
        streams.warn(say("system", cause=explain(error)).render(lang))
    except Exception as error:
        # Only the commands that keep games load their storage.
        from cartes18.companion.failures import log_error
        from cartes18.storage.disk import DiskStorage

        streams.warn(say("failed", where=log_error(error, DiskStorage())).render(lang))
        return _FAILED
    return UNUSABLE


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
