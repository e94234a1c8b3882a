"""Standard streams that work in a pipe, in a terminal, and in an executable that has no console."""

import _thread
import contextlib
import ctypes
import errno
import io
import os
import sys
import time
from collections.abc import Iterator

_CTRL_CLOSE_EVENT = 2
_TIME_TO_CLOSE = 4.5  # seconds, of the five that Windows gives


def prepare_streams() -> None:
    """Write UTF-8 whatever the locale, so that a pipe never loses Cyrillic."""
    attached = None in (sys.stdout, sys.stderr) and _attach_to_terminal()
    for name, device, mode in (
        ("stdin", "CONIN$", "r"),
        ("stdout", "CONOUT$", "w"),
        ("stderr", "CONOUT$", "w"),
    ):
        stream = getattr(sys, name)
        if stream is None:
            path = device if attached else os.devnull
            setattr(sys, name, open(path, mode, buffering=1, encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper) and mode == "w":
            stream.reconfigure(encoding="utf-8", errors="replace")


@contextlib.contextmanager
def broken_pipes() -> Iterator[None]:
    """Raise a BrokenPipeError on Windows too, which reports a closed pipe as EINVAL."""
    try:
        yield
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename:
            raise BrokenPipeError from error
        raise


if sys.platform == "win32":

    def _attach_to_terminal() -> bool:
        # The one-file executable runs as a child of its own unpacker, which has no console either.
        parent = os.getppid()
        attach = ctypes.windll.kernel32.AttachConsole
        if attached := bool(attach(parent) or attach(_parent_of(parent))):
            # Attaching drops the handler of Ctrl+C, and `signal.signal` does not put it back.
            ctypes.windll.kernel32.SetConsoleCtrlHandler(_interrupt, True)
        return attached

    def _on_control(event: int) -> bool:
        _thread.interrupt_main()
        if event >= _CTRL_CLOSE_EVENT:  # Windows ends the process when this returns
            time.sleep(_TIME_TO_CLOSE)
        return True

    _interrupt = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(_on_control)

    def _parent_of(pid: int) -> int:
        kernel = ctypes.windll.kernel32
        kernel.OpenProcess.restype = ctypes.c_void_p
        process = ctypes.c_void_p(kernel.OpenProcess(0x1000, False, pid))  # query rights
        facts = (ctypes.c_size_t * 6)()  # PROCESS_BASIC_INFORMATION, whose last field is the parent
        ctypes.windll.ntdll.NtQueryInformationProcess(process, 0, facts, ctypes.sizeof(facts), None)
        kernel.CloseHandle(process)
        return int(facts[5])

else:

    def _attach_to_terminal() -> bool:
        return False
