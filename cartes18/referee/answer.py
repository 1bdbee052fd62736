"""The referee's answer to a typed question, for every screen."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import islice

from cartes18.game.moment import Moment
from cartes18.referee.board import Board
from cartes18.referee.case_question import CaseQuestion
from cartes18.referee.fact import Fact, Verdict
from cartes18.referee.reading.mentions import find_mentions
from cartes18.referee.reading.slots import Slots, fill_slots
from cartes18.referee.reading.tokens import UNKNOWN, tokenize
from cartes18.referee.search.index import load_index
from cartes18.referee.search.ranking import MAX_ANSWERS, find_rulings, search
from cartes18.referee.table_question import TableQuestion
from cartes18.referee.templates import YES_OR_NO, question_kind
from cartes18.rulebook.book import Rulebook
from cartes18.rulebook.glossary import find_definition
from cartes18.rulebook.ruling import Ruling
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "answer")

MOST_FACTS = 3
MOST_RULINGS = 2


@dataclass(frozen=True)
class Answer:
    """Each list is best first. A `verdict` answers the question itself, from the first fact.

    `rules` are the ids of the articles to read, and `searched` those that the search alone found.
    `board` is the case proposed, and `unused` the spans of `question` that it leaves out.
    """

    question: str = ""
    verdict: Verdict | None = None
    facts: Sequence[Fact] = ()
    rulings: Sequence[Ruling] = ()
    rulings_first: bool = False
    rules: Sequence[str] = ()
    searched: Sequence[str] = ()
    definition: Text | None = None
    board: Board | None = None
    unused: Sequence[range] = ()

    @property
    def leads_with_rule(self) -> bool:
        """Whether nothing answers better than the first article."""
        return not (self.facts or self.rulings_first)


def answer(
    question: str,
    book: Rulebook,
    players: int | tuple[str, ...] | None = None,
    moment: Moment | None = None,
) -> Answer:
    """`players` is their number, or their names in order of play from "me".

    With a `moment`, the facts are about its table, and "I" am the player to move.
    """
    question = unicodedata.normalize("NFC", question)
    searched, matches = search(question, book.deck), find_rulings(question, book)
    reading = _read(question, book, players, moment)
    kind = question_kind(reading.slots.items, book.deck, reading.real_players)
    if not (searched or kind or _is_mostly_read(reading.slots)):
        return Answer(question)
    if not kind and (definition := find_definition(question, book.deck, book.rules)):
        rules = best_rules(definition.rules, searched)
        return Answer(question, rules=rules, definition=definition.text)
    asked, is_close = _distinct(reading.facts()), bool(matches) and matches[0].is_close
    facts = _distinct([*asked, *reading.background()])[: MOST_FACTS - is_close]
    leads = bool(asked) and (bool(kind) or not is_close or reading.is_sure_of(asked[0]))
    rulings = [match.ruling for match in matches[:MOST_RULINGS]]
    first_rules = asked[0].rules[:2] if leads else ()
    return Answer(
        question,
        _verdict(kind, asked[0], reading.slots) if kind and asked else None,
        facts,
        rulings,
        is_close and not leads,
        best_rules(first_rules, searched, *(fact.rules for fact in facts)),
        searched,
        board=reading.board,
        unused=reading.unused if reading.board else (),
    )


def _read(
    question: str, book: Rulebook, players: int | tuple[str, ...] | None, moment: Moment | None
) -> TableQuestion | CaseQuestion:
    names = moment.table.setup.players if moment else players if isinstance(players, tuple) else ()
    tokens = tokenize(question, book.deck, names, load_index().lexicon)
    slots = fill_slots(find_mentions(tokens, book.deck))
    if moment and (at_table := TableQuestion(slots, moment)).is_about_this_table:
        return at_table
    return CaseQuestion(slots, book.deck, book.rules, players)


def _verdict(kind: str, fact: Fact, slots: Slots) -> Verdict:
    if kind not in YES_OR_NO:
        fact = replace(fact, yes=None)
    elif fact.yes is not None and not slots.has("why"):
        fact = replace(fact, text=Joined([say("yes" if fact.yes else "no"), fact.text]))
    return Verdict(say(f"asked-{kind}"), fact)


def _distinct(facts: Iterable[Fact]) -> list[Fact]:
    """The first few that say different things."""
    by_text: dict[str, Fact] = {}
    for fact in islice(facts, 3 * MOST_FACTS):
        by_text.setdefault(fact.text.render("en"), fact)
    return list(by_text.values())[:MOST_FACTS]


def best_rules(*rankings: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(rule for ranking in rankings for rule in ranking))[:MAX_ANSWERS]


def _is_mostly_read(slots: Slots) -> bool:
    """Whether it is about the game, even though no rule fits it."""
    is_particular = slots.has("name") or any(slot.mention.card.traits for slot in slots.cards)
    unknown = sum(item.tag == UNKNOWN for item in slots.items)
    return is_particular and 3 * unknown <= len(slots.items)
