"""The moment before a question, in which its picture arrives."""

import math
import time

from tkgames.controllers.live_quiz.game import QuizGame
from tkgames.i18n import _
from tkgames.storage.bundled.countries import load_world
from tkgames.views.classroom.scene import Scene
from tkgames.views.kit.theme import CARD_RADIUS, LETTER, PAD, TITLE, Style
from tkgames.views.live_quiz.on_map import prepare
from tkgames.views.live_quiz.pause import draw_pause
from tkgames.views.questions.pictures import decoded

NUMBER = Style(56, bold=True)


class ComingScene(Scene[QuizGame]):
    def begin(self) -> None:
        self._second = 0
        self.kit.clock.later(self, 0.1, self._prepare)

    def first_focus(self) -> str:
        return "resume"

    def draw(self) -> None:
        theme, coming = self.theme, self.game.coming
        box = self.area
        if self.page.projecting:
            line, box = box.cut_bottom(44, 12)
            self.page.draw_join_line(self, line)
        if self.game.clock.paused:
            draw_pause(self, box)
            return
        self.panel(box, theme.deep, radius=CARD_RADIUS)
        title, rest = box.inset(PAD).centred(h=400).cut_top(80, PAD)
        words = _("Question {number} of {count}", number=coming.number, count=coming.count)
        self.text(title, words, NUMBER, theme.on_deep, "center")
        disc, note = rest.cut_top(208, PAD)
        self._second = self._seconds()
        self.panel(disc.centred(208), theme.deep_tint, radius=104)
        self.text(disc, str(self._second), LETTER, theme.highlight, "center")
        last = 1 < coming.number == coming.count
        words = _("The last one!") if last else _("Get ready!")
        self.text(note, words, TITLE, theme.muted_on_deep, "center")

    def tick(self) -> None:
        if not self.game.clock.paused and self._seconds() != self._second:
            self.kit.chime("tap")
            self.redraw()

    def _seconds(self) -> int:
        return max(1, math.ceil(self.game.clock.left(time.perf_counter())))

    def _prepare(self) -> None:
        """Load the map and the picture now, so that a slow computer shows the question in time."""
        load_world()
        prepare(self.game.coming.map)
        decoded(self.game.pictures.get(self.game.coming.question, b""))
