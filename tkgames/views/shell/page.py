"""What every screen of the app starts from."""

import tkinter as tk
from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from tkgames.i18n import _
from tkgames.storage.store import Store
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Action, Buttons, Look, button, button_row, button_width
from tkgames.views.kit.context import Kit
from tkgames.views.kit.keys import Key
from tkgames.views.kit.screen import Screen
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import GAP, HEADING, MARGIN, PAD
from tkgames.views.kit.window import Window

if TYPE_CHECKING:
    from tkgames.controllers.session import Session

Chapters = tuple[tuple[str, ...], ...]  # each a heading and its paragraphs, yet to be translated


class Shell(Protocol):
    """The app, as its screens know it."""

    root: tk.Tk
    screen: Screen
    kit: Kit
    store: Store

    def show(self, screen: Screen) -> None: ...

    def go_home(self) -> None:
        """Show the home screen, and leave the classroom if the app is in one."""

    def enter(self, session: "Session") -> None:
        """Take over a session, and show whatever is played in its classroom."""

    def leave_room(self) -> None: ...

    def report(self, error: BaseException) -> None: ...

    def change_setting(self, key: str, value: str) -> None:
        """Store a setting, and make the window follow it."""

    @property
    def is_full_screen(self) -> bool: ...

    def toggle_full_screen(self) -> None: ...


class Page(Screen):
    heading = ""  # for `draw_bar`, yet to be translated
    rules: Chapters = ()  # what Help shows

    def __init__(
        self, shell: Shell, came_from: "Opener | None" = None, *, window: Window | None = None
    ) -> None:
        super().__init__((window or shell).root, (window or shell).kit)
        self._came_from = came_from
        self.shell = shell
        self.store = shell.store

    def back(self) -> None:
        if self._came_from:
            self.shell.show(self._came_from(self.shell))
        else:
            self.shell.go_home()

    def on_key(self, key: Key) -> bool:
        if key.name == "F1":
            self.show_help()
        return super().on_key(key)

    def show_help(self) -> None:
        """What F1 does."""
        from tkgames.views.shell.help import RulesDialog

        if self.rules:
            self.open(RulesDialog(self, self.rules))

    def follow(self, news: bool) -> None:
        """In a classroom, this is called after each poll of the session."""

    def is_stale(self) -> bool:
        """In a classroom: whether another page must take this one's place."""
        return False

    def draw_bar(self, buttons: Buttons | None = None) -> tuple[Box, Box]:
        """Draw the frame with these buttons and Help. Return the rest of the bar, and the page."""
        bar, body = self.frame(_(self.heading))
        help_button = {"help": (_("Help"), self.show_help, Look.PLAIN)}
        return button_row(self, bar, (buttons or {}) | help_button), body

    def frame(self, title: str) -> tuple[Box, Box]:
        return draw_frame(self, title, _("Back"), self.back)


Opener = Callable[[Shell], Page]


def split_page(area: Box) -> tuple[Box, Box]:
    """Return the place of the top bar, and the rest of the page inside its margins."""
    inside = area.inset(MARGIN, GAP).cut_bottom(PAD - GAP)[1]
    return inside.cut_top(40, GAP)


def draw_frame(stage: Stage, title: str, way_out: str, leave: Action) -> tuple[Box, Box]:
    """Draw the way out and the title. Return what is left of the top bar, and the page below."""
    bar, body = split_page(stage.area)
    label = f"‹  {way_out}"
    own, bar = bar.cut_left(button_width(stage, label), 20)
    button(stage, "back", own, label, leave)
    own, bar = bar.cut_left(stage.width_of(title, HEADING), GAP)
    stage.text(own, title, HEADING)
    return bar, body


def player_name(store: Store) -> str:
    return store.profiles.current.name or _("Player")
