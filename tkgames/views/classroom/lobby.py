"""The one lobby: how to join, who is here, and a card for the game's own options."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from tkgames.catalog import GAMES
from tkgames.controllers.class_game import ClassGame
from tkgames.controllers.session import Session
from tkgames.i18n import _
from tkgames.views.classroom import member_list
from tkgames.views.classroom.dialogs.door import door_buttons
from tkgames.views.classroom.dialogs.members import ask_about, class_buttons
from tkgames.views.classroom.dialogs.names import pupil_buttons
from tkgames.views.classroom.drawing.standings import draw_standings
from tkgames.views.classroom.invitation import draw_invitation
from tkgames.views.classroom.scene import G, Scene
from tkgames.views.classroom.tables import lesson_standings, own_place
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import button_row, switch
from tkgames.views.kit.lists import article
from tkgames.views.kit.theme import BODY, CARD_RADIUS, GAP, HEADING, LARGE, PAD, TITLE

if TYPE_CHECKING:
    from tkgames.views.classroom.class_page import ClassPage

C = TypeVar("C", bound=ClassGame[Any])


def guest_greeting(session: Session) -> tuple[str, str]:
    if host := session.host:
        return _("You are in!"), _("{name} will start the game.", name=host.name)
    return _("You are in!"), _("The game starts when everybody is ready.")


class Lobby(Scene[G]):
    OPTIONS_WIDTH, TOP = 464, 208

    def greeting(self) -> tuple[str, str, str]:
        """Return the icon, the title and the words that stand where a host has the address."""
        raise NotImplementedError

    def draw_company(self, box: Box) -> None:
        raise NotImplementedError

    def draw_start(self, box: Box) -> None:
        raise NotImplementedError

    def first_focus(self) -> Hashable:
        return "start"

    def draw(self) -> None:
        page = self.page
        right, left = self.area.cut_right(self.OPTIONS_WIDTH, GAP)
        host, invitation = page.host, page.visit.invitation
        height = invitation.height if invitation and invitation.for_phones else self.TOP
        top, company = (self.area if page.on_wall else left).cut_top(height, GAP)
        if invitation:
            buttons = door_buttons(page, page.visit, host, in_lobby=True) if host else {}
            draw_invitation(self, top, invitation, buttons, page if host else None)
        else:
            self._draw_greeting(top)
        self.card(company)
        self.draw_company(company)
        if not page.on_wall:
            start, options = right.cut_bottom(52, 12)
            self.card(options)
            self.draw_options(options.inset(12))
            self.draw_start(start)

    def draw_options(self, box: Box) -> None:
        panel = self.part("options panel", box, self.page.options_panel)
        panel.least_size = 0  # they are the host's business, and need not be read from afar
        panel.redraw()

    def _draw_greeting(self, box: Box) -> None:
        icon, title, words = self.greeting()
        self.panel(box, self.theme.deep, radius=CARD_RADIUS)
        picture, rest = box.inset(32).cut_right(128, GAP)
        self.icon(picture, icon)
        first, second = rest.centred(h=132).cut_top(52)
        self.text(first, title, TITLE, self.theme.on_deep)
        self.paragraph(second, words, LARGE, self.theme.muted_on_deep)


class ClassLobby(Lobby[C]):
    page: "ClassPage[C]"

    def greeting(self) -> tuple[str, str, str]:
        session, game = self.session, self.game
        if game.alone:
            return self.page.greeting_alone()
        title, words = guest_greeting(session)
        if game.interrupted:
            title, words = _("Welcome back!"), _("Your points are safe.") + " " + words
        elif session.lesson and session.lesson.games:
            title = _("The lesson goes on")
            words = _("Next: {game}.", game=_(GAMES[game.id].name))
            if place := own_place(lesson_standings(session)):
                words += "\n" + _("In this lesson: {place}", place=place)
        if team := session.me.team:
            words += "\n" + _("Your team: {team}", team=member_list.team_name(team))
        return game.id, title, words

    def draw_company(self, box: Box) -> None:
        page, session, host = self.page, self.session, self.page.host
        if self.game.alone and not any(member.computer for member in session.members):
            rules = [(_(words), LARGE) for chapter in page.rules[:2] for words in chapter[1:2]]
            article(self, "rules", box.inset(PAD), rules)
            return
        title, rest = box.inset(GAP, 8).cut_top(38, 4)
        buttons = class_buttons(page, host) if host and host.address else {}
        if not (session.hosting or self.game.interrupted):
            buttons = pupil_buttons(page, session)
        title = button_row(self, title.inset(0, 1), buttons) if buttons else title
        lesson, count = session.lesson, member_list.head_count(session)
        ranked = bool(lesson and lesson.standings and (page.at_desk or not lesson.hidden))
        ranked &= not self.game.interrupted  # a resumed game shows its own totals instead
        own, note = title.inset(8, 0).cut_left(min(title.w - 16, self.width_of(count, HEADING)), 12)
        self.text(own, count, HEADING)
        if ranked and self.width_of(words := _("The lesson so far"), BODY) <= note.w:
            self.text(note, words, BODY, self.theme.accent)
        ask = partial(ask_about, page, host) if host else None
        member_list.draw_members(self, rest, session, ask, with_points=ranked)

    def draw_options(self, box: Box) -> None:
        host = self.page.host
        if self.game.interrupted and not self.page.chooses_each_round:
            self._draw_points_so_far(box)
            return
        if host and host.address and not self.page.is_mid_match():
            row, box = box.cut_bottom(36, 2)
            label = _("I do not play: show the projector view")
            switch(self, "watch", row, label, host.watching, self._watch)
        super().draw_options(box)

    def draw_start(self, box: Box) -> None:
        if why := self.page.cannot_start():
            self.paragraph(box, why, BODY, self.theme.bad, "center")
        else:
            self.page.draw_start(self, box, _("Go on") if self.game.interrupted else _("Start"))

    def _draw_points_so_far(self, box: Box) -> None:
        title, rest = box.cut_top(40)
        self.text(title.inset(8, 0), _("The totals so far"), HEADING)
        note, rest = rest.cut_top(52, 4)
        words = _("The game goes on after its last finished round.")
        self.paragraph(note.inset(8, 0), words, BODY, self.theme.muted)
        draw_standings(self, "so far", rest, self.game.standings())

    def _watch(self, watching: bool) -> None:
        if host := self.page.host:
            host.store.settings.turn("projector", watching)
            host.watch(watching)
            if not watching:  # the wall would show the host's own answers
                self.page.visit.close_wall()
            self.page.redraw()
