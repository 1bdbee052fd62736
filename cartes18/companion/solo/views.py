"""The list of lessons, as a screen shows it."""

from dataclasses import dataclass

from cartes18.companion.views import Remedy


@dataclass(frozen=True)
class LessonListing:
    """One line of the list."""

    id: str
    title: str
    is_done: bool


@dataclass(frozen=True)
class CourseView:
    """`next` is the id of the lesson that `is_under_way`, or else of the first still to do.

    `real_game` is what they all lead to.
    """

    lessons: list[LessonListing]
    next: str | None
    is_under_way: bool
    progress: str
    real_game: Remedy
