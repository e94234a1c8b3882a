"""All the answers of one pupil, or to one question."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tkgames.i18n import _, ngettext
from tkgames.model.classroom.report import Footing, Given
from tkgames.model.classroom.report_summary import Correction, PupilResult, QuestionResult
from tkgames.storage.teacher_files.report_file import question_label
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look, button, button_row
from tkgames.views.kit.dialogs import BUTTONS
from tkgames.views.kit.keys import Key
from tkgames.views.kit.lists import rows
from tkgames.views.kit.screen import Dialog, Screen
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, LABEL, SMALL
from tkgames.views.teacher.reports.lines import excerpt, solution_of

Correct = Callable[[Correction, bool], QuestionResult]


class _Line(NamedTuple):
    label: str  # the question, or the pupil
    given: Given


class Details(Dialog):
    WIDTH = 1000
    first_focus = "close"

    def __init__(self, screen: Screen, title: str, about: str, lines: list[_Line]) -> None:
        super().__init__(screen, title)
        self._about, self._lines = about, lines

    def body_height(self, width: float) -> float:
        return min(540, self._about_height(width) + 12 + 40 * len(self._lines) + GAP + BUTTONS)

    def _about_height(self, width: float) -> float:
        return min(240, self.height_of(self._about, BODY, width))

    def draw_body(self, box: Box) -> None:
        about, box = box.cut_top(self._about_height(box.w), 12)
        self.paragraph(about, self._about, BODY, self.theme.muted)
        row, box = box.cut_bottom(BUTTONS, GAP)
        rows(self, "answers", box, self._lines, self.draw_line, height=40)
        button_row(self, row, {**self.buttons(), "close": (_("Close"), self.close, Look.PLAIN)})

    def buttons(self) -> Buttons:
        return {}

    def draw_line(self, stage: Stage, box: Box, line: _Line) -> None:
        _draw_line(stage, box, line)

    def on_key(self, key: Key) -> bool:
        return self.parts["answers"].on_key(key) or super().on_key(key)


def pupil_details(screen: Screen, pupil: PupilResult) -> Details:
    lines = [_Line(f"{q.round}. {question_label(q.asked)}", a) for q, a in pupil.answers.items()]
    points = ngettext("{count} point", "{count} points", pupil.points)
    return Details(screen, pupil.name, points, lines)


class QuestionDetails(Details):
    """With `correct`, which returns the question as corrected, its marks can be changed."""

    def __init__(self, screen: Screen, question: QuestionResult, correct: Correct | None) -> None:
        self._question, self._correct = question, correct
        answers = list(question.answers)
        if correct:  # what is open or wrong comes first, and equal answers stand together
            answers.sort(key=lambda a: (-a.footing, a.right, not a.text, a.text.casefold(), a.name))
        else:
            answers.sort(key=lambda answer: -answer.points)
        about = (question_label(question.asked), solution_of(question, labelled=True))
        lines = [_Line(answer.name, answer) for answer in answers]
        super().__init__(screen, _("All answers"), "\n".join(filter(None, about)), lines)

    def buttons(self) -> Buttons:
        question = self._question
        if not self._correct:
            return {}
        label = _("Count it again") if question.struck else _("Strike this question")
        strike = partial(self._change, question.correction(), not question.struck)
        return {"strike": (label, strike, Look.PLAIN)}

    def draw_line(self, stage: Stage, box: Box, line: _Line) -> None:
        text, question = line.given.text, self._question
        if self._correct:
            has_rulings = any(a.same for a in question.answers)  # only Fast Geography's have these
            own, box = box.cut_right(232 if has_rulings else 140, 4)
            accept, refuse = own.inset(0, 3).columns(2, 4) if has_rulings else [own.inset(0, 3)] * 2
            key, is_open = line.given.who, line.given.footing != Footing.SETTLED
            if text.casefold() in question.ruled:
                undo = partial(self._change, question.correction(text), False)
                button(stage, ("accept", key), accept, _("Undo"), undo, Look.SOFT)
            elif text and (is_open or not line.given.right):
                change = partial(self._change, question.correction(text), True)
                button(stage, ("accept", key), accept, _("Accept"), change, Look.SOFT)
                if is_open:
                    change = partial(self._change, question.correction(text, counts=False), True)
                    button(stage, ("refuse", key), refuse, _("Refuse"), change, Look.SOFT)
        _draw_line(stage, box, line)

    def _change(self, correction: Correction, on: bool) -> None:
        """The lines stay where they are, so that a second click takes back the first."""
        if self._correct:
            self._question = self._correct(correction, on)
            now = {answer.who: answer for answer in self._question.answers}
            self._lines = [_Line(name, now.get(given.who, given)) for name, given in self._lines]
            self.screen.redraw()


def _write(stage: Stage, box: Box, text: str, colour: str) -> None:
    """Use two small lines if the text is too long for one and fits on two."""
    if stage.width_of(text, BODY) > box.w and stage.height_of(text, SMALL, box.w) <= box.h + 4:
        stage.paragraph(box, text, SMALL, colour)
    else:
        excerpt(stage, box, text, BODY, colour)


def _draw_line(stage: Stage, box: Box, line: _Line) -> None:
    theme, given = stage.theme, line.given
    stage.rule(box)
    points, rest = box.inset(8, 0).cut_right(64, 8)
    answer, label = rest.cut_right(384, GAP)
    sign, answer = answer.cut_left(20, 8)
    colour = theme.good if given.right else theme.bad if given.text else theme.muted
    notes: dict[int, str] = {Footing.ON_HONOUR: _("On honour"), Footing.APPEALED: _("Appeal")}
    if note := notes.get(given.footing):
        own, answer = answer.cut_right(120, 8)
        stage.text(own, note, SMALL, theme.warn, "right")
        colour = theme.warn
    _write(stage, label, line.label, theme.ink)
    stage.glyph(sign, "check" if given.right else "cross", colour)
    _write(stage, answer, given.text or _("No answer"), colour)
    stage.text(points, str(given.points), LABEL, align="right")
