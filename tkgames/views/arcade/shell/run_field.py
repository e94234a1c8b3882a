"""A playfield that takes the player's keys and clicks: ready, under way, paused and over."""

import time
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tkgames.controllers.arcade.bindings import Bindings
from tkgames.controllers.arcade.run import REPEATS, Phase, Run
from tkgames.controllers.arcade.saves_and_scores import SavesAndScores
from tkgames.i18n import _
from tkgames.views.arcade.board import BoardKind
from tkgames.views.arcade.shell.panels import controls_height, draw_controls
from tkgames.views.arcade.shell.playfield import Playfield, Words
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Action, Button, Look, button
from tkgames.views.kit.input import DOUBLE_CLICK
from tkgames.views.kit.keys import Key
from tkgames.views.kit.screen import QUIET
from tkgames.views.kit.stage import Stage
from tkgames.views.shell.page import Page

LAST_LOOK = 0.8  # seconds between the end and the results, in which late keys do nothing


def bindings_of(kind: BoardKind, keeper: SavesAndScores) -> Bindings:
    return Bindings(keeper, {name: control.keys for name, control in kind.CONTROLS.items()})


class Hooks(NamedTuple):
    """What the page does for its playfield."""

    draw_side: Callable[[Stage, Box], object]
    words: Callable[[], Words]  # while the game runs, and when it is over
    on_frame: Callable[[], object] = lambda: None
    on_pause: Callable[[], object] = lambda: None
    new_game: Callable[[], object] = lambda: None
    accept_end: Callable[[], object] | None = None  # of a game whose end could be taken back


class RunField(Playfield[Run]):
    def __init__(self, page: Page, kind: BoardKind, run: Run, hooks: Hooks) -> None:
        side, words, on_frame = hooks[:3]
        super().__init__(page, kind, run, draw_side=side, words=words, on_frame=on_frame)
        self.can_pause = True
        self.results_shown = self.settled = False  # a settled game's end cannot be undone
        self._hooks = hooks
        self._bindings = bindings_of(kind, SavesAndScores(page.store, kind.KIND))
        self._uncovered_at = self._pressed_at = 0.0
        run.repeat = REPEATS[self._bindings.repeat]

    def take_run(self, run: Run) -> None:
        """Show another game in place of this one."""
        self.kit.clock.cancel(self.board)
        run.repeat, self.course = self.course.repeat, run
        self.results_shown = self.settled = False
        self.page.redraw()
        self.kit.sprites.sweep()
        self.board.take_focus()

    # Drawing

    def is_hidden(self) -> bool:
        return self.course.phase is Phase.PAUSED and self.kind.PUZZLE

    def words(self) -> Words:
        if self.course.phase is Phase.READY:
            return self.kind.first_words(self.course.game), ""
        if self.course.phase is Phase.PAUSED:
            return _("Press Enter or click the board to go on."), "pause"
        return super().words()

    def draw_keys(self, box: Box) -> Box:
        """Draw the keys and the game's own buttons at the foot of a box. Return the rest."""
        controls = self.kind.controls(self.course.game)
        keys, box = box.cut_bottom(controls_height(controls), 8)
        draw_controls(self, keys, controls, self._bindings)
        for control, label in self.kind.buttons(self.course.game).items():
            own, box = box.cut_bottom(40, 8)
            button(self, control, own, label, partial(self._use, control))
        return box

    def pause_button(self) -> tuple[str, Action, Look]:
        phase = self.course.phase
        label = {Phase.READY: _("Start"), Phase.PAUSED: _("Go on")}.get(phase, _("Pause"))
        return label, self._toggle_pause, Look.PRIMARY if phase is Phase.PAUSED else Look.PLAIN

    # Input

    def _control_of(self, key: Key) -> str | None:
        return self._bindings.control(key.name) if self.focus_lastfor() is self.board else None

    def on_key_down(self, key: Key) -> bool:
        phase, control = self.course.phase, self._control_of(key)
        confirms = key.name in ("Return", "space") and self.focus_lastfor() is self.board
        rested, self._pressed_at = (
            time.perf_counter() - self._pressed_at > QUIET,
            time.perf_counter(),
        )
        if key.name == "F2":
            self._hooks.new_game()
        elif key.name == "Escape" and phase is Phase.PLAYING and self.can_pause:
            self.pause()
        elif key.name == "Escape":
            self.page.back()
        elif control and control == self.way_back():
            self.take_back(control)
        elif key.name == "Return" and confirms and self.way_back() and self._hooks.accept_end:
            self._hooks.accept_end()
        elif phase is Phase.OVER:
            # Late game keys must not start a new game, so if Enter is one it needs a pause first.
            if (
                self.results_shown
                and confirms
                and (not control or (key.name == "Return" and rested))
            ):
                self._hooks.new_game()
        elif key.name in ("p", "Pause"):
            self._toggle_pause()
        elif phase is Phase.PAUSED:
            if confirms or control:
                self._resume()
            # A puzzle is hidden in a pause, so the key that ends the pause makes no move.
            if control and not self.kind.PUZZLE:
                self.board.on_control(control)
        elif control:
            self.board.on_control(control)
        return True

    def on_key(self, key: Key) -> bool:
        # Esc was handled when it went down. Its repeats must not leave the game.
        if key.name == "Escape":
            return True
        if self.focus_lastfor() is not self.board or key.name in ("F1", "F11"):
            return False
        control = self._control_of(key)
        if control and self.course.phase in (Phase.READY, Phase.PLAYING):
            self.board.on_control_typed(control)
        return True

    def on_key_up(self, key: Key) -> None:
        if control := self._bindings.control(key.name):
            self.course.release(control, time.perf_counter())

    def press(self, action: str, value: int = 0) -> None:
        if self.course.phase is Phase.READY:
            self.say("")
            if isinstance(pause := self.parts["pause"], Button):  # a whole redraw would stutter
                pause.label = _("Pause")
                pause.redraw()
        self.course.press(action, time.perf_counter(), value)
        self.next_frame()

    def admit_click(self) -> bool:
        self.board.take_focus()
        if self.course.phase is Phase.PAUSED:
            self._resume()
            self._uncovered_at = time.perf_counter()
            return not self.kind.PUZZLE
        if self.kind.PUZZLE and time.perf_counter() - self._uncovered_at < DOUBLE_CLICK / 1000:
            return False  # the second half of a double click, on a board not yet seen
        return self.course.phase is not Phase.OVER

    def _use(self, control: str) -> None:
        if control == self.way_back():
            self.take_back(control)
        elif self.admit_click() or self.course.phase is Phase.PLAYING:
            self.board.on_control(control)

    def board_left(self) -> None:
        self.pause()

    # The course of a game

    def way_back(self) -> str | None:
        """Return the control that takes back the end of the game, while there is one."""
        return None if self.settled else self.course.game.way_back

    def take_back(self, control: str) -> None:
        self.kit.clock.cancel(self.board)
        self.results_shown = False
        self.course.press(control, time.perf_counter())
        self._resume()

    def pause(self) -> None:
        if self.course.phase is Phase.PLAYING and self.can_pause:
            self.course.pause(time.perf_counter())
            self._hooks.on_pause()
            self.next_frame()
            self.page.redraw()

    def _resume(self) -> None:
        self.board.take_focus()
        self.course.resume(time.perf_counter())
        self.page.redraw()
        self.next_frame()

    def _toggle_pause(self) -> None:
        (self.pause if self.course.phase is Phase.PLAYING else self._resume)()

    def after_a_last_look(self, action: Callable[[], object]) -> None:
        self.kit.clock.later(self.board, LAST_LOOK, action)

    def show_results(self) -> None:
        self.results_shown = True
        self.page.redraw()
