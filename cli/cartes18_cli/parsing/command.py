"""Click commands whose help and usage errors are in the user's language.

A command's catalogue has its line in the list of commands under `summary`, its description under
`help`, and each option's under its long flag. What it cannot do without is asked for under
`missing-` and its name.
"""

from collections.abc import Callable
from itertools import takewhile
from typing import Any

import click

from cartes18.text.phrases import Catalogue, Text
from cartes18.text.vocabulary import suggest
from cartes18_cli.parsing.context import Context
from cartes18_cli.parsing.values import NOTES, BadValue, Language
from cartes18_cli.terminal import layout, streams

say = Catalogue(__file__, "command")

DONE, REFUSED, UNUSABLE = 0, 1, 2

_FLAG_WIDTH = 20

json_option = click.option("--json", "as_json", is_flag=True)


class Command(click.Command):
    """Calls its function with a `Context`. The language is the `obj` of Click's own context."""

    allow_extra_args = True  # To refuse them in our own words.
    texts: Catalogue

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Help is given even after a mistake, or where a value is expected.
        if {"-h", "--help"} & set(takewhile(lambda word: word != "--", args)):
            streams.show(self.get_help(ctx))
            ctx.exit()
        if extra := super().parse_args(ctx, args):
            raise BadValue(say("extra", word=extra[0]), ctx)
        return []

    def invoke(self, ctx: click.Context) -> int:
        assert self.callback
        context = Context(ctx.obj, ctx.params.pop("deck", None), ctx.params.pop("rule", ()))
        for note in ctx.meta.get(NOTES, ()):
            context.note(note)
        return int(self.callback(context, **ctx.params) or DONE)

    def get_help(self, ctx: click.Context) -> str:
        usage = [say("usage").render(ctx.obj), ctx.command_path, *self.collect_usage_pieces(ctx)]
        paragraphs = map(layout.wrap, self.texts("help").render(ctx.obj).split("\n"))
        rows = []
        for option in self.params:
            if isinstance(option, click.Option) and (record := option.get_help_record(ctx)):
                texts = self.texts if _flag(option) in self.texts else say
                rows.append((record[0], texts(_flag(option)).render(ctx.obj)))
        return "\n\n".join([" ".join(usage), *paragraphs, layout.definitions(rows, _FLAG_WIDTH)])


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
        built.params.append(click.Option(["--lang"], type=Language(), expose_value=False))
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
