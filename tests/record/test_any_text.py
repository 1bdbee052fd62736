"""Whatever is typed gives a result or one of our errors, in both languages."""

import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from cartes18 import Cartes18Error, Game, load_deck
from cartes18.game.moment import Played
from cartes18.record.reading import parse_record
from cartes18.record.replay import replay
from cartes18.record.writing import entry_text
from cartes18.rules.moves import DRAW
from cartes18.rules.table import Setup
from tests.tables import NAMES, ROOT, SAMPLE_GAMES

WORDS = "draw pose discard skip le in as role zone left thief conjurer seer collector Bob 7 19 . ²"
SCRAPS = [*"[]{}:,-#&*!|>'\"%@`?\\\t\n ", "\n  ", "- ", ": ", "~", "<<", "0", "99", "\\ud800", "x"]
RECORD = (SAMPLE_GAMES / "legal-one-effect-blocked.yaml").read_text(encoding="utf-8")
DECK = (ROOT / "cards.yaml").read_text(encoding="utf-8")


def result_or_clear_error(attempt):
    try:
        assert attempt() is not None
    except Cartes18Error as error:
        assert error.message("fr").encode() != error.message("en").encode()


@st.composite
def damaged(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(text)))
        scrap = draw(st.sampled_from(SCRAPS) | st.text(max_size=2))
        text = text[:start] + scrap + text[start + draw(st.integers(0, 30)) :]
    return text


@settings(max_examples=500)
@given(st.text() | st.lists(st.sampled_from(WORDS.split()), max_size=5).map(" ".join))
def test_a_move(text):
    result_or_clear_error(lambda: Game(NAMES).play(text))


@settings(max_examples=500)
@given(st.text() | st.lists(st.sampled_from(SCRAPS)).map("".join) | damaged(RECORD))
def test_a_record(text):
    result_or_clear_error(lambda: replay(parse_record(text)))


@settings(max_examples=300)
@given(st.binary() | damaged(DECK).map(str.encode))
def test_a_deck_file(tmp_path_factory, data):
    path = tmp_path_factory.getbasetemp() / "any.yaml"
    path.write_bytes(data)
    result_or_clear_error(lambda: load_deck(path).cards)


@settings(max_examples=500)
@given(st.lists(st.sampled_from(["no", "null", "7", "1_0", "é×", " ", " ", *SCRAPS])).map("".join))
def test_words_are_saved_as_text_for_any_yaml_reader(name):
    name = name.replace("\n", "")
    line = entry_text(Setup((f"no {name}",), load_deck()), Played(0, DRAW))
    assert yaml.safe_load(f"- {line}") == [{f"no {name}": "draw"}]
