"""The one entry point of the referee, for every screen."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from cartes18.deck.model import Deck
from cartes18.referee.case import Case
from cartes18.referee.judging.judge import judge
from cartes18.referee.reading.reader import read_case
from cartes18.referee.search.index import load_index
from cartes18.referee.search.ranking import MAX_ANSWERS, search
from cartes18.referee.verdict import UnsureError, Verdict
from cartes18.rulebook.glossary import find_definition
from cartes18.rules.house import HouseRules
from cartes18.text.phrases import Text

if TYPE_CHECKING:
    from cartes18.game.moment import Moment


class Answer(NamedTuple):
    """The ids of the rules to read, best first, and what to show above them.

    That is the verdict on a case, or a note that says why a case got none, or the definition of
    one of the game's words. A general question has only rules.
    """

    rules: list[str]
    verdict: Verdict | None = None
    note: Text | None = None
    definition: Text | None = None
    searched: Sequence[str] = ()  # What the search alone found, where a verdict's rules come first.


def answer(
    question: str,
    deck: Deck,
    rules: HouseRules,
    players: int | Sequence[str] | None = None,
    moment: "Moment | None" = None,
) -> Answer:
    """`players` is their number, or their names in order of play.

    With a `moment`, its table fills what the question leaves out, and "I" am the player to move.
    """
    found = search(question, deck)
    note = None
    try:
        verdict = _verdict(question, deck, rules, players, moment)
    except UnsureError as error:
        verdict, note = None, error.note if found else None
    # "What is a joker?" asks for no card. At a real table, "what is in my hand?" asks for no word.
    may_be_a_word = verdict is None or (verdict.yes is None and moment is None)
    if may_be_a_word and (definition := find_definition(question, deck, rules)):
        return Answer(_best(definition.rules, found), definition=definition.text)
    if verdict is None:
        return Answer(found, note=note)
    shared = [rule for rule in found[:1] if rule in verdict.rules]
    return Answer(_best([*shared, *verdict.rules[:2]], found), verdict, searched=found)


def _best(*rankings: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(rule for ranking in rankings for rule in ranking))[:MAX_ANSWERS]


def _verdict(
    question: str,
    deck: Deck,
    rules: HouseRules,
    players: int | Sequence[str] | None,
    moment: "Moment | None",
) -> Verdict | None:
    names = (
        moment.table.names(moment.table.seated)
        if moment
        else ()
        if isinstance(players, int)
        else players
    )
    case = read_case(question, deck, names or (), load_index().lexicon, moment is not None)
    if case is None:
        return None
    is_elsewhere = moment is not None and (
        case.is_general or _seats_another_table(case, names or ())
    )
    if moment is None and players:
        case = _with_players(case, players)
    verdict = judge(case, deck, rules, None if is_elsewhere else moment)
    is_open = verdict.yes is None and case.question in ("allowed", "win", "effects")
    is_particular = case.has_facts or case.is_now or case.player.name
    is_vague = not is_particular or (case.question == "effects" and not _names_a_card(case))
    states_nothing = is_vague and (moment is None or is_elsewhere or case.question == "effects")
    return None if is_open and verdict.effects is None and states_nothing else verdict


def _names_a_card(case: Case) -> bool:
    """Without one, "it depends on the cards" says less than the rule does."""
    cards = [*case.player.district.cards, *filter(None, [case.laid])]
    return not all(card.is_blank for card in cards)


def _seats_another_table(case: Case, names: Sequence[str]) -> bool:
    return len(names) not in case.counts or bool(case.order and set(case.order) != set(names))


def _with_players(case: Case, players: int | Sequence[str]) -> Case:
    """What the question says of the players wins. "I" am the first listed."""
    count = players if isinstance(players, int) else len(players)
    if case.order or count not in case.counts:
        return case
    case = case._replace(counts=(count,))
    if isinstance(players, int):
        return case
    named = {player.name for player in case.players}
    people = tuple(
        player._replace(name=players[0])
        if player.is_speaker and not player.name and players[0] not in named
        else player
        for player in case.players
    )
    return case._replace(players=people, order=tuple(players))
