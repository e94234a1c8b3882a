"""The app's one `after` timer. It runs only while something is waiting for it."""

import math
import time
import tkinter as tk
from collections.abc import Callable

from tkgames.views.kit.windows import use_fine_timer

FRAME = 1 / 60


class _Timer:
    def __init__(self, owner: object, due: float, action: Callable[[], object], period: float):
        self.owner, self.due, self.action, self.period = owner, due, action, period


class Clock:
    def __init__(self, root: tk.Misc) -> None:
        self._root = root
        self._timers: list[_Timer] = []
        self._after: str | None = None
        self._moving = False

    def later(self, owner: object, seconds: float, action: Callable[[], object]) -> None:
        self._add(_Timer(owner, time.perf_counter() + seconds, action, period=0))

    def every(self, owner: object, seconds: float, action: Callable[[], object]) -> None:
        self._add(_Timer(owner, time.perf_counter() + seconds, action, period=seconds))

    def animate(self, owner: object, seconds: float, step: Callable[[float], object]) -> None:
        """Call `step` each frame with the share of the time that has passed, and last with 1."""
        started = time.perf_counter()

        def frame() -> None:
            share = min(1.0, (time.perf_counter() - started) / seconds)
            if share == 1:
                self._timers.remove(timer)
            step(share)

        timer = _Timer(owner, started, frame, period=FRAME)
        self._add(timer)

    def cancel(self, owner: object) -> None:
        if any(timer.owner is owner for timer in self._timers):
            self._timers = [timer for timer in self._timers if timer.owner is not owner]
            self._wind()

    def stop(self) -> None:
        self._timers = []
        self._wind()

    def _add(self, timer: _Timer) -> None:
        self._timers.append(timer)
        self._wind()

    def _wind(self) -> None:
        if self._after:
            self._root.after_cancel(self._after)
            self._after = None
        moving = any(0 < timer.period <= FRAME for timer in self._timers)
        if moving != self._moving:
            self._moving = moving
            use_fine_timer(moving)
        if self._timers:
            wait = min(timer.due for timer in self._timers) - time.perf_counter()
            # Never 0: Tk paints only when it is idle.
            self._after = self._root.after(max(1, math.ceil(wait * 1000)), self._ring)

    def _ring(self) -> None:
        self._after = None
        now = time.perf_counter()
        try:
            for timer in sorted(self._timers, key=lambda timer: timer.due):
                if timer.due <= now and timer in self._timers:
                    if timer.period:  # from when it was due, so that slow actions cause no drift
                        timer.due = max(timer.due + timer.period, now)
                    else:
                        self._timers.remove(timer)
                    timer.action()
        finally:
            self._wind()


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3
