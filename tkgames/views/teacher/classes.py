"""The teacher's classes: pasting a list of names once, and choosing the class for a lesson."""

import tkinter as tk
from collections import Counter
from collections.abc import Callable
from functools import partial

from tkgames.i18n import _, ngettext
from tkgames.model.classroom.class_list import (
    MAX_FULL_NAME,
    MAX_PUPILS,
    ListError,
    Pupil,
    SchoolClass,
    names_in,
)
from tkgames.model.text import MAX_NAME
from tkgames.views.classroom.drawing.names import write_name
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look, button, button_row, button_width
from tkgames.views.kit.dialogs import BUTTONS, Prompt, Question
from tkgames.views.kit.field import field
from tkgames.views.kit.keys import Key
from tkgames.views.kit.lists import rows
from tkgames.views.kit.screen import Dialog
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, LABEL, LARGE, PAD
from tkgames.views.shell.page import Page
from tkgames.views.teacher.pin import as_teacher

LONGEST_PASTE = 100_000  # characters

Use = Callable[[str], object]


def open_classes(page: Page, use: Use | None = None, in_use: str = "") -> None:
    """With `use`, a class can be chosen for the lesson that is on."""

    def show() -> None:
        dialog = ClassesDialog(page, use, in_use, in_use)
        page.open(dialog)
        if not page.store.classes.all():
            dialog.add_class()

    as_teacher(page, show)


class ClassesDialog(Dialog):
    WIDTH = 1040
    lasting = True

    def __init__(self, page: Page, use: Use | None, in_use: str, chosen: str) -> None:
        super().__init__(page, _("Classes"))
        self._page, self._stored = page, page.store.classes
        self._use, self._in_use, self._chosen_id = use, in_use, chosen
        self._load()
        self.first_focus = "use" if use and self._chosen and self._chosen.pupils else "paste"

    def _load(self) -> None:
        self._classes = self._stored.all()
        found = (each for each in self._classes if each.id == self._chosen_id)
        self._chosen = next(found, next(iter(self._classes), None))
        # A new name can move the first class down the list, and it must stay the chosen one.
        self._chosen_id = self._chosen.id if self._chosen else ""

    def body_height(self, width: float) -> float:
        return 540

    def draw_body(self, box: Box) -> None:
        foot, box = box.cut_bottom(BUTTONS, GAP)
        left, right = box.cut_left(200, PAD)
        new, listed = left.cut_bottom(BUTTONS, 8)
        rows(self, "classes", listed, self._classes, self._draw_class, height=48)
        button(self, "new", new, _("New class"), self.add_class)
        buttons: Buttons = {"close": (_("Close"), self.close, Look.PLAIN)}
        if chosen := self._chosen:
            self._draw_pupils(right, chosen)
            for key, label, action in (
                ("rename", _("Rename"), partial(self._rename_class, chosen)),
                ("delete", _("Delete"), partial(self._delete_class, chosen)),
            ):
                own, foot = foot.cut_left(button_width(self, label), 8)
                button(self, key, own, label, action)
        if self._use and self._in_use:
            buttons["none"] = (_("Play without a list"), partial(self._take, ""), Look.PLAIN)
        if self._use and chosen and chosen.pupils:
            label = _("Play with {name}", name=chosen.name)
            buttons["use"] = (label, partial(self._take, chosen.id), Look.PRIMARY)
        button_row(self, foot, buttons)

    def on_key(self, key: Key) -> bool:
        if key.control and key.name == "v":
            self._paste()
            return True
        return super().on_key(key)

    def _draw_class(self, stage: Stage, box: Box, each: SchoolClass) -> None:
        look = Look.CHOSEN if each == self._chosen else Look.PLAIN
        button(
            stage,
            ("class", each.id),
            box.inset(0, 3),
            each.name,
            partial(self._show, each.id),
            look,
        )

    def _draw_pupils(self, box: Box, chosen: SchoolClass) -> None:
        muted = self.theme.muted
        row, box = box.cut_bottom(BUTTONS, 8)
        look = Look.PLAIN if chosen.pupils else Look.PRIMARY
        add: Buttons = {
            "add": (_("Add"), self._add_typed, Look.PLAIN),
            "paste": (_("Paste a list"), self._paste, look),
        }
        line = button_row(self, row, add)
        self._typed = field(self, "name", line, limit=MAX_FULL_NAME, on_enter=self._add_typed)
        if not chosen.pupils:
            words = _(
                "Copy the names from a spreadsheet or a text, one in each line, and press “Paste "
                "a list”. Or type them below, with Enter after each."
            )
            self.paragraph(box.centred(560), words, LARGE, muted, "center")
            return
        head, box = box.cut_top(28, 4)
        count = ngettext("{count} pupil", "{count} pupils", len(chosen.pupils))
        self.text(head, f"{count} · " + _("Press a name to change it."), BODY, muted)
        rows(
            self, ("pupils", chosen.id), box, chosen.pupils, self._draw_pupil, height=38, per_row=4
        )

    def _draw_pupil(self, stage: Stage, box: Box, pupil: Pupil) -> None:
        def paint(face: Stage, inside: Box) -> None:
            write_name(face, inside, pupil.name, LABEL)

        change = partial(self._change_pupil, pupil)
        button(
            stage,
            ("pupil", pupil.id),
            box.inset(0, 2),
            pupil.name,
            change,
            Look.SOFT,
            painter=paint,
        )

    # Changes

    def add_class(self) -> None:
        def add(name: str) -> None:
            self._chosen_id = self._stored.add(name)

        self._ask(_("New class"), _("What is it called? For example: 6b"), add, MAX_NAME)

    def _rename_class(self, chosen: SchoolClass) -> None:
        rename = partial(self._stored.rename, chosen.id)
        self._ask(
            _("Rename"), _("What is it called? For example: 6b"), rename, MAX_NAME, chosen.name
        )

    def _delete_class(self, chosen: SchoolClass) -> None:
        words = _("The list of names will be gone. Its reports stay.")
        delete = (
            _("Delete"),
            partial(self._after, partial(self._stored.delete, chosen.id)),
            Look.BAD,
        )
        self._open(Question(self.screen, _("Delete {name}?", name=chosen.name), words, delete))

    def _change_pupil(self, pupil: Pupil) -> None:
        hint = _("The results stay with the pupil, whatever the name.")
        rename = partial(self._stored.rename_pupil, pupil.id)
        ask = partial(self._ask, _("Rename"), hint, rename, MAX_FULL_NAME, pupil.name)
        remove = partial(self._after, partial(self._stored.remove_pupil, pupil.id))
        ways = ((_("Rename"), ask, Look.PLAIN), (_("Remove"), remove, Look.BAD))
        self._open(Question(self.screen, pupil.name, hint, *ways))

    def _add_typed(self) -> None:
        if name := self._typed.value:
            self._typed.set("")
            self._add([name])

    def _paste(self) -> None:
        try:
            names = names_in(self.clipboard_get()[:LONGEST_PASTE])
        except tk.TclError:
            names = []
        except ListError as error:
            self._refuse(*error.args)
            return
        if names:
            self._add(names)
        else:
            self.kit.notify(_("Copy the names first. There are none on the clipboard."))

    def _add(self, names: list[str]) -> None:
        """A list that is pasted again adds only its new names."""
        if chosen := self._chosen:
            new = Counter(names) - Counter(pupil.name for pupil in chosen.pupils)
            if len(chosen.pupils) + new.total() > MAX_PUPILS:
                self._refuse("too-many", MAX_PUPILS)
            elif not new:
                self.kit.notify(_("That is on the list already."))
            else:
                self._stored.add_pupils(chosen.id, new.elements())
                self._tell_lesson()
                self._show(chosen.id)

    def _refuse(self, cause: str, detail: object) -> None:
        if cause == "too-many":
            self.kit.notify(_("A class has at most {limit} pupils.", limit=detail))
        else:
            self.kit.notify(_("This is too long for a name: {text}", text=detail))

    def _show(self, id: str) -> None:
        self._chosen_id = id
        self._load()
        self.redraw()

    def _take(self, id: str) -> None:
        self.close()
        if self._use:
            self._use(id)

    def _tell_lesson(self) -> None:
        if self._use and self._in_use:
            self._use(self._in_use)

    # A screen has one dialog at a time, so this one opens again after each of its questions.

    def _ask(self, title: str, hint: str, take: Use, limit: int, text: str = "") -> None:
        def accept(name: str) -> str | None:
            if not name:
                return hint
            self._after(partial(take, name))
            return None

        self._open(Prompt(self.screen, title, hint, accept, limit=limit, text=text))

    def _open(self, question: Dialog) -> None:
        question.lasting, question.on_cancel = True, self._open_again
        self.screen.open(question)

    def _after(self, change: Callable[[], object]) -> None:
        change()
        self._tell_lesson()
        self._open_again()

    def _open_again(self) -> None:
        self.screen.open(ClassesDialog(self._page, self._use, self._in_use, self._chosen_id))
