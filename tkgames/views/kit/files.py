"""The system's dialogs for files. On Linux Tk draws them itself, so they need our words."""

import contextlib
import tkinter as tk
from collections.abc import Iterator, Sequence
from tkinter import filedialog

from tkgames.i18n import N_, _

Kinds = Sequence[tuple[str, str]]  # what each kind of file is called, and its endings

# Tk's own texts, by how they begin.
_WORDS = {
    "&OK": N_("OK"),
    "&Cancel": N_("Cancel"),
    "&Open": N_("Open"),
    "&Save": N_("Save"),
    "&Yes": N_("Yes"),
    "&No": N_("No"),
    "&Directory:": N_("Folder:"),
    "&Selection:": N_("Folder:"),
    "File &name:": N_("File name:"),
    "Files of &type:": N_("Kind of file:"),
    'File "%1$s" already': N_("{path} is already there. Replace it?"),
    'File "': N_("There is no {path}."),
    'Directory "': N_("There is no {path}."),
    "Cannot change to": N_("You may not open {path}."),
    "Invalid file name": N_("A file cannot be called {path}."),
}


def ask_what_to_open(parent: tk.Misc, title: str, kinds: Kinds = (), folder: str = "") -> str:
    with _in_our_words(parent) as window:
        path = filedialog.askopenfilename(
            parent=window, title=title, filetypes=kinds, initialdir=folder or None
        )
    return path or ""  # Cancel can give an empty tuple


def ask_where_to_save(parent: tk.Misc, title: str, name: str) -> str:
    suffix = "." + name.rpartition(".")[2]
    with _in_our_words(parent) as window:
        path = filedialog.asksaveasfilename(
            parent=window, title=title, initialfile=name, defaultextension=suffix
        )
    return path or ""


def ask_for_folder(parent: tk.Misc, title: str) -> str:
    with _in_our_words(parent) as window:
        return filedialog.askdirectory(parent=window, title=title) or ""


@contextlib.contextmanager
def _in_our_words(parent: tk.Misc) -> Iterator[tk.Misc]:
    """Yield the window to ask from: a hosted game may replace its screen meanwhile."""
    window, tcl = parent.winfo_toplevel(), parent.tk
    if tcl.call("tk", "windowingsystem") == "x11":
        tcl.createcommand("::tk::msgcat::mc", _translate)
        tcl.call("destroy", ".__tk_filedialog", ".__tk_choosedir")  # kept in the last language
        # Load Tk's settings first, so that they do not replace this one.
        tcl.call("auto_load", "::tk::dialog::file::")
        tcl.call("set", "::tk::dialog::file::showHiddenVar", 0)
    yield window


def _translate(text: str, path: str = "") -> str:
    ours = next((ours for start, ours in _WORDS.items() if text.startswith(start)), None)
    return _(ours, path=path) if ours else text
