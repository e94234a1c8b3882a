"""The page of a class game. It has the lobby and the totals; a game brings its own play."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, TypeVar

from tkgames.catalog import CLASS_GAMES, GAMES
from tkgames.controllers.class_game import ClassGame
from tkgames.i18n import _
from tkgames.views.classroom.dialogs.names import NameList
from tkgames.views.classroom.lobby import ClassLobby
from tkgames.views.classroom.room_page import RoomPage
from tkgames.views.classroom.scene import Scene
from tkgames.views.classroom.totals import TotalsScene
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Action, Buttons, Look, Painter, button, button_width
from tkgames.views.kit.dialogs import Question
from tkgames.views.kit.screen import Screen

C = TypeVar("C", bound=ClassGame[Any])
Moment = tuple[Hashable, Callable[[RoomPage[C]], Scene[C]]]


def ask_to_quit(
    screen: Screen,
    game: ClassGame[Any],
    end_label: str,
    question: str,
    note: str,
    *further: tuple[str, Action, Look],
) -> None:
    """Ask before ending the match. With no `end_label` the player may only leave: ask that."""

    def leave() -> None:
        game.session.leave()
        game.session.fail("left")

    if end_label:
        words = (_("Everybody will see the totals and the winner.") + " " + note).strip()
        way = (end_label, game.end, Look.BAD)
    else:
        question, way = _("Leave the match?"), (_("Leave"), leave, Look.BAD)
        words = _("The others play on. You can join again, and keep your points.")
    screen.open(Question(screen, question, words, *further, way, way_out=_("Play on")))


class ClassPage(RoomPage[C]):
    late_focus: tuple[Hashable, ...] = ("start", "again", "home")
    chooses_each_round = False  # whether the options can change between the rounds of a match

    # For the games

    def play_moment(self) -> Moment[C]:
        raise NotImplementedError

    def play_controls(self) -> Buttons:
        return {}

    def greeting_alone(self) -> tuple[str, str, str]:
        """Return an icon, a title and a sentence for the lobby of one who plays alone."""
        raise NotImplementedError

    def cannot_start(self) -> str:
        """Return why the options allow no game, if they do not."""
        return ""

    def is_mid_match(self) -> bool:
        """Whether a match has begun, so that the host cannot join it, step out or switch games."""
        return self.game.under_way

    def totals_words(self) -> tuple[str, str]:
        """Return a headline in place of the winner's, if any, and the note under it."""
        raise NotImplementedError

    def has_earned_podium(self) -> bool:
        """Alone, one is first with any result. A game may ask for a good one."""
        return True

    def own_result(self) -> tuple[str, Painter] | None:
        """Return the label and painter of this player's own tab beside the podium, if any."""
        return None

    def after_totals(self) -> Buttons:
        """Return the game's own buttons for under the podium."""
        return {}

    def end_label(self) -> str:
        """Return what ending the match is called, if this player may."""
        raise NotImplementedError

    def end_words(self) -> tuple[str, str]:
        """Return the question that is asked before the match is ended, and a note for it."""
        raise NotImplementedError

    # The same for all

    def in_lobby(self) -> bool:
        return self.game.in_lobby and not self.game.at_totals

    def has_a_result(self) -> bool:
        return bool(self.game.lines)

    def moment(self) -> Moment[C]:
        if self.game.at_totals:
            return "totals", lambda _: TotalsScene(self)
        return ("lobby", lambda _: ClassLobby(self)) if self.game.in_lobby else self.play_moment()

    def next_games(self) -> list[str]:
        """Return the games that this host can take the class to."""
        if not (self.host and self.host.address) or self.is_mid_match() or self.session.problem:
            return []
        hidden = self.store.school.hidden
        return [game for game in CLASS_GAMES if game not in hidden or game == self.game.id]

    def title(self) -> str:
        return "" if self.in_lobby() and self.next_games() else super().title()

    def way_out(self) -> str:
        return (self.end_label() if self.game.under_way else "") or _("Leave")

    def controls(self) -> Buttons:
        if not (self.game.in_lobby or self.game.at_totals):
            return self.play_controls()
        if not (self.host and self.host.address and self.host.watching):
            return {}
        if self.visit.wall:
            return {"wall": (_("Second screen"), self._close_wall, Look.CHOSEN)}
        return {"wall": (_("Second screen"), self.visit.open_wall, Look.PLAIN)}

    def draw_in_bar(self, box: Box) -> None:
        if self.in_lobby() and self.host:
            box = box.inset(-16, 0).cut_left(box.w + 16)[0]
            for game in self.next_games():
                own, box = box.cut_left(button_width(self, label := _(GAMES[game].name)), 8)
                chosen = game == self.game.id
                go = (lambda: None) if chosen else partial(self.host.switch, game)
                button(self, ("next", game), own, label, go, Look.CHOSEN if chosen else Look.PLAIN)

    def opened(self) -> None:
        self._ask_for_name()

    def show_news(self, *, moved_on: bool) -> None:
        super().show_news(moved_on=moved_on)
        self._ask_for_name()

    def back(self) -> None:
        if self.game.under_way:
            ask_to_quit(self, self.game, self.end_label(), *self.end_words())
        else:
            super().back()

    def _close_wall(self) -> None:
        self.visit.close_wall()
        self.redraw()

    def _ask_for_name(self) -> None:
        wanted = self.session.me.unnamed and not (self.session.problem or self.session.reconnecting)
        asking = isinstance(self.dialog, NameList) and self.dialog.required
        if wanted and not self.dialog and not self.session.name_sent:
            self.open(NameList(self, self.session, required=True))
        elif asking and not wanted:
            self.close_dialog()
