"""The question before closing, when something is not saved."""

from collections.abc import Callable
from functools import partial

from tkgames.i18n import _
from tkgames.storage.problems import name_tables
from tkgames.views.kit.buttons import Look
from tkgames.views.kit.dialogs import Question
from tkgames.views.kit.files import ask_for_folder
from tkgames.views.shell.page import Page
from tkgames.views.shell.saving import LOOK_EVERY


class UnsavedDialog(Question):
    """If the disk comes back while it is open, the program closes as it was asked to."""

    WIDTH = 760

    def __init__(self, page: Page, close: Callable[[], object], complaint: str = "") -> None:
        self._page, self._close_app, self._database = page, close, page.store.database
        words = _(
            "Still not saved: {what}. If you close now, that is lost. You can wait, or save it "
            "in another place, such as a USB stick.",
            what=name_tables(self._database.unsaved()),
        )
        super().__init__(
            page,
            _("Not everything is saved"),
            f"{complaint}\n\n{words}".strip(),
            (_("Close anyway"), close, Look.BAD),
            (_("Save elsewhere…"), self._save_elsewhere, Look.PRIMARY),
            way_out=_("Keep open"),
        )
        self.kit.clock.every(self, LOOK_EVERY, self._close_if_saved)

    def _close_if_saved(self) -> None:
        if not self._database.unsaved():
            self._close_app()

    def _save_elsewhere(self) -> None:
        page = self._page
        ask_again = partial(UnsavedDialog, page, self._close_app)
        if not (folder := ask_for_folder(page, _("Save elsewhere…"))):
            page.open(ask_again())
            return
        try:
            file = self._database.save_elsewhere(folder)
        except OSError as error:
            page.open(ask_again(_("The file cannot be written: {why}", why=error.strerror)))
            return
        words = _(
            "It is in {file}. To bring it back, put that file into {folder} and start tkgames.",
            file=file,
            folder=self._database.wanted_folder,
        )
        closing = (_("Close"), self._close_app, Look.PRIMARY)
        page.open(Question(page, _("Saved elsewhere"), words, closing, way_out=_("Keep open")))
