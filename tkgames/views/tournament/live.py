"""While a game is on: the countdown, the projector's leaderboard, and the wait for the checks."""

import math
import time

from tkgames.controllers.arcade.saves_and_scores import SavesAndScores
from tkgames.controllers.tournament.game import Phase, TournamentGame, sample_of
from tkgames.i18n import _
from tkgames.rooms.tournament.messages import Plan
from tkgames.views.arcade.shell.panels import controls_height, draw_controls
from tkgames.views.arcade.shell.playfield import board_of
from tkgames.views.arcade.shell.run_field import bindings_of
from tkgames.views.classroom.drawing.projector import Countdown, countdown, minutes
from tkgames.views.classroom.scene import Scene
from tkgames.views.kit.box import Box
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import (
    ACROSS_THE_ROOM,
    CARD_RADIUS,
    GAP,
    HEADING,
    LARGE,
    LETTER,
    PAD,
    TITLE,
)
from tkgames.views.tournament.tables import draw_leaderboard, draw_legend, rows_of
from tkgames.views.tournament.words import game_name, goal, mode_name

KEYS_ZOOM = 1.6


def draw_game_title(stage: Stage, box: Box, plan: Plan) -> None:
    """Draw a game's icon, name and mode on a deep panel."""
    theme = stage.theme
    picture, words = box.cut_left(box.h, GAP)
    stage.panel(picture, theme.muted_on_deep, radius=CARD_RADIUS)
    stage.icon(picture.inset(10), plan.game)
    name, mode = words.centred(h=72).cut_top(44)
    stage.text(name, game_name(plan), TITLE, theme.on_deep)
    stage.text(mode, mode_name(plan) or goal(plan), LARGE, theme.muted_on_deep)


class CountdownScene(Scene[TournamentGame]):
    _shown = 0

    def draw(self) -> None:
        theme, plan = self.theme, self.game.round.plan
        kind = board_of(plan.game)
        right, left = self.area.cut_right(520, GAP)
        self.panel(left, theme.deep, radius=CARD_RADIUS)
        title, rest = left.inset(32).cut_top(88, GAP)
        draw_game_title(self, title, plan)
        words, number = rest.cut_bottom(56)
        self.text(words, _("Get ready!"), TITLE, theme.on_deep, "center")
        self._shown = self._count()
        self.panel(number.centred(240, 240), theme.deep_tint, radius=120)
        self.text(number, str(self._shown), LETTER, theme.highlight, "center")

        controls = kind.controls(sample_of(plan))
        keys, about = right.cut_bottom(KEYS_ZOOM * controls_height(controls), GAP)
        bindings = bindings_of(kind, SavesAndScores(self.session.store, kind.KIND))
        draw_controls(self, keys, controls, bindings, KEYS_ZOOM)
        self.card(about)
        blurb, rules = about.inset(PAD).rows(2)
        self.paragraph(blurb, _(kind.BLURB), HEADING._replace(size=28))
        tries = _("You have {time}, and as many tries as you like.", time=minutes(plan.seconds))
        self.paragraph(rules, f"{goal(plan)} {tries}", LARGE, theme.muted)

    def _count(self) -> int:
        return max(1, math.ceil(self.game.countdown.left(time.perf_counter())))

    def tick(self) -> None:
        if self._count() != self._shown:
            self.kit.chime("tap")
            self.redraw()


class LiveScene(Scene[TournamentGame]):
    _clock: Countdown | None = None

    def draw(self) -> None:
        theme, cup, plan = self.theme, self.game, self.game.round.plan
        head, body = self.area.cut_top(120, 12)
        self.panel(head, theme.deep, radius=CARD_RADIUS)
        inside = head.inset(PAD, 12)
        self._clock = None
        if cup.phase is Phase.PLAYING:
            clock, title = inside.cut_right(280, GAP)
            self._clock = countdown(self, clock, self._left(), plan.seconds)
        else:
            words, title = inside.cut_right(500, GAP)
            self._draw_checking(words)
        draw_game_title(self, title.centred(h=80), plan)
        self.card(body)
        legend, table = body.inset(GAP, 12).cut_bottom(22, 6)
        rows = rows_of(cup.board, self.session.player, race=sample_of(plan).is_race)
        draw_leaderboard(self, table, rows, self.session)
        draw_legend(self, legend, rows)

    def _draw_checking(self, box: Box) -> None:
        first, second = box.cut_top(64)
        style = self.fitted(ACROSS_THE_ROOM._replace(size=48), _("Time is up!"), first.w)
        self.text(first, _("Time is up!"), style, self.theme.highlight, "right")
        done, count = sum(line.done for line in self.game.board), len(self.game.board)
        words = _("Checking the games: {done} of {count}", done=done, count=count)
        self.text(second, words, LARGE, self.theme.muted_on_deep, "right")

    def _left(self) -> float:
        return self.game.clock.left(time.perf_counter())

    def tick(self) -> None:
        if self._clock:
            self._clock.count(self._left())
