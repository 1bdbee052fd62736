"""The page's sentences exist in both languages, and its templates and they agree."""

import re
from string import Formatter

from cartes18.text.phrases import read_own_yaml
from tests.tables import ROOT

WEBAPP = ROOT / "webapp/cartes18_webapp"
SENTENCES = {
    f"{path.stem}.{key}": sentence
    for path in WEBAPP.rglob("messages/*.yaml")
    for key, sentence in read_own_yaml(path).items()
}
SOURCE = "\n".join(
    path.read_text(encoding="utf-8")
    for path in WEBAPP.rglob("*")
    if path.suffix in (".html", ".py")
)
CATALOGUES = "|".join({key.partition(".")[0] for key in SENTENCES})
# A key that is followed by `~` is only the start of one.
NAMED = re.findall(rf"""["']((?:{CATALOGUES})\.(?!html|json)[\w-]*)["']( ~)?""", SOURCE)


def test_each_sentence_has_both_languages_with_the_same_values():
    for key, sentence in SENTENCES.items():
        assert sorted(sentence) == ["en", "fr"], key
        en, fr = ({part[1] for part in Formatter().parse(text)} for text in sentence.values())
        assert en - {None} == fr - {None}, key


def test_each_key_in_a_template_is_a_sentence():
    assert {key for key, is_start in NAMED if not is_start} - set(SENTENCES) == set()


def test_no_sentence_is_dead():
    starts = tuple(key for key, is_start in NAMED if is_start)
    used = {key for key, _ in NAMED} | {"invite.title"}  # Named by `extra_panels`.
    said = set(re.findall(r'say\("([\w-]+)"', SOURCE))
    unused = [key for key in SENTENCES if key not in used and not key.startswith(starts)]
    assert [key for key in unused if key.partition(".")[2] not in said] == []
