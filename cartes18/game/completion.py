"""The moves that a half-typed line could become."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from cartes18.deck.descriptions import CardFinder, Trait, describe, is_filler, split_words
from cartes18.deck.words import MOVE_VERBS
from cartes18.errors import UnreadableMoveError
from cartes18.game.knowledge import Knowledge
from cartes18.game.moment import Moment
from cartes18.game.notation import Notation, spell
from cartes18.game.notation.words import WORDS
from cartes18.rules.moves import FORGET, WIN, Move
from cartes18.rules.table import Table
from cartes18.text.language import Lang
from cartes18.text.numbers import number_spellings

_split = lru_cache(maxsize=1024)(split_words)
_SMALL_WORDS = {
    word
    for kind in ("before-verb", "before-side", "before-zone", "before-player")
    for word in split_words(" ".join(WORDS[kind]))
}


class Completion(NamedTuple):
    """A move as one would type it, and a label that also describes its card."""

    line: str
    label: str


def completions(moment: Moment, text: str, lang: Lang, seat: int | None = None) -> list[Completion]:
    """The moves that each typed word fits, best first; `seat` is who moves, if out of turn.

    They ignore what is known of hands, which would give it away. `leave` comes without its cards.
    """
    table, finder = moment.table, CardFinder(moment.table.setup.deck)
    try:
        whole = Notation(table.setup).move(text)
    except UnreadableMoveError:
        whole = None
    moves = _offered(moment, table.turn if seat is None else seat)
    if whole and whole.verb == "leave" and Move("leave") in moves:
        return [_completion(table, whole, lang)]
    typed, ranked = split_words(text), []
    needed = [word for word in typed if not (is_filler(word) or word in _SMALL_WORDS)]
    ends = set(typed) & set(WORDS["sides"])
    for move in moves:
        words = _words_of(table, finder, move, lang)
        fits = all(any(_fits(each, word) for word in words) for each in needed)
        is_meant = whole is not None and _is_meant(whole, move)
        if is_meant or (fits and (not ends or move.side in (None, *ends))):
            # A small word may be the start of a longer one, and "1" is nearer to 1 than to 13.
            starts = sum(any(word.startswith(each) for word in words) for each in typed)
            ranked.append(((is_meant, len(words.intersection(typed)), starts), move))
    ranked.sort(key=lambda pair: pair[0], reverse=True)
    return [_completion(table, move, lang) for _, move in ranked]


def _offered(moment: Moment, seat: int) -> list[Move]:
    table, moves = moment.table, []
    if table.winner is not None or seat in table.gone:
        return []
    if seat == table.turn:
        moves = replace(moment, knowledge=Knowledge(table)).legal_moves()
        moves += [FORGET] if table.pending else []
    return moves + [Move("leave")] * table.can_spare_a_player + [WIN]


def _is_meant(whole: Move, move: Move) -> bool:
    """Whether a move is the one that the line spells, but for an end or a zone."""
    role, zone = whole.effect or (None, None)
    parts = (whole.side, role, zone), (move.side, *(move.effect or (None, None)))
    named = whole.card == move.card and (whole.card is not None or whole.target == move.target)
    return (
        whole.verb == move.verb
        and named
        and all(a in (None, b) for a, b in zip(*parts, strict=True))
    )


def _fits(typed: str, word: str) -> bool:
    """The start of a word, or the whole of it in the feminine or the plural."""
    return word.startswith(typed) or typed in (f"{word}e", f"{word}s", f"{word}es")


def _words_of(table: Table, finder: CardFinder, move: Move, lang: Lang) -> set[str]:
    """Every word that one might use for a move."""
    names = [move.target or ""]
    traits = []
    if move.verb != "apply":
        names += [move.verb, *MOVE_VERBS[move.verb]]
    if move.side:
        names += [move.side, *WORDS["sides"][move.side]]
    if move.effect:
        role, zone = move.effect
        traits += [Trait("role", role), Trait("zone", zone or "")]
        names += WORDS["roles"].get(role, [])
        if move.verb == "apply" and move.card is not None:
            # Whoever says "discard 7" while the Seer waits is offered the Seer's move.
            does = table.setup.effect_of(role)
            if does.takes_card or does.to == "discard" or does.among > 1:
                verb = "take" if does.takes_card else "discard"
                names += [verb, *MOVE_VERBS[verb]]
    if move.card is not None:
        card = table.setup.deck.by_number[move.card]
        names.append(str(card.number))
        names += number_spellings(card.number, lang) if card.number < 100 else []
        traits += [Trait("colour", card.colour), Trait("role", card.role), Trait("zone", card.zone)]
    return set().union(*map(_split, names), *map(finder.words_for, traits))


def _completion(table: Table, move: Move, lang: Lang) -> Completion:
    line = spell(table.setup, move).render(lang)
    cards = move.cards if move.card is None else (move.card,)
    described = ", ".join(describe(table.setup.deck, card).render(lang) for card in cards)
    return Completion(line, f"{line} · {described}" if cards else line)
