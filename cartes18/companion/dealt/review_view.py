"""The coach's review of one player's game, as a screen shows it."""

from dataclasses import dataclass

from cartes18.companion.dealt.game_view import from_seat, hand
from cartes18.companion.dealt.master import GameMaster
from cartes18.companion.dealt_views import HandCard
from cartes18.companion.table_view import board, rendered
from cartes18.companion.views import BoardView
from cartes18.dealt.coach.review import caveat
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue

say = Catalogue(__file__, "review")


@dataclass(frozen=True)
class ReviewedMoment:
    """The table and the hand just before a move that mattered."""

    title: str
    board: BoardView
    hand: list[HandCard]
    sentences: list[str]


@dataclass(frozen=True)
class ReviewView:
    """`note` is always to be shown: the chances are estimates, or there was nothing to judge."""

    moments: list[ReviewedMoment]
    note: str


def review_view(master: GameMaster, device: str, lang: Lang) -> ReviewView | None:
    """None until the coach has been asked, and has finished."""
    game = master.hosted
    if not (game and game.reviewable) or (seat := game.seats.shown_on(device)) is None:
        return None
    if (points := master.reviews.get((game.reviewable, game.dealt.setup.players[seat]))) is None:
        return None
    moments = [
        ReviewedMoment(
            say("moment", number=number, count=len(points)).render(lang),
            from_seat(board(point.view.table), point.view.seat),
            hand(point.view, lang),
            rendered(point.sentences, lang),
        )
        for number, point in enumerate(points, 1)
    ]
    return ReviewView(moments, (caveat() if moments else say("no-moments")).render(lang))
