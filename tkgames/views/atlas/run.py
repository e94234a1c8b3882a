"""The map run, and its result."""

import time
from collections import Counter

from tkgames.controllers.training.atlas import GAME, AtlasTrainer
from tkgames.i18n import N_, _, language
from tkgames.model.atlas.run import TRIES, MapRun, Outcome
from tkgames.model.atlas.shapes import Point
from tkgames.views.atlas.page import SIDE, AtlasPage
from tkgames.views.atlas.words import clock_time, run_result
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look, button
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, HEADING, LABEL, TITLE
from tkgames.views.maps.atlas_map import atlas_map
from tkgames.views.maps.marks import Mark, Marks, Tone
from tkgames.views.shell.page import Opener, Shell
from tkgames.views.training.parts import draw_banner, draw_button_stack
from tkgames.views.training.timed import TimedPage

# By the misses that a place took: its colour, the sign after its name, and what that means.
GRADES = (
    (Tone.RIGHT, "", N_("First try")),
    (Tone.NEARLY, "×", N_("Second try")),
    (Tone.LATE, "××", N_("Third try")),
    (Tone.WRONG, "×××", N_("Shown")),
)
GOOD = 90  # per cent, from which a best earns a cup


class _Stopwatch(Stage):
    """A widget of its own, so that its ticking repaints nothing else."""

    seconds = 0

    def draw(self) -> None:
        self.text(self.area, clock_time(self.seconds), TITLE, align="center")


class RunPage(AtlasPage, TimedPage):
    first_focus = "map"

    def __init__(self, shell: Shell, trainer: AtlasTrainer, setup: Opener | None) -> None:
        super().__init__(shell, trainer, setup)
        self.run = trainer.start_run()
        self.timer = self.run.timer
        self._outcome: Outcome | None = None

    def opened(self) -> None:
        self.start_clock()

    def tick(self, now: float) -> None:
        if not self.timer.left(now):
            self.finish()
        elif (seconds := int(self.timer.spent(now))) != self._watch.seconds:
            self._watch.seconds = seconds
            self._watch.redraw()

    def finish(self) -> None:
        self.stop_clock()
        self.shell.show(RunResult(self.shell, self.trainer, self._came_from, self.run))

    def draw(self) -> None:
        run, theme = self.run, self.theme
        bar, body = self.draw_bar()
        self.text(bar, f"{len(run.found) + 1} / {len(run.places)}", LABEL, theme.muted, "right")
        side, main = body.cut_right(SIDE, GAP)
        self._draw_map(main)
        prompt, side = side.cut_top(150, 12)
        last, card = side.cut_bottom(48, 12)
        if self.dialog:  # hidden in a pause, which would give free time to search
            self.card(prompt)
        else:
            self.draw_wanted(prompt, run.wanted)
        self.card(card)
        note, rest = card.inset(GAP, 12).cut_top(96, 4)
        self._draw_note(note)
        self.rule(rest)
        figures, grades = rest.cut_top(68)
        clock, percent = figures.inset(0, 6).columns(2)
        self._watch = self.part("time", clock, lambda parent: _Stopwatch(parent, self.kit))
        self._watch.redraw()
        share = _("{percent}%", percent=run.percent) if run.found else "–"
        self.text(percent, share, TITLE, align="center")
        _draw_grades(self, grades, run)
        button(self, "show", last, _("Show me"), None if run.is_shown else self._give_up)

    def _draw_map(self, box: Box) -> None:
        run, marked = self.run, {}
        if run.is_shown:
            marked[run.wanted.id] = Mark(Tone.PLAIN, run.wanted.names[language()])
        if run.clicked and self._outcome is Outcome.MISSED:
            marked[run.clicked.id] = Mark(Tone.WRONG, f"× {run.clicked.names[language()]}")
        marks = Marks([run.wanted.kind], outlined=True, places=marked | _found(run))
        occasion = (len(run.found), run.is_shown)
        kind = run.wanted.kind
        atlas_map(self, box, self.map, marks, occasion=occasion, on_pick=self._click, asks=kind)

    def _draw_note(self, box: Box) -> None:
        run, theme = self.run, self.theme
        name = run.clicked.names[language()] if run.clicked else ""
        words, colour = {
            None: (_("Click it on the map."), theme.muted),
            Outcome.FOUND: (_("Correct!"), theme.good),
            Outcome.MISSED: (_("You clicked: {name}", name=name), theme.bad),
            Outcome.NOTHING_THERE: (
                _("There is nothing of that kind there. Try again."),
                theme.warn,
            ),
            Outcome.FOUND_BEFORE: (_("You have found {name} already.", name=name), theme.warn),
        }[self._outcome]
        if run.is_shown:
            words, colour = _("There it is, in blue. Click it to go on."), theme.accent
        tries, line = box.cut_bottom(24)
        self.paragraph(line, words, LABEL, colour, "center")
        for number, cell in enumerate(tries.centred(28 * TRIES).columns(TRIES)):
            self.glyph(cell, "cross", theme.bad if number < run.misses else theme.line)

    def _click(self, at: Point) -> None:
        self._outcome = self.run.click(at)
        if self.run.over:
            self.finish()
            return
        if self._outcome is Outcome.FOUND:
            self.kit.chime("start")
        self.redraw()

    def _give_up(self) -> None:
        self.run.give_up()
        self.redraw()
        self.parts["map"].take_focus()


class RunResult(AtlasPage):
    late_focus = ("again",)

    def __init__(
        self, shell: Shell, trainer: AtlasTrainer, setup: Opener | None, run: MapRun
    ) -> None:
        super().__init__(shell, trainer, setup)
        self._run, self._result = run, run.result(time.perf_counter())
        self._is_best = run.over and trainer.record_run(self._result)
        self._earned = self._is_best and self._result.percent >= GOOD

    def opened(self) -> None:
        self.kit.chime("win" if self._earned else "results")

    def draw(self) -> None:
        run, best = self._run, self.trainer.best_run()
        side, main = self.draw_bar()[1].cut_left(SIDE, GAP)
        buttons: Buttons = {
            "again": (_("Try again"), self._again, Look.PRIMARY),
            "options": (_("Choose another run"), self.back, Look.PLAIN),
        }
        grades, banner = draw_button_stack(self, side, buttons).cut_bottom(132, 12)
        figure, lines = _("{percent}%", percent=run.percent), [clock_time(self._result.tenths / 10)]
        if not run.over:
            figure = f"{len(run.found)} / {len(run.places)}"
            lines.append(_("Only a whole run is kept"))
        elif self._is_best:
            lines.append(_("Your new best!"))
        elif best:
            lines.append(_("Your best: {count}", count=run_result(best)))
        draw_banner(self, banner, "trophy" if self._earned else GAME, figure, lines)
        self.card(grades)
        _draw_grades(self, grades.inset(GAP, 10), run)
        atlas_map(self, main, self.map, Marks(self.trainer.kinds, places=_found(run)))

    def _again(self) -> None:
        self.shell.show(RunPage(self.shell, self.trainer, self._came_from))


def _found(run: MapRun) -> dict[str, Mark]:
    """Return marks for the found places, the latest first so that its name always has room."""
    return {
        place.id: Mark(
            GRADES[misses][0], f"{place.names[language()]} {GRADES[misses][1]}".strip(), True
        )
        for place, misses in reversed(run.found.items())
    }


def _draw_grades(stage: Stage, box: Box, run: MapRun) -> None:
    counts = Counter(run.found.values())
    for misses, (row, (tone, sign, words)) in enumerate(zip(box.rows(4), GRADES, strict=True)):
        swatch, row = row.cut_left(44, 10)
        stage.panel(swatch.centred(h=20), tone.fill, tone.ink, radius=6)
        stage.text(swatch, sign, LABEL, stage.kit.theme.on_highlight, "center")
        count, row = row.cut_right(48)
        stage.text(row, _(words), BODY)
        stage.text(count, str(counts[misses]), HEADING, align="right")
