"""Drawing teams at random, and moving pupils between them."""

from functools import partial

from tkgames.controllers.host_session import HostSession
from tkgames.i18n import _
from tkgames.model.classroom.class_list import shortened
from tkgames.model.classroom.teams import MAX_TEAMS
from tkgames.rooms.messages import Member, Teams
from tkgames.views.classroom.drawing.names import write_name
from tkgames.views.classroom.drawing.standings import team_icon
from tkgames.views.classroom.member_list import team_name
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look, button, button_row, choice
from tkgames.views.kit.dialogs import BUTTONS
from tkgames.views.kit.lists import rows
from tkgames.views.kit.screen import Dialog, Screen
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, LABEL, LARGE, SMALL


class TeamsDialog(Dialog):
    WIDTH = 1100
    first_focus, lasting = "close", True

    def __init__(self, screen: Screen, host: HostSession) -> None:
        super().__init__(screen, _("Teams"))
        self._host = host
        self._moving = ""  # the player who was pressed

    @property
    def _count(self) -> int:
        return self._host.lesson.teams if self._host.lesson else 0

    def body_height(self, width: float) -> float:
        return 540

    def draw_body(self, box: Box) -> None:
        count, muted = self._count, self.theme.muted
        counts, rest = box.cut_top(40, GAP)
        labels = {0: _("No teams")} | {n: str(n) for n in range(2, MAX_TEAMS + 1)}
        choice(self, "count", counts, labels, count, self._host.draw_teams)
        row, body = rest.cut_bottom(BUTTONS, GAP)
        buttons: Buttons = {"close": (_("Close"), self.close, Look.PRIMARY)}
        if not count:
            words = _(
                "Choose how many teams to draw. Everybody still answers alone, and a team's "
                "points are the mean of its players', so teams need not be equally large."
            )
            self.paragraph(body.centred(640), words, LARGE, muted, "center")
            button_row(self, row, buttons)
            return
        for team, column in enumerate(body.columns(count, GAP if count <= 4 else 6), start=1):
            self._draw_team(column, team)
        again: Buttons = {
            "draw": (_("Draw again"), partial(self._host.draw_teams, count), Look.PLAIN)
        }
        hint = _("To move a pupil, press the name and then the new team.")
        self.paragraph(button_row(self, row, again | buttons), hint, BODY, muted)

    def _draw_team(self, box: Box, team: int) -> None:
        def paint(face: Stage, inside: Box) -> None:
            picture, name = inside.cut_left(28, 6)
            face.icon(picture, team_icon(team))
            face.text(name, team_name(team), LABEL)

        self.panel(box, self.theme.page)
        head, names = box.inset(4).cut_top(44, 4)
        move = partial(self._move_to, team) if self._moving else None
        look = Look.CHOSEN if self._moving else Look.SOFT
        button(self, ("team", team), head, team_name(team), move, look, painter=paint)
        members = [member for member in self._host.members if member.team == team]
        per_row = max(1, int(box.w // 170))
        rows(self, ("members", team), names, members, self._draw_name, height=34, per_row=per_row)

    def _draw_name(self, stage: Stage, box: Box, member: Member) -> None:
        def paint(face: Stage, inside: Box) -> None:
            fits = face.width_of(member.name, SMALL) <= inside.w
            write_name(face, inside, member.name if fits else shortened(member.name, 12), BODY)

        look = Look.CHOSEN if member.player == self._moving else Look.PLAIN
        key, press = ("pupil", member.player), partial(self._pick, member.player)
        button(stage, key, box.inset(0, 1), member.name, press, look, painter=paint)

    def _pick(self, player: str) -> None:
        self._moving = "" if player == self._moving else player
        self.redraw()

    def _move_to(self, team: int) -> None:
        self._host.send(Teams(self._count, {self._moving: team}))
        self._pick(self._moving)
