"""From launch to the painted first screen, beside an empty Tk window and two peers. Linux only.

Every program runs unchanged, and is timed from outside, by watching the X server's memory.
"""

import contextlib
import importlib.util
import mmap
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from tkgames.storage.store import Store
from tools.virtual_screen import virtual_screen

RUNS = 21
SETTLE = 1.5  # seconds after which a program is taken to show its first screen
IDLE = 3
STRIDE = 4 * 499  # bytes between the pixels that are watched
PAINTED = 0.99  # of the pixels that the first screen changes
EMPTY = "empty Tk window"
MANY_SCORES = 100_000


class Launch(NamedTuple):
    seconds: float
    mebibytes: float
    idle_percent: float


def programs(folder: str) -> dict[str, tuple[list[str], dict[str, str]]]:
    """Return each command, with what it adds to the environment."""
    ours = [sys.executable, "-m", "tkgames"]
    found = {
        EMPTY: ([sys.executable, "-c", "import tkinter; tkinter.Tk().mainloop()"], {}),
        "tkgames": (ours, {"XDG_DATA_HOME": f"{folder}/new"}),
        "  not the first since login": (
            ours,
            {"XDG_DATA_HOME": f"{folder}/new", "XDG_RUNTIME_DIR": folder},
        ),
        f"  with {MANY_SCORES:,} scores": (ours, {"XDG_DATA_HOME": f"{folder}/used"}),
    }
    if importlib.util.find_spec("freegames"):
        found["freegames tiles"] = ([sys.executable, "-m", "freegames.tiles"], {})
    if mines := shutil.which("gnome-mines", path=os.environ["PATH"] + ":/usr/games"):
        alone = {"GSETTINGS_BACKEND": "memory", "NO_AT_BRIDGE": "1", "GTK_A11Y": "none"}
        found["gnome-mines"] = ([mines], alone | {"XDG_DATA_HOME": f"{folder}/mines"})
    return found


def fill_with_scores(folder: str) -> None:
    with contextlib.closing(Store(folder)) as store:
        games, own = ("snake", "tetris", "2048", "flappy"), store.profiles.current.id
        rows = [(own, games[n % 4], "", n, n, "{}") for n in range(MANY_SCORES)]
        store.database.run_many("INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?)", rows)


def cpu_seconds(pid: int) -> float:
    if sys.platform != "linux":
        raise OSError("only Linux has /proc")
    fields = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def launch(
    command: list[str], extra: dict[str, str], look: Callable[[], bytes], idle: float = 0
) -> Launch:
    login = tempfile.TemporaryDirectory()  # empty, as at the first start after logging in
    environment = os.environ | {"XDG_RUNTIME_DIR": login.name} | extra
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    time.sleep(0.1)  # for the last window to go
    pictures, started = [(0.0, look())], time.perf_counter()
    with login, subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as child:
        try:
            while time.perf_counter() - started < SETTLE:
                time.sleep(0.001)
                if (picture := look()) != pictures[-1][1]:
                    pictures.append((time.perf_counter() - started, picture))
            pages = int(Path(f"/proc/{child.pid}/statm").read_bytes().split()[1])
            before = cpu_seconds(child.pid)
            time.sleep(idle)
            busy = 100 * (cpu_seconds(child.pid) - before) / idle if idle else 0
            return Launch(painted_at(pictures), pages * mmap.PAGESIZE / 2**20, busy)
        finally:
            child.kill()


def painted_at(pictures: list[tuple[float, bytes]]) -> float:
    """Return when the screen was first all but the same as in the end."""
    blank, last = pictures[0][1], pictures[-1][1]
    changed = [index for index in range(len(last)) if blank[index] != last[index]]
    if not changed:
        raise RuntimeError("no window was painted")
    return next(
        seconds
        for seconds, picture in pictures
        if sum(picture[index] == last[index] for index in changed) >= PAINTED * len(changed)
    )


def main() -> None:
    if sys.platform != "linux":
        print("measured on Linux only")
        return
    if os.geteuid() == 0:
        print("X11 caches nothing for root. Run this as an ordinary user.")
    with (
        tempfile.TemporaryDirectory() as folder,
        virtual_screen("1920x1080", "-fbdir", folder),
        open(f"{folder}/Xvfb_screen0", "rb") as file,
        mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as screen,
    ):

        def look() -> bytes:
            return screen[::STRIDE]

        fill_with_scores(f"{folder}/used/tkgames")
        found = programs(folder)
        first = {name: launch(*program, look, IDLE) for name, program in found.items()}
        runs = [{name: launch(*found[name], look) for name in found} for _ in range(RUNS)]
    medians = {name: statistics.median(run[name].seconds for run in runs) for name in found}
    for name, seconds in medians.items():
        print(
            f"{name:28} {seconds * 1000:4.0f} ms  {seconds / medians[EMPTY]:.2f}x  "
            f"{runs[-1][name].mebibytes:5.1f} MiB  {first[name].idle_percent:.1f}% CPU when idle"
        )
