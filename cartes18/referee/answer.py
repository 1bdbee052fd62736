"""The referee's answer to a typed question, for every screen."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice

from cartes18.game.moment import Moment
from cartes18.referee.board import Board
from cartes18.referee.board_facts import board_of
from cartes18.referee.case_question import CaseQuestion
from cartes18.referee.fact import Fact, Verdict
from cartes18.referee.proposal import Proposal
from cartes18.referee.reading.filler import fill_slots
from cartes18.referee.reading.mentions import find_mentions
from cartes18.referee.reading.slots import Slots
from cartes18.referee.reading.tokens import UNKNOWN, tokenize
from cartes18.referee.ruling_choice import fitting_rulings
from cartes18.referee.search.index import load_index
from cartes18.referee.search.ranking import MAX_ANSWERS, search
from cartes18.referee.table_question import TableQuestion
from cartes18.referee.templates import question_kind
from cartes18.referee.verdicts import case_answer, table_answer, verdict_of
from cartes18.rulebook.book import Rulebook
from cartes18.rulebook.glossary import find_definition
from cartes18.rulebook.ruling import Ruling
from cartes18.text.phrases import Text

# With a ruling, that is about a hundred words: what a phone shows at once.
MOST_FACTS = 3
MOST_RULINGS = 2
_CONDUCT = ("visibility", "table-talk", "mistakes")  # What players do, which no table shows.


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


@dataclass(frozen=True)
class _Findings:
    """The facts that a question asks for, and those about the table that it does not.

    The first is the `verdict`'s, if there is one. It `is_sure` if it beats even a close ruling.
    """

    asked: list[Fact]
    background: list[Fact]
    is_sure: bool
    verdict: Verdict | None
    board: Board | None
    unused: Sequence[range] = ()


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
    searched = search(question, book.deck)
    names = moment.table.setup.players if moment else players if isinstance(players, tuple) else ()
    tokens = tokenize(question, book.deck, names, load_index().lexicon)
    slots = fill_slots(find_mentions(tokens, book.deck))
    found = _at_table(slots, moment) if moment else None
    if found is None:
        found = _in_general(slots, book, players, moment)
    # "Y a quoi dans la défausse ?" has only the words of a definition.
    is_lookup = bool(moment and found.asked and slots.has("in"))
    if not (found.verdict or is_lookup) and (
        definition := find_definition(question, book.deck, book.rules)
    ):
        rules = best_rules(definition.rules, searched)
        return Answer(question, rules=rules, definition=definition.text)
    is_read = bool(moment and found.asked) and slots.has("win", "recap")
    if not (searched or found.verdict or is_read or slots.is_about_the_game(names)):
        return Answer(question)
    return _ranked(question, found, searched, slots, book, moment)


def _ranked(
    question: str,
    found: _Findings,
    searched: Sequence[str],
    slots: Slots,
    book: Rulebook,
    moment: Moment | None,
) -> Answer:
    """The facts with the rulings and the articles, and which of them leads."""
    close, others = fitting_rulings(question, slots, book, moment)
    is_weak = bool(found.asked) and not (found.asked[0].is_settled or found.board)
    is_conduct = bool(searched) and searched[0] in _CONDUCT and slots.has(UNKNOWN)
    is_calm = moment and not (moment.table.pending or moment.table.gone)
    is_accident = is_calm and is_conduct and searched[0] == "mistakes"
    is_sure = bool(found.asked) and found.is_sure and not is_accident
    rulings_first = bool(close or (others and is_weak)) and not is_sure
    if rulings_first and slots.has("when") and (found.asked or not found.background):
        # A bare "No." would answer another question.
        rulings_first = (close + others)[0].yes is None
    is_general = not found.asked and not close and (is_conduct or not found.board)
    facts = [] if is_general else _distinct(found.asked + found.background)
    most = max(len(found.asked), MOST_FACTS - 1) if found.asked else MOST_FACTS
    rulings = close if is_sure else close + others
    first_rules = found.asked[0].rules[:2] if found.asked and not rulings_first else ()
    return Answer(
        question,
        found.verdict,
        facts[: min(most, MOST_FACTS - bool(close))],
        rulings[:MOST_RULINGS],
        rulings_first,
        best_rules(first_rules, searched, *(fact.rules for fact in facts)),
        searched,
        board=found.board,
        unused=found.unused,
    )


def best_rules(*rankings: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(rule for ranking in rankings for rule in ranking))[:MAX_ANSWERS]


def _at_table(slots: Slots, moment: Moment) -> _Findings | None:
    """None for a question that is not about this table."""
    setup, question = moment.table.setup, TableQuestion(slots, moment)
    kind = question_kind(slots.items, setup.deck, setup.players)
    if not (kind or question.is_about_this_table):
        return None
    plain = table_answer(kind, slots, moment) if kind else None
    verdict = verdict_of(kind, plain, slots) if kind and plain else None
    asked = _distinct(chain([plain] if plain else [], question.facts()))
    if not (verdict and verdict.fact.yes is None) and (manual := question.manual_fact()):
        at = 0 if question.points_at(manual) else 1
        verdict, asked = None, [*asked[:at], manual, *asked[at:]]
    is_sure = bool(verdict) or not slots.has_unread_verb or question.is_about_the_end
    return _Findings(asked, _distinct(question.background()), is_sure, verdict, Board.of(moment))


def _in_general(
    slots: Slots, book: Rulebook, players: int | tuple[str, ...] | None, moment: Moment | None
) -> _Findings:
    proposal = Proposal(slots, book.deck, book.rules, players)
    question = CaseQuestion(slots, proposal)
    kind = question_kind(slots.items, book.deck, None)
    plain = case_answer(kind, question, slots) if kind else None
    verdict = verdict_of(kind, plain, slots) if kind and plain else None
    asked = _distinct(chain([plain] if plain else [], question.facts()))
    is_sure = bool(verdict) or (bool(asked) and question.is_settled_by(asked[0]))
    board = board_of(question.case) if asked else None
    background = []
    if moment and not board and _is_eventful(moment):
        background = _distinct(TableQuestion(slots, moment).background())
    return _Findings(asked, background, is_sure, verdict, board, proposal.unused if board else ())


def _is_eventful(moment: Moment) -> bool:
    """Whether even a general question is most likely about what has just happened."""
    table = moment.table
    return bool(table.pending or moment.effects("lost")) or table.winner is not None


def _distinct(facts: Iterable[Fact]) -> list[Fact]:
    """The first few that say different things."""
    by_text: dict[str, Fact] = {}
    for fact in islice(facts, 3 * MOST_FACTS):
        text = fact.text.render("en")
        if not any(text in said or said in text for said in by_text):
            by_text[text] = fact
    return list(by_text.values())[:MOST_FACTS]
