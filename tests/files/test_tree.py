import pytest

from cartes18 import InputError
from cartes18.files.tree import Scalar, parse_tree


def test_every_scalar_is_text_with_its_line():
    items = parse_tree("- No\n- 007\n\n- null\n- 1:30\n").items
    assert items == [Scalar(1, "No"), Scalar(2, "007"), Scalar(4, "null"), Scalar(5, "1:30")]


@pytest.mark.parametrize(
    "text",
    [
        "a:\r\n  - b: c\r\n",
        "a:\r  - b: c\r",
        "a:\n  - b: c\n---\n",
    ],
)
def test_line_ends_change_nothing(text):
    assert parse_tree(text) == parse_tree("a:\n  - b: c\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: [1, 2\nc: 3\n", "line 2: .*close each bracket"),
        ('a: 1\nb: "open\nc: 3\n', "line 2: .*close the quotation marks"),
        ("a: 1\nb: c: d\n", "line 2: .*quotes"),
        ("a:\n  b:\n    c: 1\n\t d: 2\n", "line 4: .*starts with a tab"),
        ("[" * 5000, "line 1: .*limit of 20 levels"),
        ("a: 1\nb: \x07\n", r"line 2: .*\\x07"),
        ("a: !!python/object:os.system x\n", "line 1: .*instruction"),
        ("a: *Bob\n", "line 1: .*refers to one &name"),
        ("a: &x [*x]\n", "line 1: .*limit of 20 levels"),
        ("[a]: b\n", "line 1: .*before a colon"),
        ("a: 1\n---\nb: 2\n", "line 3: a second document"),
    ],
)
def test_broken_yaml_gets_its_line_and_a_cure(text, message):
    with pytest.raises(InputError, match=message):
        parse_tree(text)


def test_nesting_limit():
    assert parse_tree("[" * 20 + "]" * 20).items
    with pytest.raises(InputError, match="limit of 20 levels"):
        parse_tree("[" * 21 + "]" * 21)


def test_aliases_count_towards_nesting():
    with pytest.raises(InputError, match="limit of 20 levels"):
        parse_tree("a: &deep " + "[" * 15 + "]" * 15 + "\nb: " + "[" * 5 + "*deep" + "]" * 5)


def test_values_limit():
    assert len(parse_tree("[" + "1," * 199_999 + "]").items) == 199_999
    with pytest.raises(InputError, match="limit of 200,000 values"):
        parse_tree("[" + "1," * 200_000 + "]")


def test_aliases_count_as_all_that_they_stand_for():
    levels = [f"- &n{level + 1} [{f'*n{level},' * 10}]" for level in range(9)]
    with pytest.raises(InputError, match="limit of 200,000 values"):
        parse_tree("\n".join(["- &n0 x", *levels]))
