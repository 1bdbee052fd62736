"""Where the page's lines may break."""

import pytest

from cartes18_webapp.templating import environment, typeset


def test_french_punctuation_is_tied_in_words_but_not_in_what_the_page_sends_back():
    html = '<p data-body="« a » !">« Qui ? » <b>Zoé !</b> à 50 %</p>'
    tied = '<p data-body="« a » !">«~Qui~?~» <b>Zoé~!</b> à 50~%</p>'
    assert typeset(html) == tied.replace("~", "\N{NO-BREAK SPACE}")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Prestidigitateur", "Prestidi|gitateur"),
        ("Soi et vis-à-vis", "Soi et vis-+à-+vis"),
        ("Le tire-bouchon", "Le tire-bouchon"),  # Too long for a card's line.
        ("Tout le monde", "Tout le monde"),
    ],
)
def test_a_name_on_a_card_breaks_where_a_reader_expects(name, expected):
    marks = str.maketrans("|+", "\N{SOFT HYPHEN}\N{WORD JOINER}")
    assert environment("fr").filters["breakable"](name) == expected.translate(marks)
