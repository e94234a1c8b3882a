"""The PIN that closes the teacher's screens. It encrypts nothing: docs/classroom.md says so.

Its hash is in a file of its own, so that deleting the file removes a forgotten PIN.
"""

import contextlib
import os
import time
import unicodedata
from collections.abc import Callable

from tkgames.storage.disk import layout
from tkgames.storage.files import write_whole

SHORTEST, LONGEST = 4, 20  # characters
STAYS_OPEN = 600  # seconds since it was last needed
FREE_GUESSES = 5
PAUSE = 30  # seconds after each further wrong guess


class TeachersPin:
    def __init__(self, folder: str, clock: Callable[[], float] = time.time) -> None:
        self.path = layout.pin_file(folder)
        # This is the calendar's clock, which runs on while a laptop sleeps.
        self._clock = clock
        self._needed_at: float | None = None
        self._wrong, self._wrong_at = 0, 0.0

    def is_set(self) -> bool:
        return self._stored() is not None

    def lets_in(self) -> bool:
        """Whether the teacher's screens open without the PIN. Each use restarts `STAYS_OPEN`."""
        is_open = self._needed_at is not None and self._since(self._needed_at) < STAYS_OPEN
        if is_open:
            self._needed_at = self._clock()
        return is_open or not self.is_set()

    def pause(self) -> float:
        """Return the seconds to wait before the next guess is allowed."""
        return max(0, PAUSE - self._since(self._wrong_at)) if self._wrong >= FREE_GUESSES else 0

    def enter(self, pin: str) -> bool:
        from nacl import exceptions, pwhash

        if self.pause():
            return False
        try:
            pwhash.verify((self._stored() or b"").strip(), _bytes(pin))
        except exceptions.CryptoError:
            self._wrong, self._wrong_at = self._wrong + 1, self._clock()
            return False
        self._wrong, self._needed_at = 0, self._clock()
        return True

    def lock(self) -> None:
        self._needed_at = None

    def set(self, pin: str) -> None:
        """Raise OSError if it cannot be stored."""
        from nacl import pwhash

        os.makedirs(os.path.dirname(self.path), exist_ok=True)
        write_whole(self.path, pwhash.str(_bytes(pin)) + b"\n")
        self._needed_at = self._clock()

    def remove(self) -> None:
        with contextlib.suppress(FileNotFoundError):
            os.remove(self.path)

    def _since(self, moment: float) -> float:
        return abs(self._clock() - moment)

    def _stored(self) -> bytes | None:
        """Return None if there is no PIN. One that cannot be read matches nothing."""
        try:
            with open(self.path, "rb") as file:
                return file.read(120)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError:
            return b""


def _bytes(pin: str) -> bytes:
    return unicodedata.normalize("NFC", pin.strip()).encode(errors="replace")
