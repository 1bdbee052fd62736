"""A dealt game with its people: who may decide, from which device, and what they are told."""

from typing import NamedTuple

from cartes18.companion.dealt.seats import Seats
from cartes18.companion.lines import as_digits, read_entry
from cartes18.dealt.bots.levels import BOTS, LEVELS
from cartes18.dealt.coach.advice import hint
from cartes18.dealt.dealer import Option
from cartes18.dealt.game import DealtGame
from cartes18.dealt.thinking import Steps
from cartes18.dealt.view import PlayerView
from cartes18.dealt.wording import manual_notes
from cartes18.errors import InputError
from cartes18.game.moment import Played
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "hosted-game")


class Tip(NamedTuple):
    """A hint, from the coach or from a lesson."""

    option: Option | None
    reason: Text
    estimate: Text | None = None


class HostedGame:
    """One person against bots, or six round a table.

    `earlier` is the finished game that came before, which can be reviewed until this one ends.
    """

    def __init__(self, dealt: DealtGame, seats: Seats, earlier: DealtGame | None = None) -> None:
        self.dealt = dealt
        self.seats = seats
        self.earlier = earlier
        self._notices: list[tuple[int, Text]] = []  # Each with the move after which it came.

    @property
    def is_over(self) -> bool:
        return self.dealt.question is None

    @property
    def people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self.dealt.bots) if bot is None]

    @property
    def free_seats(self) -> list[int]:
        return [seat for seat in self.people if seat not in self.seats.owners]

    @property
    def is_on_one_device(self) -> bool:
        """Whether several people play, and all pass the same device round."""
        owners = list(self.seats.owners.values())
        return len(owners) > 1 and len(set(owners)) == 1 and not self.free_seats

    @property
    def waits_for_bot(self) -> bool:
        return not self.is_over and self.dealt.seat not in self.people

    @property
    def awaited(self) -> list[int]:
        """The people who have something to decide. Several may pay a card at once."""
        return [] if self.is_over else [seat for seat in self.dealt.deciders if seat in self.people]

    @property
    def reviewable(self) -> DealtGame | None:
        return self.earlier if self.dealt.question else self.dealt

    @property
    def notices(self) -> list[Text]:
        """Each lasts for a round of the table, so that everyone has a turn in which to read it."""
        since = self.dealt.timeline.now.number - len(self.dealt.bots)
        at_the_deal = [] if self.dealt.prepared else manual_notes(self.dealt.setup.deck)
        notices = (*((0, note) for note in at_the_deal), *self._notices)
        return [notice for move, notice in notices if move > since]

    def tell(self, notice: Text) -> None:
        self._notices = [*self._notices[-2:], (self.dealt.timeline.now.number, notice)]

    def take_seat(self, seat: int, device: str) -> None:
        name = self._name(seat)
        if not device:
            raise InputError(say("no-device"))
        if seat not in self.free_seats:
            raise InputError(say("seat-taken", name=name))
        self.seats.take(seat, device)
        if self._notices or self.dealt.decisions:  # Until then, it is only people sitting down.
            self.tell(say("took-seat", name=name))

    def free_seat(self, seat: int, bot: str = "") -> None:
        name = self._name(seat)
        self.dealt.hand_over(seat, check_level(bot) if bot else None)
        self.seats.free(seat)
        self.tell(say("bot-took-seat" if bot else "seat-freed", name=name))

    def show_hand(self, seat: int | None, device: str) -> None:
        if seat is not None and seat not in self.seats.of(device):
            raise InputError(say("not-your-seat", name=self._name(seat)))
        self.seats.show(seat, device)

    def seat_shown(self, device: str) -> int:
        """The seat for which a device acts just now."""
        if (seat := self.seats.shown_on(device)) is None:
            raise InputError(say("hand-hidden" if self.seats.of(device) else "no-seat"))
        return seat

    def check_awaited(self, seat: int) -> None:
        if self.is_over:
            raise InputError(say("over"))
        if seat not in self.awaited:
            names = [self._name(each) for each in self.awaited or [self.dealt.seat]]
            raise InputError(say("wait", names=names))

    def enter(self, seat: int, line: str) -> None:
        """A person's decision: an offer's line, or something typed."""
        self.check_awaited(seat)
        self.decide(seat, self._read(self.dealt.view(seat), line))
        if not (self.is_over or seat in self.awaited):
            self.seats.cover(seat)  # A shared device is about to change hands.

    def decide(self, seat: int, option: Option) -> None:
        self._decide(seat, option)
        for each in self.awaited:  # No choice at all; the log tells which card went.
            if len(cards := self.dealt.view(each).cards) == 1:
                self.decide(each, cards[0])
                return

    def bot_decision(self, seconds: float | None) -> Steps[Option]:
        thinking = self.dealt.think(seconds)
        while not thinking.step(0):
            yield
        return thinking.result()

    def tip(self, seat: int) -> Steps[Tip]:
        found = yield from hint(self.dealt.view(seat))
        return Tip(found.option, found.reason, found.estimate)

    def _decide(self, seat: int, option: Option) -> None:
        self.dealt.decide(option, seat)

    def _name(self, seat: int) -> str:
        if seat not in range(len(self.dealt.bots)):
            raise InputError(say("no-such-seat"))
        return self.dealt.setup.players[seat]

    def _read(self, view: PlayerView, line: str) -> Option:
        if option := {str(each): each for each in view.options}.get(line):
            return option
        digits = as_digits(line.strip())
        if digits and len(digits) <= len(str(len(self.dealt.setup.deck.cards))):
            return int(digits)
        entry = read_entry(self.dealt.timeline.now, line)
        if not isinstance(entry, Played) or entry.seat != view.table.turn:
            raise InputError(say("own-moves"))
        return entry.move


def check_level(level: str) -> str:
    if level not in BOTS:
        raise InputError(say("no-level", level=level, levels=LEVELS))
    return level
