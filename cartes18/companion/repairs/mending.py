"""The one way in which a game changes: rewind, enter something, and replay what followed.

An entry at the live table is the case with nothing to rewind. Whatever is refused on the way, new
or old, is settled by the same steps, and nothing that was entered is dropped unless one says so.
"""

import re
from collections import deque
from contextlib import suppress
from dataclasses import replace
from functools import reduce

from cartes18.companion.actions import Mend
from cartes18.companion.lines import read_card, read_entry
from cartes18.companion.repairs.cards import is_placed, last_shown, renamed
from cartes18.errors import Cartes18Error, IllegalMoveError, InputError
from cartes18.game.mistakes import Prescription, done_anyway
from cartes18.game.moment import Entry, Moment, Played
from cartes18.game.timeline import Timeline
from cartes18.game.unseen import is_action, is_deduced, with_unseen
from cartes18.rules.moves import FORGET, WIN, Effect
from cartes18.rules.table import Table
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "mending")

# The steps that settle a conflict. Any other is a line to enter, a card that was asked for, or
# `7=3`: the card entered as 7 was really the 3. A number left out of that is asked for.
FORGOTTEN, APPLIED, DREW, ANYWAY = "effect-forgotten", "effect-applied", "others-drew", "anyway"
FOLLOW_TURN, DROP_ONE, DROP_ALL = "follow-turn", "drop-one", "drop-all"
_WRONG_CARD = re.compile(r"([0-9]*)=([0-9]*)")


class Mending:
    """Another history for a game, which is not touched. A step that means nothing raises.

    `waiting` holds the old entries and the new lines still to enter, and `conflict` says why the
    first is refused. A line is read only then, as a step may change whose turn it is.
    """

    def __init__(self, game: Timeline, mend: Mend) -> None:
        number = game.now.number + 1 if mend.edit == "add" else mend.number
        if mend.edit != "add" and not 1 <= number <= game.now.number:
            raise InputError(say("no-entry", number=number))
        self.timeline = game.up_to(number - 1)
        self.waiting = deque[Entry | str](
            each.entry for each in game.moments[number:] if each.entry
        )
        self.replaced = self.waiting.popleft() if mend.edit in ("change", "remove") else None
        self.conflict: Cartes18Error | None = None
        self.wrong_card: str | None = None  # A step such as `7=`, while it lacks a number.
        self.notices: list[Text] = [say(f"did-{mend.edit}", number=number)] * (mend.edit != "add")
        self._wants_entry = mend.edit != "remove"
        self._follows_turn = False
        self._last_step = ""
        if not self._wants_entry:
            self._replay()
        for step in mend.steps:
            self._take(step)

    @property
    def is_done(self) -> bool:
        return not (self._wants_entry or self.waiting or self.wrong_card)

    def next_entry(self, moment: Moment | None = None) -> Entry:
        """The first of those that wait, as it reads at a moment: by default the present one."""
        moment, entry = moment or self.timeline.now, self.waiting[0]
        if isinstance(entry, str):
            return read_entry(moment, entry)
        if self._follows_turn and isinstance(entry, Played):
            keeps_player = entry.is_deduced or entry.move.verb in ("leave", "win")
            return entry if keeps_player else replace(entry, seat=moment.table.turn)
        return entry

    def has_refused_last_step(self) -> bool:
        """Whether the conflict is with the line just given, which a screen then does not keep."""
        is_last = self.conflict is not None and self.waiting[0] == self._last_step
        return is_last and not (self.wrong_card or self.leaver())

    def is_out_of_turn(self) -> bool:
        """Whether an old entry is refused as another player's. A line would deduce the draws."""
        entry = self.waiting[0]
        return isinstance(entry, Played) and entry.seat != self.timeline.now.table.turn

    def skips_an_effect(self) -> bool:
        """Whether the conflict is that play went on while an effect waited."""
        now, entry = self.timeline.now, self.next_entry() if self.conflict else None
        if not (now.table.pending and isinstance(entry, Played) and is_action(entry)):
            return False
        if isinstance(self.waiting[0], str) and entry.seat == now.table.turn:
            # With no other player named, that is so only if the move then fits.
            forgotten = self.timeline.up_to(now.number)
            try:
                moment = forgotten.push(Played(entry.seat, FORGET))
                for each in with_unseen(moment, self.next_entry(moment)):
                    forgotten.push(each)
            except Cartes18Error:
                return False
        return True

    def unseen_moves(self) -> list[Played]:
        """The draws and passes that would bring the turn to the next entry's player."""
        entries = with_unseen(self.timeline.now, self.next_entry())[:-1]
        return [entry for entry in entries if isinstance(entry, Played)]

    def before_next(self) -> Moment:
        """The moment at which the next entry is judged: after those draws, if they can be."""
        with suppress(IllegalMoveError):
            return reduce(Moment.after, self.unseen_moves(), self.timeline.now)
        return self.timeline.now

    def leaver(self) -> Played | None:
        """A departure that was just entered, and still lacks some of its cards."""
        is_line = self.conflict and isinstance(self.waiting[0], str)
        entry, table = self.next_entry() if is_line else None, self.timeline.now.table
        if isinstance(entry, Played) and entry.move.verb == "leave" and can_leave(table):
            return entry if len(entry.move.cards) < table.hands[entry.seat] else None
        return None

    def prescription(self) -> Prescription | None:
        """The table if the refused move was made all the same."""
        entry, conflict = self.next_entry(), self.conflict
        if isinstance(entry, Played) and isinstance(conflict, IllegalMoveError):
            return done_anyway(self.before_next(), entry, conflict.rule)
        return None

    def _take(self, step: str) -> None:
        now, self._last_step = self.timeline.now, step
        if self.wrong_card:
            card = str(read_card(now.table.setup, step))
            self._take_wrong_card(re.sub("^(?==)|(?<==)$", card, self.wrong_card, count=1))
        elif _WRONG_CARD.fullmatch(step):
            self._take_wrong_card(step)
        elif leaver := self.leaver():
            self._show_card(leaver, read_card(now.table.setup, step))
        elif not (self.conflict and self._settle(step)):
            entry = read_entry(now, step)
            if self.conflict and _are_alternatives(entry, self.next_entry()):
                self.waiting.popleft()
            self.waiting.appendleft(step)
            self._wants_entry = False
        if not (self._wants_entry or self.wrong_card):
            self._replay()

    def _settle(self, step: str) -> bool:
        """Take one of the steps that settle a conflict; False for any other."""
        timeline = self.timeline
        if step == FORGOTTEN:
            timeline.push(Played(timeline.now.table.turn, FORGET))
        elif step == APPLIED:  # Whatever leaves a choice is still to be entered.
            while entry := only_way_to_apply(timeline.now):
                timeline.push(entry)
        elif step == DREW:
            self.waiting.extendleft(reversed(self.unseen_moves()))
        elif step == ANYWAY and (prescription := self.prescription()):
            self.waiting[0] = prescription.position
            self.notices.append(prescription.explanation)
        elif step == FOLLOW_TURN:  # A missed move gave each later one to another player.
            self._follows_turn = True
        elif step == DROP_ONE:
            self.waiting.popleft()
        elif step == DROP_ALL:
            self.waiting.clear()
        else:
            return False
        return True

    def _show_card(self, leaver: Played, card: int) -> None:
        """A card that was already chosen is put back."""
        shown = leaver.move.cards
        cards = tuple(each for each in shown if each != card) if card in shown else (*shown, card)
        name = self.timeline.setup.players[leaver.seat]
        self.waiting[0] = self._last_step = f"{name}: {replace(leaver.move, cards=cards)}"

    def _take_wrong_card(self, step: str) -> None:
        """Rewind to where the card came into view. If the real one is in view too, they swap."""
        timeline = self.timeline
        cards = [read_card(timeline.setup, each) if each else None for each in step.split("=")]
        wrong, right = cards
        if wrong and not last_shown(timeline, wrong):
            raise InputError(say("never-entered", card=wrong))
        self.wrong_card = None if wrong and right else step
        if not (wrong and right):
            return
        if wrong == right:
            raise InputError(say("same-card", card=wrong))
        is_swap = is_placed(timeline.now, right)
        numbers = {wrong: right, right: wrong} if is_swap else {wrong: right}
        start = min(filter(None, (last_shown(timeline, card) for card in numbers)))
        key = "swapped" if is_swap else "replaced"
        self.notices.append(say(key, wrong=wrong, right=right, move=start))
        later = [renamed(entry, numbers) for entry in timeline.entries[start - 1 :]]
        self.waiting.extendleft(reversed(later))
        self.timeline, self._wants_entry = timeline.up_to(start - 1), False

    def _replay(self) -> None:
        self.conflict = None
        while self.waiting and not self.conflict:
            kept = len(self.timeline.moments)
            try:
                for entry in self._entries_to_push():
                    self.timeline.push(entry)
            except Cartes18Error as error:
                del self.timeline.moments[kept:]
                self.conflict = None if self._has_lapsed() else error
            if not self.conflict:
                # Whoever came after a deduced move was named, and needs no shifting.
                self._follows_turn &= not is_deduced(self.waiting.popleft())

    def _entries_to_push(self) -> list[Entry]:
        now, entry = self.timeline.now, self.next_entry()
        if isinstance(self.waiting[0], str):
            return with_unseen(now, entry)
        effect = entry.move.effect if isinstance(entry, Played) else None
        if isinstance(entry, Played) and effect and effect not in now.table.pending:
            # Another card may have given the effect another zone.
            return [replace(entry, move=replace(entry.move, effect=Effect(effect.role)))]
        return [entry]

    def _has_lapsed(self) -> bool:
        """Whether an old entry that is refused said nothing that would now be lost."""
        entry, table = self.waiting[0], self.timeline.now.table
        if not isinstance(entry, Played):
            return False
        if entry.move == WIN:
            return entry.seat == table.winner
        gave_up = entry.move.verb in ("forget", "skip")
        return not table.pending and (gave_up or entry.is_deduced)


def can_leave(table: Table) -> bool:
    return table.can_spare_a_player and table.winner is None


def only_way_to_apply(moment: Moment) -> Played | None:
    moves = [move for move in moment.legal_moves() if move.verb == "apply"]
    return Played(moment.table.turn, moves[0]) if len(moves) == 1 else None


def _are_alternatives(new: Entry, old: Entry) -> bool:
    """Whether a player can have made only one of two moves at this point."""
    if not (isinstance(new, Played) and isinstance(old, Played)) or new.seat != old.seat:
        return False
    if is_action(new) or is_action(old):
        return is_action(new) and is_action(old)
    roles = {move.effect.role for move in (new.move, old.move) if move.effect}
    return len(roles) < 2 and (new.move.verb == "leave") == (old.move.verb == "leave")
