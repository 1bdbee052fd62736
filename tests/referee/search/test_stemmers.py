"""Where PyStemmer has no wheel, snowballstemmer works alone. The search must not notice."""

import json
import subprocess
import sys

import pytest

from cartes18.referee.search.lexicon import split, stem
from tests.tables import ROOT

WITHOUT_PYSTEMMER = """
import json, sys
sys.modules["Stemmer"] = None
from cartes18.referee.search.lexicon import stem
json.dump({word: stem(word) for word in json.load(sys.stdin)}, sys.stdout)
"""


def test_every_word_of_the_rules_and_the_examples_has_one_stem():
    pytest.importorskip("Stemmer")
    texts = (path.read_text(encoding="utf-8") for path in (ROOT / "cartes18").rglob("*.yaml"))
    words = sorted({word for text in texts for word in split(text)})
    assert len(words) > 1000
    out = subprocess.check_output(
        [sys.executable, "-c", WITHOUT_PYSTEMMER], input=json.dumps(words), text=True
    )
    assert json.loads(out) == {word: stem(word) for word in words}
