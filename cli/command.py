"""Click commands whose help and usage errors are in the user's language.

A command's catalogue has its description under `help`, and each option's under its long flag.
What a command cannot do without is asked for under `missing-` and its name.
"""

from collections.abc import Callable
from typing import Any

import click

from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Text
from cartes18.text.vocabulary import suggest
from cli import terminal
from cli.context import Context
from cli.parameters import BadValue, Language

say = Catalogue(__file__, "command")

DONE, REFUSED, UNUSABLE = 0, 1, 2

_HELP_COLUMN = 24


class Command(click.Command):
    texts: Catalogue

    def execute(self, name: str, words: list[str], lang: Lang) -> int:
        """Parse the words after the command's name, and return the exit status."""
        options = words[: words.index("--")] if "--" in words else words
        if "--help" in options or "-h" in options:
            terminal.show(self._help(name, lang))
            return DONE
        with self.make_context(f"cartes18 {name}", words, allow_extra_args=True) as parsed:
            if parsed.args:
                raise BadValue(say("extra", word=parsed.args[0]), parsed)
            values = dict(parsed.params)
            del values["lang"]
            context = Context(lang, values.pop("deck", None), values.pop("rule", ()))
            assert self.callback
            return int(self.callback(context, **values) or DONE)

    def _help(self, name: str, lang: Lang) -> str:
        parsed = click.Context(self)
        usage = " ".join(self.collect_usage_pieces(parsed))
        opening = f"{say('usage').render(lang)} cartes18 {name} {usage}"
        paragraphs = map(terminal.wrap, self.texts("help").render(lang).split("\n"))
        rows = []
        for option in self.params:
            if isinstance(option, click.Option) and (record := option.get_help_record(parsed)):
                flag = _flag(option)
                texts = self.texts if flag in self.texts else say
                rows.append((record[0], texts(flag).render(lang)))
        return "\n\n".join([opening, *paragraphs, terminal.definitions(rows, _HELP_COLUMN)])


def command(
    texts: Catalogue, *, deck: bool = True, rules: bool = True
) -> Callable[[Callable[..., int | None]], Command]:
    """Make a command of `run(context, **options)`, with the common options that apply to it."""

    def build(function: Callable[..., Any]) -> Command:
        built = click.command(cls=Command, add_help_option=False)(function)
        built.texts = texts
        if deck:
            built.params.append(click.Option(["--deck"], metavar="FILE"))
        if rules:
            built.params.append(click.Option(["--rule"], metavar="RULE=SETTING", multiple=True))
        built.params.append(click.Option(["--lang"], type=Language(), metavar="fr|en"))
        return built

    return build


def usage_problem(error: click.UsageError) -> Text:
    """Click's complaint, in our words."""
    cause: Text
    if isinstance(error, BadValue):
        cause = error.cause
        if isinstance(error.param, click.Option):
            cause = say("bad-value", option=_flag(error.param), cause=cause)
    elif isinstance(error, click.NoSuchOption) and error.ctx:
        flags = [_flag(p) for p in error.ctx.command.params if isinstance(p, click.Option)]
        cause = say("no-option", word=error.option_name, hint=suggest(error.option_name, flags))
    elif isinstance(error, click.MissingParameter) and error.param and error.ctx:
        assert isinstance(error.ctx.command, Command)
        cause = error.ctx.command.texts(f"missing-{_flag(error.param).lstrip('-').lower()}")
    elif isinstance(error, click.BadOptionUsage):
        takes_none = "does not take" in error.message
        cause = say("takes-no-value" if takes_none else "needs-value", option=error.option_name)
    else:
        cause = say("misuse", detail=error.format_message())
    return say("see-help", cause=cause, command=error.ctx.command_path) if error.ctx else cause


def _flag(parameter: click.Parameter) -> str:
    if isinstance(parameter, click.Argument):
        return parameter.human_readable_name.strip("[].")
    return max(parameter.opts, key=len)
