"""From what one player knows to the table, the hand and the log on their screen."""

from dataclasses import replace

from cartes18.companion.solo.games import SoloGame
from cartes18.companion.solo.views import CardEnd, HandCard, SoloLogEntry
from cartes18.companion.table_view import log, rendered, table_view
from cartes18.companion.views import Offer, TableView, Task
from cartes18.dealt.movements import Movements
from cartes18.dealt.view import PlayerView
from cartes18.dealt.wording import effect_prompt, outcome, secret_prompt
from cartes18.game.moment import Played
from cartes18.rules.moves import PASS, SIDES, Laid, Move
from cartes18.rules.refusals import effect_name
from cartes18.rules.turn import apply
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "table")

_LOG_LENGTH = 24


def solo_table(game: SoloGame, lang: Lang, near_wins: bool) -> TableView:
    """The tracker's view of the public table, with this player's own choices as its offers."""
    view, now = game.view, game.dealt.timeline.now
    moves = [] if game.is_over else list(view.moves)
    table = table_view(now, lang, near_wins=near_wins, moves=moves)
    if moves and now.table.pending:
        return replace(table, tasks=[_effect_task(view, task, lang) for task in table.tasks])
    if now.table.winner is not None:
        return table
    task = table.tasks[0]
    if moves:
        task = replace(task, prompt=_action_prompt(moves).render(lang))
    elif game.is_over:
        task = Task("", [], None, None)
    elif game.waits_for_rival:
        waiting = say("waiting", name=now.table.setup.players[game.dealt.seat])
        task = Task(waiting.render(lang), [], None, task.effect)
    else:
        label = say(f"offer-{view.question}").render(lang)
        offers = [Offer(str(card), label, "choose", card) for card in view.cards]
        task = Task(_secret_prompt(game).render(lang), offers, None, None)
    return replace(table, tasks=[task])


def hand(view: PlayerView, lang: Lang) -> list[HandCard]:
    table, setup = replace(view.table, turn=view.seat), view.table.setup
    sides = SIDES if setup.rules.cards_have_ends else (None,)
    return [
        HandCard(
            card,
            table.names(table.reach(setup.deck.by_number[card].zone)),
            [_end(view, Laid(card, side), lang) for side in sides],
        )
        for card in view.hand
    ]


def solo_log(game: SoloGame, lang: Lang) -> list[SoloLogEntry]:
    moments = game.dealt.timeline.moments
    # A lesson's table is laid out by an entry too, which is no move.
    numbers = [each.number for each in moments[-_LOG_LENGTH:] if isinstance(each.entry, Played)]
    laid_out = int(game.dealt.prepared is not None)
    return [
        SoloLogEntry(
            entry.number - laid_out,
            entry.sentence,
            entry.consequences,
            rendered(game.secrets(entry.number), lang),
        )
        for entry in log(moments, numbers, lang)
    ]


def _end(view: PlayerView, laid: Laid, lang: Lang) -> CardEnd:
    move, table = Move("play", laid.card, laid.side), view.table
    if move not in view.moves:
        return CardEnd(laid.side, str(move), "", [])
    after = table.copy()
    apply(after, move, Movements())
    zone = {seat for effect in after.pending for seat in table.reach(effect.zone)}
    matters = bool(after.pending) or after.winner is not None
    return CardEnd(laid.side, str(move), outcome(view, move).render(lang), sorted(zone), matters)


def _action_prompt(moves: list[Move]) -> Text:
    if moves == [PASS]:
        return say("must-pass")
    verbs = dict.fromkeys(move.verb for move in moves)
    return say("your-turn", verbs=[say(f"verb-{verb}") for verb in verbs])


def _effect_task(view: PlayerView, task: Task, lang: Lang) -> Task:
    """A real table shuffles, and names a drawn card with its effect. Neither is done here."""
    lines = {offer.line for offer in task.offers if offer.verb == "apply"}
    if effect := next((move.effect for move in view.moves if str(move) in lines), None):
        task = replace(task, prompt=effect_prompt(view, effect).render(lang))
    if task.effect and not any(offer.card or offer.seat is not None for offer in task.offers):
        return replace(task, effect=replace(task.effect, takes="nothing", question=""))
    if task.effect and len(lines) == 1:
        return replace(task, effect=replace(task.effect, question=""))
    return task


def _secret_prompt(game: SoloGame) -> Text:
    now, move = game.dealt.timeline.now, game.dealt.move_under_way
    assert move
    assert move.effect
    effect = effect_name(now.table.setup.deck, move.effect)
    is_own = now.table.turn == game.view.seat
    cause = say("own-effect" if is_own else "rival-effect", name=now.table.player, effect=effect)
    return Joined([cause, *game.secrets(now.number + 1), secret_prompt(game.view)])
