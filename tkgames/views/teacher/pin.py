"""The teacher's PIN: asking for it, and setting it."""

import math
from collections.abc import Callable
from functools import partial

from tkgames.i18n import _
from tkgames.storage.teachers_pin import LONGEST, SHORTEST
from tkgames.views.kit.buttons import Look
from tkgames.views.kit.dialogs import Prompt, Question
from tkgames.views.shell.page import Page


def as_teacher(page: Page, go_on: Callable[[], object]) -> None:
    """Ask for the PIN if that is needed, and then go on. The question replaces an open dialog."""
    if page.store.teachers_pin.lets_in():
        go_on()
    else:
        _ask(page, go_on)


def manage_pin(page: Page) -> None:
    pin, title = page.store.teachers_pin, _("Teacher's PIN")
    choose = partial(_choose, page)
    if pin.is_set():
        words = _(
            "Reports, classes and your questions need the PIN. After you type it, they stay open "
            "for ten minutes, or until you lock them."
        )
        choices = [
            (_("Remove"), partial(_ask, page, partial(_remove, page)), Look.BAD),
            (_("Change"), partial(_ask, page, choose), Look.PLAIN),
            (_("Lock now"), partial(_lock, page), Look.PRIMARY),
        ]
    else:
        words = _(
            "A PIN closes reports, classes and your questions to pupils who use this login or "
            "folder. It does not protect the files themselves from being copied or deleted."
        )
        choices = [(_("Set a PIN"), choose, Look.PRIMARY)]
    page.open(Question(page, title, words, *choices, width=760))


def _ask(page: Page, go_on: Callable[[], object]) -> None:
    pin = page.store.teachers_pin

    def accept(typed: str) -> str | None:
        if pin.enter(typed):
            page.close_dialog()
            go_on()
            return None
        if pause := math.ceil(pin.pause()):
            return _("Too many wrong tries. Wait {seconds} s.", seconds=pause)
        return _("That is not the teacher's PIN.")

    _prompt(page, _("Teacher's PIN"), _("This part is for the teacher. Type the PIN."), accept)


def _choose(page: Page) -> None:
    def accept(first: str) -> str | None:
        if len(first) < SHORTEST:
            return _("That is too short. Use at least four digits or letters.")
        hint = _("Type it once more.")
        _prompt(page, _("New PIN"), hint, partial(_confirm, page, first))
        return None

    _prompt(page, _("New PIN"), _("Use four or more digits: every keyboard has them."), accept)


def _confirm(page: Page, first: str, second: str) -> str | None:
    if first != second:
        return _("That is not the same. Type it again, or cancel.")
    try:
        page.store.teachers_pin.set(first)
    except OSError as error:
        return _("The file cannot be written: {why}", why=error.strerror)
    page.kit.notify(_("The PIN is set."))
    return None


def _remove(page: Page) -> None:
    try:
        page.store.teachers_pin.remove()
    except OSError as error:
        page.kit.notify(_("The file cannot be written: {why}", why=error.strerror))
    else:
        page.kit.notify(_("The PIN is removed."))


def _lock(page: Page) -> None:
    page.store.teachers_pin.lock()
    page.kit.notify(_("The teacher's screens are locked."))


def _prompt(page: Page, title: str, hint: str, accept: Callable[[str], str | None]) -> None:
    page.open(Prompt(page, title, hint, accept, limit=LONGEST, secret=True))
