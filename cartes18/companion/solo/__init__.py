"""One person against bots, or taking the lessons: the companion of a game without cards."""
