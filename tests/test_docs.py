"""The files shown in the docs work, and the links lead somewhere."""

import doctest
import re

import pytest

from tests.tables import ROOT, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


def yaml_blocks(name):
    blocks = re.findall(r"```yaml\n(.*?)```", read(ROOT / "docs" / name), re.DOTALL)
    assert blocks
    return blocks


def test_the_records_shown_are_legal(cartes18):
    for block in yaml_blocks("record.md"):
        assert cartes18("check", write(block)).status == 0


def test_the_dispute_gets_the_answer_shown(cartes18):
    page = read(ROOT / "docs/disputes.md")
    question, shown = re.search(r'\$ cartes18 ask "(.+?)"\n(.+?)```', page, re.DOTALL).groups()
    assert " ".join(cartes18("ask", question).out.split()).startswith(" ".join(shown.split()))


def test_the_deck_files_shown_load(cartes18):
    for block in (*yaml_blocks("deck.md"), *yaml_blocks("creer.md")):
        assert cartes18("cards", "--deck", write(block)).status == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", read(page))
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_headings(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)\)", read(page)):
        headings = re.findall(r"(?m)^#+ (.+)", read(page.parent / file if file else page))
        assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_python_examples_run():
    failed, tried = doctest.testfile(ROOT / "docs/api.md", module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)
