"""Ways to play, as the scores that rules of thumb give. Only their differences matter."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, eq=False)
class BotStyle:
    """The defaults are common sense: lay what you can, and stop whoever is about to win."""

    draw: float = 3.0  # While cards are missing.
    needless_draw: float = 0.0
    lay_first: float = 3.0  # A card of the colour being collected.
    lay_second: float = 3.0
    lay_ready: float = 1.0  # More, once all three are held or laid.
    lay_wild: float = -0.5
    lay_useless: float = -1.5
    lay_from_full_hand: float = 0.5  # A useless card, to make room.
    clear: float = 2.5  # Discarding a useless card.
    clear_needed: float = 4.0  # The same, when it is in the way.
    armed_role: float = 0.7  # Laying a role that may take a card from a district later.
    other_role: float = 0.3
    zone_for_armed: float = 0.3  # Laying a zone, with such a role in hand.
    zone_width: float = 0.1  # For each player that a zone reaches.
    gain: float = 5.0  # Taking a face-up card of the right colour.
    gain_wild: float = 0.5
    gain_useless: float = -0.3
    stop: float = 6.0  # Taking a card from whoever is one from winning.
    stop_empty_handed: float = 5.0
    stop_next: float = 1.0  # More, if nobody else plays before them.
    hinder: float = 1.0  # Taking a card from any other rival.
    draw_several: float = 2.0  # An effect that draws with a choice.
    draw_one: float = 1.5
    swap: float = 1.2
    upset_hand: float = 0.3  # Making a rival part with a card of their hand.
    upset_threat: float = 1.5  # The same, if they are one from winning.
    pay_self: float = -1.0


EAGER = BotStyle()
# Found by stochastic search (SPSA) over 55,000 games at tables of 3 to 5, mostly against itself.
# It draws before it lays, keeps wilds back, and leaves others to stop all but the next player.
CAREFUL = BotStyle(
    draw=3.0,
    needless_draw=-0.3,
    lay_first=2.0,
    lay_second=1.5,
    lay_ready=2.4,
    lay_wild=-2.9,
    lay_useless=-2.6,
    lay_from_full_hand=0.2,
    clear=2.0,
    clear_needed=2.3,
    armed_role=1.6,
    other_role=-1.6,
    zone_for_armed=-0.3,
    zone_width=-0.3,
    gain=5.7,
    gain_wild=1.6,
    gain_useless=-0.2,
    stop=2.6,
    stop_empty_handed=1.2,
    stop_next=7.9,
    hinder=0.1,
    draw_several=2.3,
    draw_one=3.2,
    swap=1.9,
    upset_hand=0.6,
    upset_threat=2.9,
    pay_self=-1.6,
)
