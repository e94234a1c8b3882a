"""Studying a set alone: a round of its questions, and then the mistakes."""

from functools import partial

from tkgames.controllers.questions.study import Study
from tkgames.i18n import N_, _
from tkgames.model.atlas.shapes import Point
from tkgames.model.questions.draft import MAX_CHOICE
from tkgames.model.questions.question import (
    Choice,
    Click,
    Given,
    Question,
    Reply,
    chosen_in,
    in_words,
)
from tkgames.model.training.learning import Progress
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Action, Buttons, Look, button, button_row
from tkgames.views.kit.keys import Key
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, CARD_RADIUS, GAP, HEADING, LABEL, PAD, SMALL, TITLE, Style
from tkgames.views.maps.asked import draw_asked
from tkgames.views.questions import words
from tkgames.views.questions.mistakes import Mistake, draw_mistakes
from tkgames.views.questions.pictures import credit_for, draw_picture
from tkgames.views.shell.page import Opener, Page, Shell
from tkgames.views.training.parts import answer_field, draw_banner, draw_button_stack
from tkgames.views.training.quiz.feedback import draw_steps
from tkgames.views.training.quiz.results import praise_for

FOCUS = {"type": "answer", "point": "map"}  # by the kind of question
CHOICE = Style(24, bold=True)


class _Page(Page):
    heading, rules = N_("Study alone"), words.RULES[2:]

    def __init__(self, shell: Shell, study: Study, library: Opener) -> None:
        super().__init__(shell, library)
        self.study, self._library = study, library


class StudyPage(_Page):
    _ticked: frozenset[Choice] = frozenset()
    _slipped = False

    def back(self) -> None:
        """Leaving shows the result."""
        if self.study.quiz.replies:
            self.shell.show(ResultPage(self.shell, self.study, self._library))
        else:
            super().back()

    def on_key(self, key: Key) -> bool:
        quiz = self.study.quiz
        numbered = {str(n): choice for n, choice in enumerate(quiz.question.choices, start=1)}
        if quiz.reply and key.name in ("Right", "Return", "space"):
            self._go_on()
        elif not quiz.reply and key.name in numbered:
            self._pick(numbered[key.name])
        elif key.name == "Return" and self._ticked:
            self._check()
        else:
            return super().on_key(key)
        return True

    def draw(self) -> None:
        question, reply = self.study.quiz.question, self.study.quiz.reply
        self.first_focus = None if reply else FOCUS.get(question.way.kind)
        bar, body = self.draw_bar()
        draw_steps(self, bar, self.study.quiz)
        # The strip keeps its height, so that nothing moves when the answer comes.
        told = len(question.explanation) + len(question.right.text) * (not question.choices)
        strip, body = body.cut_bottom(80 if told < 120 else 140, 12)
        if target := question.target:
            place, body = body.cut_left(780, 12)
            draw_asked(self, place, target.map, target.place, reply, self._click, question.item)
        elif question.picture and question.picture.is_atlas:
            place, body = body.cut_left(560, 12)
            draw_picture(self, place, question.picture, {})
        elif question.picture:
            frame, body = body.cut_left(400 if len(question.text) < 300 else 300, 12)
            self._draw_picture(frame, question)
        prompt, answers = (body, body) if target else body.cut_top(body.h * 0.38, 12)
        self.panel(prompt, self.theme.deep, radius=CARD_RADIUS)
        inside = prompt.inset(PAD, 8)
        style = self.style_for(question.text, inside, TITLE)
        self.paragraph(inside, question.text, style, self.theme.on_deep, "center")
        if question.choices:
            self._draw_choices(answers, question, reply)
        elif not target:
            self._draw_typing(answers, reply)
        if reply:
            self._draw_verdict(strip, reply)
        else:
            self._draw_tip(strip, question)

    def _draw_picture(self, box: Box, question: Question) -> None:
        self.card(box)
        place = box.inset(12)
        if credit := credit_for(question.picture):
            line, place = place.cut_bottom(40, 4)
            self.paragraph(line, credit, SMALL, self.theme.muted, "center")
        if question.picture:
            draw_picture(self, place, question.picture, self.study.pack.pictures)

    def _draw_choices(self, box: Box, question: Question, reply: Reply | None) -> None:
        cells = box.grid(2, (len(question.choices) + 1) // 2, 8)
        room = cells[0].inset(0, 4).cut_left(74)[1]
        style = min(self.style_for(choice.text, room, CHOICE, 10) for choice in question.choices)
        for number, (cell, choice) in enumerate(zip(cells, question.choices, strict=False), 1):
            look = Look.CHOSEN if choice in self._ticked else Look.PLAIN
            if reply and choice in chosen_in(reply.given):
                look = Look.GOOD_CHOSEN if choice in question.solution else Look.BAD_CHOSEN
            elif reply and choice in question.solution:
                look = Look.GOOD
            paint = partial(_paint_choice, number, choice.text, style, look)
            action = None if reply else partial(self._pick, choice)
            button(self, ("choice", number), cell, choice.text, action, look, painter=paint)

    def _draw_typing(self, box: Box, reply: Reply | None) -> None:
        self.card(box)
        line, rest = box.centred(min(640, box.w - 2 * PAD), 148).cut_top(56, 8)
        keys, slip = rest.cut_top(40, 4)
        self._line = answer_field(
            self, line, keys, self._check, locked=bool(reply), wrong=self._slipped, limit=MAX_CHOICE
        )
        if self._slipped:
            self.text(slip, _("Almost! Check the spelling."), HEADING, self.theme.bad, "center")

    def _draw_tip(self, box: Box, question: Question) -> None:
        self.card(box)
        kind = question.way.kind
        buttons: Buttons = {"pass": (_("I don't know"), partial(self._answer, None), Look.PLAIN)}
        if kind in ("several", "type"):
            ready = kind == "type" or self._ticked
            buttons["check"] = (_("Check"), self._check if ready else None, Look.PRIMARY)
        tips = {
            "choose": _("Click the answer, or press its number."),
            "several": _("Several are right. Choose all of them, and press Enter."),
            "type": _("Type the answer, and press Enter."),
            "point": _("Click on the map, or use the arrows and Enter."),
        }
        rest = button_row(self, box.inset(GAP, 0).centred(h=48), buttons).inset(8, 0)
        several = kind == "several"
        self.text(
            rest, tips[kind], HEADING if several else BODY, "" if several else self.theme.muted
        )

    def _draw_verdict(self, box: Box, reply: Reply) -> None:
        theme, quiz, question = self.theme, self.study.quiz, reply.question
        fill, colour = (
            (theme.good_tint, theme.good) if reply.is_right else (theme.bad_tint, theme.bad)
        )
        self.panel(box, fill, radius=CARD_RADIUS)
        label = _("See the result") if quiz.index + 1 == len(quiz.questions) else _("Next")
        buttons: Buttons = {"next": (f"{label}  ›", self._go_on, Look.PRIMARY)}
        if isinstance(reply.given, str) and not reply.is_right:
            buttons = {"overrule": (_("I was right"), self._overrule, Look.PLAIN), **buttons}
        rest = button_row(self, box.inset(GAP, 0).centred(h=48), buttons).centred(h=box.h - 12)
        sign, rest = rest.cut_left(36, 12)
        self.glyph(sign, "check" if reply.is_right else "cross", colour)
        verdict = _("Correct!") if reply.is_right else _("Not quite")
        if not (reply.is_right or question.choices or question.target):
            verdict = _("The right answer: {name}", name=question.right.text)
        if question.explanation:
            first, below = rest.cut_top(30 if len(verdict) < 80 else 44)
            self.paragraph(
                below, question.explanation, self.style_for(question.explanation, below, BODY, 10)
            )
            rest = first
        self.paragraph(rest, verdict, self.style_for(verdict, rest, HEADING), colour)

    def _pick(self, choice: Choice) -> None:
        if self.study.quiz.question.way.kind == "several":
            self._ticked ^= {choice}
            self.redraw()
        else:
            self._answer(choice)

    def _click(self, at: Point) -> None:
        if (target := self.study.quiz.question.target) and target.clicked(Click(*at)):
            self._answer(Click(*at))
        else:
            self.kit.notify(_("There is nothing of that kind there. Try again."))

    def _check(self) -> None:
        if choices := self.study.quiz.question.choices:
            self._answer(tuple(choice for choice in choices if choice in self._ticked))
        elif self._line.value:
            self._answer(self._line.value)

    def _answer(self, given: Given | None) -> None:
        if self.study.quiz.reply:
            return
        self._slipped, self._ticked = not self.study.answer(given), frozenset()
        (self._line if self._slipped else self).take_focus()
        self.redraw()
        if self.study.quiz.reply and self.study.quiz.streak:
            self.kit.chime("start")

    def _overrule(self) -> None:
        self.study.overrule()
        self.redraw()

    def _go_on(self) -> None:
        self.study.quiz.go_on()
        if self.study.quiz.over:
            self.back()
            return
        self.redraw()
        if "answer" in self.parts:
            self._line.set("")
        self.parts.get(self.first_focus, self).take_focus()
        self.kit.sprites.sweep()


def _paint_choice(number: int, text: str, style: Style, look: Look, face: Stage, box: Box) -> None:
    theme = face.theme
    ink = theme.ink if look is Look.CHOSEN else getattr(theme, look.value[1])
    badge, rest = box.inset(6, 2).cut_left(30, 12)
    if look is Look.PLAIN:
        face.panel(badge.centred(h=30), theme.accent_tint, radius=8)
        face.text(badge, str(number), LABEL, theme.accent, "center")
    else:
        face.glyph(badge.centred(26, 26), "cross" if look is Look.BAD_CHOSEN else "check", ink)
    face.paragraph(rest, text, style, ink)


class ResultPage(_Page):
    late_focus = ("practise", "again")

    def opened(self) -> None:
        self.kit.chime("results" if self.study.quiz.mistakes else "win")

    def draw(self) -> None:
        quiz, tally = self.study.quiz, self.study.tally()
        side, main = self.draw_bar()[1].cut_left(360, GAP)
        buttons: Buttons = {}
        if quiz.mistakes:
            practise = partial(self._begin, self.study.practise_mistakes)
            buttons["practise"] = (_("Practise the mistakes"), practise, Look.PRIMARY)
        again = partial(self._begin, self.study.start)
        buttons["again"] = (_("Next round"), again, Look.PLAIN if buttons else Look.PRIMARY)
        learnt = _("{count} of {total} learnt", count=tally[Progress.LEARNT], total=tally.total())
        if not tally[Progress.LEARNT]:
            learnt = _("Right twice in a row means learnt")
        icon, praise = praise_for(quiz.merit, "own-questions")
        figure = f"{quiz.score} / {len(quiz.replies)}"
        draw_banner(self, draw_button_stack(self, side, buttons), icon, figure, [praise, learnt])
        draw_mistakes(self, main, list(map(_mistake, quiz.mistakes)))

    def _begin(self, deal: Action) -> None:
        deal()
        self.shell.show(StudyPage(self.shell, self.study, self._library))


def _mistake(reply: Reply) -> Mistake:
    question = reply.question
    right, given = in_words(question.solution), reply.words
    return Mistake(question.text, right, given, question.explanation)
