"""From what one seat may know to the table, the hand and the log on its screen."""

from dataclasses import replace

from cartes18.companion.dealt.hosted_game import HostedGame
from cartes18.companion.dealt.master import GameMaster
from cartes18.companion.dealt_views import CardEnd, DealtView, HandCard, HintView, Player
from cartes18.companion.table_view import log, rendered, table_view
from cartes18.companion.views import BoardView, GameView, LogEntry, Offer, TableView, Task
from cartes18.dealt.game import DealtGame
from cartes18.dealt.movements import Movements
from cartes18.dealt.view import PlayerView
from cartes18.dealt.wording import bot_name, effect_prompt, outcome, secret_prompt, secrets
from cartes18.game.commentary import recap
from cartes18.game.moment import Played
from cartes18.rules.moves import PASS, SIDES, Laid, Move
from cartes18.rules.refusals import effect_name
from cartes18.rules.turn import apply
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Joined, Text

say = Catalogue(__file__, "table")

_LOG_LENGTH = 24


def dealt_game_view(master: GameMaster, device: str, lang: Lang, near_wins: bool) -> GameView:
    """It reads only the public record, and the `PlayerView` of the seat that the device shows."""
    game = master.hosted
    assert game
    seat, own = game.seats.shown_on(device), game.seats.of(device)
    view = None if seat is None else game.dealt.view(seat)
    if view and seat not in game.awaited:
        view = replace(view, question=None, options=())
    table = _table(game, view, lang, near_wins)
    return GameView(
        table=replace(table, board=from_seat(table.board, view.seat if view else 0)),
        log=dealt_log(game, device, lang, _LOG_LENGTH),
        notices=rendered([*master.notices, *game.notices], lang),
        recap=rendered(recap(game.dealt.timeline), lang),
        dealt=_dealt_view(master, game, view, own, lang),
    )


def dealt_log(game: HostedGame, device: str, lang: Lang, length: int = 0) -> list[LogEntry]:
    """The last moves, by default all of them, with what only this device's seat saw of each."""
    dealt, seat = game.dealt, game.seats.shown_on(device)
    view = None if seat is None else dealt.view(seat)
    # A lesson's table is laid out by an entry too, which is no move.
    moments, laid_out = dealt.timeline.moments, int(dealt.prepared is not None)
    numbers = [each.number for each in moments[-length:] if isinstance(each.entry, Played)]
    return [
        replace(
            entry,
            number=entry.number - laid_out,
            secrets=rendered(_secrets(dealt, view, entry.number), lang) if view else [],
        )
        for entry in log(moments, numbers, lang)
    ]


def from_seat(board: BoardView, seat: int) -> BoardView:
    """The table with this player first, so that left and right are where the zones say."""
    return replace(board, seats=board.seats[seat:] + board.seats[:seat])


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


def _dealt_view(
    master: GameMaster, game: HostedGame, view: PlayerView | None, own: list[int], lang: Lang
) -> DealtView:
    names, hint, over = game.dealt.setup.players, None, game.reviewable
    name = names[view.seat] if view else ""
    if view and view.question and (tip := master.tips.get(view.seat)):
        line = "" if tip.option is None else str(tip.option)
        hint = HintView(line, tip.reason.render(lang), _words(tip.estimate, lang))
    levels = [_words(bot_name(bot) if bot else None, lang) for bot in game.dealt.bots]
    has_review = over is not None and name in over.setup.players
    return DealtView(
        seat=view.seat if view else None,
        players=[
            Player(n, names[n], level, n in game.free_seats, n in own, n in game.awaited)
            for n, level in enumerate(levels)
        ],
        hand=hand(view, lang) if view else [],
        question=view.question if view else None,
        hint=hint,
        work=master.work_for(name),
        is_over=game.is_over,
        review=("this" if over is game.dealt else "earlier") if has_review else "",
    )


def _table(game: HostedGame, view: PlayerView | None, lang: Lang, near_wins: bool) -> TableView:
    """The tracker's view of the public table, with this player's own choices as its offers."""
    now, moves = game.dealt.timeline.now, list(view.moves) if view else []
    table = table_view(now, lang, near_wins=near_wins, moves=moves)
    if view and moves and now.table.pending:
        return replace(table, tasks=[_effect_task(view, task, lang) for task in table.tasks])
    if now.table.winner is not None:
        return table
    if game.is_over:  # A lesson ends with no winner, and then it is nobody's turn.
        return replace(table, board=replace(table.board, turn=-1), tasks=[Task("", [], None, None)])
    if moves:
        task = replace(table.tasks[0], prompt=_action_prompt(moves).render(lang))
    elif view and view.question:
        label = say(f"offer-{view.question}").render(lang)
        offers = [Offer(str(card), label, "choose", card) for card in view.cards]
        task = Task(_secret_prompt(game.dealt, view).render(lang), offers, None, None)
    else:
        task = Task(_waiting_prompt(game).render(lang), [], None, table.tasks[0].effect)
    return replace(table, tasks=[task])


def _secrets(game: DealtGame, view: PlayerView, number: int) -> list[Text]:
    """What only this player saw of a move; one past the last, of the move under way."""
    start, end = game.observations_of(number)
    return secrets(replace(view, seen=view.seen[:end]), start)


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


def _secret_prompt(game: DealtGame, view: PlayerView) -> Text:
    seen = _secrets(game, view, game.timeline.now.number + 1)
    return Joined([_cause(game, view.seat), *seen, secret_prompt(view)])


def _waiting_prompt(game: HostedGame) -> Text:
    dealt = game.dealt
    names = [dealt.setup.players[seat] for seat in game.awaited]
    if not names:
        return say("bot-thinks", name=dealt.setup.players[dealt.seat])
    if dealt.question == "move":
        is_free = dealt.seat in game.free_seats
        return say("waiting-for-seat" if is_free else "waiting", name=names[0])
    return Joined([_cause(dealt, None), say("waiting-for-cards", names=names)])


def _cause(game: DealtGame, seat: int | None) -> Text:
    """The effect that asks for a card, as it is told to a seat."""
    table, move = game.timeline.now.table, game.move_under_way
    assert move
    assert move.effect
    effect = effect_name(table.setup.deck, move.effect)
    return say(
        "own-effect" if table.turn == seat else "rival-effect", name=table.player, effect=effect
    )


def _words(text: Text | None, lang: Lang) -> str:
    return text.render(lang) if text else ""
