"""Asking about the present moment: which rules bear on it, and what a move would do."""

from dataclasses import dataclass

from cartes18.errors import AmbiguousMoveError, IllegalMoveError
from cartes18.game.moment import Entry, Moment, Played
from cartes18.game.story import tell
from cartes18.rules.effects import can_apply, targets
from cartes18.rules.moves import PASS, Effect
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import DISTRICT_LIMIT
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "preview")


@dataclass(frozen=True)
class Preview:
    """Whether a move is legal, what it would do or why not, and the ids of the rules at work."""

    legal: bool
    sentences: list[Text]
    rules: list[str]


def try_entry(moment: Moment, entry: Entry) -> Preview:
    try:
        after = moment.after(entry)
    except IllegalMoveError as error:
        return Preview(False, [error.reason], [error.rule])
    except AmbiguousMoveError as error:
        return Preview(False, list(error.problems), ["two-effects"])
    table, sentences = after.table, tell(moment, after)
    sentences += [_whom_it_reaches(after, effect) for effect in table.pending]
    is_play = isinstance(entry, Played) and entry.move.verb == "play"
    if is_play and len(sentences) == 1:
        sentences.append(say("no-effect"))
    rules = [
        rule for effect in (*table.pending, *after.effects("lost")) for rule in _rule_ids(effect)
    ]
    rules += _accident_rules(after)
    return Preview(True, sentences, list(dict.fromkeys(rules)))


def rules_at(moment: Moment, refusal: str | None = None) -> list[str]:
    """The ids of the rules that bear on a refusal and on a moment, the most pressing first."""
    table = moment.table
    rules = [refusal] if refusal else []
    rules += _accident_rules(moment)
    for lost in moment.effects("lost"):
        rules += ["no-target", *_rule_ids(lost)]
    if table.winner is not None:
        rules += ["win", "win-timing", "scoring", "first-player"]
    elif table.pending:
        rules += [rule for effect in table.pending for rule in _rule_ids(effect)]
        rules += ["two-effects"] if len(table.pending) > 1 else []
        rules += ["target"] if any(effect.zone for effect in table.pending) else []
        rules.append("effects-mandatory")
    else:
        rules += _action_rules(moment)
    return list(dict.fromkeys(rules))


def _rule_ids(effect: Effect) -> list[str]:
    return [effect.role, f"zone-{effect.zone}" if effect.zone else "zoneless"]


def _accident_rules(moment: Moment) -> list[str]:
    if any(event.kind == "left" for event in moment.events):
        return ["leaving"]
    return ["mistakes"] if moment.effects("forgotten") else []


def _action_rules(moment: Moment) -> list[str]:
    table = moment.table
    bearing = {
        "pass": moment.legal_moves() == [PASS],
        "hand-limit": not table.has_room,
        "district-limit": len(table.districts[table.turn]) >= DISTRICT_LIMIT,
        "reshuffle": not table.pile and table.drawable,
        "empty-piles": not table.drawable,
        "deal": not moment.number,
    }
    return [*(rule for rule, bears in bearing.items() if bears), "turn", "couple", "sides", "win"]


def _whom_it_reaches(moment: Moment, effect: Effect) -> Text:
    table = moment.table
    name = effect_name(table.setup.deck, effect)
    if not can_apply(table, effect):
        return say("would-wait", effect=name, reason=moment.why_lost(effect))
    role = table.setup.effect_of(effect.role)
    if not (names := table.names(targets(table, effect))):
        return say("sets-off", effect=name)
    return say("on-all" if role.argument == "nothing" else "on-one", effect=name, names=names)
