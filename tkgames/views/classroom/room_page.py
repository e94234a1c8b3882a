"""The one page of every hosted game: its top bar, and below it the scene of the moment."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Generic

from tkgames.catalog import GAMES
from tkgames.controllers.guest_session import GuestSession
from tkgames.i18n import _
from tkgames.problems import explain
from tkgames.views.classroom import invitation
from tkgames.views.classroom.dialogs.members import MembersDialog, ask_about_claim
from tkgames.views.classroom.scene import G, Scene
from tkgames.views.classroom.visit import Visit
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look, button, button_row
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, FROM_AFAR, HEADING, LABEL
from tkgames.views.kit.window import Window
from tkgames.views.shell.page import Page, draw_frame, split_page


class RoomPage(Page, Generic[G]):
    """The same class draws the wall, where it leaves out all that can be pressed."""

    scene: Scene[G]

    def __init__(self, visit: Visit, game: G, wall: Window | None = None) -> None:
        super().__init__(visit.shell, window=wall)
        self.visit, self.game, self.session = visit, game, visit.session
        self.on_wall = wall is not None
        self.host = None if self.on_wall else visit.host  # where the host's controls are shown

    @property
    def at_desk(self) -> bool:
        """Whether the class has a window of its own, and cannot see this one."""
        return self.visit.wall is not None and not self.on_wall

    @property
    def projecting(self) -> bool:
        return self.on_wall or (self.session.hosting and self.session.watching)

    # For the games

    def in_lobby(self) -> bool:
        raise NotImplementedError

    def moment(self) -> tuple[Hashable, Callable[["RoomPage[G]"], Scene[G]]]:
        """Return the scene's key, and how to make it. It is kept while the key stays the same."""
        raise NotImplementedError

    def options_panel(self, parent: Stage) -> Scene[G]:
        """Return what draws the game's options in the lobby."""
        raise NotImplementedError

    def title(self) -> str:
        return _(GAMES[self.game.id].name)

    def way_out(self) -> str:
        return _("Leave")

    def controls(self) -> Buttons:
        """Return the game's own buttons for the top bar."""
        return {}

    def draw_in_bar(self, box: Box) -> None:
        """Fill the top bar between its title and its buttons."""

    def has_a_result(self) -> bool:
        """Whether there is something to look at when the session is over."""
        return False

    # Drawing

    def draw(self) -> None:
        self.least_size = 0
        if self.on_wall:
            bar, body = split_page(self.area)
            title, bar = bar.cut_left(self.width_of(self.title(), HEADING), 16)
            self.text(title, self.title(), HEADING)
            self.draw_in_bar(bar)
        else:
            bar, body = draw_frame(self, self.title(), self.way_out(), self.back)
            self._draw_bar(bar)
        self.least_size = FROM_AFAR if self.projecting else 0
        key, make = self.moment()
        self.scene = self.part(key, body, lambda _: make(self))
        self.first_focus = self.scene.first_focus()
        self.scene.redraw()

    def _draw_bar(self, bar: Box) -> None:
        buttons = self.controls()
        if self.host and self.host.desk.claims:
            buttons["claim"] = (
                _("Same pupil?"),
                partial(ask_about_claim, self, self.host),
                Look.BRIGHT,
            )
        elif self.host and self.visit.addresses and not self.in_lobby():
            buttons["players"] = (_("Players"), self._open_members, Look.PLAIN)
        buttons["help"] = (_("Help"), self.show_help, Look.PLAIN)
        rest = button_row(self, bar, buttons)
        if not self.session.reconnecting:
            self.draw_in_bar(rest)
            return
        words = _("Connection lost. Trying again…")
        if isinstance(self.session, GuestSession) and self.session.on_hold:
            words = _("The lesson will go on. Leave this window open.")
        self.panel(rest, self.theme.warn_tint)
        self.text(rest.inset(8, 0), words, LABEL, self.theme.warn, "center")

    def draw_join_line(self, stage: Stage, box: Box) -> None:
        """Draw how to join in one line, for latecomers. It wants a height of 44."""
        if self.visit.invitation:
            invitation.draw_join_line(stage, box, self.visit.invitation)

    def draw_start(self, stage: Stage, box: Box, label: str = "") -> None:
        """Draw the host's button that goes on, or a guest's that says they are ready."""
        session, start = self.session, self.game.start
        if self.host:
            guests = [guest for guest in session.guests() if not guest.watching]
            if ready := sum(guest.ready for guest in guests):
                label += "  " + _("({ready} of {count} ready)", ready=ready, count=len(guests))
            # Alone, a quick Enter must not be lost while the room is still being made.
            anybody = self.game.alone or session.players()
            button(stage, "start", box, label, start if anybody else None, Look.PRIMARY)
        elif session.me.ready:
            self.draw_waiting(stage, box)
        elif not self.on_wall:
            button(stage, "start", box, _("I am ready"), start, Look.PRIMARY)

    def draw_waiting(self, stage: Stage, box: Box) -> None:
        words = _("Waiting for the host…") if self.session.host else _("Waiting for the others…")
        stage.panel(box, stage.theme.good_tint)
        stage.text(box.inset(8, 0), words, BODY, stage.theme.good, "center")

    # Following the game

    def follow(self, news: bool) -> None:
        problem = self.session.problem
        if problem and not self.on_wall and (problem == "removed" or not self.has_a_result()):
            self.shell.go_home()
            if problem != "left":
                self.kit.notify(explain(problem))
            return
        if (moved_on := self.moment()[0] not in self.parts) or news:
            self.show_news(moved_on=moved_on)
        self.scene.tick()

    def show_news(self, *, moved_on: bool) -> None:
        if not moved_on:
            self.scene.follow()
        elif self.dialog and not (self.dialog.lasting and (self.projecting or not self.host)):
            self.close_dialog()  # it was about what is over now, or would hide what has begun
        self.redraw()

    def take_focus(self) -> None:
        if not self.on_wall:  # or each new page there would take the keyboard from the teacher
            super().take_focus()

    def back(self) -> None:
        self.visit.ask_to_leave(self)

    def _open_members(self) -> None:
        if self.host:
            self.open(MembersDialog(self, self.visit, self.host))
