"""Asking where a file is to go, and saying how that went."""

import re
from collections.abc import Callable

from tkgames.i18n import _
from tkgames.storage.teacher_files.spreadsheets import FileError
from tkgames.views.kit.dialogs import Question
from tkgames.views.kit.files import ask_where_to_save
from tkgames.views.shell.page import Page


def export(page: Page, name: str, suffix: str, write: Callable[[str], object]) -> None:
    name = re.sub(r'[\\/:*?"<>|]', " ", name) + suffix
    if path := ask_where_to_save(page, _("Export"), name):
        export_to(page, path, write)


def export_to(page: Page, path: str, write: Callable[[str], object]) -> None:
    try:
        write(path)
    except FileError as error:
        page.open(Question(page, _("Nothing was exported"), str(error)))
    else:
        page.kit.notify(_("Saved in {folder}", folder=path))
