"""The list of class games, and the chosen one by question or by pupil."""

import time
from collections.abc import Hashable, Sequence
from functools import partial

from tkgames.catalog import GAMES
from tkgames.controllers.questions.teaching_again import can_teach_again
from tkgames.i18n import _, ngettext
from tkgames.model.classroom.report_summary import (
    Correction,
    PupilResult,
    QuestionResult,
)
from tkgames.model.questions.pack import MAX_TITLE
from tkgames.storage.database.marks import UNMARKED
from tkgames.storage.database.reports import Listed
from tkgames.storage.teacher_files.report_file import game_name, write_report
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import (
    Action,
    Buttons,
    Look,
    button,
    button_row,
    button_width,
    choice,
)
from tkgames.views.kit.dialogs import Prompt, Question
from tkgames.views.kit.lists import rows
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, HEADING, LABEL, SMALL
from tkgames.views.shell.dates import when
from tkgames.views.shell.page import Page, Shell
from tkgames.views.teacher.classes import open_classes
from tkgames.views.teacher.exporting import export, export_to
from tkgames.views.teacher.reports import lines
from tkgames.views.teacher.reports.again import again_title, ask_hardest, save_hardest
from tkgames.views.teacher.reports.details import QuestionDetails, pupil_details
from tkgames.views.teacher.reports.gradebook import GradebookPage
from tkgames.views.teacher.reports.picking import Picker

REPORTS_SHOWN = 5000


def _title(listed: Listed) -> str:
    return listed.title or game_name(listed.game)


def _by_lesson(reports: Sequence[Listed]) -> list[tuple[int, bool]]:
    """Return the list's rows: each report's index, and before a lesson's first one a heading."""
    lessons: dict[str, list[int]] = {}
    for index, listed in enumerate(reports):
        lessons.setdefault(listed.lesson or listed.report, []).append(index)
    return [
        row for own in lessons.values() for row in [(own[-1], True), *((i, False) for i in own)]
    ]


class ReportsPage(Page):
    first_focus: Hashable = None
    _was_drawn = False

    def __init__(self, shell: Shell, report: str = "") -> None:
        super().__init__(shell)
        self._view = "questions"
        self._listed = self.store.reports.latest(REPORTS_SHOWN)
        index = next((at for at, each in enumerate(self._listed) if each.report == report), 0)
        self.first_focus = ("report", index)
        self._load(index)

    def _load(self, index: int) -> None:
        if not self._listed:
            self.first_focus = "back"
            return
        self._chosen = self._listed[min(index, len(self._listed) - 1)]
        self._summary, self._damaged = self.store.marks.summary(self._chosen)
        self._marked = self._chosen.game not in UNMARKED

    def draw(self) -> None:
        bar, body = self.frame(_("Reports"))
        classes: Buttons = {"classes": (_("Classes"), partial(open_classes, self), Look.PLAIN)}
        if not self._listed:
            self.card(body)
            picture, words = body.centred(520, 200).cut_top(112, GAP)
            self.icon(picture, "reports")
            hint = _(
                "Host Fast Geography, a live quiz or a tournament on this computer. "
                "The results will be here, by pupil and by question."
            )
            self.paragraph(words, hint, BODY, self.theme.muted, "center")
            button_row(self, bar, classes)
            return
        left, right = body.cut_left(296, GAP)
        self.card(left)
        self._draw_list(left.inset(10))
        self.card(right)
        self._draw_report(right.inset(GAP))
        actions: Buttons = {
            "gradebook": (_("Gradebook"), self._open_gradebook, Look.CHOSEN),
            "delete": (_("Delete"), self._ask_to_delete, Look.PLAIN),
            "csv": (_("Export CSV"), partial(self._export, ".csv"), Look.PLAIN),
            "export": (_("Export"), partial(self._export, ".xlsx"), Look.PRIMARY),
        }
        button_row(self, bar, classes | actions)

    def _draw_list(self, box: Box) -> None:
        entries, new = _by_lesson(self._listed), not self._was_drawn
        listing = rows(self, "reports", box, entries, self._draw_row, height=48)
        at, self._was_drawn = entries.index((self._listed.index(self._chosen), False)), True
        # An old report was opened from the gradebook, so the list scrolls to it.
        if new and at > 8:
            listing.scroll_to(at - 4)

    def _draw_tools(self, box: Box) -> None:
        chosen = self._chosen
        for key, label, action in (
            ("rename", _("Rename"), self._ask_for_title),
            ("class", chosen.class_name or _("No class"), self._ask_for_class),
        ):
            own, box = box.cut_left(min(130, button_width(self, label) - 12), 6)
            button(self, key, own, self.beginning(label, LABEL, 140), action, Look.SOFT)
        is_hidden = "live-quiz" in self.store.school.hidden
        if chosen.game == "live-quiz" and not is_hidden and can_teach_again(self._summary):
            save = partial(save_hardest, self, chosen.report, again_title(chosen.title))
            ask, keep = box.cut_left(box.w * 0.54, 6)
            label = _("Ask the hardest five again")
            button(self, "hardest", ask, label, partial(ask_hardest, self, chosen), Look.CHOSEN)
            button(self, "save", keep, _("Save them as a set"), save)

    def _draw_row(self, stage: Stage, box: Box, row: tuple[int, bool]) -> None:
        (index, is_heading), listed = row, self._listed[row[0]]
        if is_heading:
            words = "  ·  ".join(filter(None, (listed.class_name, when(listed.played_at))))
            stage.text(box.inset(8, 0).cut_bottom(32)[0], words, LABEL, stage.theme.muted)
            return

        def paint(face: Stage, inside: Box) -> None:
            picture, words = inside.inset(4, 0).cut_left(32, 12)
            face.icon(picture, listed.game if listed.game in GAMES else "reports")
            lines.excerpt(face, words, _title(listed), LABEL)

        look = Look.CHOSEN if listed is self._chosen else Look.QUIET
        choose = partial(self._choose, index)
        button(stage, ("report", index), box.inset(0, 2), "", choose, look, painter=paint)

    def _draw_report(self, box: Box) -> None:
        summary, theme = self._summary, self.theme
        head, box = box.cut_top(56, 4)
        tabs, head = head.inset(8, 0).cut_right(344, GAP)
        title, facts = head.cut_top(30)
        lines.excerpt(self, title, _title(self._chosen), HEADING)
        known = [ngettext("{count} pupil", "{count} pupils", len(summary.pupils))]
        if self._marked:
            known.append(ngettext("{count} question", "{count} questions", len(summary.questions)))
            known.append(_("{percent} % right", percent=summary.percent_right))
        self.text(facts, "  ·  ".join(known), BODY, theme.muted)
        first = _("By question") if self._marked else _("By game")
        views = {"questions": first, "pupils": _("By pupil")}
        choice(self, "view", tabs.centred(h=44), views, self._view, self._turn)
        tools, box = box.cut_bottom(40, 4)
        hint, box = box.cut_top(28, 4)
        self._draw_hint(hint.inset(8, 0))
        key = (self._view, self._chosen.report)
        if self._view == "pupils":
            rows(self, key, box, summary.pupils, self._draw_pupil, height=lines.PUPIL_ROW)
        else:
            questions = summary.hardest_first() if self._marked else summary.questions
            questions = [*questions, *summary.struck]
            rows(self, key, box, questions, self._draw_question, height=lines.QUESTION_ROW)
        self._draw_tools(tools)

    def _draw_hint(self, box: Box) -> None:
        if self._damaged:
            words = ngettext(
                "{count} round is damaged, and is left out.",
                "{count} rounds are damaged, and are left out.",
                self._damaged,
            )
            self.text(box, words, LABEL, self.theme.warn)
            return
        words = _("Choose a line to see more.")
        if self._view == "questions" and self._marked:
            words = _("The hardest come first. Choose one to see its answers, or to correct them.")
        self.text(box, words, SMALL, self.theme.muted)

    def _draw_question(self, stage: Stage, box: Box, question: QuestionResult) -> None:
        paint = partial(lines.draw_question, question, self._marked)
        show = partial(self._open_question, question)
        button(stage, question, box.inset(2, 2), "", show, painter=paint)

    def _draw_pupil(self, stage: Stage, box: Box, pupil: PupilResult) -> None:
        def show() -> None:
            self.open(pupil_details(self, pupil))

        paint = partial(lines.draw_pupil, pupil, self._marked)
        button(stage, pupil, box.inset(0, 1), "", show, Look.QUIET, painter=paint)

    def _open_question(self, question: QuestionResult) -> None:
        def correct(correction: Correction, on: bool) -> QuestionResult:
            self.store.marks.correct(self._chosen.report, correction, on)
            self._load(self._listed.index(self._chosen))
            known = (*self._summary.questions, *self._summary.struck)
            return next((q for q in known if q.correction() == question.correction()), question)

        self.open(QuestionDetails(self, question, correct if self._marked else None))

    def _open_gradebook(self) -> None:
        chosen = self._chosen
        self.shell.show(GradebookPage(self.shell, ReportsPage, chosen.class_id, chosen.report))

    def _ask_for_title(self) -> None:
        def accept(title: str) -> None:
            self.store.reports.rename(self._chosen.report, title)
            self._read_anew()

        hint = _("This is its name here and in the gradebook.")
        self.open(
            Prompt(
                self,
                _("Rename"),
                hint,
                accept,
                limit=MAX_TITLE,
                text=self._chosen.title[:MAX_TITLE],
            )
        )

    def _ask_for_class(self) -> None:
        def move(id: str, name: str) -> None:
            self.store.reports.move(self._chosen, id, name)
            self._read_anew()
            self.redraw()

        if not (classes := self.store.classes.all()):
            open_classes(self)
            return
        names: list[tuple[str, Action]] = [(c.name, partial(move, c.id, c.name)) for c in classes]
        names.append((_("No class"), partial(move, "", "")))
        hint = _("Which class played this lesson? Its marks go into that gradebook.")
        self.open(Picker(self, _("Classes"), hint, names))

    def _read_anew(self) -> None:
        report, self._listed = self._chosen.report, self.store.reports.latest(REPORTS_SHOWN)
        self._load(next((at for at, each in enumerate(self._listed) if each.report == report), 0))

    def _choose(self, index: int) -> None:
        self._load(index)
        self.redraw()

    def _turn(self, view: str) -> None:
        self._view = view
        self.redraw()

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            index = self._listed.index(self._chosen)
            self.store.reports.delete(self._listed.pop(index).report)
            self._choose(index)

        words = _(
            "The results of “{title}” ({when}) will be gone. This cannot be undone.",
            title=_title(self._chosen),
            when=when(self._chosen.played_at),
        )
        self.open(Question(self, _("Delete this report?"), words, (_("Delete"), delete, Look.BAD)))

    def _export(self, suffix: str) -> None:
        name = time.strftime("%Y-%m-%d %H.%M ", time.localtime(self._chosen.played_at))
        export(self, name + _title(self._chosen), suffix, self._write_report)

    def export_to(self, path: str) -> None:
        export_to(self, path, self._write_report)

    def _write_report(self, path: str) -> None:
        write_report(path, self._summary, marked=self._marked)
