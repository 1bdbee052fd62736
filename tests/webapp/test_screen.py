"""What a patch holds, and what it leaves to the page."""

import re

import pytest

from cartes18_webapp.screen import Screen
from tests.companion.games import moves_of, random_game
from tests.tables import NAMES
from tests.webapp.records import record


def part(name, *content):
    return f'<p data-part="{name}">{"".join(content)}</p><!--/part-->'


def same(name):
    return f'<p data-part="{name}" data-same></p>'


def screen(revision, *content, before=None):
    return Screen(revision, f'<div id="screen">\n  {"".join(content)}\n</div>\n', before)


def changes(old, new):
    html = screen(2, *new, before=screen(1, *old)).since(1)
    return re.fullmatch('<div id="screen" data-since="1">(.*)</div>', html)[1]


def test_a_patch_holds_only_the_smallest_parts_that_changed():
    old = part("a", "x", part("b", "1"), part("c", "1")), part("d", "1")
    new = part("a", "x", part("b", "1"), part("c", "2")), part("d", "1")
    assert changes(old, new) == '<p data-part="c">2</p>'
    assert changes(old, old) == ""


def test_a_part_that_stayed_or_only_moved_is_left_empty():
    old = part("a", "x", part("b", "1"), part("c", "1")), part("d")
    new = part("a", "y", part("b", "1")), part("d", part("c", "1"))
    expected = f'<p data-part="a">y{same("b")}</p><p data-part="d">{same("c")}</p>'
    assert changes(old, new) == expected


def test_a_part_that_left_and_came_back_is_sent_again():
    first = screen(1, part("a", part("b", "1")))
    third = screen(3, part("a", part("b", "1")), before=screen(2, part("a"), before=first))
    assert '<p data-part="b">1</p>' in third.since(2)


def test_the_whole_screen_goes_to_a_page_that_missed_one_and_with_a_new_frame():
    first = screen(1, part("a", "1"))
    second = screen(2, part("a", "one\r\nline"), before=first)
    assert second.html == '<div id="screen"><p data-part="a">one  line</p></div>'
    assert second.since(0) == second.since(None) == second.html
    for content in (["<hr>", part("a", "1")], [part("b", "1")]):
        assert (new := screen(2, *content, before=first)).since(1) == new.html


def test_a_part_that_is_never_closed_is_an_error():
    with pytest.raises(ValueError, match="has no <!--/part-->"):
        screen(1, '<p data-part="a"></p>')


def test_no_two_parts_of_a_screen_share_a_name(app):
    screens = []
    for _ in range(2):
        app.load(record("Ana: draw"))
    app.companion.close()
    app.tap("act", action="Switch", fields={"aid": "memory_aid", "on": True})
    screens.append(app.get("screen").text)
    assert screens[0].count("data-download") == 2  # The welcome, with its saved games.
    app.load(record(players=NAMES[:6]))
    for _, entry in moves_of(random_game(3, players=6)):
        app.tap("enter", line=str(entry.move)).raise_for_status()
        screens.append(app.get("screen").text)
    for html in screens:
        names = re.findall('data-part="(.*?)"', html)
        assert len(names) == len(set(names)) > 0
