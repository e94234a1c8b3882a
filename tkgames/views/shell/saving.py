"""Tells the user what is not saved, and when it is."""

from collections.abc import Callable

from tkgames.views.shell.page import Page, Shell

LOOK_EVERY = 0.25  # seconds between checks, while something is unsaved
LAST_WAIT = 1.0  # seconds for which closing waits before it asks
NOT_WORTH_ASKING = {"settings", "seats", "profiles", "player_files"}


class SavingWatch:
    def __init__(self, shell: Shell) -> None:
        self._kit, self._database = shell.kit, shell.store.database
        self._database.on_trouble = self._look_soon
        self._is_due = False

    def look(self) -> None:
        # Asked before the news, or the news of a write that ends in between would be missed.
        is_waiting = self._database.unsaved()
        if news := self._database.news():
            self._kit.notify(" ".join(problem.explain() for problem in news))
        if is_waiting:
            self._look_soon()

    def stop(self) -> None:
        self._database.on_trouble = lambda: None

    def is_all_saved(self) -> bool:
        self._database.finish(LAST_WAIT)
        return self._database.unsaved() <= NOT_WORTH_ASKING

    def ask_before_closing(self, page: Page, close: Callable[[], object]) -> None:
        from tkgames.views.shell.unsaved import UnsavedDialog

        page.open(UnsavedDialog(page, close))

    def _look_soon(self) -> None:
        if not self._is_due:
            self._is_due = True
            self._kit.clock.later(self, LOOK_EVERY, self._when_due)

    def _when_due(self) -> None:
        self._is_due = False
        self.look()
