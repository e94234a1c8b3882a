"""Size and start-up of the executables in dist/, beside a minimal build of the same libraries."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

from PIL import ImageGrab

from tools.executable.__main__ import DIST, build
from tools.executable.wine import Wine

RUNS = 7
CORNER = (0, 0, 300, 200)  # with no window manager, windows open here


def seconds_to_paint(
    command: list[str], colour: tuple[int, int, int], stop: Callable[[], object]
) -> float:
    def painted() -> bool:
        colours = ImageGrab.grab(CORNER).convert("RGB").getcolors(2**16) or []
        return any(shown == colour for _count, shown in colours)

    while painted():
        time.sleep(0.1)
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as program:
        while not painted():
            if program.poll() is not None:
                raise RuntimeError(f"{command[-1]} ended before it had painted")
            time.sleep(0.01)
        seconds = time.perf_counter() - started
        stop()
        program.terminate()
    return seconds


def compare(ours: Path, *, windows: bool) -> None:
    programs = {
        build(windows=windows, folder=False, minimal=True): (0, 0, 255),
        ours: (22, 51, 107),
    }
    times: dict[Path, list[float]] = {program: [] for program in programs}
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        start, end = ["env", f"XDG_DATA_HOME={scratch}"], ["true"]
        if windows:
            wine = Wine(stack, scratch)
            subprocess.run(wine.command("wineserver", "-p"), check=True)
            start = wine.command("wine")
            end = [*start, "taskkill", "/f", "/im", "minimal.exe", "/im", "tkgames.exe"]
        for _ in range(1 + RUNS):
            for program, colour in programs.items():
                stop = lambda: subprocess.run(end, capture_output=True, check=False)  # noqa: E731
                # As at the first start after logging in. Wine finds its server by that folder.
                login = [] if windows else [f"XDG_RUNTIME_DIR={tempfile.mkdtemp(dir=scratch)}"]
                command = [*start, *login, str(program)]
                times[program].append(seconds_to_paint(command, colour, stop))
    medians = [statistics.median(seconds[1:]) for seconds in times.values()]
    for program, seconds in zip(programs, medians, strict=True):
        size = program.stat().st_size / 1e6
        print(f"{program.name:12} {size:5.1f} MB  {seconds:.2f} s  {seconds / medians[0]:.2f}x")


def main() -> None:
    built = [path for path in (DIST / "tkgames", DIST / "tkgames.exe") if path.exists()]
    if sys.platform != "linux" or not built:
        print("measured on Linux, after `dev.py build`")
        return
    for path in built:
        compare(path, windows=path.suffix == ".exe")
