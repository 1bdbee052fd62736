"""Games that answer the rulings on roles. The effect under test is given to the Thief."""

from tests.rulebook.proofs.table import no_piles


def _fired(at, zone="8z", **more):
    """The role under test is on the 3, which Ana lays beside a zone: by default, Left."""
    return at(Ana=zone, **more).play("3r")


def _stocked(**more):
    """Something to take from every place."""
    return {"Bob": "9r 10z", "discard": [4, 5], **more}


def _applied(table):
    return table.play(table.choices[0]).state


def _drawn(table):
    """How many cards the effect draws after its own."""
    return int(table.game.deck.roles["thief"].effect.then_draw)


def alone(at):
    return bool(at(**_stocked()).play("3r").effects)


at_once = alone


def again(at):
    assert at(Ana="8z 5z", Bob="9r", discard=[4]).play("3r").effects == ["thief"]
    return bool(at(Ana="3r", **_stocked()).play("8z").effects)


def as_zone(at):
    return bool(at(**_stocked()).play("3z").effects)


def room(at):
    hands = {"Ana": at().game.rules.hand, "Bob": 2}
    assert _fired(at, **_stocked(hands=hands)).choices
    # Only an earlier effect can have filled the hand again.
    table = at(Ana="17r", couples="crossed", **_stocked(hands=hands)).play("3r", "collector")
    return not table.effects


def from_hand(at):
    table = _fired(at, Bob="9r", hands={"Bob": 0})
    return [move.card for move in table.choices] != [9]


def choice(at):
    return [move.card for move in at(Ana="3r", Bob="9r 13z").play("17z").choices] == [9, 13]


def one_card(at):
    table = _fired(at, "12z", Bob="9r 10r", Dan="13r")
    state = _applied(table)
    return bool(state.pending) or len(table.district("Bob") + table.district("Dan")) != 2


def destination(at):
    table = _fired(at, Bob="9r")
    before, after = table.state, _applied(table)
    gains = {
        "hand": after.hands["Ana"] - before.hands["Ana"] - _drawn(table),
        "owner": after.hands["Bob"] - before.hands["Bob"],
        "discard": len(after.discard),
        "pile": after.pile - before.pile + _drawn(table),
    }
    to = table.game.deck.roles["thief"].effect.to
    assert gains == {place: int(place == to) for place in gains}
    return 9 in table.district()


def self(at):
    assert not _fired(at).choices
    return {move.card for move in _fired(at, "7z").choices} == {7, 3}


def forced(at):
    return not _fired(at, "7z").allows("skip thief")


def bare_zone(at):
    table = _fired(at, Dan="9r")
    return table.state.turn == "Ana" or table.state.hands["Ana"] > 0


def who_pays(at):
    hands = _applied(_fired(at, "12z")).hands
    return (hands["Bob"], hands["Chloé"], hands["Dan"]) == (0, 1, 0)


def pay_too(at):
    inside, outside = (_fired(at, zone, hands={"Ana": 2}) for zone in ("7z", "8z"))
    return _applied(inside).hands["Ana"] == _applied(outside).hands["Ana"] - 1


def pay_from_district(at):
    table = _fired(at, "12z", Bob="9r", hands={"Bob": 0})
    return _applied(table).districts["Bob"] == ()


def payment(at):
    table = _fired(at, "12z")
    before, after = table.state, _applied(table)
    assert after.pile == before.pile + 2 - _drawn(table)
    return bool(after.discard) or after.hands["Ana"] > _drawn(table)


def one_draw(at):
    return _applied(_fired(at, "12z")).hands["Ana"] != 1


def unpaid(at):
    return _applied(_fired(at, hands={"Bob": 0})).hands["Ana"] == 1


def pay_anyway(at):
    limit = at().game.rules.hand
    table = at(Ana="3r 1r", hands={"Ana": limit, "Bob": 2})
    hands = table.play("8z", "collector", "thief").state.hands
    assert hands["Ana"] == limit
    return hands["Bob"] == 0


def laid_cards(at):
    table = _fired(at, "12z", Bob="9r")
    state = _applied(table)
    return bool(state.pending) or table.district("Bob") != [9] or state.hands["Dan"] != 1


def target(at):
    table = _fired(at, "7z", hands={"Ana": 3, "Bob": 0})
    return [move.target for move in table.choices] != ["Chloé", "Dan"]


def same_card(at):
    """Bob's only card is known to be the 4. He can still have it after the swap."""
    table = at(Ana="8z", hands={"Bob": 1}, discard=[4]).play("draw", "11r", "snoop 4")
    return table.allows("draw", "draw", "3r", "thief Bob", "4z")


def must_give(at):
    return _applied(_fired(at)).hands["Bob"] == 1


def any_hand(at):
    hands = {"Ana": at().game.rules.hand, "Bob": 2}
    full = at(Ana="3r 1r", hands=hands).play("8z", "collector")
    return bool(_fired(at).choices and full.choices)


def any_card(at):
    return [move.card for move in _fired(at, discard=[4, 5, 9]).choices] == [4, 5, 9]


def shown(at):
    table = _fired(at, discard=[4])
    assert table.choices[0].card == 4
    return _applied(table).hands["Ana"] > 0 and 4 not in table.district()


def elsewhere(at):
    return bool(_fired(at, Bob="9r").effects)


def keep_both(at):
    table = _fired(at)
    state = _applied(table)
    return state.hands["Ana"] != 1 + _drawn(table) or len(state.discard) != 1


def old_card(at):
    table = at(hands={"Ana": 2}, discard=[4]).play("11r", "snoop 4", "draw", "draw", "draw")
    return table.allows("3r", "thief 4")


def short_pile(at):
    assert not no_piles(at, Bob="1z 2z").play("3r").effects
    last = no_piles(at, Bob="1z").play("3r")
    assert _applied(last).hands["Ana"] == 2
    return bool(at(pile=1).play("3r").choices)
