"""What a screen calls to read a solo game or a lesson in one language, and to play it."""

from dataclasses import replace

from cartes18.companion.actions import Action
from cartes18.companion.base_client import BaseClient
from cartes18.companion.dealt.actions import AskReview
from cartes18.companion.dealt.game_view import dealt_game_view
from cartes18.companion.dealt.hosted_game import HostedGame
from cartes18.companion.dealt_views import LessonView, SoloView
from cartes18.companion.solo import views
from cartes18.companion.solo.actions import OpenGame, OpenLesson
from cartes18.companion.solo.companion import DEVICE, SoloCompanion
from cartes18.companion.solo.dealing import SEAT, first_game
from cartes18.companion.solo.lesson_game import LessonGame
from cartes18.companion.table_view import rendered
from cartes18.companion.views import GameView, Remedy, SetupView, View
from cartes18.dealt.game import DealtGame
from cartes18.game.moment import Moment
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue, Text

say = Catalogue(__file__, "client")

GAME_ID = "game"  # That of the saved game. A lesson has its own.


class SoloClient(BaseClient):
    """Only `send` changes anything; await `companion.advance()` after it.

    >>> refusal = client.send(Enter(client.view().revision, "draw"))
    """

    companion: SoloCompanion

    def __init__(self, companion: SoloCompanion, lang: Lang) -> None:
        super().__init__(companion, companion.dealing.new_game, lang, DEVICE)

    def setup(self) -> SetupView:
        return self.companion.dealing.form(self.companion.revision, self._saved, self.lang)

    def saved(self) -> SoloView:
        return SoloView(
            unfinished=self._words(self._unfinished()),
            finished=self._words(self._finished()),
            notices=rendered(self.companion.notices, self.lang),
            warning=self._words(self.companion.saves.warning),
        )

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
        return self.companion.hosted.dealt.timeline.now if self.companion.hosted else None

    @property
    def _saved(self) -> DealtGame | None:
        return self.companion.game.dealt if self.companion.game else None

    def _words(self, text: Text | None) -> str:
        return text.render(self.lang) if text else ""

    def _step(self, label: Text, action: Action, detail: Text | None = None) -> Remedy:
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

    def _new_view(self) -> View:
        companion = self.companion
        solo = self.saved()
        game = self._game(companion.hosted, solo.warning) if companion.hosted else None
        return View(companion.revision, game, None, False, True, solo=solo)

    def _game(self, game: HostedGame, warning: str) -> GameView:
        # Spotting who is about to win is one of the lessons.
        view = dealt_game_view(self.companion, DEVICE, self.lang, not isinstance(game, LessonGame))
        next_steps = self._next_steps(game) if game.is_over else []
        view = replace(view, id=GAME_ID, warning=warning, next_steps=next_steps)
        if isinstance(game, LessonGame) and view.dealt:
            dealt = replace(view.dealt, lesson=self._lesson(game))
            return replace(view, id=game.lesson.id, dealt=dealt, recap=[])
        return view

    def _lesson(self, game: LessonGame) -> LessonView:
        lesson, attempt = game.lesson, game.attempt
        title, intro, task = rendered((lesson.title, lesson.intro, lesson.task), self.lang)
        state = attempt.state if game.is_over else "playing"
        feedback = rendered(attempt.feedback if game.is_over else (), self.lang)
        lessons = game.course
        number, count = lessons.index(lesson) + 1, len(lessons)
        return LessonView(lesson.id, number, count, title, intro, task, state, feedback)

    def _next_steps(self, game: HostedGame) -> list[Remedy]:
        revision = self.companion.revision
        if not isinstance(game, LessonGame):
            review = self._step(say("review"), AskReview(revision))
            return [review, self._step(say("play-again"), self.setup().start)]
        restart = OpenLesson(revision, game.lesson.id)
        if game.attempt.state != "solved":
            return [self._step(say("try-again"), restart)]
        again = self._step(say("start-again"), restart)
        lessons = game.course
        if game.lesson is lessons[-1]:
            return [self._real_game(), again]
        lesson = lessons[lessons.index(game.lesson) + 1]
        return [
            self._step(say("next-lesson"), OpenLesson(revision, lesson.id), lesson.title),
            again,
        ]

    def _real_game(self) -> Remedy:
        """A game under way is never replaced unasked."""
        revision = self.companion.revision
        if unfinished := self._unfinished():
            return self._step(say("back-to-game"), OpenGame(revision), unfinished)
        return self._step(say("real-game"), first_game(revision, self._saved), say("easy-bots"))
