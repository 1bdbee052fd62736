"""From the open game to its view."""

from dataclasses import replace
from itertools import takewhile

from cartes18.companion.companion import Companion
from cartes18.companion.dealt.game_view import dealt_game_view
from cartes18.companion.new_game import deck_name, printing_warning
from cartes18.companion.repairs.remedies import declarable, departures
from cartes18.companion.table_view import log, rendered, table_view
from cartes18.companion.views import GameView, Score
from cartes18.game.commentary import recap, warnings
from cartes18.game.guidance import how_to_deal
from cartes18.game.unseen import is_deduced, tell_unseen
from cartes18.storage.names import game_id
from cartes18.text.language import Lang

_LOG_LENGTH = 24


def game_view(companion: Companion, device: str, lang: Lang) -> GameView:
    game, deck = companion.open_game, companion.open_game.timeline.setup.deck
    latest, near_wins = companion.evening.latest, companion.settings.near_wins
    warning = companion.library.files.warning or companion.secrets.warning
    if companion.hosted:
        view = dealt_game_view(companion, device, lang, near_wins)
    else:
        view = _tracked_game_view(companion, lang)
    return replace(
        view,
        id=game_id(game.path),
        number=game.number,
        deck_name=deck_name(deck).render(lang) if deck.code else "",
        warning=warning.render(lang) if warning else "",
        score=[Score(*wins) for wins in game.evening.score()],
        latest_game=game_id(latest) if latest else None,
        near_wins=" ".join(rendered(warnings(game.timeline.now.table), lang)) if near_wins else "",
    )


def _tracked_game_view(companion: Companion, lang: Lang) -> GameView:
    game, settings = companion.open_game, companion.settings
    timeline, now, setup = game.timeline, game.timeline.now, game.timeline.setup
    preparation = [] if now.number else [how_to_deal(now.table), printing_warning(setup.rules)]
    recent = range(max(1, now.number + 1 - _LOG_LENGTH), now.number + 1)
    deduced = tell_unseen([*takewhile(is_deduced, reversed(timeline.entries[:-1]))][::-1], setup)
    return GameView(
        table=table_view(now, lang, settings.memory_aid, settings.near_wins),
        log=log(timeline.moments, recent, lang),
        notices=rendered(companion.notices, lang),
        recap=rendered(recap(timeline), lang),
        preparation=rendered(filter(None, preparation), lang),
        can_undo=game.can_undo,
        can_redo=game.can_redo,
        accidents=declarable(now, companion.revision, lang),
        departures=departures(now, companion.revision, lang),
        deduced=deduced.render(lang) if deduced else "",
        moved_at=companion.moved_at,
    )
