"""From a `Deck` to the YAML that reads back as that deck."""

from collections.abc import Mapping
from typing import Any

from cartes18.deck.effects import RoleEffect, place_name
from cartes18.deck.loading import FORMAT, load_deck, original_deck
from cartes18.deck.model import ColourSpec, Deck, Picture, RoleSpec, Spec, ZoneSpec
from cartes18.deck.wording import word_effect, word_seats
from cartes18.files.dumping import OneLine, yaml_text
from cartes18.text.language import Lang
from cartes18.text.phrases import Bilingual
from cartes18.text.vocabulary import in_french

Fields = dict[str, object]


def deck_text(deck: Deck, lang: Lang = "en") -> str:
    """A short deck file, in the words of one language: only what differs from the standard."""
    return yaml_text({"format": FORMAT, **_Writer(deck, lang, is_save=False).fields()})


def cards_text(deck: Deck, lang: Lang) -> str:
    """The `cards` of a deck file, in the words of one language."""
    key = in_french("cards") if lang == "fr" else "cards"
    return yaml_text({key: _Writer(deck, lang, is_save=False).cards()})


def saved_fields(deck: Deck) -> Fields:
    """A record's `deck`. It has all the cards, seats and effects, as they decide what is legal."""
    return _Writer(deck.as_saved(), "en", is_save=True).fields()


class _Writer:
    """Lists what a deck changes in the standard one. A value of None is left out."""

    def __init__(self, deck: Deck, lang: Lang, is_save: bool) -> None:
        self._deck, self._standard = deck, original_deck() if is_save else load_deck()
        self._lang, self._is_save = lang, is_save

    def fields(self) -> Fields:
        deck, standard = self._deck, self._standard
        rules = {rule: self._setting(setting) for rule, setting in deck.rules.items()}
        colours = {
            id_: self._colour(spec, standard.colours[id_]) for id_, spec in deck.colours.items()
        }
        roles = {id_: self._role(spec, standard.roles.get(id_)) for id_, spec in deck.roles.items()}
        zones = {id_: self._zone(spec, standard.zones.get(id_)) for id_, spec in deck.zones.items()}
        return self._keys(
            title=_words(deck.title),
            credits=OneLine(self._keys(**vars(deck.credits))) or None,
            rules=OneLine(self._keys(**rules)) or None,
            back=deck.back_picture and OneLine(self._keys(picture=_file(deck.back_picture))),
            cards=self.cards() if self._is_save or deck.cards != standard.cards else None,
            zones=self._section(zones, standard.zones),
            colours=self._section(colours, standard.colours),
            roles=self._section(roles, standard.roles),
        )

    def cards(self) -> list[OneLine]:
        standard = self._standard
        return [
            OneLine(
                self._keys(
                    number=card.number,
                    colour=self._id(card.colour, standard.colours.get(card.colour)),
                    role=self._id(card.role, standard.roles.get(card.role)),
                    zone=self._id(card.zone, standard.zones.get(card.zone)),
                )
            )
            for card in self._deck.cards
        ]

    def _section(self, entries: Mapping[Any, Fields], usual: Mapping[Any, Spec]) -> Fields | None:
        layout = OneLine if self._is_save else dict
        listed = {
            self._id(id_, usual.get(id_)): layout(keys) for id_, keys in entries.items() if keys
        }
        return dict(listed) or None

    def _colour(self, spec: ColourSpec, usual: ColourSpec) -> Fields:
        return self._keys(
            name=_name(spec, usual),
            ink=None if spec.ink == usual.ink else spec.ink,
            symbol=None if spec.symbol == usual.symbol else self._word(str(spec.symbol)),
        )

    def _role(self, spec: RoleSpec, usual: RoleSpec | None) -> Fields:
        effect = spec.effect
        is_usual = usual is not None and effect == usual.effect
        is_implied = not is_usual and not effect.is_manual and spec.text == word_effect(effect)
        is_stated = self._is_save or not is_usual
        return self._keys(
            name=_name(spec, usual),
            text=None if is_implied or (usual and spec.text == usual.text) else _words(spec.text),
            effect=self._effect(effect) if is_stated else None,
            zone=self._truth(False) if is_stated and effect.zoneless else None,
            picture=_file(spec.picture),
        )

    def _effect(self, effect: RoleEffect) -> OneLine | str:
        if effect.take is None or effect.to is None:
            return self._word("manual")
        return OneLine(
            self._keys(
                take=place_name(effect.take).render(self._lang),
                to=place_name(effect.to).render(self._lang),
                give_back=self._truth(True) if effect.give_back else None,
                among=effect.among if effect.among > 1 else None,
                then=self._word("draw") if effect.then_draw else None,
            )
        )

    def _zone(self, spec: ZoneSpec, usual: ZoneSpec | None) -> Fields:
        is_usual = usual is not None and spec.seats == usual.seats
        is_implied = not is_usual and spec.text == word_seats(spec.seats)
        return self._keys(
            name=_name(spec, usual),
            text=None if is_implied or (usual and spec.text == usual.text) else _words(spec.text),
            seats=OneLine(spec.seats) if self._is_save or not is_usual else None,
        )

    def _keys(self, **values: object) -> Fields:
        return {self._word(key): value for key, value in values.items() if value is not None}

    def _id(self, id_: str, usual: Spec | None) -> str:
        return usual.name.fr.lower() if usual and self._lang == "fr" else id_

    def _setting(self, setting: str) -> int | str:
        return int(setting) if setting.isdigit() else self._word(setting)

    def _truth(self, truth: bool) -> bool | str:
        return truth if self._lang == "en" else self._word("yes" if truth else "no")

    def _word(self, word: str) -> str:
        return in_french(word) if self._lang == "fr" else word


def _name(spec: Spec, usual: Spec | None) -> Bilingual | str | None:
    return None if usual and spec.name == usual.name else _words(spec.name)


def _words(text: Bilingual | None) -> Bilingual | str | None:
    return text.fr if text and text.fr == text.en else text


def _file(picture: Picture | None) -> str | None:
    return picture.name if picture else None
