"""Binds the window's events once, and hands each to the stage that it is for.

No stage binds anything on the window, so none can leave a binding behind.
"""

import os
import sys
import tkinter as tk
from collections.abc import Callable, Iterator
from functools import partial

from tkgames.views.kit.held import HeldKeys
from tkgames.views.kit.keys import Key, key_of
from tkgames.views.kit.stage import Stage

DOUBLE_CLICK = 350  # milliseconds
TOUCHPAD_STEP = 120 if sys.platform == "win32" else 40  # a notch of a wheel, or pixels

_POINTER = {
    "<Enter>": "enter",
    "<Leave>": "leave",
    "<ButtonPress-1>": "press",
    "<Motion>": "move",
    "<B1-Motion>": "drag",
    "<ButtonRelease-1>": "release",
}
# Macs disagree about which of their buttons is the right one, and many have only one.
_OTHER_BUTTONS = (
    {"<Button-2>": "right", "<Button-3>": "right", "<Control-Button-1>": "right"}
    if sys.platform == "darwin"
    else {"<Button-2>": "middle", "<Button-3>": "right"}
)


def cache_dead_keys() -> None:
    """Call before Tk starts: X11 reads its long table of dead keys three times, unless cached."""
    if until_logout := os.environ.get("XDG_RUNTIME_DIR"):
        os.environ.setdefault("XCOMPOSECACHE", until_logout)


def route(root: tk.Tk, on_key: Callable[[Key], object]) -> None:
    """Keys go to the stage that has the focus, then to those around it, then to `on_key`."""
    held, mouse = HeldKeys(), _Mouse()

    def key_pressed(event: "tk.Event[tk.Misc]") -> None:
        key = key_of(event)
        repeated = held.press(event.keycode, event.time, key, list(_stages_around(event)))
        if repeated and key.name in ("Return", "space", "Escape"):
            return  # held down, they would run through one screen after another
        if not any(stage.on_key(key) for stage in _stages_around(event)):
            on_key(key)

    def focus_left(event: "tk.Event[tk.Misc]") -> None:
        if event.widget is root:
            held.release_all()
        _focus(False, event)

    root.bind("<KeyPress>", key_pressed)
    root.bind("<KeyRelease>", lambda event: held.release(event.keycode, event.time))
    for sequence, action in _POINTER.items():
        root.bind_class("Canvas", sequence, partial(mouse.route, action))
    for sequence, button in _OTHER_BUTTONS.items():
        root.bind_class("Canvas", sequence, partial(_other_button, button))
    root.bind("<FocusIn>", partial(_focus, True))
    root.bind("<FocusOut>", focus_left)
    root.bind("<MouseWheel>", lambda event: _wheel(-1 if event.delta > 0 else 1, event))
    if tk.TkVersion >= 9:
        root.bind("<TouchpadScroll>", Touchpad().route)
    root.bind("<Button-4>", partial(_wheel, -1))
    root.bind("<Button-5>", partial(_wheel, 1))


def _stages_around(event: "tk.Event[tk.Misc]") -> Iterator[Stage]:
    # A widget that has been destroyed arrives as its name.
    widget: object = event.widget
    while isinstance(widget, tk.Misc):
        if isinstance(widget, Stage) and not widget.inert and widget.winfo_exists():
            yield widget
        widget = widget.master


class _Mouse:
    """Ignores a double click's second press if the first has put another widget under it."""

    def __init__(self) -> None:
        self._last = ("", 0, 0, 0)  # the last press: widget, time, and place on the screen
        self._ignoring = False

    def route(self, action: str, event: "tk.Event[tk.Misc]") -> None:
        stage = event.widget
        if action == "press":
            widget, time, x, y = self._last
            near = abs(event.x_root - x) + abs(event.y_root - y) <= 4
            self._ignoring = near and 0 < event.time - time < DOUBLE_CLICK and widget != str(stage)
            self._last = (str(stage), event.time, event.x_root, event.y_root)
        if self._ignoring and action in ("press", "drag", "release"):
            return
        if isinstance(stage, Stage) and (action == "leave" or not stage.inert):
            stage.on_pointer(action, event.x / stage.kit.scale, event.y / stage.kit.scale)


class Touchpad:
    """Adds up the many small movements that Tk 9 reports, into steps of a wheel."""

    def __init__(self) -> None:
        self._moved = 0

    def route(self, event: "tk.Event[tk.Misc]") -> None:
        self._moved += (event.delta + 0x8000) % 0x10000 - 0x8000  # the upper half is sideways
        if steps := int(self._moved / TOUCHPAD_STEP):
            self._moved -= steps * TOUCHPAD_STEP
            _wheel(-steps, event)


def _other_button(button: str, event: "tk.Event[tk.Misc]") -> None:
    stage = event.widget
    if isinstance(stage, Stage) and not stage.inert:
        stage.on_other_button(button, event.x / stage.kit.scale, event.y / stage.kit.scale)


def _focus(focused: bool, event: "tk.Event[tk.Misc]") -> None:
    widget = event.widget.master if isinstance(event.widget, tk.Entry | tk.Text) else event.widget
    if isinstance(widget, Stage):
        widget.on_focus(focused)


def _wheel(steps: int, event: "tk.Event[tk.Misc]") -> None:
    any(stage.on_wheel(steps) for stage in _stages_around(event))
