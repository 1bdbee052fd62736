"""People have printed these cards, so they never change."""

import operator

import pytest

from cartes18 import InputError, load_deck

CARDS = """
1 yellow collector neighbours; 2 yellow conjurer opposite; 3 yellow thief left;
4 yellow snoop distant; 5 green conjurer right; 6 green thief opposite; 7 green renovator everyone;
8 green seer left; 9 blue collector everyone; 10 blue conjurer distant; 11 blue snoop right;
12 blue seer neighbours; 13 red thief everyone; 14 red renovator distant; 15 red snoop opposite;
16 red seer right; 17 wild collector left; 18 wild renovator neighbours
"""
SEATS = {
    "neighbours": ["12", "13", "14", "15"],
    "distant": ["", "2", "23", "234"],
    "left": ["1", "1", "12", "12"],
    "right": ["2", "3", "34", "45"],
    "opposite": ["012", "02", "023", "03"],
    "everyone": ["012", "0123", "01234", "012345"],
}


def test_cards():
    cards = [f"{c.number} {c.colour} {c.role} {c.zone}" for c in load_deck().cards]
    assert cards == [card.strip() for card in CARDS.split(";")]


def test_seats():
    deck = load_deck()
    for zone, seats in SEATS.items():
        assert ["".join(map(str, deck.seats(zone, count))) for count in (3, 4, 5, 6)] == seats


def test_role_ids():
    assert load_deck().used_roles == (
        "collector",
        "conjurer",
        "thief",
        "renovator",
        "snoop",
        "seer",
    )


def test_it_has_no_code():
    assert load_deck().code is None


@pytest.mark.parametrize(
    "part",
    [
        lambda deck: deck.zones["left"].seats,
        lambda deck: deck.zones,
        lambda deck: deck.roles,
        lambda deck: deck.colours,
        lambda deck: deck.by_number,
    ],
)
@pytest.mark.parametrize(
    "change",
    [
        lambda part: operator.setitem(part, 4, (2,)),
        lambda part: operator.delitem(part, next(iter(part))),
        lambda part: operator.ior(part, {4: (2,)}),
        lambda part: part.update({4: (2,)}),
        lambda part: part.setdefault(99),
        lambda part: part.pop(next(iter(part))),
        lambda part: part.popitem(),
        lambda part: part.clear(),
    ],
)
def test_it_cannot_be_changed(part, change):
    before = dict(part(load_deck()))
    with pytest.raises(InputError, match="cannot be changed"):
        change(part(load_deck()))
    assert part(load_deck()) == before


@pytest.mark.parametrize(
    ("zone", "players", "message"),
    [
        ("left", 7, "3 to 6 players, not 7"),
        ("left", "4", "not '4'"),
        ("left", [], r"not \[\]"),
        ("middle", 4, "no zone 'middle'"),
        (None, 4, "no zone 'None'"),
    ],
)
def test_seats_that_do_not_exist(zone, players, message):
    with pytest.raises(InputError, match=message):
        load_deck().seats(zone, players)


def test_seats_by_a_zones_name():
    assert load_deck().seats("Gauche", 5) == (1, 2)
