"""What a round shows to a player and on the wall alike: its clock, and its last seconds' alarm."""

import time

from tkgames.controllers.geography.game import GeographyGame
from tkgames.model.geography.round import LAST_SECONDS
from tkgames.views.classroom.drawing.projector import countdown
from tkgames.views.classroom.scene import Scene
from tkgames.views.kit.box import Box
from tkgames.views.kit.theme import Style


class TimedScene(Scene[GeographyGame]):
    hurried = timed_out = False

    def tick(self) -> None:
        seconds = self.game.clock.left(time.perf_counter())
        self._countdown.count(seconds)
        state = (self.game.hurrying or seconds <= LAST_SECONDS, not seconds)
        if state != (self.hurried, self.timed_out):
            if state[0] and not self.hurried:
                self.kit.chime("hurry")
            self.hurried, self.timed_out = state
            self.redraw()

    def draw_clock(self, box: Box, style: Style) -> None:
        game = self.game
        length = LAST_SECONDS if self.hurried else game.round.length or game.round.seconds
        self._countdown = countdown(self, box, game.clock.left(time.perf_counter()), length, style)
