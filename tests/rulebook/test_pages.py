import re
import shlex

import pytest

from cartes18.rulebook.book import Rulebook
from scripts.rules_pages import DOCS, PAGES, page


@pytest.mark.parametrize("lang", PAGES)
def test_the_rules_page_follows_the_rulebook(lang):
    written = PAGES[lang].read_text(encoding="utf-8")
    assert written == page(lang), "Run scripts/rules_pages.py."
    assert re.findall(r"^### .*\(`(.*)`\)$", written, re.M) == [each.id for each in Rulebook()]


def test_the_disputes_page_shows_what_ask_and_zone_print(cartes18):
    text = (DOCS / "disputes.md").read_text(encoding="utf-8")
    sessions = re.findall(r"^\$ cartes18 ((?:ask|zone) .*?)\n(.*?)```", text, re.M | re.S)
    assert sessions
    for command, shown in sessions:
        assert cartes18(*shlex.split(command)).out.startswith(shown)
