"""Choosing rulings with what the table and the slots know, and the search does not."""

from cartes18 import limits
from cartes18.game.moment import Moment
from cartes18.referee.reading.mentions import Mention
from cartes18.referee.reading.phrasebook import languages_of, words_of
from cartes18.referee.reading.slots import Slots
from cartes18.referee.search.ranking import find_rulings
from cartes18.rulebook.book import Rulebook
from cartes18.rulebook.ruling import Ruling
from cartes18.text.phrases import Bilingual

_CARD = Bilingual("carte", "card")


def fitting_rulings(
    question: str, slots: Slots, book: Rulebook, moment: Moment | None
) -> tuple[list[Ruling], list[Ruling]]:
    """Those that are close to the question, and those that only may be."""
    lang = languages_of(words_of(question))[0]
    # A card's number would be read as a count of cards or of players.
    mentions = [item for item in slots.items if isinstance(item, Mention)]
    for token in reversed([t for each in mentions for t in each.tokens if t.tag == "numbered"]):
        question = f"{question[: token.start]}{_CARD.render(lang)}{question[token.end :]}"
    effects = [*moment.table.pending, *moment.effects("lost")] if moment else []
    roles = {each.card.role for each in mentions if each.card.role}
    waiting = {effect.role for effect in effects}
    matches = find_rulings(question, book)
    if len(waiting) == 1 and not roles and not (matches and matches[0].is_close):
        name = book.deck.roles[effects[0].role].name.render(lang)
        matches = find_rulings(f"{name} : {question}"[: limits.QUESTION_LENGTH], book)
    if waiting:
        matches = [each for each in matches if each.ruling.role in (None, *waiting, *roles)]
    close = [each.ruling for each in matches if each.is_close]
    return close, [each.ruling for each in matches if not each.is_close]
