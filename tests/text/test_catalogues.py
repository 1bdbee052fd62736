"""Every sentence exists in both languages, is used, and gets the values that it needs."""

import ast
from collections import defaultdict
from pathlib import Path
from string import Formatter

import pytest

from cartes18.files.tree import parse_tree
from cartes18.text.phrases import read_own_yaml

ROOT = Path(__file__).parents[2]
PACKAGES = [ROOT / name for name in ("cartes18", "cli", "generator", "tracker")]
CATALOGUES = sorted(path for package in PACKAGES for path in package.rglob("messages/*.yaml"))


def calls(tree, name):
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) == name:
            yield node


def modules_by_catalogue():
    modules = defaultdict(list)
    for path in (path for package in PACKAGES for path in package.rglob("*.py")):
        tree = ast.parse(path.read_text(encoding="utf-8"))
        for call in calls(tree, "Catalogue"):
            modules[path.parent / "messages" / f"{call.args[1].value}.yaml"].append(tree)
    return modules


MODULES = modules_by_catalogue()
each_catalogue = pytest.mark.parametrize(
    "path", CATALOGUES, ids=lambda path: str(path.relative_to(ROOT))
)


def placeholders(template):
    return {name.partition(".")[0] for _, name, _, _ in Formatter().parse(template) if name}


def test_every_catalogue_in_use_exists():
    assert sorted(MODULES) == CATALOGUES


@each_catalogue
def test_each_sentence_has_both_languages_once(path):
    pairs = parse_tree(path.read_text(encoding="utf-8")).pairs
    assert len({key.text for key, _ in pairs}) == len(pairs)
    for key, sentence in read_own_yaml(path).items():
        assert sorted(sentence) == ["en", "fr"], key
        assert all(sentence.values()), key
        assert placeholders(sentence["en"]) == placeholders(sentence["fr"]), key


@each_catalogue
def test_each_call_names_a_sentence_and_fills_it(path):
    sentences = read_own_yaml(path)
    for call in (call for tree in MODULES[path] for call in calls(tree, "say")):
        key = call.args[0]
        choices = [key.body, key.orelse] if isinstance(key, ast.IfExp) else [key]
        given = {keyword.arg for keyword in call.keywords}
        for name in (choice.value for choice in choices if isinstance(choice, ast.Constant)):
            assert name in sentences
            assert None in given or placeholders(sentences[name]["en"]) <= given, name


@each_catalogue
def test_no_sentence_is_dead(path):
    nodes = [node for tree in MODULES[path] for node in ast.walk(tree)]
    literals = {node.value for node in nodes if isinstance(node, ast.Constant)}
    starts = [node.values[0] for node in nodes if isinstance(node, ast.JoinedStr) and node.values]
    prefixes = tuple(start.value for start in starts if isinstance(start, ast.Constant))
    read_by_name = ("summary", "help", "--", "missing-", *prefixes)
    for key in read_own_yaml(path):
        assert key in literals or key.startswith(read_by_name), key
