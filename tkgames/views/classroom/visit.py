"""The app's stay in a classroom. It owns the session and polls it; screens only show it."""

import time
from collections.abc import Callable

from tkgames.catalog import CLASS_GAMES
from tkgames.controllers.host_session import HostSession
from tkgames.controllers.room_game import RoomGame
from tkgames.controllers.session import Session
from tkgames.i18n import _
from tkgames.lan.own_addresses import own_addresses
from tkgames.model.address import Address
from tkgames.views.classroom.invitation import Invitation
from tkgames.views.classroom.wall import Wall
from tkgames.views.kit.buttons import Action, Look
from tkgames.views.kit.dialogs import Question
from tkgames.views.kit.screen import Screen
from tkgames.views.kit.window import Window
from tkgames.views.shell.page import Page, Shell

POLL_SECONDS = 0.025
LONGEST_REST = 0.15
ADDRESS_SECONDS = 5  # a laptop gets another address when it changes its Wi-Fi


def page_maker(game: str) -> Callable[..., Page]:
    match game:
        case "geography":
            from tkgames.views.geography.page import GeographyPage

            return GeographyPage
        case "live-quiz":
            from tkgames.views.live_quiz.page import QuizPage

            return QuizPage
        case "tournament":
            from tkgames.views.tournament.page import page_for

            return page_for
        case "ludo":
            from tkgames.views.board_games.ludo.table import LudoTable

            return LudoTable
        case "xoception":
            from tkgames.views.board_games.xoception.table import XOceptionTable

            return XOceptionTable
        case "tetris-duel":
            from tkgames.views.arcade.tetris_duel.page import duel_page

            return duel_page
    raise KeyError(game)


class Visit:
    def __init__(self, shell: Shell, session: Session) -> None:
        self.shell, self.session = shell, session
        self.host = session if isinstance(session, HostSession) else None
        self.addresses = self.find_addresses()
        self.wall: Wall | None = None
        self._game: RoomGame | None = None
        self._rested_at = 0.0

    @property
    def invitation(self) -> Invitation | None:
        """How to join, if the room is hosted here and on the network."""
        if not (self.host and self.addresses):
            return None
        for_a_class = self._game is not None and self._game.id in CLASS_GAMES
        return Invitation(self.addresses, self.host.door, for_a_class and self.host.takes_browsers)

    def begin(self) -> None:
        self._show_game()
        clock = self.shell.kit.clock
        clock.every(self, POLL_SECONDS, self._poll)
        if self.addresses:
            clock.every(self, ADDRESS_SECONDS, self.follow_addresses)

    def close(self) -> None:
        """Hang up. A lesson is kept, and so is a guest's seat."""
        self.shell.kit.clock.cancel(self)
        self.close_wall()
        self.session.close()

    def leave(self, then: Action | None = None) -> None:
        """Say goodbye, which for a host ends the lesson. Then go home, unless told otherwise."""
        self.session.leave()
        (then or self.shell.go_home)()

    def ask_to_leave(self, screen: Screen, then: Action | None = None) -> None:
        """Leave at once, unless that would send a class home or cost its lesson."""
        session = self.session
        seats = [member for member in session.members if not (member.host or member.computer)]
        if not self.host or session.problem or not (seats if session.lesson else session.guests()):
            self.leave(then)
        elif session.lesson:
            keep = (_("Keep it for later"), then or self.shell.go_home, Look.PLAIN)
            end = (_("End the lesson"), lambda: self.leave(then), Look.BAD)
            words = _(
                "If you keep it, you can go on from the home screen, and everybody keeps their "
                "points. The results are under Reports either way."
            )
            screen.open(Question(screen, _("End the lesson?"), words, keep, end))
        else:
            words = _("The players who have joined will have to leave too.")
            words += " " + _("You can continue the game later.")
            close = (_("Close the game"), lambda: self.leave(then), Look.BAD)
            screen.open(Question(screen, _("Close the game?"), words, close))

    def open_wall(self) -> None:
        """Show the class a window of its own, and keep this one for the teacher."""
        self.wall = Wall(self.shell, self._on_wall_closed)
        self._show_wall()
        self.shell.screen.redraw()

    def close_wall(self) -> None:
        if wall := self.wall:
            self.wall = None
            wall.close()

    def _on_wall_closed(self) -> None:
        self.close_wall()
        self.shell.screen.redraw()

    def follow_addresses(self) -> None:
        if (addresses := self.find_addresses()) != self.addresses:
            self.addresses = addresses
            self.redraw()

    def redraw(self) -> None:
        self.shell.screen.redraw()
        if self.wall:
            self.wall.screen.redraw()

    def find_addresses(self) -> list[Address]:
        """Return what guests can type to join, if the room is hosted here."""
        if not (self.host and self.host.address):
            return []
        return [Address(own, self.host.address.port) for own in own_addresses() or ["127.0.0.1"]]

    def _poll(self) -> None:
        """After a slow drawing, skip polls for as long as it took: Tk paints only while idle."""
        if (began := time.perf_counter()) >= self._rested_at:
            self._follow(self.session.poll(began))
            ended = time.perf_counter()
            self._rested_at = ended + min(ended - began, LONGEST_REST)

    def _follow(self, news: bool) -> None:
        page = self.shell.screen
        if self.session.game is not self._game:
            self._show_game()
        elif isinstance(page, Page) and page.is_stale():
            self.shell.show(self._page(None))
        else:
            if self.wall and isinstance(self.wall.screen, Page):
                self.wall.screen.follow(news)
            if isinstance(page, Page):
                page.follow(news)

    def _show_game(self) -> None:
        self._game = self.session.game
        self.shell.show(self._page(None))
        self._show_wall()

    def _show_wall(self) -> None:
        if self.wall:
            self.wall.show(self._page(self.wall))

    def _page(self, wall: Window | None) -> Page:
        if self._game is None:
            raise ValueError("a visit begins once the host has said which game is on")
        return page_maker(self._game.id)(self, self._game, wall)
