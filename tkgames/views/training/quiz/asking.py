"""A round of a quiz: one question after the other."""

from collections.abc import Callable
from functools import partial

from tkgames.controllers.training.trainer import Trainer
from tkgames.i18n import _, language
from tkgames.model.questions.question import (
    CHOICES,
    Choice,
    Choose,
    Point,
    Question,
    Type,
    chosen_in,
)
from tkgames.model.training.deck import MAP, PHOTO
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Look, button
from tkgames.views.kit.keys import Key
from tkgames.views.kit.theme import BODY, CARD_RADIUS, GAP, HEADING, LARGE, PAD, SMALL, TITLE
from tkgames.views.maps.movable import ARROWS, ZOOM_KEYS
from tkgames.views.shell.page import Opener, Shell
from tkgames.views.training import art
from tkgames.views.training.maps.camera import region_view, surroundings, with_point
from tkgames.views.training.maps.map_picture import Marks
from tkgames.views.training.maps.world_map import world_map
from tkgames.views.training.parts import SIDE, answer_field
from tkgames.views.training.quiz.choices import choice_for, draw_choices, prepare_choices
from tkgames.views.training.quiz.feedback import draw_steps, draw_verdict
from tkgames.views.training.quiz.page import Course, QuizPage
from tkgames.views.training.quiz.results import ResultsPage
from tkgames.views.training.words import MAP_KEYS, left_out, place_name, reason_for

PROMPT = 180
STRIP = 80
CREDIT = 22


class QuestionPage(QuizPage):
    _complaint = ""
    _picture_box = _choice_box = Box(0, 0, 0, 0)

    @classmethod
    def begin(cls, shell: Shell, course: Course, trainer: Trainer, setup: Opener) -> None:
        _drop_broken(shell, trainer)
        shell.show(setup(shell) if trainer.quiz.over else cls(shell, course, trainer, setup))

    def back(self) -> None:
        """Leaving shows the result."""
        if not self.trainer.quiz.replies or not self._came_from:
            super().back()
            return
        setting = (self.shell, self.course, self.trainer, self._came_from)
        results = ResultsPage(*setting)
        results.begin_round = partial(QuestionPage.begin, *setting)
        self.shell.show(results)

    def on_window_closing(self, close: Callable[[], object]) -> None:
        (self.back if self.trainer.quiz.replies else close)()

    def on_key(self, key: Key) -> bool:
        quiz = self.trainer.quiz
        if quiz.reply and key.name in ("Right", "Return", "space"):
            self._go_on()
        elif choice := choice_for(key, quiz.question):
            self._answer(choice)
        elif key.name in ARROWS and self._is_choosing() and self.focus_lastfor() is self:
            self.parts["choice", 1].take_focus()
        elif key.name in ZOOM_KEYS and "map" in self.parts:
            self.parts["map"].on_key(key)
        else:
            return super().on_key(key)
        return True

    def _is_choosing(self) -> bool:
        return self.trainer.way is Choose and not self.trainer.quiz.reply

    def draw(self) -> None:
        quiz, way = self.trainer.quiz, self.trainer.way
        question, reply = quiz.question, quiz.reply
        self.first_focus = None if reply else {Type: "answer", Point: "map"}.get(way)
        bar, body = self.draw_bar()
        draw_steps(self, bar, quiz)
        strip, body = body.cut_bottom(STRIP, 12)
        side, main = body.cut_right(SIDE, GAP)
        prompt, below = side.cut_top(PROMPT, 12)
        if question.right.picture:
            self._choice_box = (cells := main.grid(2, 2, 12))[0]
            draw_choices(self, cells, question, reply, self._answer)
            self._draw_prompt(prompt if reply else side, question)
            self._draw_whereabouts(below)
        elif way is Point or not question.picture or question.picture.kind == MAP:
            self._draw_map(main)
            self._draw_prompt(prompt, question)
            self._draw_answering(below, question)
        else:
            self._draw_picture(main, question)
            if not self._draw_whereabouts(prompt):
                self._draw_prompt(prompt, question)
            self._draw_answering(below, question)
        self._draw_strip(strip)

    def _draw_prompt(self, box: Box, question: Question) -> None:
        theme, mode = self.theme, self.trainer.options["mode"]
        self.panel(box, theme.deep, radius=CARD_RADIUS)
        prompt, inside = _(self.course.modes[mode].prompt), box.inset(PAD, 12)
        if question.text:
            height = min(self.height_of(question.text, TITLE, inside.w), inside.h - 36)
            line, subject = inside.centred(h=height + 36).cut_bottom(32, 4)
            self.text(line, prompt, LARGE, theme.muted_on_deep, "center")
            self.paragraph(subject, question.text, TITLE, theme.on_deep, "center")
            return
        country = self.deck.country_of(question.item)
        if country and self.deck.needs_hint(question.item, mode):
            line, inside = inside.cut_bottom(32)
            hint = _("Hint: {region}", region=place_name(country.part))
            self.text(line, hint, HEADING, theme.highlight, "center")
        self.paragraph(inside, prompt, TITLE, theme.on_deep, "center")

    def _draw_picture(self, box: Box, question: Question) -> None:
        self.card(box)
        if picture := question.picture:
            place = box.inset(box.w / 12)
            if picture.kind == PHOTO:
                line, place = box.inset(12, 8).cut_bottom(CREDIT)
                place = place.inset(0, 4)
                self.text(line, self._credit(), SMALL, self.theme.muted, "center")
            self._picture_box = place
            shown = picture if self.trainer.quiz.reply else art.while_asked(picture)
            art.draw_picture(self, place, shown)

    def _credit(self) -> str:
        landmark = self.deck.atlas.landmarks[self.trainer.quiz.question.item]
        return _("Photo: {author}, {licence}", author=landmark.author, licence=landmark.licence)

    def _draw_whereabouts(self, box: Box) -> bool:
        quiz = self.trainer.quiz
        if shown := bool(quiz.reply and self.deck.country_of(quiz.question.item)):
            self._draw_map(box)
        return shown

    def _draw_map(self, box: Box) -> None:
        quiz, finding = self.trainer.quiz, self.trainer.way is Point
        question, reply, lands = quiz.question, quiz.reply, self.deck.atlas.world.lands
        country = self.deck.country_of(question.item)
        view = region_view(self.trainer.options["region"])
        marks = Marks(others="")
        if country and reply:
            view, fills = surroundings(lands[country.code]), {country.code: "right"}
            mistaken = "" if reply.is_right else "".join(c.id for c in chosen_in(reply.given))
            if mistaken in self.deck.atlas.countries and box.h > PROMPT:
                fills[mistaken] = "wrong"
                view = with_point(view, lands[mistaken].heart)
            # The capital's dot would be taken for the place of a landmark.
            capital_of = "" if question.item in self.deck.atlas.landmarks else country.code
            marks = Marks(fills, named=True, capital_of=capital_of)
        elif country and question.picture and question.picture.kind == MAP:
            view, marks = surroundings(lands[country.code]), Marks({country.code: "asked"})
        on_pick = self._point if finding and not reply else None
        world_map(self, box, view, marks, occasion=quiz.index, fly=bool(reply), on_pick=on_pick)

    def _draw_answering(self, box: Box, question: Question) -> None:
        reply, way = self.trainer.quiz.reply, self.trainer.way
        if way is Choose:
            draw_choices(self, box.rows(CHOICES, 8), question, reply, self._answer)
        elif way is Type:
            self._draw_typing(box)
        elif question.picture:
            self._draw_picture(box, question)
        else:
            self.card(box)
            picture, words = box.inset(PAD).cut_top(88)
            self.icon(picture, "geography")
            self.paragraph(words, _(MAP_KEYS), BODY, self.theme.muted, "center")

    def _draw_typing(self, box: Box) -> None:
        answered = bool(self.trainer.quiz.reply)
        self.card(box)
        line, rest = box.inset(GAP, 20).cut_top(56, 8)
        keys, rest = rest.cut_top(40, 4)
        check, words = rest.cut_bottom(48, 4)
        wrong = bool(self._complaint)
        self._line = answer_field(self, line, keys, self._check, locked=answered, wrong=wrong)
        self.paragraph(words, self._complaint, BODY, self.theme.bad)
        button(self, "check", check, _("Check"), None if answered else self._check, Look.PRIMARY)

    def _draw_strip(self, box: Box) -> None:
        quiz, theme = self.trainer.quiz, self.theme
        own, words = box.inset(GAP).cut_right(200, GAP)
        if reply := quiz.reply:
            fill = theme.good_tint if reply.is_right else theme.bad_tint
            self.panel(box, fill, radius=CARD_RADIUS)
            draw_verdict(self, words, self.deck, reply)
            label = _("See the result") if quiz.index + 1 == len(quiz.questions) else _("Next")
            button(self, "next", own, f"{label}  ›", self._go_on, Look.PRIMARY)
            return
        self.card(box)
        tips = {
            Choose: _("Click the answer, or press 1, 2, 3 or 4."),
            Type: _("Type the answer, and press Enter."),
            Point: _("Click the country on the map. Zoom in if it is small."),
        }
        self.text(words.inset(8, 0), tips[self.trainer.way], BODY, theme.muted)
        button(self, "pass", own, _("I don't know"), partial(self._answer, None))

    def _point(self, code: str) -> None:
        if code in self.deck.atlas.countries:
            self._answer(self.deck.country_choice(code))
        else:
            name = self.deck.atlas.world.lands[code].names[language()]
            self.kit.notify(_("{name} is not asked in this quiz. Try again.", name=name))

    def _check(self) -> None:
        if not (text := self._line.value):
            self._line.take_focus()
        elif refusal := self.trainer.answer_typed(text):
            self._complaint = reason_for(refusal, text)
            self.redraw()
            self._line.take_focus()
        else:
            self._show_verdict()

    def _answer(self, given: Choice | None) -> None:
        if not self.trainer.quiz.reply:
            self.trainer.answer(given)
            self._show_verdict()

    def _show_verdict(self) -> None:
        self._complaint = ""
        self.focus_set()
        self.redraw()
        if self.trainer.quiz.streak:
            self.kit.chime("start")
        self.kit.clock.later(self, 0.05, self._prepare_next)

    def _prepare_next(self) -> None:
        """Make the next question's pictures while the player reads the answer."""
        quiz = self.trainer.quiz
        self.kit.sprites.sweep()
        for question in quiz.questions[quiz.index + 1 :][:1]:
            prepare_choices(self, self._choice_box, question)
            if question.picture and question.picture.kind != MAP:
                art.prepare(self, self._picture_box, art.while_asked(question.picture))

    def _go_on(self) -> None:
        self.trainer.quiz.go_on()
        _drop_broken(self.shell, self.trainer)
        if self.trainer.quiz.over:
            self.back()
            return
        self.redraw()
        if self.trainer.way is Type:
            self._line.set("")
        self.parts.get(self.first_focus, self).take_focus()


def _drop_broken(shell: Shell, trainer: Trainer) -> None:
    quiz = trainer.quiz
    while not quiz.over and (fault := art.fault_in(quiz.question.pictures)):
        shell.kit.notify(left_out(fault))
        quiz.drop()
