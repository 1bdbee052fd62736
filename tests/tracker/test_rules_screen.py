import pytest

from cartes18.deck.loading import load_deck
from cartes18.rulebook.book import Rulebook
from tests.companion.games import client_on, moves_in
from tests.tables import ROOT
from tests.tracker.driving import tracking


async def test_it_opens_on_the_waiting_effect_or_on_the_last_refusal():
    async with tracking() as table:
        await table.keys("3r9r 8z?")
        assert "[thief]" in table.text
        await table.keys("<escape> ?")
        assert "[effects-mandatory]" in table.text
        assert "Our ruling" in table.text


async def test_answers_follow_the_typing():
    async with tracking(lang="fr") as table:
        await table.keys("?le voyant")
        assert "[seer]" in table.text
        await table.keys("<ctrl+u>le fouineur")
        assert "[snoop]" in table.text
        await table.keys("<ctrl+u>xqzw")
        assert "Aucune règle ne répond" in table.text


@pytest.mark.parametrize("topic", Rulebook().topics, ids=lambda topic: topic.id)
async def test_every_rule_is_two_choices_away(topic):
    async with tracking(size=(120, 40)) as table:
        await table.keys("?")
        await table.click(f"▸ {topic.title.render('en')}")
        for article in topic.articles:
            await table.click(f"    {article.title.render('en')}"[:36], -1, left_of=41)
            assert f"[{article.id}]" in table.text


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


async def test_a_move_is_tried_by_typing_or_on_a_copy_of_the_table():
    async with tracking() as table:
        await table.keys("3r9r ?play 8 as zone")
        assert "✓ Allowed" in table.text
        await table.keys("<ctrl+u>discard 9")
        assert "✗ Not allowed" in table.text
        await table.click("Try a move")
        await table.keys("8z")
        assert "Thief (Left), on Bob." in table.text
        await table.keys("<enter><escape><escape>")
        assert "Ana's turn" in table.text
        assert len(moves_in()) == 3


@pytest.mark.parametrize(
    ("lang", "question"), [("fr", "Ana peut voler le 9 ?"), ("en", "what is a district?")]
)
async def test_the_referee_answers_from_the_real_table(lang, question):
    async with tracking(lang=lang, size=(200, 40)) as table:
        await table.keys("3r9r 8z?")
        await table.paste(question)
        answer = table.app.client.ask(question)
        said = (
            [answer.verdict.understood, answer.verdict.text] if answer.verdict else [answer.remark]
        )
        assert all(said)
        reading = " ".join(" ".join(line[41:] for line in table.lines).split())
        assert all(" ".join(words.split()) in reading for words in said)


async def test_a_move_that_was_tried_can_be_taken_back():
    async with tracking() as table:
        await table.keys("?<up><enter>3r9ru")
        assert "3★ Thief" in table.text
        assert "Bob's turn" in table.text
    assert moves_in() == []


async def test_a_name_that_a_theme_replaces_is_not_shown_even_as_an_id():
    async with tracking(client_on(deck=load_deck(ROOT / "themes/pirates/pirates.yaml"))) as table:
        await table.keys("3r9r 8z?")
        assert "Pirate" in table.text
        assert "thief" not in table.text.lower()
