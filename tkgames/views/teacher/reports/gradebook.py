"""A class's gradebook: its pupils by its lessons."""

import math
import time
from collections.abc import Callable, Iterator
from functools import partial

from tkgames.i18n import _, ngettext
from tkgames.model.classroom.class_list import MAX_FULL_NAME
from tkgames.model.classroom.gradebook import Column, Gradebook, Line, Register, Who
from tkgames.storage.teacher_files.report_file import column_name, write_gradebooks
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look, button, button_row, choice
from tkgames.views.kit.dialogs import Prompt, Question
from tkgames.views.kit.keys import Key
from tkgames.views.kit.lists import BAR, rows
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, HEADING, LABEL, SMALL
from tkgames.views.shell.dates import when
from tkgames.views.shell.page import Page, Shell
from tkgames.views.teacher.exporting import export
from tkgames.views.teacher.reports.picking import Picker

NAME, SUM, ROW = 232, 88, 36
SHOWN = 7  # lessons side by side
SLICE = 0.03  # seconds of adding up at a time, so that the window stays responsive

ReportOpener = Callable[[Shell, str], Page]


class GradebookPage(Page):
    first_focus = "export"

    def __init__(
        self, shell: Shell, open_report: ReportOpener, class_id: str, back_to: str
    ) -> None:
        super().__init__(shell, lambda shell: open_report(shell, back_to))
        self._open_report, self._unit, self._by = open_report, "percent", "lessons"
        self._load(class_id)

    @property
    def is_filled(self) -> bool:
        return self._steps is None

    def on_key(self, key: Key) -> bool:
        if key.name in ("Prior", "Next", "Home", "End") and "pupils" in self.parts:
            return self.parts["pupils"].on_key(key)
        return super().on_key(key)

    def draw(self) -> None:
        book, theme = self._shown, self.theme
        bar, body = self.frame(_("Gradebook"))
        actions: Buttons = {"export": (_("Export"), self._export, Look.PRIMARY)}
        if len(self._books) > 1:
            actions = {"class": (_("Another class"), self._ask_for_class, Look.PLAIN), **actions}
        bar = button_row(self, bar, actions)
        if self._has_long_lessons:
            ways = {"lessons": _("Lessons"), "games": _("Games")}
            choice(self, "by", bar.cut_right(260)[0], ways, self._by, self._show_by)
        self.card(body)
        top, table = body.inset(GAP, 12).cut_top(40, 8)
        pupils = book.pupils()
        self._draw_tools(top, len(pupils))
        head, table = table.cut_top(56, 4)
        name, total, cells = _cut(head._replace(w=head.w - BAR))
        self.paragraph(name.inset(8, 0), _("Press a name to change it."), SMALL, theme.muted)
        label = _("Average") if self._unit == "percent" else _("Total")
        self.text(total, label, LABEL, align="center")
        for cell, column in zip(cells, self._columns(), strict=False):
            self._draw_heading(cell, column)
        draw = partial(self._draw_line, table.w - BAR)
        rows(self, "pupils", table, pupils, draw, height=ROW)

    def _draw_tools(self, box: Box, pupils: int) -> None:
        book, last = self._book, max(0, len(self._shown.columns) - SHOWN)
        earlier, later = (
            partial(self._turn, min(last, max(0, self._first + by))) for by in (-SHOWN, SHOWN)
        )
        if last:
            turning: Buttons = {
                "earlier": ("‹  " + _("Earlier"), earlier if self._first else None, Look.PLAIN),
                "later": (_("Later") + "  ›", later if self._first < last else None, Look.PLAIN),
            }
            box = button_row(self, box, turning)
        units, title = box.cut_right(260, GAP)
        labels = {"percent": _("Per cent"), "points": _("Points")}
        choice(self, "unit", units, labels, self._unit, self._show_in)
        facts = (
            book.name or _("No class"),
            ngettext("{count} pupil", "{count} pupils", pupils),
            ngettext("{count} game", "{count} games", len(book.columns)),
        )
        self.text(title.inset(8, 0), "  ·  ".join(facts), HEADING)

    def _draw_heading(self, box: Box, column: Column) -> None:
        def paint(face: Stage, inside: Box) -> None:
            first, second = inside.inset(-4, 6).rows(2)
            face.text(first, when(column.played_at).split()[0], SMALL, face.theme.muted, "center")
            title = face.beginning(column_name(column), SMALL, second.w)
            face.text(second, title, SMALL, align="center")

        def show() -> None:
            self.shell.show(self._open_report(self.shell, column.report))

        button(
            self, ("lesson", column.report), box, "", show, Look.SOFT, painter=paint, shows=column
        )

    def _draw_line(self, width: float, stage: Stage, box: Box, line: Line) -> None:
        def paint(face: Stage, inside: Box) -> None:
            face.text(inside, face.beginning(line.name, LABEL, inside.w), LABEL)

        stage.rule(box)
        name, total, cells = _cut(box._replace(w=width).inset(0, 3))
        change = partial(self._ask_about, Who(line.key, line.name))
        button(
            stage,
            ("pupil", line.key),
            name,
            line.name,
            change,
            Look.QUIET,
            painter=paint,
            shows=line.name,
        )
        if self.is_filled:
            self._draw_mark(stage, total, line.average, line.points, bold=True)
        for cell, column in zip(cells, self._columns(), strict=False):
            if mark := line.marks.get(column.report):
                self._draw_mark(stage, cell, mark.percent, mark.points)

    def _draw_mark(
        self, stage: Stage, box: Box, share: int | None, points: int | None, *, bold: bool = False
    ) -> None:
        theme = stage.theme
        if share is not None:
            tint = (
                theme.bad_tint if share < 40 else theme.warn_tint if share < 70 else theme.good_tint
            )
            stage.panel(box.inset(4, 0), tint, radius=8, on=stage.ground)
        in_percent = "–" if share is None else f"{share} %"
        if points is not None:
            text = in_percent if self._unit == "percent" else str(points)
            stage.text(box, text, LABEL if bold else BODY, align="center")

    def _columns(self) -> list[Column]:
        return self._shown.columns[self._first : self._first + SHOWN]

    def _load(self, class_id: str) -> None:
        self._books = self.store.marks.gradebooks()
        found = [book for book in self._books if book.class_id == class_id]
        self._book = found[0] if found else Gradebook("", "", [], Register())
        self._has_long_lessons = self._book.by_lesson() is not self._book
        self._steps: Iterator[None] | None = self.store.marks.fill(self._book)
        self.kit.clock.cancel(self)
        if not self._add_up():
            self.kit.clock.later(self, 0, self._go_on)
        self._lay_out()
        self._first = max(0, len(self._shown.columns) - SHOWN)

    def _lay_out(self) -> None:
        self._shown = self._book.by_lesson() if self._by == "lessons" else self._book

    def _add_up(self, seconds: float = SLICE) -> bool:
        """Add up marks for so long. Return whether the gradebook is complete."""
        until = time.perf_counter() + seconds
        for _step in self._steps or ():
            if time.perf_counter() > until:
                return False
        self._steps = None
        return True

    def _go_on(self) -> None:
        if self._add_up():
            self._lay_out()
            self.redraw()
        else:
            self.kit.clock.later(self, 0, self._go_on)

    def _reload(self, class_id: str) -> None:
        self._load(class_id)
        self.redraw()

    def _turn(self, first: int) -> None:
        self._first = first
        self.redraw()

    def _show_by(self, by: str) -> None:
        self._by = by
        self._lay_out()
        self._turn(max(0, len(self._shown.columns) - SHOWN))

    def _show_in(self, unit: str) -> None:
        self._unit = unit
        self.redraw()

    def _export(self) -> None:
        self._add_up(math.inf)
        name = f"{_('Gradebook')} {self._book.name}".strip()
        export(self, name, ".xlsx", lambda path: write_gradebooks(path, [self._book]))

    def _ask_for_class(self) -> None:
        names = [(b.name or _("No class"), partial(self._reload, b.class_id)) for b in self._books]
        self.open(Picker(self, _("Another class"), _("Choose a class."), names))

    def _ask_about(self, who: Who) -> None:
        book, marks = self._book, self.store.marks
        ways = [(_("Rename"), partial(self._ask_for_name, who), Look.PLAIN)]
        if len(book.pupils()) > 1:
            ways.append((_("Merge"), partial(self._ask_for_other, who), Look.PLAIN))
        if any(other.key == who.key for other in book.register.aliases.values()):
            ways.append(
                (_("Undo"), partial(self._change, partial(marks.separate, book, who)), Look.PLAIN)
            )
        hint = _("If a pupil has played under two names, merge one into the other.")
        self.open(Question(self, who.name, hint, *ways))

    def _ask_for_name(self, who: Who) -> None:
        hint = _("The results stay with the pupil, whatever the name.")

        def accept(name: str) -> str | None:
            if name:
                self._change(partial(self.store.marks.rename, self._book, who, name))
            return None if name else hint

        self.open(Prompt(self, _("Rename"), hint, accept, limit=MAX_FULL_NAME, text=who.name))

    def _ask_for_other(self, who: Who) -> None:
        merge = partial(self.store.marks.merge, self._book, who)
        names = [
            (line.name, partial(self._change, partial(merge, Who(line.key, line.name))))
            for line in self._book.pupils()
            if line.key != who.key
        ]
        hint = _("Who is {name}? The marks go to the pupil that you choose.", name=who.name)
        self.open(Picker(self, _("Merge"), hint, names))

    def _change(self, change: Callable[[], object]) -> None:
        change()
        self._reload(self._book.class_id)


def _cut(box: Box) -> tuple[Box, Box, list[Box]]:
    """Return the places of a line's name, its average, and its lessons."""
    name, rest = box.cut_left(NAME, 4)
    total, rest = rest.cut_left(SUM, 12)
    return name, total, rest.columns(SHOWN, 4)
