"""A question while its clock runs: on a pupil's screen, and on the projector."""

import math
import time

from tkgames.controllers.live_quiz.game import QuizGame
from tkgames.i18n import _
from tkgames.model.atlas.shapes import Point
from tkgames.model.questions.draft import MAX_CHOICE
from tkgames.model.questions.question import Click
from tkgames.model.text import tidy
from tkgames.rooms.live_quiz.messages import Solution
from tkgames.views.classroom.drawing.names import write_name
from tkgames.views.classroom.drawing.projector import Countdown, Pupil, countdown, draw_class
from tkgames.views.classroom.drawing.standings import icon_of
from tkgames.views.classroom.scene import Scene
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Look, button_row
from tkgames.views.kit.theme import CARD_RADIUS, GAP, HEADING, LARGE, PAD, Style
from tkgames.views.live_quiz import words
from tkgames.views.live_quiz.on_map import draw_to_click
from tkgames.views.live_quiz.pause import draw_pause
from tkgames.views.live_quiz.picture import draw_illustration
from tkgames.views.live_quiz.tiles import LONG, Face, draw_tiles, fill_with
from tkgames.views.training.parts import answer_field

HURRY = 5  # seconds
LAST_MOMENT = 0.4  # seconds before the end, when what is typed or ticked is sent by itself
CLOCK = Style(52, bold=True)
COUNT = Style(28, bold=True)
TAGS_IN_A_ROW = 6
SIDE = 360  # beside a map
BESIDE_A_MAP = 100  # letters of a question, at most
WORDY = 48  # letters in a choice; longer ones take room from the picture and the tags


class AskingScene(Scene[QuizGame]):
    _clock: Countdown

    def begin(self) -> None:
        self._hurrying, self._typed = False, ""
        self._ticked: set[int] = set()
        self.kit.chime("start")
        self.kit.clock.later(self, 1, self.kit.sprites.sweep)  # the pictures of earlier questions

    def first_focus(self) -> str:
        if self.game.clock.paused:
            return "resume"
        return "map" if self.game.question.kind == "point" and self.game.may_answer else "answer"

    def draw(self) -> None:
        box = (
            self._draw_class(self.area) if self.page.projecting else self._draw_own_line(self.area)
        )
        if self.game.clock.paused:
            draw_pause(self, box)
            return
        question = self.game.question
        illustrated = question.picture or bool(question.spot)
        if self._map_leads():
            self._draw_beside_map(box)
            return
        if self._crowded():  # the picture gives way, and stands beside the question
            top, main = box.cut_top(180 if question.choices else box.h / 2, 8)
            if illustrated:
                picture, top = top.cut_left(200, 8)
                draw_illustration(self, picture, self.game)
            cells = main.grid(2, max(1, (len(question.choices) + 1) // 2), 6)
        else:
            tall = 144 if len(question.text) > 100 else 104
            top, main = box.cut_top(tall if illustrated else box.h * 0.42, 12)
            if illustrated:
                main, picture = main.cut_right(760 if self._wordy() else 520, 12)
                draw_illustration(self, picture, self.game)
            cells = _cells_in(main, len(question.choices), narrow=illustrated)
        self._draw_question(top)
        if question.choices:
            draw_tiles(self, cells, self._faces(), self.choose if self.game.may_answer else None)
        elif question.kind == "point":
            self._draw_to_click(main)
        else:
            self._draw_typing(main)

    def _map_leads(self) -> bool:
        """A map of the atlas gets the full height, unless a teacher's texts need the room."""
        question = self.game.question
        short = len(question.text) <= BESIDE_A_MAP and not self._wordy()
        return bool(question.map) and short and question.kind != "several"

    def _draw_beside_map(self, box: Box) -> None:
        question = self.game.question
        side, main = box.cut_right(SIDE, 12)
        if question.kind == "point":
            self._draw_question(side, upright=True)
            self._draw_to_click(main)
            return
        top, below = side.cut_top(192, 8)
        self._draw_question(top, upright=True)
        draw_illustration(self, main, self.game)
        if question.choices:
            cells = below.rows(len(question.choices), 8)
            draw_tiles(self, cells, self._faces(), self.choose if self.game.may_answer else None)
        else:
            self._draw_typing(below)

    def _draw_to_click(self, box: Box) -> None:
        known = self._solution()
        draw_to_click(self, box, self._click, known.spot if known else ())

    def _click(self, at: Point) -> None:
        self.game.answer(Click(*at))
        self.redraw()

    def _faces(self) -> list[Face]:
        game, faces = self.game, []
        known = self._solution()
        right = (known.right, *known.also_right) if known else ()
        for at, text in enumerate(game.question.choices):
            own = at in (game.chosen or self._ticked)
            faded, ticked = bool(game.given) and not own, own and game.question.kind == "several"
            faces.append(Face(at + 1, text, faded, own, "check" * (at in right), ticked))
        return faces

    def _solution(self) -> Solution | None:
        """Return the solution, but only on the teacher's desk, which the class cannot see."""
        solution = self.game.solution
        known = self.page.at_desk and solution.question == self.game.question.question
        return solution if known else None

    def _draw_typing(self, box: Box) -> None:
        game = self.game
        self.card(box)
        if self.page.projecting:
            known = self._solution()
            text = known.text if known else _("Type your answer on your own screen.")
            colour = self.theme.good if known else self.theme.muted
            fill_with(self, box.inset(PAD, 8), text, colour, most=40, align="center")
            return
        line, keys = box.centred(min(720, box.w - 2 * PAD), 112).cut_top(64, 8)
        new = "answer" not in self._shown_before
        field = answer_field(
            self,
            line,
            keys,
            self.hand_in,
            on_change=self._type,
            locked=not game.may_answer,
            limit=MAX_CHOICE,
        )
        # A pause removes the field, so the new one gets back what was typed.
        if new:
            field.set(game.given.text if game.given else self._typed)
            if not self.inert:
                field.take_focus()

    def redraw(self) -> None:
        self._shown_before = set(self.parts)
        super().redraw()

    def tick(self) -> None:
        if self.game.clock.paused:
            return
        left = self.game.clock.left(time.perf_counter())
        self._clock.count(left)
        if left <= LAST_MOMENT:
            self.hand_in()
        if left <= HURRY < self.game.question.length and not self._hurrying:
            self._hurrying = True
            if self.game.given is None:
                self.kit.chime("hurry")
            self.redraw()

    def choose(self, choice: int) -> None:
        if self.game.question.kind != "several":
            self.game.answer(choice)
        elif self.game.may_answer and choice < len(self.game.question.choices):
            self._ticked ^= {choice}
        self.redraw()

    def hand_in(self) -> None:
        """Hand in what is typed or ticked."""
        if self.game.may_answer and (given := tidy(self._typed) or self._ticked):
            self.game.answer(given)
            self.redraw()

    def _type(self, text: str) -> None:
        self._typed = text

    def _wordy(self) -> bool:
        choices = self.game.question.choices
        return max(map(len, choices), default=0) > WORDY or len(choices) > 4

    def _crowded(self) -> bool:
        question = self.game.question
        most = LONG if len(question.choices) <= 4 else WORDY
        return len(question.text) > 300 or max(map(len, question.choices), default=0) > most

    def _draw_question(self, box: Box, *, upright: bool = False) -> None:
        theme, question = self.theme, self.game.question
        self.panel(box, theme.alarm if self._hurrying else theme.deep, radius=CARD_RADIUS)
        clock, text = box.inset(PAD, 8).cut_right(136, PAD)
        words, most = question.text, 64 if box.h > 144 else 48
        if upright:
            clock, text = box.inset(GAP, 12).cut_bottom(80, 4)
            clock, words, most = clock.centred(136), words.replace(": ", ":\n", 1), 44
        if question.kind == "several":
            line, text = text.cut_bottom(26)
            self.text(line, _("Several answers are right"), HEADING, theme.highlight, "center")
        fill_with(self, text, words, theme.on_deep, most=most, align="center")
        left = self.game.clock.left(time.perf_counter())
        self._clock = countdown(self, clock.centred(h=80), left, question.length, CLOCK)

    def _draw_class(self, box: Box) -> Box:
        answered = set(self.game.progress.answered)
        members = [member for member in self.session.members if not member.watching]
        pupils = [Pupil(member, member.player in answered) for member in members]
        most = 2 if self._wordy() else 4
        lines = min(most, max(2, math.ceil(len(pupils) / TAGS_IN_A_ROW)))
        crowded = self._crowded() or bool(self.game.question.map)
        card, rest = box.cut_bottom(60 if crowded else lines * 30 + 66, 8 if crowded else 12)
        self.card(card)
        line, tags = card.inset(10, 8).cut_top(44, 6)
        address, count = line.cut_right(line.w * 0.55, GAP)
        self.text(count.inset(8, 0), self._how_many(), COUNT)
        self.page.draw_join_line(self, address)
        if not crowded:
            draw_class(self, tags, pupils)
        return rest

    def _draw_own_line(self, box: Box) -> Box:
        game, theme = self.game, self.theme
        strip, rest = box.cut_bottom(52, 12)
        self.card(strip)
        own, status = strip.inset(GAP, 0).cut_left(400, GAP)
        picture, own = own.cut_left(36, 10)
        name, line = self.session.me.name, game.own_line
        self.icon(picture, icon_of(self.session.me))
        label, own = own.cut_left(min(200, self.width_of(name, HEADING)), 6)
        write_name(self, label, name, HEADING)
        if line:
            self.text(own, f"· {words.points(line.total)}", HEADING)
        if game.clock.paused:
            return rest
        if game.given is None:
            self._draw_tip(status)
        elif game.counted:
            text = _("Your answer is in!") + "  " + self._how_many()
            self.text(status, text, HEADING, theme.accent, "right")
        else:
            self.text(status, _("Sending your answer…"), LARGE, theme.muted, "right")
        return rest

    def _draw_tip(self, box: Box) -> None:
        kind = self.game.question.kind
        if kind == "choose":
            tip = _("Click your answer, or press its number.")
        elif kind == "point":
            tip = _("Click on the map, or use the arrows and Enter.")
        else:
            send = self.hand_in if self._ticked or kind == "type" else None
            box = button_row(self, box.inset(-8, 6), {"send": (_("Send"), send, Look.PRIMARY)})
            tip = (
                _("Type the answer, and press Enter.")
                if kind == "type"
                else _("Choose all that are right.")
            )
        self.text(box, tip, LARGE, self.theme.muted, "right")

    def _how_many(self) -> str:
        progress = self.game.progress
        count = progress.awaited or len(self.session.players())
        return _("Answers: {number} of {count}", number=progress.count, count=count)


def _cells_in(box: Box, count: int, *, narrow: bool) -> list[Box]:
    if count > 4:
        return box.grid(2, 3, 8) if narrow else box.grid(3, 2, 12)
    if narrow or not count:
        return box.rows(count or 1, 8)
    return box.grid(2, 2, 12) if count == 4 else box.columns(count, 12)
