"""The workshop's forms. Each is filled in from its panel's address, or else from the deck."""

from abc import ABC, abstractmethod
from dataclasses import replace

from starlette.datastructures import QueryParams

from cartes18.deck import editing
from cartes18.deck.effects import RoleEffect, possible_effects
from cartes18.deck.loading import load_deck
from cartes18.deck.model import (
    COLOURS,
    PLAIN_COLOURS,
    PLAYER_COUNTS,
    Card,
    Credits,
    Deck,
    RoleSpec,
    ZoneSpec,
)
from cartes18.deck.settings import SETTINGS
from cartes18.errors import InputError
from cartes18.rules.house import house_rules
from cartes18.text.language import Lang
from cartes18.text.phrases import Bilingual, Catalogue
from cartes18.text.spelling import whole_number
from cartes18_webapp.inputs import BadRequestError, number_in, one_of, within_limit

say = Catalogue(__file__, "forms")

EFFECTS = [effect for effect in possible_effects() if not effect.then_draw]
_NO_WORDS = Bilingual("", "")


class Form(ABC):
    """One change to a deck. Its fields hold what was typed, right or wrong."""

    def __init__(self, deck: Deck, query: QueryParams, lang: Lang) -> None:
        self.deck = deck
        self._query = query
        self._lang = lang
        self._fill_in()

    @abstractmethod
    def _fill_in(self) -> None: ...

    @abstractmethod
    def applied(self) -> Deck:
        """The deck with this change, still to be checked."""

    def removed(self) -> Deck:
        """The deck without what this form is about."""
        raise BadRequestError

    def samples(self, deck: Deck) -> list[Card]:
        """The cards of a deck on which the change shows."""
        return []

    def _text(self, name: str, default: str) -> str:
        return within_limit(self._query.get(name, default))


class CardForm(Form):
    """A card by its `number`. Without one, a new card, which starts like the last."""

    def _fill_in(self) -> None:
        deck = self.deck
        number = number_in(self._query, "number", editing.free_number(deck))
        like = deck.by_number.get(number, deck.cards[-1])
        self.is_new = number not in deck.by_number
        self.card = Card(
            number,
            one_of(self._query, "colour", [like.colour, *COLOURS]),
            one_of(self._query, "role", [like.role, *deck.roles]),
            one_of(self._query, "zone", [like.zone, *deck.zones]),
        )

    def applied(self) -> Deck:
        return editing.with_card(self.deck, self.card)

    def removed(self) -> Deck:
        return editing.without_card(self.deck, self.card.number)

    def samples(self, deck: Deck) -> list[Card]:
        return [self.card]


class SpecForm(Form):
    """A role or a zone by its `id`, or a new one, and the cards that it is to go `on` too."""

    kind: editing.Kind
    _new_spec: RoleSpec | ZoneSpec

    def _fill_in(self) -> None:
        specs = editing.specs_of(self.deck, self.kind)
        self.id = one_of(self._query, "id", ["", *specs])
        self.standard = editing.specs_of(load_deck(), self.kind).get(self.id)
        self.old = specs.get(self.id, self._new_spec)
        self._old_usual = editing.usual_text(self.old, self.standard)
        own = "" if self.old.text == self._old_usual else self.old.text.render(self._lang)
        self.name = self._text("name", self.old.name.render(self._lang))
        self.text = self._text("text", own).replace("\r\n", "\n")
        self.cards = [card for card in self.deck.cards if getattr(card, self.kind) == self.id]
        self.on = [
            card.number for card in self.deck.cards if str(card.number) in self._query.getlist("on")
        ]

    @abstractmethod
    def _with_meaning(self) -> RoleSpec | ZoneSpec:
        """The old spec with the effect or the seats of the form."""

    @property
    def usual_text(self) -> Bilingual:
        return editing.usual_text(self._with_meaning(), self.standard)

    @property
    def needs_text(self) -> bool:
        """No words follow from a manual effect."""
        spec = self._with_meaning()
        return isinstance(spec, RoleSpec) and spec.effect.is_manual

    @property
    def can_be_removed(self) -> bool:
        """A standard one is put back as it was instead."""
        return self.old != self.standard if self.standard else bool(self.id) and not self.cards

    def applied(self) -> Deck:
        if not self.name.strip():
            raise InputError(say("no-name"))
        name = editing.retyped(
            self.old.name, self.standard.name if self.standard else None, self.name, self._lang
        )
        spec = replace(self._with_meaning(), name=name, text=self._new_text())
        return editing.with_spec(self.deck, self.kind, self.id, self._new_id(), spec, self.on)

    def removed(self) -> Deck:
        if not self.can_be_removed:
            return super().removed()
        return editing.without_spec(self.deck, self.kind, self.id)

    def samples(self, deck: Deck) -> list[Card]:
        id_ = self._new_id()
        id_ = id_ if id_ in editing.specs_of(deck, self.kind) else self.id
        cards = [card for card in deck.cards if getattr(card, self.kind) == id_]
        return cards[:1] or ([replace(deck.cards[0], **{self.kind: id_})] if id_ else [])  # type: ignore[arg-type]

    def _new_id(self) -> str:
        is_renamed = not self.id or self.name != self.old.name.render(self._lang)
        return editing.id_for(self.deck, self.kind, self.id, self.name) if is_renamed else self.id

    def _new_text(self) -> Bilingual:
        if not self.text.strip():
            return self.usual_text
        old = _NO_WORDS if self.old.text == self._old_usual else self.old.text
        return editing.retyped(old, self._old_usual, self.text, self._lang)


class RoleForm(SpecForm):
    """Its `effect` is an index into `EFFECTS`."""

    kind = "role"

    def _fill_in(self) -> None:
        name = Bilingual(*[say("new-role").render(self._lang)] * 2)
        blank = RoleSpec(name, _NO_WORDS, RoleEffect("district", "owner"))
        self._new_spec = replace(blank, text=editing.usual_text(blank, None))
        super()._fill_in()
        assert isinstance(self.old, RoleSpec)
        self._role, effect = self.old, self.old.effect
        if "effect" in self._query:
            effect = EFFECTS[
                int(one_of(self._query, "effect", [str(n) for n in range(len(EFFECTS))]))
            ]
            effect = replace(effect, then_draw="then" in self._query and not effect.is_manual)
        self.effect = effect
        self.choice = EFFECTS.index(replace(effect, then_draw=False))

    def _with_meaning(self) -> RoleSpec:
        return replace(self._role, effect=self.effect)

    def _new_text(self) -> Bilingual:
        if self.effect.is_manual and not self.text.strip():
            raise InputError(say("no-text"))
        return super()._new_text()


class ZoneForm(SpecForm):
    """Its seats at a table of 4 are the values of `seats-4`."""

    kind = "zone"

    def _fill_in(self) -> None:
        name = Bilingual(*[say("new-zone").render(self._lang)] * 2)
        blank = ZoneSpec(name, _NO_WORDS, dict.fromkeys(PLAYER_COUNTS, (1,)))
        self._new_spec = replace(blank, text=editing.usual_text(blank, None))
        super()._fill_in()
        assert isinstance(self.old, ZoneSpec)
        self.seats = dict(self.old.seats)
        for players in PLAYER_COUNTS if "name" in self._query else ():
            ticked = self._query.getlist(f"seats-{players}")
            self.seats[players] = tuple(seat for seat in range(players) if str(seat) in ticked)

    def _with_meaning(self) -> ZoneSpec:
        return ZoneSpec(self.old.name, self.old.text, self.seats)


class RulesForm(Form):
    """The house rules. The deck states those that its author has changed."""

    def _fill_in(self) -> None:
        self._old = house_rules(self.deck).settings
        self.settings = {
            rule: one_of(self._query, rule, [self._old[rule], *choices])
            for rule, choices in SETTINGS.items()
        }

    def applied(self) -> Deck:
        changed = {rule: it for rule, it in self.settings.items() if it != self._old[rule]}
        return replace(self.deck, rules={**self.deck.rules, **changed})


class LooksForm(Form):
    """The game's title and credits, and the name and the ink of each colour."""

    def _fill_in(self) -> None:
        deck, lang = self.deck, self._lang
        self.title = self._text("title", (deck.title or _NO_WORDS).render(lang))
        self.credits = {
            key: self._text(key, str(it or "")) for key, it in vars(deck.credits).items()
        }
        self.names = {
            id_: self._text(f"name-{id_}", spec.name.render(lang))
            for id_, spec in deck.colours.items()
        }
        self.inks = {
            id_: self._text(f"ink-{id_}", deck.colours[id_].ink or "").upper()
            for id_ in PLAIN_COLOURS
        }

    def applied(self) -> Deck:
        deck, lang, usual = self.deck, self._lang, load_deck().colours
        author, age, link = (self.credits[key].strip() or None for key in ("author", "age", "link"))
        if age and whole_number(age) is None:
            raise InputError(say("no-age", text=age))
        if not all(name.strip() for name in self.names.values()):
            raise InputError(say("no-name"))
        colours = {
            id_: replace(
                spec,
                name=editing.retyped(spec.name, usual[id_].name, self.names[id_], lang),
                ink=self.inks.get(id_),
            )
            for id_, spec in deck.colours.items()
        }
        title = (
            editing.retyped(deck.title or _NO_WORDS, None, self.title, lang)
            if self.title.strip()
            else None
        )
        credits = Credits(author, int(age) if age else None, link)
        return replace(deck, title=title, credits=credits, colours=colours)

    def samples(self, deck: Deck) -> list[Card]:
        by_colour = {card.colour: card for card in reversed(deck.cards)}
        return [by_colour[colour] for colour in PLAIN_COLOURS if colour in by_colour]


FORMS: dict[str, type[Form]] = {
    "card": CardForm,
    "role": RoleForm,
    "zone": ZoneForm,
    "couples": RulesForm,
    "rules": RulesForm,
    "looks": LooksForm,
}
