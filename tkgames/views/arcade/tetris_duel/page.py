"""Tetris for two: hosting it, the lobby, and both wells. `playing` has a player's own game."""

import math
from collections.abc import Callable, Hashable
from functools import partial

from tkgames.controllers.arcade.saves_and_scores import SavesAndScores
from tkgames.controllers.arcade.tetris_duel.game import DuelGame
from tkgames.controllers.arcade.tetris_duel.hosting import TETRIS_DUEL
from tkgames.i18n import N_, _
from tkgames.problems import explain
from tkgames.views.arcade.shell.panels import draw_controls
from tkgames.views.arcade.shell.run_field import bindings_of
from tkgames.views.arcade.shell.setup import SetupPage
from tkgames.views.arcade.tetris.board import TetrisBoard
from tkgames.views.arcade.tetris_duel.playing import DuelBoard, PlayingPage
from tkgames.views.arcade.tetris_duel.well import draw_well
from tkgames.views.classroom import member_list
from tkgames.views.classroom.dialogs.door import open_room
from tkgames.views.classroom.lobby import Lobby, guest_greeting
from tkgames.views.classroom.menu import host
from tkgames.views.classroom.room_page import RoomPage
from tkgames.views.classroom.scene import Scene
from tkgames.views.classroom.visit import Visit
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Look
from tkgames.views.kit.dialogs import Question
from tkgames.views.kit.keys import Key
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, LARGE, LETTER, TITLE
from tkgames.views.kit.window import Window
from tkgames.views.shell.page import Page, Shell

RULES = (
    (
        N_("Tetris for two"),
        N_(
            "You both get the same pieces. Clear two, three or four rows at once, and one, two or "
            "four come up in the other well. The first whose well is full loses."
        ),
        N_(
            "Rows that are coming wait until one of your pieces clears nothing. Clear two or more "
            "before that, and fewer come. There is no pause."
        ),
        N_(
            "To play, one of you opens Tetris and chooses “For two”. The other joins from the home "
            "screen."
        ),
    ),
)


def play(shell: Shell, *, seed: int | None = None, at_once: bool = False) -> None:
    """Host it. It has no game for one, so `at_once` only shows the page with its button."""
    shell.show(page := SetupPage(shell, TetrisBoard))
    if not at_once:
        open_room(page, partial(host, shell, TETRIS_DUEL.as_last_time(shell.store, seed=seed)))


def duel_page(visit: Visit, game: DuelGame, wall: Window | None) -> Page:
    return PlayingPage(visit, game, run) if (run := game.playing) else DuelPage(visit, game, wall)


class DuelPage(RoomPage[DuelGame]):
    rules = RULES
    late_focus = ("start",)

    def is_stale(self) -> bool:
        return self.game.playing is not None

    def in_lobby(self) -> bool:
        return not self.game.state.match

    def has_a_result(self) -> bool:
        return self.game.state.over

    def moment(self) -> tuple[Hashable, Callable[[RoomPage[DuelGame]], Scene[DuelGame]]]:
        return ("lobby", _Lobby) if self.in_lobby() else (self.game.state.match, _Wells)

    def options_panel(self, parent: Stage) -> Scene[DuelGame]:
        return _HowToPlay(self, parent)

    def back(self) -> None:
        if self.host and self.session.guests():
            close = (_("Close the game"), self.visit.leave, Look.BAD)
            words = _("The players who have joined will have to leave too.")
            self.open(Question(self, _("Close the game?"), words, close))
        else:
            self.visit.leave()

    def show_news(self, *, moved_on: bool) -> None:
        if moved_on or self.in_lobby() or self.has_a_result():
            super().show_news(moved_on=moved_on)
        else:
            self.scene.refresh()  # many times a second, so not the whole window

    def on_key(self, key: Key) -> bool:
        # Up and Down are game keys, so just before and after a match they must not move the focus.
        return (self.focus_lastfor() is self and key.name in ("Up", "Down")) or super().on_key(key)

    def draw_start(self, stage: Stage, box: Box, label: str = "") -> None:
        session, pair = self.session, self.session.players()[:2]
        if session.problem:
            words = explain(session.problem)
        elif session.me not in pair:
            words = _("You are watching")
        elif session.hosting and len(pair) < 2:
            words = _("Waiting for a second player…")
        elif session.hosting and not pair[1].ready:
            words = _("Not ready yet: {names}", names=pair[1].name)
        else:
            super().draw_start(stage, box, label)
            return
        stage.panel(box, stage.theme.warn_tint)
        stage.paragraph(box.inset(8, 0), words, BODY, stage.theme.warn, "center")


class _Lobby(Lobby[DuelGame]):
    def greeting(self) -> tuple[str, str, str]:
        return "tetris", *guest_greeting(self.session)

    def draw_company(self, box: Box) -> None:
        member_list.draw_members(self, box.inset(GAP), self.session, None, with_points=False)

    def draw_start(self, box: Box) -> None:
        self.page.draw_start(self, box, _("Start"))


class _HowToPlay(Scene[DuelGame]):
    def draw(self) -> None:
        keys, words = self.area.cut_bottom(260, GAP)
        self.paragraph(words.inset(12, 0), _(RULES[0][1]), LARGE)
        bindings = bindings_of(DuelBoard, SavesAndScores(self.page.store, DuelBoard.KIND))
        draw_controls(self, keys, DuelBoard.CONTROLS, bindings, 1.3)


class _Wells(Scene[DuelGame]):
    """The countdown, the match for those who watch, and the result."""

    _seconds = 0

    def draw(self) -> None:
        state, (left, middle, right) = self.game.state, self.area.columns(3, 2 * GAP)
        self._wells = [
            draw_well(self, *each) for each in zip((left, right), self.game.wells, strict=True)
        ]
        start, rest = middle.centred(h=320).cut_bottom(56, GAP)
        if not state.over:
            self._seconds = max(0, math.ceil(self.game.begins - self.game.now))
            words, style = (
                (str(self._seconds), LETTER) if self._seconds else (_("You are watching"), LARGE)
            )
            self.text(middle, words, style, align="center")
            return
        picture, line = rest.cut_top(128, GAP)
        name = next((well.name for well in state.wells if well.player == state.winner), "")
        won = state.winner == self.session.player
        self.icon(picture, "trophy" if won else "tetris")
        result = (
            _("You win!") if won else _("{name} wins!", name=name) if name else _("It is a tie!")
        )
        self.paragraph(line, result, TITLE, align="center")
        self.page.draw_start(self, start, _("Play again"))

    def refresh(self) -> None:
        for stage, well in zip(self._wells, self.game.wells, strict=True):
            stage.show(well)

    def tick(self) -> None:
        if (
            self._seconds > max(0, math.ceil(self.game.begins - self.game.now))
            and not self.game.state.over
        ):
            self.redraw()
