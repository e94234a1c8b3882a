"""Keeps the app's timers running when the system's clock is set back.

Tcl 8.6 times `after` by that clock. Set back by an hour, as it may be soon after logging in, it
would stop every game and every lobby for an hour. No timer can notice that, so a thread does.
"""

import contextlib
import threading
import time
import tkinter as tk

from tkgames.views.kit.clock import Clock

LOOK_EVERY = 1.0  # seconds
NOTICEABLE = 0.1


def watch(root: tk.Tk, clock: Clock) -> None:
    """Call it once, before `mainloop`."""
    # Adding a timer replaces the pending `after`, which was set by the old time.
    root.bind("<<ClockSet>>", lambda _event: clock.later(root, 0, lambda: None))
    threading.Thread(target=_watch, args=[root, _offset()], daemon=True).start()


def _offset() -> float:
    return time.time() - time.perf_counter()


def _watch(root: tk.Tk, before: float) -> None:
    while True:
        time.sleep(LOOK_EVERY)
        if abs((now := _offset()) - before) > NOTICEABLE:
            with contextlib.suppress(RuntimeError, tk.TclError):  # the window has closed
                root.event_generate("<<ClockSet>>", when="tail")  # runs on Tk's thread
        before = now
