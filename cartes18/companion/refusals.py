"""Errors that come with a way on, and the view of any error."""

from typing import NamedTuple

from cartes18.companion.actions import Action
from cartes18.companion.views import Refusal, Remedy, RulePart, RuleView
from cartes18.errors import Cartes18Error, IllegalMoveError, InputError, Problem
from cartes18.rulebook.article import Article
from cartes18.rulebook.book import Rulebook
from cartes18.rules.table import Setup
from cartes18.storage.names import with_short_name
from cartes18.text.language import Lang
from cartes18.text.phrases import Text


class StaleActionError(InputError):
    """The action was chosen on a view that is no longer true."""


class Option(NamedTuple):
    """A `Remedy` before it is put into a language."""

    label: Text
    detail: Text
    action: Action

    def render(self, lang: Lang) -> Remedy:
        return Remedy(self.label.render(lang), self.detail.render(lang), self.action)


class DecisionError(InputError):
    """Nothing is done until someone chooses one of `options`."""

    def __init__(self, title: Text, problems: tuple[Text, ...], options: list[Option]) -> None:
        super().__init__(*problems)
        self.title = title
        self.options = options


def refusal(error: Cartes18Error, setup: Setup | None, lang: Lang) -> Refusal:
    reasons = []
    for problem in error.report:
        words = with_short_name(problem).render(lang)
        in_file = isinstance(problem, Problem) and problem.file
        may_start_with_name = in_file or isinstance(error, IllegalMoveError)
        reasons.append(words if may_start_with_name else words[:1].upper() + words[1:])
    if isinstance(error, DecisionError):
        options = [option.render(lang) for option in error.options]
        return Refusal(reasons, title=error.title.render(lang), remedies=options)
    if isinstance(error, IllegalMoveError):
        return Refusal(reasons, rule_view(rulebook(setup)[error.rule], lang))
    return Refusal(reasons, is_stale=isinstance(error, StaleActionError))


def rulebook(setup: Setup | None) -> Rulebook:
    return Rulebook(setup.deck, setup.rules) if setup else Rulebook()


def rule_view(article: Article, lang: Lang) -> RuleView:
    parts = [
        RulePart(part.kind, part.label.render(lang), part.text.render(lang))
        for part in article.parts
    ]
    return RuleView(article.id, article.title.render(lang), article.reference, parts)
