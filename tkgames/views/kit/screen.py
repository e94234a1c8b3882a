"""A stage that fills the window, and the dialogs that open over it."""

import tkinter as tk
from collections.abc import Callable, Hashable

from tkgames.views.kit.box import Box
from tkgames.views.kit.context import Kit
from tkgames.views.kit.focus import move_focus
from tkgames.views.kit.keys import Key
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import CARD_RADIUS, HEADING, PAD, dimmed

QUIET = 1.5  # seconds with no key, after which nobody is still typing or steering


class Screen(Stage):
    first_focus: Hashable = None  # the key of the part that gets the keyboard
    late_focus: tuple[Hashable, ...] = ()  # the first of these gets it once typing has stopped

    def __init__(self, parent: tk.Misc, kit: Kit) -> None:
        super().__init__(parent, kit)
        self.dialog: Dialog | None = None
        self._focus_before: tk.Misc | None = None
        self._waiting: object = None  # the owner of the timer for `late_focus`

    def destroy(self) -> None:
        self.kit.clock.cancel(self._waiting)
        super().destroy()

    def back(self) -> None:
        """What Esc does."""

    def on_window_left(self) -> None:
        """The keyboard has gone to another program."""

    def on_window_closing(self, close: Callable[[], object]) -> None:
        close()

    def opened(self) -> None:
        """Called once, when the screen has been drawn."""

    def redraw(self) -> None:
        self.inert = self.dialog is not None
        self.theme = dimmed(self.kit.theme) if self.dialog else self.kit.theme
        self.ground = self.theme.page
        super().redraw()
        if self.dialog:
            self.dialog.redraw()
        self._keep_focus(self.dialog or self)
        self.on_focus(True)

    def on_focus(self, focused: bool) -> None:
        # Tk gives a new screen the keyboard only once it shows, which is after its first drawing.
        if focused and not self._waiting and self._late_part():
            self._wait_for_quiet()

    def open(self, dialog: "Dialog") -> None:
        if self.dialog:
            self.dialog.destroy()
        else:
            self._focus_before = self.focus_lastfor()
        self.dialog = dialog
        self.redraw()

    def close_dialog(self) -> None:
        if self.dialog:
            self.dialog.destroy()
            self.dialog = None
            if self._focus_before and self._focus_before.winfo_exists():
                self._focus_before.focus_set()
            self.redraw()

    def on_key(self, key: Key) -> bool:
        if key.name == "Escape":
            self.back()
            return True
        if self._waiting:
            self._wait_for_quiet()
        return _move_focus(self, key)

    def _keep_focus(self, owner: "Screen | Dialog") -> None:
        """Never let the keyboard fall to a part that has gone, or that is behind a dialog."""
        if not f"{self.focus_lastfor()}.".startswith(f"{owner}."):
            (owner.find_part(owner.first_focus) or owner).take_focus()

    def _late_part(self) -> Stage | None:
        """Return the part that `late_focus` names, unless the player has moved the focus."""
        if self.dialog or not self.late_focus:
            return None
        unmoved = self.focus_lastfor() in (self, self.find_part(self.first_focus))
        return next(filter(None, map(self.find_part, self.late_focus)), None) if unmoved else None

    def _wait_for_quiet(self) -> None:
        def hand_over() -> None:
            self._waiting = None
            if part := self._late_part():
                part.take_focus()

        self.kit.clock.cancel(self._waiting)
        self._waiting = hand_over
        self.kit.clock.later(hand_over, QUIET, hand_over)


class Dialog(Stage):
    """A card in the middle of a dimmed screen. Subclasses fill in its body."""

    WIDTH = 560
    first_focus: Hashable = None
    lasting = False  # in a hosted game, it stays open when the game moves on
    on_cancel: Callable[[], object] | None = None

    def __init__(self, screen: Screen, title: str) -> None:
        super().__init__(screen, screen.kit)
        self.screen = screen
        self.title = title

    def body_height(self, width: float) -> float:
        raise NotImplementedError

    def draw_body(self, box: Box) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self.screen.close_dialog()

    def cancel(self) -> None:
        """What Esc does."""
        (self.on_cancel or self.close)()

    def draw(self) -> None:
        self.theme = self.kit.theme
        height = self.body_height(self.WIDTH - 2 * PAD) + 2 * PAD + 44
        box = self.screen.area.centred(self.WIDTH, height)
        self.move_to(box)
        tk.Misc.tkraise(self)
        # A widget is square, so its corners are painted like what is behind them.
        for own, behind in zip(self.area.grid(2, 2), _corners(box), strict=True):
            self.block(own, _colour_under(self.screen, *behind))
        self.panel(self.area, self.theme.card, self.theme.edge, radius=CARD_RADIUS)
        title, body = self.area.inset(PAD).cut_top(32, 12)
        self.text(title, self.title, HEADING)
        self.draw_body(body)

    def on_key(self, key: Key) -> bool:
        if key.name == "Escape":
            self.cancel()
            return True
        return _move_focus(self, key)


def _move_focus(stage: Stage, key: Key) -> bool:
    if vertical := key.name in ("Up", "Down"):
        move_focus(stage, down=key.name == "Down")
    return vertical


def _corners(box: Box) -> list[tuple[float, float]]:
    return [(x, y) for y in (box.y, box.y + box.h) for x in (box.x, box.x + box.w)]


def _colour_under(stage: Stage, x: float, y: float) -> str:
    for part in stage.parts.values():
        if part.box.holds(x, y):
            return _colour_under(part, x - part.box.x, y - part.box.y)
    return stage.colour_at(x, y)
