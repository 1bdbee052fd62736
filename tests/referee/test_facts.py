"""Whatever is asked, on whatever table, each fact shown is one that the engine bears out."""

import random
from collections import Counter
from functools import wraps

import pytest

from cartes18.companion.questions import answer_view
from cartes18.errors import IllegalMoveError
from cartes18.game.moment import Played
from cartes18.referee.answer import answer
from cartes18.referee.cases import allowed, cards, laying, reach
from cartes18.referee.table import effects, places, turns, wins
from cartes18.rulebook.book import Rulebook
from cartes18.rules.moves import Move
from cartes18.text.language import LANGUAGES
from tests.referee import oracle
from tests.referee.games import ARGUMENTS, CASES, about, random_moments
from tests.released.test_questions import AT_A_TABLE

CHECKS = {
    effects: oracle.TableEffects,
    turns: oracle.TableTurns,
    wins: oracle.TableWins,
    places: oracle.TablePlaces,
    laying: oracle.CaseLaying,
    allowed: oracle.CaseAllowed,
    reach: oracle.CaseReach,
    cards: oracle.CaseCards,
}
MAKERS = [
    (module, name)
    for module in CHECKS
    for name, function in vars(module).items()
    if name.endswith(("_fact", "_facts"))
    and name[0] != "_"
    and function.__module__ == module.__name__
]
GAMES = 24


@pytest.fixture
def checked(monkeypatch):
    """Checks each fact as it is made. Gives the maker of each sentence that was."""
    makers = {}

    def checking(module, name):
        make, check = getattr(module, name), getattr(CHECKS[module], name)

        @wraps(make)
        def make_and_check(*values, **named):
            made = make(*values, **named)
            for fact in filter(None, made if isinstance(made, list) else [made]):
                check(fact, *values, **named)
                makers[fact.text.render("en")] = (module, name)
            return made

        return make_and_check

    for module, name in MAKERS:
        monkeypatch.setattr(module, name, checking(module, name))
    return makers


def test_every_fact_holds(checked):
    shown = Counter()
    for seed in range(GAMES):
        chance, moments = random.Random(seed), random_moments(seed)
        setup = moments[0].table.setup
        book = Rulebook(setup.deck, setup.rules)
        lively = [each for each in moments if each.table.pending or each.effects("lost")]
        asked = [(chance.choice(CASES), None) for _ in range(30)]
        for moment in [*lively[:6], *chance.sample(moments, 3), moments[-1]]:
            questions = [*chance.sample(ARGUMENTS, 5), chance.choice(list(AT_A_TABLE))]
            asked += [(about(moment, question, chance), moment) for question in questions]
        for question, moment in asked:
            for fact in answer(question, book, moment=moment).facts:
                assert fact.text.render("fr")
                assert all(rule in book for rule in fact.rules)
                # With no end named, a verdict joins the facts about the two ends.
                is_whole = fact.text.render("en") in checked
                for part in [fact.text] if is_whole else fact.text.parts:
                    shown[checked[part.render("en")]] += 1
    assert [name for module, name in MAKERS if not shown[module, name]] == []


def is_legal(moment, seat, move):
    try:
        moment.after(Played(seat, move))
    except IllegalMoveError:
        return False
    return True


@pytest.mark.parametrize("seed", range(6))
def test_what_is_said_of_every_table_holds_on_these(seed):
    """One action a turn, in turn; laid from the hand; discarded from one's own district."""
    for moment in random_moments(seed):
        table = moment.table
        own = [laid.card for laid in table.districts[table.turn]]
        for move in moment.legal_moves():
            assert move.verb != "discard" or move.card in own
            assert move.verb != "play" or move.card in oracle.hidden(table)
            if not move.effect:
                later = moment.after(Played(table.turn, move))
                assert later.table.turn != table.turn or all(m.effect for m in later.legal_moves())
                assert not is_legal(moment, table.next_seat, move)


@pytest.mark.parametrize("seed", range(12))
def test_a_verdict_is_what_the_engine_says_of_the_move_asked_about(seed):
    chance, moments = random.Random(seed), random_moments(seed)
    setup, given = moments[0].table.setup, 0
    book = Rulebook(setup.deck, setup.rules)
    lively = [each for each in moments if each.table.pending]
    for moment in [*lively[:8], *chance.sample(moments, 3), moments[-1]]:
        table = moment.table
        seat = chance.choice([table.turn, table.turn, *table.seated])
        laid = [each.card for district in table.districts for each in district]
        name, card = setup.players[seat], chance.choice([*laid * 3, *setup.deck.by_number])
        legal = moment.legal_moves() if seat == table.turn else []
        thefts = [m for m in legal if m.effect and setup.effect_of(m.effect.role).takes_card]
        truths = {
            f"can {name} draw?": Move("draw") in legal,
            f"{name} peut passer ?": Move("pass") in legal,
            f"{name} peut voler le {card} maintenant ?": any(m.card == card for m in thefts),
            f"{name} a gagné ?": table.winner == seat,
            f"does the {card} win for {name}?": oracle.would_win(table, seat, card)
            if card in oracle.hidden(table) and table.winner is None
            else None,
        }
        for question, truth in truths.items():
            if (
                verdict := answer(question, book, moment=moment).verdict
            ) and verdict.fact.yes is not None:
                assert (question, verdict.fact.yes) == (question, truth)
                given += 1
    assert given


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_screens_answer_on_a_finished_game_and_after_a_departure(lang):
    moments = [moment for seed in range(1, 20) for moment in random_moments(seed)]
    finished = next(each for each in moments if each.table.winner is not None)
    departed = next(each for each in moments if each.table.gone and each.table.pending)
    for moment in (finished, departed):
        book = Rulebook(moment.table.setup.deck, moment.table.setup.rules)
        for question in [*AT_A_TABLE, *ARGUMENTS[lang == "fr" :: 2]]:
            view = answer_view(book, moment, question, "", lang)
            texts = [each.text for each in (view.verdict, *view.facts) if each]
            assert not any("{" in text or "--" in text for text in texts)
            assert view.outcome or "".join(word.text for word in view.words) == question
