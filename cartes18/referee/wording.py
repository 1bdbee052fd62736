"""Cards, seats and effects as people say them."""

from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "wording")


def seat_label(seat: int, players: int) -> Text:
    """A heading for a seat, such as "Second on your left"."""
    return say(f"label-{_position(seat, players)}")


def _position(seat: int, players: int) -> str:
    if seat == 0:
        return "you"
    if 2 * seat == players:
        return "opposite"
    return f"left-{seat}" if 2 * seat < players else f"right-{players - seat}"
