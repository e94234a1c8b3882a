"""The lines that `serve` prints. A thread writes them, so no reader can hold up the game."""

import os
import threading
import time
from collections import deque
from typing import TextIO

STUCK = 2.0  # seconds; a write that blocks for longer means that nobody reads the log
# If more lines than this wait for a reader, the oldest are dropped.
MOST_LINES = 10_000


class Log:
    def __init__(self, stream: TextIO) -> None:
        # Not through the stream's buffer: Python cannot exit while a thread is stuck in that.
        self._file = getattr(stream.buffer, "raw", stream.buffer)
        self._lines: deque[str] = deque(maxlen=MOST_LINES)
        self._changed = threading.Condition()
        self._writing_since: float | None = None
        self._has_failed = False
        threading.Thread(target=self._write_all, name="log", daemon=True).start()

    def say(self, line: str | None) -> None:
        if line:
            with self._changed:
                self._lines.append(line)
                self._changed.notify_all()

    def is_unread(self) -> bool:
        """Whether its reader has stopped or gone, or its disk is full."""
        since = self._writing_since
        return self._has_failed or (since is not None and time.perf_counter() - since > STUCK)

    def close(self) -> None:
        """Wait for the last lines, as long as they are being taken."""
        with self._changed:
            while (self._lines or self._writing_since is not None) and not self.is_unread():
                self._changed.wait(0.1)

    def _write_all(self) -> None:
        while True:
            with self._changed:
                self._writing_since = None
                self._changed.notify_all()
                self._changed.wait_for(lambda: self._lines)
                line, self._writing_since = self._lines.popleft(), time.perf_counter()
            data = (line + os.linesep).encode(errors="replace")
            try:
                while data:
                    data = data[self._file.write(data) or 0 :]
                self._has_failed = False
            except OSError:  # on Windows a closed pipe is EINVAL, not a BrokenPipeError
                self._has_failed = True
