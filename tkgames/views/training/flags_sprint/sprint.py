"""The minute of a sprint, and its result."""

import time
from functools import partial

from tkgames.controllers.training.flags_sprint import Sprints
from tkgames.i18n import _
from tkgames.model.questions.question import Choice
from tkgames.model.training.flags_sprint import WORTH_A_CUP, Sprint
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look
from tkgames.views.kit.keys import Key
from tkgames.views.kit.theme import ACROSS_THE_ROOM, CARD_RADIUS, GAP, PAD
from tkgames.views.kit.theme import TITLE as NAME
from tkgames.views.shell.page import Opener, Page, Shell
from tkgames.views.training.art import fault_in
from tkgames.views.training.flags_sprint.top_ten import draw_top_ten
from tkgames.views.training.flags_sprint.words import RULES, TITLE
from tkgames.views.training.parts import draw_banner, draw_button_stack
from tkgames.views.training.quiz.choices import choice_for, draw_choices, prepare_choices
from tkgames.views.training.quiz.feedback import draw_streak
from tkgames.views.training.quiz.results import draw_mistakes
from tkgames.views.training.timed import TimedPage
from tkgames.views.training.words import left_out

# If this many flags in a row cannot be shown, the whole file of pictures is missing.
MOST_DROPPED = 20

LAST_LOOK = 0.8  # seconds in which a click that was meant for a flag presses nothing


class SprintPage(TimedPage):
    heading, rules = TITLE, RULES

    def __init__(self, shell: Shell, sprints: Sprints, sprint: Sprint, start: Opener) -> None:
        super().__init__(shell, start)
        self.sprints, self.sprint, self._start = sprints, sprint, start
        self.timer = sprint.timer

    @classmethod
    def begin(cls, shell: Shell, sprints: Sprints, start: Opener) -> None:
        sprint = sprints.start()
        shell.show(cls(shell, sprints, sprint, start) if _can_ask(shell, sprint) else start(shell))

    def opened(self) -> None:
        self.kit.chime("start")
        self.start_clock()

    def draw(self) -> None:
        quiz, theme = self.sprint.quiz, self.theme
        bar, body = self.draw_bar()
        draw_streak(self, bar, quiz)
        top, flags = body.cut_top(128, GAP)
        self.panel(top, theme.alarm if self.hurrying else theme.deep, radius=CARD_RADIUS)
        clock, rest = top.inset(PAD, 12).cut_left(200, GAP)
        score, name = rest.cut_right(200, GAP)
        self.draw_time(clock.centred(h=72))
        sign, score = score.cut_right(44, 8)
        self.text(score, str(quiz.score), ACROSS_THE_ROOM, theme.highlight, "right")
        self.glyph(sign, "check", theme.highlight)
        self._cell = (cells := flags.centred(860).grid(2, 2, 12))[0]
        if not self.dialog:  # hidden in a pause, which would give free time to think
            self.paragraph(name, quiz.question.text, NAME, theme.on_deep, "center")
            draw_choices(self, cells, quiz.question, quiz.reply, self._pick)

    def on_key(self, key: Key) -> bool:
        if choice := choice_for(key, self.sprint.quiz.question):
            self._pick(choice)
            return True
        return super().on_key(key)

    def tick(self, now: float) -> None:
        if self.sprint.tick(now):
            if not _can_ask(self.shell, self.sprint):
                self.finish()
                return
            self.redraw()
        super().tick(now)

    def finish(self) -> None:
        self.shell.show(SprintResult(self.shell, self.sprints, self.sprint, self._start))

    def _pick(self, choice: Choice) -> None:
        if not self.sprint.quiz.reply:
            self.sprint.pick(choice, time.perf_counter())
            self.redraw()
            self.kit.clock.later(self, 0.05, self._prepare_next)

    def _prepare_next(self) -> None:
        self.kit.sprites.sweep()
        prepare_choices(self, self._cell, self.sprint.quiz.questions[-1])


def _can_ask(shell: Shell, sprint: Sprint) -> bool:
    for _attempt in range(MOST_DROPPED):
        if not (fault := fault_in(sprint.quiz.question.pictures)):
            return True
        shell.kit.notify(left_out(fault))
        sprint.drop()
    return False


class SprintResult(Page):
    heading, rules, late_focus = TITLE, RULES, ("again",)
    _awake = False

    def __init__(self, shell: Shell, sprints: Sprints, sprint: Sprint, start: Opener) -> None:
        super().__init__(shell, start)
        self.sprints, self.sprint = sprints, sprint
        self._again = partial(SprintPage.begin, shell, sprints, start)
        self._record = sprint.counts and sprint.score > sprints.best()
        self._id = sprints.record(sprint)

    def opened(self) -> None:
        self.kit.chime("win" if self._record else "results")
        self.kit.clock.later(self, LAST_LOOK, self._wake)

    def _wake(self) -> None:
        self._awake = True
        self.redraw()

    def draw(self) -> None:
        sprint = self.sprint
        side, main = self.draw_bar()[1].cut_left(300, GAP)
        top_ten, missed = main.cut_right(360, GAP)
        self._draw_score(side)
        draw_mistakes(self, missed, self.sprints.deck, sprint.quiz.mistakes)
        draw_top_ten(self, top_ten, sprint.region, self.sprints.top_ten(), self._id)

    def _draw_score(self, box: Box) -> None:
        sprint = self.sprint
        best = _("Your best: {count}", count=self.sprints.best())
        lines = [
            _("Your new best!") if self._record else best,
            _("{count} of {total} right", count=sprint.score, total=len(sprint.quiz.replies)),
        ]
        if sprint.score and not sprint.counts:
            lines.append(_("At least half must be right"))
        buttons: Buttons = {
            "again": (_("Play again"), self._again if self._awake else None, Look.PRIMARY),
            "leave": (_("Leave"), self.back if self._awake else None, Look.PLAIN),
        }
        icon = "trophy" if self._record and sprint.score >= WORTH_A_CUP else "flags"
        draw_banner(self, draw_button_stack(self, box, buttons), icon, str(sprint.score), lines)
