import pytest

from cartes18.game.guidance import instruction
from cartes18.game.memory import hand_facts
from cartes18.game.preview import rules_at
from cartes18.game.story import tell
from cartes18.rulebook.book import Rulebook
from tests.companion.games import moment_after, sample_games

SHUFFLE = "huffle the discard pile into a new draw pile"


def table(district="", hands="1, 1, 1", pile=5):
    """Ana is to play. Cards from 18 down are discarded until the draw pile has this size."""
    sizes = hands.split(", ")
    laid = len(district.split(",")) if district else 0
    spare = [card for card in range(18, 0, -1) if card not in (1, 8, 9)]
    discard = spare[: 18 - laid - sum(map(int, sizes)) - pile]
    hands = "Ana: {}, Bob: {}, Chloé: {}".format(*sizes)
    return (
        f"position: {{turn: Ana, hands: {{{hands}}}, districts: {{Ana: [{district}]}},"
        f" discard: {discard}}}"
    )


def line(*moves):
    moment = moment_after(*moves)
    return instruction(moment, next(iter(moment.table.pending), None)).render("en")


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ([], "Ana's turn: draw or play a card."),
        ([table(pile=0)], f"To draw, first s{SHUFFLE}"),
        ([table(), "8r"], "Seer: Ana draws two cards, keeps one"),
        ([table(pile=1), "8r"], f"Ana draws the last card. S{SHUFFLE}. Ana draws again"),
        ([table(pile=0), "8r"], f"Seer: s{SHUFFLE}. Ana draws two"),
        (
            [table("1 as zone"), "9r"],
            "and Chloé each put a card in the draw pile, face down. Shuffle it. Then Ana draws.",
        ),
        ([table("1 as zone", "3, 0, 0", pile=0), "9r"], f"to pay. S{SHUFFLE}. Then Ana draws."),
    ],
)
def test_the_line_says_what_to_do_with_the_real_cards(moves, words):
    assert words in line(*moves)


def test_no_reshuffle_is_asked_for_when_the_payments_refill_the_pile():
    assert SHUFFLE not in line(table("1 as zone", pile=0), "9r")


def test_every_moment_of_the_samples_has_its_line_and_its_rules():
    book = Rulebook()
    for game in sample_games().values():
        for moment in game.moments:
            for effect in moment.table.pending or [None]:
                words = instruction(moment, effect)
                assert words.render("fr") != words.render("en")
            assert all(rule in book for rule in rules_at(moment))


def test_effects_cut_short_by_a_win_are_explained():
    *_, before, after = sample_games()["legal-won"].moments
    assert "Tax Collector (Left) does not happen" in tell(before, after)[-1].render("en")


def test_the_memory_aid_tells_what_is_proved():
    def facts(*moves):
        return [fact.render("en") for fact in hand_facts(moment_after(*moves), 0)]

    assert facts() == ["nothing known"]
    assert facts("3r", "9r", "draw", "8z", "thief 9") == ["has #9"]
    assert facts(table(hands="0, 3, 3", pile=0), "draw") == ["not 1 2 3 4 8 9"]
