"""A line to type in."""

import contextlib
import tkinter as tk
from collections.abc import Callable, Hashable

from tkgames.i18n import _
from tkgames.model.text import tidy
from tkgames.views.kit.box import Box
from tkgames.views.kit.keys import SHORTCUTS, Key, key_of
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import LARGE
from tkgames.views.kit.windows import lost_cyrillic


class Field(Stage):
    def __init__(self, parent: Stage, text: str, limit: int) -> None:
        super().__init__(parent, parent.kit)
        self.on_change: Callable[[str], object] | None = None
        self.on_enter: Callable[[], object] | None = None
        self.locked = self.wrong = self._focused = False
        self._limit = limit
        self._drawn: object = None
        self.entry = tk.Entry(self, borderwidth=0, highlightthickness=0, exportselection=False)
        self.entry.insert(0, text)
        self.entry.configure(validate="key", validatecommand=(self.register(self._allow), "%P"))
        self.entry.bind("<KeyPress>", self._mend_key)
        self.entry.bind("<<Paste>>", self._paste)

    @property
    def value(self) -> str:
        return tidy(self.entry.get())

    def set(self, text: str) -> None:
        state = self.entry["state"]
        self.entry.configure(state="normal")  # Tk ignores changes to a disabled entry
        self.entry.delete(0, "end")
        self.entry.insert(0, text)
        self.entry.configure(state=state)

    def put(self, text: str) -> None:
        """Type text at the cursor."""
        if self.entry.selection_present():
            self.entry.delete("sel.first", "sel.last")
        self.entry.insert("insert", text)

    def redraw(self) -> None:
        state = (self.locked, self.wrong, self._focused, self.inert, self.theme, self.ground)
        if (now := (*state, self.area, self.kit.scale)) != self._drawn:
            self._drawn = now
            super().redraw()

    def draw(self) -> None:
        theme = self.theme
        fill = theme.page if self.locked else theme.card
        if self.wrong or (self._focused and not self.locked):
            self.panel(self.area, fill, theme.bad if self.wrong else theme.accent, border=2)
        else:
            self.panel(self.area, fill, theme.line if self.locked else theme.edge)
        left, top, right, bottom = self.edges(self.area.inset(14, 5))
        self.entry.place(x=left, y=top, width=right - left, height=bottom - top)
        usable = not (self.locked or self.inert)
        self.entry.configure(
            state="normal" if usable else "disabled",
            font=self.font(LARGE),
            background=fill,
            disabledbackground=fill,
            foreground=theme.ink,
            disabledforeground=theme.ink,
            insertbackground=theme.ink,
            insertwidth=self.pixels(2),
            insertofftime=0,  # a blinking cursor would keep waking an idle app
            selectbackground=theme.accent,
            selectforeground=theme.on_accent,
            selectborderwidth=0,
        )

    def take_focus(self) -> None:
        self.entry.focus_set()

    def on_focus(self, focused: bool) -> None:
        self._focused = focused
        if not focused:
            self.entry.selection_clear()
        self.redraw()

    def on_key(self, key: Key) -> bool:
        if key.name in ("Return", "Linefeed") and self.on_enter:
            self.on_enter()
            return True
        return key.writes or key.name in ("Left", "Right", "Home", "End") or len(key.name) == 1

    def on_pointer(self, action: str, x: float, y: float) -> None:
        if action == "press":
            self.take_focus()

    def _allow(self, text: str) -> bool:
        if len(text) > self._limit and len(text) > len(self.entry.get()):
            self.kit.notify(_("At most {limit} characters fit here.", limit=self._limit))
            return False
        if any(character < " " or character > "\uffff" for character in text):
            return False  # a control key's code, or an emoji, which can crash Tk 8.6
        if self.on_change:
            self.on_change(text)
        return True

    def _mend_key(self, event: "tk.Event[tk.Entry]") -> str | None:
        """Tk binds the clipboard by key symbol, which a Cyrillic layout or Caps Lock changes."""
        key = key_of(event)
        if key.control and key.name in SHORTCUTS:
            self.entry.event_generate(SHORTCUTS[key.name])
            return "break"
        if not key.control and (
            letter := lost_cyrillic(event.char, event.keycode, int(event.state))
        ):
            self.put(letter)
            return "break"
        return None

    def _paste(self, _event: object) -> str:
        with contextlib.suppress(tk.TclError):  # the clipboard holds no text
            self.put(tidy(self.clipboard_get()[: 10 * self._limit]))
        return "break"


def field(
    stage: Stage,
    key: Hashable,
    box: Box,
    *,
    limit: int,
    text: str = "",
    on_change: Callable[[str], object] | None = None,
    on_enter: Callable[[], object] | None = None,
    locked: bool = False,
    wrong: bool = False,
) -> Field:
    """Put a field on a stage. `text` is what it holds when it first appears."""
    part = stage.part(key, box, lambda parent: Field(parent, text, limit))
    part.on_change, part.on_enter, part.locked, part.wrong = on_change, on_enter, locked, wrong
    part.redraw()
    return part
