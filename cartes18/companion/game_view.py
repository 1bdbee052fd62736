"""From the open game to its view."""

from typing import NamedTuple

from cartes18.companion.new_game import deck_name, printing_warning
from cartes18.companion.repairs.accidents import declarable
from cartes18.companion.table_view import log, rendered, table_view
from cartes18.companion.tracked_game import TrackedGame
from cartes18.companion.views import GameView, LogEntry, Remedy, Score, TableView
from cartes18.game.commentary import recap, warnings
from cartes18.game.guidance import how_to_deal
from cartes18.game.timeline import Timeline
from cartes18.storage.names import game_id
from cartes18.storage.settings import Settings
from cartes18.text.language import Lang
from cartes18.text.phrases import Text

_LOG_LENGTH = 24


class PlayView(NamedTuple):
    """The fields of a `GameView` that follow from the moves, and so can be made ahead."""

    deck_name: str
    table: TableView
    log: list[LogEntry]
    preparation: list[str]
    accidents: list[Remedy]
    near_wins: str
    recap: list[str]


def play_view(timeline: Timeline, settings: Settings, revision: int, lang: Lang) -> PlayView:
    now, setup = timeline.now, timeline.setup
    preparation = [] if now.number else [how_to_deal(now.table), printing_warning(setup.rules)]
    recent = range(max(1, now.number + 1 - _LOG_LENGTH), now.number + 1)
    return PlayView(
        deck_name=deck_name(setup.deck).render(lang) if setup.deck.code else "",
        table=table_view(now, lang, settings.memory_aid, settings.near_wins),
        log=log(timeline.moments, recent, lang),
        preparation=rendered(filter(None, preparation), lang),
        accidents=[way.render(lang) for way in declarable(now, revision)],
        near_wins=" ".join(rendered(warnings(now.table), lang)) if settings.near_wins else "",
        recap=rendered(recap(timeline), lang),
    )


def game_view(game: TrackedGame, notices: list[Text], play: PlayView, lang: Lang) -> GameView:
    autosave, evening = game.autosave, game.autosave.evening
    latest = evening.latest_after(autosave.path)
    return GameView(
        id=game_id(autosave.path),
        number=evening.number(autosave.path),
        notices=rendered(notices, lang),
        warning=autosave.warning.render(lang) if autosave.warning else "",
        score=[Score(*wins) for wins in evening.score()],
        latest_game=game_id(latest) if latest else None,
        can_undo=game.can_undo,
        can_redo=game.can_redo,
        **play._asdict(),
    )
