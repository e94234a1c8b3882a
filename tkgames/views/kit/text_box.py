"""A box to type in, whose text wraps. It shows the text that its owner gives it."""

import contextlib
import re
import tkinter as tk
from collections.abc import Callable, Hashable

from tkgames.i18n import _
from tkgames.model.text import tidy
from tkgames.views.kit.box import Box
from tkgames.views.kit.keys import SHORTCUTS, Key, key_of
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, Style
from tkgames.views.kit.windows import lost_cyrillic

SMALLEST = 13


class TextBox(Stage):
    def __init__(self, parent: Stage) -> None:
        super().__init__(parent, parent.kit)
        self.on_change: Callable[[str], object] = str
        self.on_enter: Callable[[], object] | None = None
        self.value = self.hint = ""
        self.limit, self.style, self.wrong = 0, BODY, False
        self.joint = " "  # what stands for the line breaks and tabs of pasted text
        self._focused = False
        self._drawn: object = None
        self.entry = entry = tk.Text(self, borderwidth=0, highlightthickness=0, padx=0, pady=0)
        entry.configure(wrap="word", exportselection=False, insertofftime=0, selectborderwidth=0)
        # The stage's bindings run before Tk edits the text, and the entry's run after it.
        entry.bindtags((str(self), "Text", str(entry), str(self.winfo_toplevel())))
        self.bind("<KeyPress>", self._before_key)
        self.bind("<<Paste>>", self._paste)
        self.bind("<<PasteSelection>>", lambda _event: "break")
        entry.bind("<KeyPress>", lambda _event: self._report())
        entry.bind("<<Cut>>", lambda _event: self._report())

    def show(self, text: str) -> None:
        if text != self.value:
            self.value = text
            self.entry.configure(state="normal")
            self.entry.replace("1.0", "end", text)
            self.entry.mark_set("insert", "end")
            self._drawn = None

    def put(self, text: str) -> None:
        """Type text at the cursor."""
        if self.entry.tag_ranges("sel"):
            self.entry.delete("sel.first", "sel.last")
        self.entry.insert("insert", text)
        self.entry.see("insert")
        self._report()

    def redraw(self) -> None:
        state = (self._typed(), self.hint, self.wrong, self._focused, self.inert, self.theme)
        if (now := (*state, self.ground, self.area, self.kit.scale)) != self._drawn:
            self._drawn = now
            super().redraw()

    def draw(self) -> None:
        theme, typed = self.theme, self._typed()
        if self.wrong or self._focused:
            self.panel(self.area, theme.card, theme.bad if self.wrong else theme.accent, border=2)
        else:
            self.panel(self.area, theme.card, theme.edge)
        inside = self.area.inset(12, 4)
        style = self.style_for(typed, inside, self.style, SMALLEST)
        height = self.height_of(typed or " ", style, inside.w)
        inside = inside.centred(h=min(inside.h, height))
        if not typed:  # the entry is only as wide as its cursor, and the hint shows beside it
            inside, words = inside.cut_left(3, 1)
            self.text(words, self.hint, style, theme.muted)
        left, top, right, bottom = self.edges(inside)
        self.entry.place(x=left, y=top, width=right - left, height=bottom - top)
        self.entry.configure(
            state="disabled" if self.inert else "normal",
            font=self.font(style),
            background=theme.card,
            foreground=theme.ink,
            insertbackground=theme.ink,
            insertwidth=self.pixels(2),
            selectbackground=theme.accent,
            selectforeground=theme.on_accent,
        )
        self.configure(cursor="" if self.inert else "xterm")
        if height <= inside.h + 1:  # it may have scrolled while it was smaller
            self.entry.yview_moveto(0)
            self.entry.xview_moveto(0)

    def take_focus(self) -> None:
        self.entry.focus_set()

    def on_focus(self, focused: bool) -> None:
        self._focused = focused
        if not focused:
            self.entry.tag_remove("sel", "1.0", "end")
        self.redraw()

    def on_key(self, key: Key) -> bool:
        if key.name in ("Up", "Down"):  # they leave a box of one line, and move within a longer one
            return bool(self.tk.call(str(self.entry), "count", "-displaylines", "1.0", "end-1c"))
        editing = ("Left", "Right", "Home", "End", "Delete", "BackSpace")
        return key.writes or key.name in editing or len(key.name) == 1

    def on_pointer(self, action: str, x: float, y: float) -> None:
        if action == "press":
            self.take_focus()

    def _typed(self) -> str:
        return self.entry.get("1.0", "end-1c")

    def _report(self) -> None:
        if not self.winfo_exists():
            return
        if (extra := len(self._typed()) - self.limit) > 0:
            self.entry.delete(f"insert-{extra}c", "insert")
            self.kit.notify(_("At most {limit} characters fit here.", limit=self.limit))
        self.redraw()
        if (value := tidy(self._typed())) != self.value:
            self.value = value
            self.on_change(value)

    def _before_key(self, event: "tk.Event[tk.Misc]") -> str | None:
        """Keep Tk from typing tabs, line breaks and emoji, and from its Emacs keys."""
        key = key_of(event)
        if self.inert:
            return "break"
        if key.name == "Tab":
            (
                (self.entry.tk_focusPrev if key.shift else self.entry.tk_focusNext)() or self
            ).focus_set()
        elif key.control and key.name in SHORTCUTS:
            self.entry.event_generate(SHORTCUTS[key.name])
        elif key.control and (len(key.name) == 1 or key.name in ("Return", "Up", "Down")):
            self._pass_up(key)
        elif key.name in ("Return", "Linefeed"):
            (self.on_enter or (self.entry.tk_focusNext() or self).focus_set)()
        elif letter := lost_cyrillic(event.char, event.keycode, int(event.state)):
            self.put(letter)
        elif event.char < "\ud800" or tidy(event.char):
            return None
        return "break"

    def _pass_up(self, key: Key) -> None:
        stage = self.master
        while isinstance(stage, Stage) and not stage.on_key(key):
            stage = stage.master

    def _paste(self, _event: object) -> str:
        with contextlib.suppress(tk.TclError):  # the clipboard holds no text
            lines = re.split("[\t\r\n]+", self.clipboard_get()[: 10 * self.limit].strip())
            self.put(tidy(self.joint.join(lines)))
        return "break"


def text_box(
    stage: Stage,
    key: Hashable,
    box: Box,
    text: str,
    on_change: Callable[[str], object],
    *,
    limit: int,
    hint: str = "",
    style: Style = BODY,
    on_enter: Callable[[], object] | None = None,
    wrong: bool = False,
    joint: str = " ",
) -> None:
    """Put a box on a stage. Enter calls `on_enter`, or without one goes on to the next part."""
    part = stage.part(key, box, TextBox)
    part.on_change, part.on_enter, part.joint = on_change, on_enter, joint
    part.limit, part.hint, part.style, part.wrong = limit, hint, style, wrong
    part.show(text)
    part.redraw()
