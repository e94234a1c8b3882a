"""The day's geography round, alone against the clock, and its marks."""

import math
import time
from collections.abc import Callable
from functools import partial

from tkgames.category_names import category_name
from tkgames.controllers.pupil.daily import Daily, Sheet
from tkgames.i18n import _, language
from tkgames.model import daily
from tkgames.model.categories import PLACE_CATEGORIES
from tkgames.model.gazetteer import Verdict
from tkgames.model.languages import EXTRA_LETTERS
from tkgames.model.text import MAX_ANSWER
from tkgames.model.timer import Timer
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Look, button
from tkgames.views.kit.dialogs import Question
from tkgames.views.kit.field import Field, field
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, CARD_RADIUS, GAP, HEADING, LARGE, LETTER, PAD
from tkgames.views.shell.page import Opener, Page, Shell
from tkgames.views.training.parts import draw_banner, draw_button_stack
from tkgames.views.training.timed import TimeBar

SIDE = 300
HURRY = 10  # seconds


class RoundPage(Page):
    """There is no pause, and leaving hands the answers in, because the letter has been seen."""

    first_focus = PLACE_CATEGORIES[0]

    def __init__(self, shell: Shell, challenge: Daily, came_from: Opener) -> None:
        challenge.gazetteer()  # loaded first, because that takes time and may fail
        super().__init__(shell, came_from)
        self._daily, self._calendar, self._language = challenge, came_from, language()
        self._fields: dict[str, Field] = {}
        self.timer = Timer(daily.SECONDS)

    def opened(self) -> None:
        self.timer.run(time.perf_counter())
        self.kit.clock.every(self, 0.1, self._tick)
        self.kit.chime("start")

    def draw(self) -> None:
        theme, left = self.theme, self.timer.left(time.perf_counter())
        side, main = self.frame(_("Daily challenge"))[1].cut_left(SIDE, GAP)
        self.panel(side, theme.alarm if left <= HURRY else theme.deep, radius=CARD_RADIUS)
        clock, letter = side.inset(PAD).centred(h=320).cut_bottom(72)
        self.text(
            letter,
            daily.letter_of(self._daily.day, self._language),
            LETTER,
            theme.on_deep,
            "center",
        )
        self._bar = self.part("time", clock, lambda parent: TimeBar(parent, self.kit))
        self._bar.left, self._bar.length = left, self.timer.seconds
        self._bar.redraw()
        self.card(main)
        foot, sheet = main.inset(32, PAD).cut_bottom(48, GAP)
        for row, category in zip(sheet.rows(len(PLACE_CATEGORIES)), PLACE_CATEGORIES, strict=True):
            self._fields[category] = field(
                self,
                category,
                _draw_category(self, row.centred(h=60), category),
                limit=MAX_ANSWER,
                on_enter=partial(self._go_on_from, category),
            )
        finish, keys = foot.cut_right(168, GAP)
        for key, letter_key in zip(
            keys.columns(12, 6), EXTRA_LETTERS[self._language], strict=False
        ):
            button(self, letter_key, key, letter_key, partial(self._type, letter_key), by_tab=False)
        button(self, "finish", finish, _("Finish"), self._finish, Look.PRIMARY)

    def back(self) -> None:
        words = _("There is only one try a day. The clock is still running.")
        finish = (_("Finish"), self._show_marks, Look.BAD)
        self.open(Question(self, _("Finish already?"), words, finish, way_out=_("Play on")))

    def on_window_closing(self, close: Callable[[], object]) -> None:
        self._hand_in()
        close()

    def _tick(self) -> None:
        before, self._bar.left = self._bar.left, self.timer.left(time.perf_counter())
        if not self._bar.left:
            self._show_marks()
        elif self._bar.left <= HURRY < before:
            self.kit.chime("hurry")
            self.redraw()
        elif math.ceil(before) != math.ceil(self._bar.left):
            self._bar.redraw()

    def _go_on_from(self, category: str) -> None:
        below = PLACE_CATEGORIES[PLACE_CATEGORIES.index(category) + 1 :]
        self.parts[next((c for c in below if not self._fields[c].value), "finish")].take_focus()

    def _type(self, letter: str) -> None:
        lines = [line for line in self._fields.values() if line.entry is self.focus_lastfor()]
        line = lines[0] if lines else self._fields[self.first_focus]
        line.put(letter)
        line.take_focus()

    def _finish(self) -> None:
        (self._show_marks if any(line.value for line in self._fields.values()) else self.back)()

    def _hand_in(self) -> None:
        self._daily.hand_in(self._language, {c: line.value for c, line in self._fields.items()})

    def _show_marks(self) -> None:
        self._hand_in()
        sheet = self._daily.sheet()
        self.shell.show(
            SheetPage(self.shell, sheet, self._calendar) if sheet else self._calendar(self.shell)
        )


class SheetPage(Page):
    late_focus = ("done",)

    def __init__(self, shell: Shell, sheet: Sheet, came_from: Opener) -> None:
        super().__init__(shell, came_from)
        self._sheet = sheet

    def draw(self) -> None:
        sheet = self._sheet
        side, main = self.frame(_("Daily challenge"))[1].cut_left(SIDE, GAP)
        side = draw_button_stack(self, side, {"done": (_("Go on"), self.back, Look.PRIMARY)})
        perfect = sheet.points == daily.FULL_MARKS
        line = (
            _("Not one mistake!") if perfect else _("Today's letter: {letter}", letter=sheet.letter)
        )
        figure = f"{sheet.points} / {daily.FULL_MARKS}"
        draw_banner(self, side, "trophy" if perfect else "geography", figure, [line])
        self.card(main)
        for row, mark in zip(main.inset(32, PAD).rows(len(sheet.marks)), sheet.marks, strict=True):
            if mark is not sheet.marks[0]:
                self.rule(row)
            self._draw_mark(_draw_category(self, row, mark.category), mark)

    def _draw_mark(self, box: Box, mark: daily.Mark) -> None:
        theme, verdict = self.theme, mark.finding.verdict
        looks = {
            Verdict.KNOWN: (theme.good_tint, theme.good),
            Verdict.CLOSE: (theme.warn_tint, theme.warn),
        }
        fill, ink = looks.get(verdict, (theme.bad_tint, theme.bad))
        points, words = box.cut_right(64, GAP)
        self.panel(points.centred(h=48), fill)
        self.text(points, str(mark.points), HEADING, ink, "center")
        notes = [self._reason(mark)] if mark.text else []
        if not mark.points:
            answers = ", ".join(self._sheet.hints[mark.category])
            notes.append(_("You could have written: {answers}", answers=answers))
        note = "\n".join(notes)
        height = min(self.height_of(note, BODY, words.w), words.h - 42)
        answer, below = words.centred(h=34 + height).cut_top(34)
        self.text(answer, mark.text or "–", HEADING)
        self.paragraph(below, note, BODY, theme.muted)

    def _reason(self, mark: daily.Mark) -> str:
        found = mark.finding
        return {
            Verdict.KNOWN: ", ".join(dict.fromkeys(filter(None, (found.name, found.country)))),
            Verdict.CLOSE: _("Did you mean {name}?", name=found.name),
            Verdict.UNKNOWN: _("Not in the atlas"),
            Verdict.WRONG_LETTER: _("Does not begin with {letter}", letter=self._sheet.letter),
        }[found.verdict]


def _draw_category(stage: Stage, row: Box, category: str) -> Box:
    """Return the rest of the row."""
    picture, rest = row.cut_left(44, 12)
    stage.icon(picture, category)
    name, rest = rest.cut_left(112, 8)
    stage.text(name, category_name(category), LARGE._replace(bold=True), stage.theme.muted)
    return rest
