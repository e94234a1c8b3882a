"""A quiz's title, rules and modes, and the base class of its pages."""

from collections.abc import Mapping
from typing import NamedTuple

from tkgames.controllers.training.trainer import Trainer
from tkgames.views.shell.page import Chapters, Opener, Page, Shell


class Mode(NamedTuple):
    label: str
    prompt: str


class Course(NamedTuple):
    """A quiz's texts, yet to be translated."""

    title: str
    rules: Chapters
    modes: Mapping[str, Mode]


class QuizPage(Page):
    def __init__(
        self, shell: Shell, course: Course, trainer: Trainer, came_from: Opener | None = None
    ) -> None:
        super().__init__(shell, came_from)
        self.course, self.trainer, self.deck = course, trainer, trainer.deck
        self.heading, self.rules = course.title, course.rules
