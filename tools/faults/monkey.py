"""Random keys, clicks and resizes, sent to whatever the window shows."""

import contextlib
import tempfile
import time
import tkinter as tk
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any
from unittest import mock

from tkgames.app import SMALLEST
from tkgames.lan.own_addresses import own_addresses
from tkgames.views.kit.buttons import Button
from tkgames.views.kit.stage import Stage
from tools.faults.failures import Failures
from tools.faults.window import FIXTURES, Window

COMMON = ("space", "Return", "Tab", "Left", "Right", "Up", "Down", *"1234")
RARE = (
    *"abcdefghijklmnopqrstuvwxyz0567890",
    *("Escape", "BackSpace", "Delete", "Home", "End", "Prior", "Next", "Pause", "KP_Enter"),
    *("F1", "F2", "F11", "plus", "minus", "period", "colon", "bracketleft", "dollar", "percent"),
    *("Shift_L", "Caps_Lock", "Cyrillic_sha", "Macedonia_gje", "adiaeresis", "ssharp"),
)
LEAVING = ("space", "Return", "KP_Enter", "Escape", "F1")
MODIFIERS = (0,) * 12 + (0x1, 0x2, 0x4, 0x8, 0x10)
FILES = {
    "places.csv": "category,name\nriver,Раец\n".encode(),
    "questions.csv": b"question,correct,wrong1,wrong2\nTwo and two?,4,5,22\nThe sky?,blue,red,\n",
    "old.txt": (FIXTURES / "ludo-classic.txt").read_bytes(),
    "locked.ludo": (FIXTURES / "ludo-1.ludo").read_bytes(),
    "rubbish.csv": bytes(range(256)),
}


def is_offline() -> bool:
    return not own_addresses()


def on_top(window: Window) -> type:
    """Return the kind of screen or dialog that takes the input."""
    return type(window.app.screen.dialog or window.app.screen)


@contextlib.contextmanager
def file_dialogs(rng: Random) -> Iterator[None]:
    """Answer the system's file dialogs, which would wait for a person."""
    with tempfile.TemporaryDirectory() as folder:
        for name, data in FILES.items():
            Path(folder, name).write_bytes(data)

        def one_of(*names: str) -> Any:
            return lambda **_: rng.choice(["", *(str(Path(folder, name)) for name in names)])

        with mock.patch.multiple(
            "tkinter.filedialog",
            askopenfilename=one_of(*FILES, "out.csv", "gone.csv"),
            askdirectory=one_of("", "gone"),
            asksaveasfilename=one_of("out.csv", "out.csv", "gone/out.csv"),
        ):
            yield


class Monkey:
    def __init__(self, rng: Random) -> None:
        assert is_offline(), "it types addresses and hosts games, so it needs a network namespace"
        self.failures = Failures()
        self.events = 0
        self.seen: Counter[type] = Counter()  # events on each kind of screen and dialog
        self._rng = rng
        self._held: list[str] = []
        self._staying = False

    def play(self, window: Window, events: int, *, staying: bool = False) -> None:
        """While `staying`, it presses no button: most dialogs would close at once."""
        acts = {self._key: 45, self._press_button: 18 * (not staying), self._click: 30}
        acts |= {self._scroll: 6, self._resize: 1}
        self._staying = staying
        window.app.on_error = lambda error: self._note(error, window)
        for act in self._rng.choices(list(acts), list(acts.values()), k=events):
            self.seen[on_top(window)] += 1
            act(window)
            self.events += 1
            window.let_time_pass(self._rng.choices([0, 0.03, 0.25, 4], [30, 30, 15, 1])[0])

    def _note(self, error: BaseException, window: Window) -> None:
        self.failures.note(error, f"event {self.events}, on {type(window.app.screen).__name__}")

    def _key(self, window: Window) -> None:
        rng, root = self._rng, window.app.root
        key, state = rng.choice(rng.choice([COMMON, COMMON, RARE])), rng.choice(MODIFIERS)
        if self._staying and key in LEAVING:
            key = "Tab"
        with contextlib.suppress(tk.TclError):  # this keyboard has no such key
            _send(root.focus_lastfor() or root, "<KeyPress>", keysym=key, state=state)
            self._held.append(key)
        while self._held and rng.random() < 0.8:
            _send(root.focus_lastfor() or root, "<KeyRelease>", keysym=self._held.pop(0))

    def _press_button(self, window: Window) -> None:
        owner = window.app.screen.dialog or window.app.screen
        parts = (pair for stage in owner.family() for pair in stage.parts.items())
        live = {part: key for key, part in parts if isinstance(part, Button) and part.action}
        if not live:
            return self._click(window)
        weights = [{"back": 0.05, "help": 0.2, "start": 3}.get(str(k), 1) for k in live.values()]
        return self._click_on(window, self._rng.choices(list(live), weights)[0], 1)

    def _click(self, window: Window) -> None:
        self._click_on(window, self._any_stage(window), self._rng.choice([1] * 8 + [2, 3, 3]))

    def _any_stage(self, window: Window) -> Stage:
        stages = list(window.stages())
        return self._rng.choices(stages, [1 + stage.area.w * stage.area.h for stage in stages])[0]

    def _point_in(self, stage: tk.Misc) -> tuple[int, int]:
        x = stage.winfo_rootx() + self._rng.randrange(stage.winfo_width())
        return x, stage.winfo_rooty() + self._rng.randrange(stage.winfo_height())

    def _click_on(self, window: Window, stage: Stage, button: int) -> None:
        """Click what is on top at some point of a stage: once, twice, or with a drag."""
        rng, start = self._rng, self._point_in(stage)
        end = self._point_in(window.app.screen) if rng.random() < 0.08 else start
        for _ in range(1 if rng.random() < 0.9 else 2):
            if widget := window.app.root.winfo_containing(*start):
                if self._staying and isinstance(widget, Button):
                    button = 3
                _point(widget, "<Motion>", start)
                _point(widget, f"<ButtonPress-{button}>", start)
                if end != start:
                    _point(widget, f"<B{button}-Motion>", end)
                _point(widget, f"<ButtonRelease-{button}>", end)
                _point(widget, "<Leave>", end)

    def _scroll(self, window: Window) -> None:
        point = self._point_in(self._any_stage(window))
        if widget := window.app.root.winfo_containing(*point):
            _point(widget, self._rng.choice(["<Button-4>", "<Button-5>"]), point)

    def _resize(self, window: Window) -> None:
        most = self._rng.choice([(1100, 660)] * 5 + [(1920, 1080)])  # a large one is slow to paint
        width, height = map(self._rng.randint, SMALLEST, most)
        window.app.root.geometry(f"{width}x{height}+0+0")


def _point(widget: tk.Misc, event: str, point: tuple[int, int]) -> None:
    if widget.winfo_exists():
        x, y = point[0] - widget.winfo_rootx(), point[1] - widget.winfo_rooty()
        _send(widget, event, x=x, y=y, rootx=point[0], rooty=point[1])


def _send(widget: tk.Misc, event: str, **details: Any) -> None:
    widget.event_generate(event, time=int(time.perf_counter() * 1000) % 2**31, **details)
