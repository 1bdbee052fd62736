import pytest

from cartes18.deck.loading import load_deck
from cartes18.rulebook.book import Rulebook
from tests.companion.games import client_on, moves_in
from tests.tables import ROOT
from tests.tracker.driving import tracking

WIDE = (200, 40)


def reading(table):
    """The right-hand side, on a wide screen."""
    return " ".join(" ".join(line[41:] for line in table.lines).split())


async def test_it_opens_on_the_waiting_effect_or_on_the_last_refusal():
    async with tracking(size=WIDE) as table:
        await table.keys("3r9r 8z?")
        assert "Thief Rule Move a card" in reading(table)
        await table.keys("<escape> ?")
        assert "Skipping an effect Our ruling" in reading(table)


async def test_answers_follow_the_typing():
    async with tracking(lang="fr", size=WIDE) as table:
        await table.keys("?peut-on bluffer")
        assert "Dites ce que vous voulez" in reading(table)
        await table.keys("<ctrl+u>qui distribue")
        assert "donneur attitré" in reading(table)
        await table.keys("<ctrl+u>xqzw")
        assert "Aucune règle ne répond" in reading(table)


async def test_a_failure_leaves_no_old_answer_under_a_new_question(monkeypatch):
    async with tracking(size=WIDE, may_fail=True) as table:
        await table.keys("?may I bluff")
        assert "Say what you like" in table.text
        monkeypatch.setattr(table.app.client, "ask", lambda *_: 1 / 0)
        await table.keys("<ctrl+u>the thief")
        assert "Say what you like" not in table.text


@pytest.mark.parametrize("topic", Rulebook().topics, ids=lambda topic: topic.id)
async def test_every_rule_and_ruling_is_two_choices_away(topic):
    book = Rulebook()
    async with tracking(size=(200, 60)) as table:
        await table.keys("?")
        await table.click(f"▸ {topic.title.render('en')}")
        for article in topic.articles:
            await table.click(f"    {article.title.render('en')}"[:36], -1, left_of=41)
            texts = [article.parts[0].text, *(r.answer for r in book.filed_under(article.id))]
            for text in texts:
                assert " ".join(text.render("en").split()) in reading(table)
            assert f"[{article.id}]" not in table.text


async def test_a_long_rule_scrolls_to_its_end_and_back():
    async with tracking(client_on(couples="crossed"), "fr", (78, 22)) as table:
        await table.keys("7r?")
        top = table.text
        assert "zones déjà posées »." not in top
        for _ in range(3):
            await table.click("Page↓ la suite")
        assert "zones déjà posées »." in table.text
        await table.keys("<pageup>" * 3)
        assert table.text == top


async def test_a_typed_move_is_only_tried():
    async with tracking() as table:
        await table.keys("3r9r ?play 8 as zone")
        assert "✓ Allowed" in table.text
        await table.keys("<ctrl+u>discard 9")
        assert "✗ Not allowed" in table.text
        await table.keys("<escape>")
        assert "Ana's turn" in table.text
        assert len(moves_in()) == 3


@pytest.mark.parametrize(
    ("lang", "question"),
    [
        ("fr", "Ana peut voler le 9 ?"),
        ("fr", "on peut défausser une carte de sa main ?"),
        ("en", "what is a district?"),
    ],
)
async def test_all_of_an_answer_is_shown(lang, question):
    async with tracking(lang=lang, size=WIDE) as table:
        await table.keys("3r9r 8z?")
        await table.paste(question)
        answer = table.app.client.ask(question)
        said = [each.text for each in (answer.verdict, *answer.facts, *answer.rulings) if each]
        assert said or answer.remark
        assert all(" ".join(words.split()) in reading(table) for words in (*said, answer.remark))


async def test_a_name_that_a_theme_replaces_is_not_shown_even_as_an_id():
    async with tracking(client_on(deck=load_deck(ROOT / "themes/pirates/pirates.yaml"))) as table:
        await table.keys("3r9r 8z?")
        assert "Pirate" in table.text
        assert "thief" not in table.text.lower()
