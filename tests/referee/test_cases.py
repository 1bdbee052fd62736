from pathlib import Path

import pytest

from cartes18.record.reading import parse_record
from cartes18.record.replay import replay
from cartes18.referee.answer import answer
from cartes18.rulebook.book import Rulebook
from tests.referee.scoring import read_cases, score

FOLDER = Path(__file__).parent
BOOK = Rulebook()
ARGUMENTS = read_cases(FOLDER / "arguments.yaml")


def answer_at(table, question):
    if table is None:
        return answer(question, BOOK)
    moment = replay(parse_record(ARGUMENTS["tables"][table])).timeline.now
    setup = moment.table.setup
    return answer(question, Rulebook(setup.deck, setup.rules), moment=moment)


@pytest.mark.parametrize("path", sorted(FOLDER.glob("cases/*.yaml")), ids=lambda path: path.stem)
def test_no_verdict_is_wrong(path):
    scores = {case["q"]: score(answer(case["q"], BOOK), case["want"]) for case in read_cases(path)}
    assert [question for question in scores if scores[question] == "wrong verdict"] == []


def test_a_general_question_gets_no_verdict():
    questions = read_cases(FOLDER / "general.yaml")
    assert [each for each in questions if answer(each, BOOK).verdict] == []


def test_no_argument_gets_a_wrong_verdict():
    found = [(each, answer_at(each.get("table"), each["q"])) for each in ARGUMENTS["questions"]]
    given = [(each, it.verdict.fact.yes) for each, it in found if it.verdict]
    assert given
    assert [each["q"] for each, yes in given if yes not in (None, each["yes"])] == []


@pytest.mark.parametrize(
    ("table", "question", "start"),
    [
        ("double", "can I rob Paulo, seriously?", "Jeanne cannot aim Thief (Left) or Thief (Dist"),
        ("levy", "moi Firmin, je suis concerné ?", "Firmin is reached by Driss's Tax Collector"),
        ("levy", "do I pay too?", "Driss pays nothing for their own Tax Collector"),
        ("mixed", "can i steal first and tax after", "Tim has Tax Collector (Right) and Thief"),
        ("rummage", "si je prends le 17 je gagne ?", "A card that Wanda draws or takes goes into"),
        ("done", "Iris avait le droit de virer le 10 ?", "Iris has just used Renovator (Left) on"),
        ("calm", "Olivier est à ma gauche ?", "Nadia has Olivier on the left"),
        ("fewer", "après Anouk c'est Carmen ?", "It is still Anouk's turn"),
        ("m", "c'est bien Agathe mon vis-à-vis", "Louise has "),
        ("over", "is it over?", "Mila has won"),
        ("over", "Mila doit d'abord faire son rénovateur ?", "Mila has won"),
        (None, "2 vertes + le joker c bon ?", "With two green cards and one wild card in your"),
    ],
)
def test_the_first_fact_is_the_one_that_settles_it(table, question, start):
    found = answer_at(table, question)
    assert not found.rulings_first
    assert found.facts[0].text.render("en").replace("’", "'").startswith(start)


@pytest.mark.parametrize("table", [None, "calm"])
@pytest.mark.parametrize(
    "form",
    [
        "what does the {en} do?",
        "what is the {en} for",
        "what's the effect of the {en}?",
        "à quoi sert le {fr} ?",
        "c'est quoi le {fr} ?",
        "quel est l'effet du {fr}",
    ],
)
def test_asking_what_a_role_does_gives_its_article(form, table):
    for id_, role in BOOK.deck.roles.items():
        found = answer_at(table, form.format(en=role.name.render("en"), fr=role.name.render("fr")))
        assert (found.leads_with_rule, found.rules[0]) == (True, id_)


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("what does the Left zone do?", "zone-left"),
        ("c'est quoi un joker", "wild"),
        ("le voleur vise qui", "thief"),
    ],
)
def test_a_name_alone_stands_for_its_rule(question, rule):
    found = answer(question, BOOK)
    assert (found.leads_with_rule, found.rules[0]) == (True, rule)


@pytest.mark.parametrize(
    ("question", "rules"),
    [
        ("what does the 7 do", ["deck", "renovator"]),
        ("#18?", ["deck", "renovator"]),
        ("quels sont les voleurs", ["deck", "thief"]),
        ("quelle différence entre le voleur et le rénovateur", ["thief", "renovator"]),
        ("is six too many", []),
    ],
)
def test_cards_come_with_what_their_role_does(question, rules):
    assert [fact.rules[0] for fact in answer(question, BOOK).facts] == rules


CALM = """
players: [Léa, Hugo, Manon, Papa]
moves:
  - position:
      turn: Papa
      hands: {Léa: 3, Hugo: 1, Manon: 2, Papa: 1}
      districts: {Léa: [3 as role, 9 as role], Hugo: [13 as role, 16 as role], Manon: [17 as zone]}
      discard: [7]
  - Papa: draw
"""


@pytest.mark.parametrize(
    ("question", "start"),
    [
        ("que fait mon percepteur ?", "collector"),
        ("comment je fais un couple ?", "couple"),
        ("combien de cartes pour gagner ?", "win"),
        ("que se passe-t-il quand la pioche est vide ?", "reshuffle"),
        ("Hugo a triché", "table-talk"),
        ("Hugo a oublié son effet", "mistakes"),
        ("qui va gagner ?", "Could win on their next turn, if they hold the card: Hugo"),
        ("what should I do?", "It is Léa's turn"),
        ("qu'est-ce qui s'est passé ?", "Papa has just drawn"),
        ("y a quoi dans la défausse ?", "The discard pile holds the 7"),
        ("qui est à ma gauche ?", "Léa has Hugo on the left"),
        ("qui a le joker ?", "The 17"),
        ("j'ai combien de cartes ?", "Léa holds 3 cards"),
        ("combien de cartes a Manon ?", "Manon holds 2 cards"),
        ("quand est-ce que je peux piocher ?", "Léa already holds 3 cards"),
        ("j'ai un joker, une verte et une rouge, j'ai gagné ?", "With one wild card"),
    ],
)
def test_an_open_question_at_a_table_gets_its_rule_or_its_fact(question, start):
    found = answer(question, BOOK, moment=replay(parse_record(CALM)).timeline.now)
    if start.islower():
        first = found.rulings[0].rule if found.rulings_first else found.rules[0]
        assert (first, found.rulings_first or found.leads_with_rule) == (start, True)
    else:
        assert not found.rulings_first
        assert (
            (found.verdict.fact if found.verdict else found.facts[0])
            .text.render("en")
            .startswith(start)
        )


def test_why_not_is_no_wish_to_skip_an_effect():
    found = answer_at("thief", "pourquoi je peux pas voler Marc ?")
    assert "Marc" in found.facts[0].text.render("en")
    assert "skip" not in found.facts[0].text.render("en")


def test_a_spelt_number_that_counts_people_is_no_card():
    found = answer("mes deux cousins s'allient contre moi, c'est autorisé ?", BOOK)
    assert (found.facts, found.rules[0]) == ([], "table-talk")


@pytest.mark.parametrize("question", ["🙂", "…", "'", " "])
def test_a_question_with_no_word_gets_no_answer(question):
    assert not answer(question, BOOK).rules
    assert not answer_at("wreck", question).verdict
