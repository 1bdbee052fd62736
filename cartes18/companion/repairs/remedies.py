"""What a screen shows of a mend: where it stopped, and each way on from there."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from cartes18.companion.actions import Mend
from cartes18.companion.lines import split_player
from cartes18.companion.refusals import Option, refusal
from cartes18.companion.repairs import mending as steps
from cartes18.companion.repairs.cards import is_placed, last_shown, suspects
from cartes18.companion.repairs.mending import Mending
from cartes18.companion.table_view import table_view
from cartes18.companion.views import CardChoice, MendView, Refusal, Remedy
from cartes18.errors import Cartes18Error
from cartes18.game.knowledge import Knowledge
from cartes18.game.moment import Entry, Moment, Played
from cartes18.game.notation import spell
from cartes18.game.timeline import Timeline
from cartes18.game.unseen import is_action
from cartes18.record.writing import entry_text
from cartes18.rules.position import Position
from cartes18.rules.refusals import effect_name
from cartes18.rules.table import Table
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "remedies")

_MOST_LISTED = 3  # Beyond this many suspects, the card is picked in a second step.


def mend_view(game: Timeline, mend: Mend, lang: Lang) -> MendView | Refusal:
    mending = Mending(game, mend)
    now, conflict, choice = mending.timeline.now, mending.conflict, _card_choice(mending, lang)
    entry = (
        mending.next_entry() if conflict else mending.replaced or next(iter(mending.waiting), "")
    )
    table, spelt, problem = now.table, _spelt(now.table, entry), None
    question = say("was-it-applied", **_effects(table)) if mending.skips_an_effect() else None
    remedies = [option.render(lang) for option in _options(game, mend, mending)]
    is_theirs = isinstance(entry, Played) and entry.seat == table.turn
    if conflict and mending.has_refused_last_step():
        if question and not is_theirs:
            then = say("comes-next", entry=spelt).render(lang)
            return Refusal([then], title=question.render(lang), remedies=remedies)
        return replace(refusal(conflict, game.setup, lang), remedies=remedies)
    wanted = "instead" if mending.replaced else "before"
    if conflict:
        key = "new-conflict" if isinstance(mending.waiting[0], str) else "conflict"
        problem = question or say(key, entry=spelt, reason=conflict.problems[0])
        wanted = "effect" if question else "other" if is_theirs else "missed"
    start = entry if isinstance(entry, Position) and wanted == "instead" else Position.of(table)
    return MendView(
        is_done=mending.is_done,
        title=say(f"title-{mend.edit}", number=mend.number).render(lang),
        table=table_view(now, lang),
        request=say(f"enter-{wanted}", entry=spelt, name=table.player).render(lang),
        conflict=problem.render(lang) if problem else "",
        is_question=question is not None,
        remedies=remedies,
        card_choice=choice,
        position=entry_text(table.setup, start),
    )


def declarable(moment: Moment, revision: int, lang: Lang) -> list[Remedy]:
    """The accidents that the table may declare without any refusal."""
    table, then, options = moment.table, Mend(revision).then, []
    if table.pending:
        options.append(Option(say("forgot", **_effects(table)), say("turn-ends"), then("forget")))
    if Position.of(table).face_up:
        options.append(Option(say("wrong-card"), say("wrong-card-detail"), then("=")))
    return [option.render(lang) for option in options]


def departures(moment: Moment, revision: int, lang: Lang) -> list[Remedy]:
    """One for each player who could leave."""
    table, then = moment.table, Mend(revision).then
    return [
        Option(say("leaves", name=name), say("circle-closes"), then(f"{name}: leave")).render(lang)
        for name in table.names(table.seated if steps.can_leave(table) else ())
    ]


def _options(game: Timeline, mend: Mend, mending: Mending) -> Iterator[Option]:
    """Likeliest first."""
    table, count = mending.timeline.now.table, len(mending.waiting)
    if mending.wrong_card or mending.leaver():
        if mend.edit == "add" and mend.steps[0].rstrip("=").isdigit():
            yield from _laid_by(game, mend, int(mend.steps[0].rstrip("=")), table.seated)
    elif mending.conflict and table.winner is None:
        yield from _explanations(game, mend, mending)
        if not mending.has_refused_last_step():
            if count == 1 or not mending.skips_an_effect():  # Or the next would skip it too.
                label = say("drop-one", entry=_spelt(table, mending.next_entry()))
                yield Option(label, say("others-stay"), mend.then(steps.DROP_ONE))
            label, detail = say("drop-all", count=count), say("dropped", count=count)
            yield from [Option(label, detail, mend.then(steps.DROP_ALL))] * (count > 1)
    elif mending.conflict and not mending.has_refused_last_step():
        label = say("end-here", name=table.player)
        yield Option(label, say("dropped", count=count), mend.then(steps.DROP_ALL))


def _explanations(game: Timeline, mend: Mend, mending: Mending) -> Iterator[Option]:
    now, entry, is_new = mending.timeline.now, mending.next_entry(), mending.has_refused_last_step()
    if mending.skips_an_effect():
        effects, is_plain = _effects(now.table), steps.only_way_to_apply(now)
        yield Option(say("forgot", **effects), say("then-lost"), mend.then(steps.FORGOTTEN))
        if is_plain or is_new:  # Otherwise the table is already there to enter it on.
            detail = say("nothing-to-choose" if is_plain else "then-choose")
            yield Option(say("applied", **effects), detail, mend.then(steps.APPLIED))
    elif isinstance(entry, Played) and is_action(entry) and mending.is_out_of_turn():
        yield Option(say("follow-turn"), say("follow-turn-detail"), mend.then(steps.FOLLOW_TURN))
        with suppress(Cartes18Error):
            names = now.table.names(each.seat for each in mending.unseen_moves())
            yield Option(say("others-drew", names=names), say("deduced"), mend.then(steps.DREW))
    elif isinstance(entry, Played):
        if cure := mending.prescription():
            yield Option(cure.label, cure.explanation, mend.then(steps.ANYWAY))
        options = [
            Option(
                say("was-really" if right else "was-another", wrong=wrong, right=right),
                say("all-through"),
                mend.then(f"{wrong}={right or ''}"),
            )
            for wrong, right in suspects(mending.before_next(), entry)
        ]
        if len(options) > _MOST_LISTED:
            label = say("entered-as-another", card=entry.move.card)
            options = [Option(label, say("all-through"), mend.then(f"={entry.move.card}"))]
        others = list(_other_players(game, mend, entry)) if is_new and mend.edit == "add" else []
        is_named = split_player(mend.steps[-1], game.setup.players) if mend.steps else None
        yield from (
            others + options if is_named or entry.move.verb == "discard" else options + others
        )


def _other_players(game: Timeline, mend: Mend, refused: Played) -> Iterator[Option]:
    """A card of another's district: a missed draw may have put this move, or that card, astray."""
    card, table = refused.move.card, game.now.table
    if card is None or (owner := table.owner(card)) in (None, refused.seat) or mend.steps[1:]:
        return
    name = table.setup.players[owner]
    theirs = Mend(mend.revision).then(f"{name}: {refused.move}")
    if refused.move.verb == "discard" and Mending(game, theirs).is_done:
        yield Option(say("discarded-by", name=name, card=card), say("deduced"), theirs)
    yield from _laid_by(game, mend, card, [refused.seat] if is_action(refused) else [])


def _laid_by(game: Timeline, mend: Mend, card: int, seats: list[int]) -> Iterator[Option]:
    number = last_shown(game, card) or 0
    entry = game.moments[number].entry
    if isinstance(entry, Played) and entry.move.verb == "play":
        for name in game.now.table.names(seat for seat in seats if seat != entry.seat):
            change = Mend(mend.revision, "change", number).then(f"{name}: {entry.move}")
            if not Mending(game, change).has_refused_last_step():
                yield Option(say("laid-by", name=name, card=card), say("deduced"), change)


def _card_choice(mending: Mending, lang: Lang) -> CardChoice | None:
    """Like offers, the cards proposed give away nothing of the hands."""
    now = mending.timeline.now
    table, cards = now.table, list(now.table.setup.deck.by_number)
    if leaver := mending.leaver():
        name, shown = table.setup.players[leaver.seat], list(leaver.move.cards)
        prompt = say("show-hand", name=name, count=table.hands[leaver.seat] - len(shown))
        return CardChoice(prompt.render(lang), Knowledge(table).candidates(leaver.seat), shown)
    if not mending.wrong_card:
        return None
    wrong, right = mending.wrong_card.split("=")
    if wrong:
        prompt, cards = say("which-right", card=wrong), [n for n in cards if n != int(wrong)]
    else:
        prompt = say("which-entered", card=right) if right else say("which-wrong")
        cards = [card for card in cards if is_placed(now, card)]
    return CardChoice(prompt.render(lang), cards, [])


def _effects(table: Table) -> dict[str, object]:
    effects = [effect_name(table.setup.deck, effect) for effect in table.pending]
    return {"name": table.player, "effects": effects}


def _spelt(table: Table, entry: Entry | str) -> Text:
    if isinstance(entry, Played):
        name = table.setup.players[entry.seat]
        return say("played", name=name, move=spell(table.setup, entry.move))
    return say("a-position")
