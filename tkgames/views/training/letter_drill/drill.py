"""A drill against the clock, and its result."""

import time
from functools import partial

from tkgames.controllers.training.letter_drill import Drills
from tkgames.i18n import _, language
from tkgames.model.training.letter_drill import Drill, Named, Task
from tkgames.model.training.typed import Refusal, Why
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look, button
from tkgames.views.kit.lists import rows
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, CARD_RADIUS, GAP, HEADING, LABEL, LETTER, PAD
from tkgames.views.kit.theme import TITLE as FIGURE
from tkgames.views.maps.answers import Answer, draw_answers
from tkgames.views.maps.marks import Tone
from tkgames.views.shell.page import Opener, Page, Shell
from tkgames.views.training.letter_drill.words import KINDS, RULES, TITLE
from tkgames.views.training.parts import answer_field, draw_banner, draw_button_stack
from tkgames.views.training.timed import TimedPage
from tkgames.views.training.words import reason_for

SIDE = 300
KEYS = 372
CHIP = 42


class DrillPage(TimedPage):
    heading, rules, first_focus = TITLE, RULES, "answer"

    def __init__(self, shell: Shell, drills: Drills, task: Task, letters: Opener) -> None:
        super().__init__(shell, letters)
        self.drills, self.drill, self._letters = drills, drills.start(task), letters
        self.timer = self.drill.timer
        self._best = drills.best(task)
        self._outcome: Named | Refusal | None = None
        self._entered = ""

    def draw(self) -> None:
        drill = self.drill
        side, main = self.draw_bar()[1].cut_left(SIDE, GAP)
        tally, letter = side.cut_bottom(148, GAP)
        self._draw_letter(letter)
        self._draw_tally(tally)
        self.card(main)
        top, rest = main.inset(PAD, 20).cut_top(56, 8)
        check, line = top.cut_right(140, 8)
        note, slots = rest.cut_top(40, 8)
        keys, note = note.cut_right(KEYS, 8) if language() != "en" else (note, note)
        refused = isinstance(self._outcome, Refusal)
        self._line = answer_field(
            self, line, keys, self._enter, on_change=self._typed, wrong=refused
        )
        button(self, "check", check, _("Check"), self._enter, Look.PRIMARY)
        self._draw_note(note)
        _draw_slots(self, slots, [*reversed(drill.named.values()), *[None] * len(drill.missed)])

    def finish(self) -> None:
        if self._line.value:  # what was typed counts when the time runs out
            self.drill.enter(self._line.value)
        self.shell.show(DrillResult(self.shell, self.drills, self.drill, self._letters))

    def _draw_letter(self, box: Box) -> None:
        theme, task = self.theme, self.drill.task
        self.panel(box, theme.alarm if self.hurrying else theme.deep, radius=CARD_RADIUS)
        clock, rest = box.inset(PAD).cut_bottom(72)
        kind, letter = rest.cut_top(56)
        self.text(kind, _(KINDS[task.category]), FIGURE, theme.on_deep, "center")
        self.text(letter, task.letter, LETTER, theme.on_deep, "center")
        self.draw_time(clock)

    def _draw_tally(self, box: Box) -> None:
        drill, theme = self.drill, self.theme
        self.card(box)
        figure, rest = box.inset(PAD, GAP).cut_top(60)
        self.text(
            figure, f"{drill.score - drill.bonus} / {len(drill.listed)}", FIGURE, "", "center"
        )
        bonus, best = rest.rows(2)
        self.text(bonus, _("Bonus: {count}", count=drill.bonus), LABEL, theme.warn, "center")
        self.text(best, _("Your best: {count}", count=self._best), BODY, theme.muted, "center")

    def _draw_note(self, box: Box) -> None:
        outcome, theme = self._outcome, self.theme
        if isinstance(outcome, Refusal):
            words = reason_for(outcome, self._entered, self.drill.task.letter)
            self.paragraph(box.inset(0, -4), words, LABEL, theme.bad)
        elif outcome:
            words = _("{name} is a bonus!", name=outcome.name) if outcome.bonus else _("Correct!")
            self.paragraph(box, words, LABEL, theme.good)
        else:
            self.paragraph(box, _("The clock starts when you type."), BODY, theme.muted)

    def _typed(self, text: str) -> None:
        if text:
            self.start_clock()

    def _enter(self) -> None:
        self._line.take_focus()
        if not (text := self._line.value):
            return
        self._entered, self._outcome = text, self.drill.enter(text)
        if isinstance(self._outcome, Named):
            self.kit.chime("start")
        if not isinstance(self._outcome, Refusal) or self._outcome.why is not Why.CLOSE:
            self._line.set("")  # a near miss stays, so that its spelling can be mended
        if self.drill.is_over(time.perf_counter()):
            self.finish()
        else:
            self.redraw()


class DrillResult(Page):
    heading, rules, late_focus = TITLE, RULES, ("again",)

    def __init__(self, shell: Shell, drills: Drills, drill: Drill, letters: Opener) -> None:
        super().__init__(shell, letters)
        self.drills, self.drill, self._letters = drills, drill, letters
        self._record = drills.record(drill)
        self._chosen: Answer | None = None

    def opened(self) -> None:
        self.kit.chime("win" if self._record else "results")

    def draw(self) -> None:
        drill, task = self.drill, self.drill.task
        side, main = self.draw_bar()[1].cut_left(SIDE, GAP)
        buttons: Buttons = {
            "again": (_("Try again"), partial(self._start, task), Look.PRIMARY),
            "random": (_("Random letter"), lambda: self._start(self.drills.draw()), Look.PLAIN),
            "letters": (_("Choose a letter"), self.back, Look.PLAIN),
        }
        best = _("Your best: {count}", count=self.drills.best(task))
        found = len(drill.listed) - len(drill.missed)
        lines = [
            _("Your new best!") if self._record else best,
            _("{count} of {total} on the list", count=found, total=len(drill.listed)),
            _("Bonus: {count}", count=drill.bonus),
        ]
        icon = (
            "trophy"
            if not drill.missed or (self._record and found >= len(drill.missed))
            else task.category
        )
        draw_banner(self, draw_button_stack(self, side, buttons), icon, str(drill.score), lines)
        self.card(main)
        title, slots = main.inset(PAD, GAP).cut_top(36, 8)
        self.text(title, f"{_(KINDS[task.category])} · {task.letter}", HEADING)
        missed = _("You missed those with a cross") if drill.missed else _("You named them all!")
        self.text(title, missed, BODY, self.theme.muted, "right")
        answers = [*map(self._answer, drill.missed), *map(self._answer, drill.named.values())]
        chips, place = slots.cut_bottom(CHIP * min(3, -(-len(answers) // 4)), 8)
        draw_answers(self, place, answers, task.language, self._chosen)
        rows(self, "places", chips, answers, self._draw_answer, height=CHIP, per_row=4)

    def _answer(self, slot: Named | str) -> Answer:
        name, tone, sign = (
            (slot, Tone.WRONG, "×") if isinstance(slot, str) else (slot.name, Tone.RIGHT, "")
        )
        if isinstance(slot, Named) and slot.bonus:
            tone, sign = Tone.ASKED, "+"
        return Answer(self.drill.task.category, name, tone, self.drill.country_of(name), sign)

    def _draw_answer(self, stage: Stage, box: Box, answer: Answer) -> None:
        slot = answer.name if answer.tone is Tone.WRONG else Named(answer.name, bool(answer.sign))
        look = Look.CHOSEN if answer == self._chosen else Look.PLAIN

        def paint(face: Stage, inside: Box) -> None:
            _draw_name(face, inside, slot)

        choose = partial(self._choose, answer)
        button(stage, answer.name, box.inset(0, 2), answer.name, choose, look, painter=paint)

    def _choose(self, answer: Answer) -> None:
        self._chosen = None if answer == self._chosen else answer
        self.redraw()

    def _start(self, task: Task) -> None:
        self.shell.show(DrillPage(self.shell, self.drills, task, self._letters))


def _draw_slots(stage: Stage, box: Box, slots: list[Named | None]) -> None:
    few = len(slots) <= 21
    rows(stage, "places", box, slots, _draw_slot, height=60 if few else 44, per_row=3 if few else 4)


def _draw_slot(stage: Stage, box: Box, slot: Named | None) -> None:
    theme, box = stage.theme, box.inset(0, 3)
    stage.panel(box, theme.page if not slot else theme.warn_tint if slot.bonus else theme.good_tint)
    if slot:
        _draw_name(stage, box.inset(8, 0), slot)


def _draw_name(stage: Stage, box: Box, slot: Named | str) -> None:
    """A bare name is one that was missed."""
    theme, (sign, words) = stage.theme, box.cut_left(20, 6)
    if isinstance(slot, str):
        stage.glyph(sign, "cross", theme.bad)
    elif slot.bonus:
        stage.text(sign, "+", HEADING, theme.warn, "center")
    else:
        stage.glyph(sign, "check", theme.good)
    stage.paragraph(words, slot if isinstance(slot, str) else slot.name)
