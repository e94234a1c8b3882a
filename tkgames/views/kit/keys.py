"""Keys that mean the same under every layout, and with Caps, Num or Scroll Lock on."""

import sys
import tkinter as tk
from typing import NamedTuple

_SHIFT, _CONTROL = 0x1, 0x4
_COMMAND = 0x8 if sys.platform == "darwin" else 0  # elsewhere that bit is Alt or Num Lock
_ALT = 0x20000 if sys.platform == "win32" else 0

SHORTCUTS = {"a": "<<SelectAll>>", "c": "<<Copy>>", "v": "<<Paste>>", "x": "<<Cut>>"}
_SYNONYMS = {"KP_Enter": "Return", "ISO_Left_Tab": "Tab"}

# Where the letters are on a US keyboard, by key code.
_X11_ROWS = {24: "qwertyuiop", 38: "asdfghjkl", 52: "zxcvbnm"}
_MAC_ROWS = {0: "asdfhgzxcv", 11: "bqweryt", 31: "ou", 34: "ip", 37: "lj", 40: "k", 45: "nm"}
_WINDOWS_ROWS = {65: "abcdefghijklmnopqrstuvwxyz"}


class Key(NamedTuple):
    name: str  # a small Latin letter, or Tk's name for any other key
    control: bool = False  # Command, on a Mac
    shift: bool = False
    writes: bool = False  # it puts a character into a field


def key_of(event: "tk.Event[tk.Misc]") -> Key:
    state = event.state if isinstance(event.state, int) else 0
    # Windows reports AltGr, which types characters, as Control with Alt.
    control = bool(state & (_CONTROL | _COMMAND)) and not state & _ALT
    writes = bool(event.char) and event.char.isprintable() and not control
    return Key(key_name(event.keysym, event.keycode), control, bool(state & _SHIFT), writes)


def key_name(keysym: str, keycode: int, platform: str = sys.platform) -> str:
    """Name a Latin letter by what is printed on it, and any other letter by its position."""
    if len(keysym) == 1 and keysym.isascii():
        return keysym.lower()
    if keysym.startswith(("Cyrillic_", "Macedonia_", "Serbian_", "??")) or (
        len(keysym) == 1 or platform == "win32"  # Windows gives Cyrillic keys Western names
    ):
        rows = {"win32": _WINDOWS_ROWS, "darwin": _MAC_ROWS}.get(platform, _X11_ROWS)
        code = keycode >> 24 if platform == "darwin" else keycode
        for first, letters in rows.items():
            if first <= code < first + len(letters):
                return letters[code - first]
    return _SYNONYMS.get(keysym) or keysym.removeprefix("KP_")
