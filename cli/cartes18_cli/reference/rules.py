"""`cartes18 rules`: the whole rulebook, one topic or one article."""

import click

from cartes18.deck.loading import deck_words
from cartes18.errors import InputError
from cartes18.rulebook.article import PARTS_EXPLAINED, Article
from cartes18.rulebook.book import Rulebook, Topic
from cartes18.rulebook.ruling import Ruling
from cartes18.rules.house import house_rules
from cartes18.text.language import LANGUAGES
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import fold_keyword, nearest
from cartes18_cli.parsing.command import command
from cartes18_cli.parsing.context import Context
from cartes18_cli.reference.articles import format_article, format_rulings
from cartes18_cli.terminal import layout, streams

say = Catalogue(__file__, "rules")


@command(say)
@click.argument("words", metavar="ID", nargs=-1)
def run(context: Context, words: tuple[str, ...]) -> None:
    deck = context.load_deck()
    book = Rulebook(deck, house_rules(deck, context.settings))
    if not words:
        context.show(PARTS_EXPLAINED)
        for topic in book.topics:
            streams.show(f"\n{_format_topic(context, book, topic)}")
        return
    found = _find(book, " ".join(words))
    if isinstance(found, Topic):
        streams.show(_format_topic(context, book, found))
    else:
        streams.show(_format_whole(context, found, book.rulings_under(found.id)))


def _find(book: Rulebook, name: str) -> Article | Topic:
    """By id, by title in either language, or by any name of a role, a zone or the wild."""
    named: list[Article | Topic] = [*book.topics, *book]
    # The later spelling wins: an id over a title, and an article over a topic.
    spellings = {item.title.render(lang): item for item in named for lang in LANGUAGES}
    spellings |= {item.id: item for item in named}
    folded = {fold_keyword(spelling): item for spelling, item in spellings.items()}
    if found := folded.get(fold_keyword(name)):
        return found
    words = deck_words(book.deck)
    for id_ in (words.roles.find(name), words.colours.find(name), f"zone-{words.zones.find(name)}"):
        if id_ and id_ in book:
            return book[id_]
    if match := nearest(name, spellings):
        raise InputError(say("near-miss", word=name, match=match))
    raise InputError(say("unknown", word=name))


def _format_topic(context: Context, book: Rulebook, topic: Topic) -> str:
    heading = f"── {context.words(topic.title)} ".ljust(layout.width(), "─")
    articles = (
        _format_whole(context, article, book.filed_under(article.id)) for article in topic.articles
    )
    return "\n\n".join([click.style(heading, bold=True), *articles])


def _format_whole(context: Context, article: Article, rulings: list[Ruling]) -> str:
    """The article, the flags that switch it, and the arguments that it settles."""
    blocks = [format_article(context, article)]
    if article.setting:
        blocks.append(layout.wrap(context.words(article.setting.flags), "  "))
    if rulings:
        blocks += ["", format_rulings(context, rulings)]
    return "\n".join(blocks)
