"""The site's own templates, which also have the macros and the sentences of `webapp`."""

from functools import cache
from pathlib import Path

from jinja2 import ChoiceLoader, Environment, FileSystemLoader

from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue
from cartes18_webapp import templating

say = Catalogue(__file__, "site")

TEMPLATES_FOLDER = Path(__file__).with_name("templates")


def render(template: str, lang: Lang, /, **values: object) -> str:
    """In a template, `s(key)` is a sentence of `messages/site.yaml`."""

    def sentence(key: str, language: Lang = lang, /, **fields: object) -> str:
        return say(key, **fields).render(language)

    return templating.typeset(_environment(lang).get_template(template).render(values, s=sentence))


@cache
def _environment(lang: Lang) -> Environment:
    folders = (TEMPLATES_FOLDER, templating.TEMPLATES_FOLDER)
    loader = ChoiceLoader([FileSystemLoader(folder) for folder in folders])
    return templating.environment(lang).overlay(loader=loader)
