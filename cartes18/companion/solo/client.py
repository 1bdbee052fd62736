"""One screen's hold on a solo companion, in its own language."""

from dataclasses import replace

from cartes18.companion.actions import Action
from cartes18.companion.base_client import BaseClient
from cartes18.companion.solo import views
from cartes18.companion.solo.actions import AskReview, OpenGame, OpenLesson, PlayFrom
from cartes18.companion.solo.companion import PACES, Review, SoloCompanion
from cartes18.companion.solo.dealing import first_game
from cartes18.companion.solo.games import SEAT, LessonGame, SoloGame
from cartes18.companion.solo.table_view import hand, solo_log, solo_table
from cartes18.companion.table_view import board, rendered
from cartes18.companion.views import Choice, Refusal, Remedy
from cartes18.dealt.coach.review import caveat
from cartes18.dealt.game import DealtGame
from cartes18.dealt.wording import bot_name
from cartes18.errors import Cartes18Error
from cartes18.game.commentary import recap
from cartes18.game.moment import Moment
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "client")


class SoloClient(BaseClient):
    """Only `send` changes anything; await `companion.advance()` after it.

    >>> refusal = client.send(Enter(client.view().revision, "draw"))
    """

    def __init__(self, companion: SoloCompanion, lang: Lang) -> None:
        super().__init__(companion.dealing.new_game, lang)
        self.companion = companion
        self._view: views.SoloView | None = None

    def send(self, action: Action) -> Refusal | None:
        try:
            self.companion.act(action)
        except Cartes18Error as error:
            return self.refusal(error)
        return None

    def view(self) -> views.SoloView:
        companion = self.companion
        if self._view is None or self._view.revision != companion.revision:
            is_in_game = companion.open is companion.game
            self._view = views.SoloView(
                revision=companion.revision,
                game=self._game(companion.open) if companion.open else None,
                work=companion.work,
                review=self._review(companion.review) if companion.review and is_in_game else None,
                unfinished=self._words(self._unfinished()),
                finished=self._words(self._finished()),
                pace=companion.pace,
                paces=[Choice(pace, self._words(say(f"pace-{pace}"))) for pace in PACES],
                notices=rendered(companion.notices, self.lang),
                warning=self._words(companion.saves.warning),
            )
        return self._view

    def setup(self) -> views.SoloSetupView:
        return self.companion.dealing.form(self.companion.revision, self._saved, self.lang)

    def course(self) -> views.CourseView:
        done, begun = self.companion.saves.lessons_done, self.companion.saves.lesson
        listed = [
            views.LessonListing(each.id, self._words(each.title), each.id in done)
            for each in self.companion.lessons
        ]
        to_do = [each.id for each in listed if not each.is_done]
        progress = say("progress", done=len(listed) - len(to_do), count=len(listed))
        is_begun = any(each.id == begun for each in listed)
        next_ = begun if is_begun else next(iter(to_do), None)
        return views.CourseView(listed, next_, is_begun, self._words(progress), self._real_game())

    @property
    def _now(self) -> Moment | None:
        return self.companion.open.dealt.timeline.now if self.companion.open else None

    @property
    def _saved(self) -> DealtGame | None:
        return self.companion.game.dealt if self.companion.game else None

    def _words(self, text: Text | None) -> str:
        return text.render(self.lang) if text else ""

    def _way(self, label: Text, action: Action, detail: Text | None = None) -> Remedy:
        return Remedy(self._words(label), self._words(detail), action)

    def _unfinished(self) -> Text | None:
        if not (self._saved and self._saved.question):
            return None
        players, moves = self._saved.setup.players, self._saved.timeline.now.number
        return say("unfinished", names=players[SEAT + 1 :], moves=moves)

    def _finished(self) -> Text | None:
        if not self._saved or self._saved.question:
            return None
        return say("finished", name=self._saved.timeline.now.table.player)

    def _game(self, game: SoloGame) -> views.SoloGameView:
        view, tip = game.view, self.companion.tip
        lesson = game if isinstance(game, LessonGame) else None
        hint = None
        if tip:
            line = "" if tip.option is None else str(tip.option)
            hint = views.HintView(line, self._words(tip.reason), self._words(tip.estimate))
        if game.is_over:
            view = replace(view, question=None, options=())
        return views.SoloGameView(
            seat=SEAT,
            # Spotting who is about to win is one of the lessons.
            table=solo_table(game, self.lang, near_wins=not lesson),
            hand=hand(view, self.lang),
            question=view.question,
            levels=[self._words(bot_name(bot)) if bot else "" for bot in game.dealt.bots],
            log=solo_log(game, self.lang),
            hint=hint,
            lesson=self._lesson(lesson) if lesson else None,
            is_over=game.is_over,
            recap=[] if lesson else rendered(recap(game.dealt.timeline), self.lang),
            next_steps=self._next_steps(game) if game.is_over else [],
        )

    def _lesson(self, game: LessonGame) -> views.LessonView:
        lesson, attempt = game.lesson, game.attempt
        title, intro, task = rendered((lesson.title, lesson.intro, lesson.task), self.lang)
        state = attempt.state if game.is_over else "playing"
        feedback = rendered(attempt.feedback if game.is_over else (), self.lang)
        lessons = self.companion.lessons
        number, count = lessons.index(lesson) + 1, len(lessons)
        return views.LessonView(lesson.id, number, count, title, intro, task, state, feedback)

    def _next_steps(self, game: SoloGame) -> list[Remedy]:
        revision = self.companion.revision
        if not isinstance(game, LessonGame):
            review = self._way(say("review"), AskReview(revision))
            return [review, self._way(say("play-again"), self.setup().deal)]
        restart = OpenLesson(revision, game.lesson.id)
        if game.attempt.state != "solved":
            return [self._way(say("try-again"), restart)]
        again = self._way(say("start-again"), restart)
        lessons = self.companion.lessons
        if game.lesson is lessons[-1]:
            return [self._real_game(), again]
        lesson = lessons[lessons.index(game.lesson) + 1]
        return [self._way(say("next-lesson"), OpenLesson(revision, lesson.id), lesson.title), again]

    def _real_game(self) -> Remedy:
        """A game under way is never replaced unasked."""
        revision = self.companion.revision
        if unfinished := self._unfinished():
            return self._way(say("back-to-game"), OpenGame(revision), unfinished)
        return self._way(say("real-game"), first_game(revision, self._saved), say("easy-bots"))

    def _review(self, review: Review) -> views.ReviewView:
        moments = [
            views.ReviewedMoment(
                self._words(say("moment", number=number, count=len(review.points))),
                board(point.view.table),
                hand(point.view, self.lang),
                rendered(point.sentences, self.lang),
                PlayFrom(self.companion.revision, number - 1),
            )
            for number, point in enumerate(review.points, 1)
        ]
        return views.ReviewView(moments, self._words(caveat() if moments else say("no-moments")))
