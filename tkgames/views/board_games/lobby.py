"""The lobby: who plays which side, and the rules."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from tkgames.controllers.board_games.game import TableGame
from tkgames.i18n import _
from tkgames.model.classroom.names import is_visible
from tkgames.model.text import MAX_NAME
from tkgames.problems import explain
from tkgames.rooms.board_games.messages import COMPUTER, HERE, LAN, Chair, Sit
from tkgames.views.board_games.panels import draw_start
from tkgames.views.board_games.words import level_names, note_on
from tkgames.views.classroom.lobby import Lobby, guest_greeting
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Look, button, choice
from tkgames.views.kit.dialogs import Prompt
from tkgames.views.kit.theme import BODY, HEADING, SMALL

if TYPE_CHECKING:
    from tkgames.views.board_games.table import TablePage

G = TypeVar("G", bound=TableGame)


class TableLobby(Lobby[G]):
    OPTIONS_WIDTH, TOP = 392, 192
    page: "TablePage[G]"

    def greeting(self) -> tuple[str, str, str]:
        game = self.game
        if game.hosting:
            return game.id, _("Who is playing?"), _("Choose a player for each side, and start.")
        if not game.own_sides:
            return game.id, _("You are watching"), _("Take a free seat, if there is one.")
        return game.id, *guest_greeting(game.session)

    def draw_company(self, box: Box) -> None:
        for side, row in enumerate(box.inset(20, 6).rows(len(self.game.chairs))):
            if side:
                self.rule(row)
            self._draw_chair(row.centred(h=76), side)

    def draw_options(self, box: Box) -> None:
        title, rest = box.cut_top(40, 4)
        self.text(title.inset(8, 0), _("Rules"), HEADING)
        super().draw_options(rest)

    def draw_start(self, box: Box) -> None:
        draw_start(self, box, self.game, _("Continue") if self.game.table.resumed else _("Start"))

    def _draw_chair(self, box: Box, side: int) -> None:
        game, chair = self.game, self.game.chairs[side]
        symbol, rest = box.cut_left(56, 12)
        self.page.draw_symbol(self, symbol, side)
        controls, words = rest.cut_right(400, 12)
        name, note = words.centred(h=52).cut_top(28)
        free = chair.kind == LAN and not chair.player
        unused = game.leaves_chairs_empty() and not chair.name
        if unused and (game.table.resumed or not free):
            self.text(name, _("Nobody"), HEADING, self.theme.muted)
            self.text(note, game.side_names()[side], BODY, self.theme.muted)
        else:
            title = _("Free seat") if free and not chair.name else game.name_of(side)
            self.text(name, title, HEADING)
            self.text(note, self._note(side), BODY, self.theme.muted)
        if side not in game.sides() and game.table.resumed:
            return
        if game.hosting:
            self._draw_controls(controls, side, chair)
        elif free and not (chair.name and game.own_sides):
            sit = partial(game.session.send, Sit(side))
            button(
                self, ("sit", side), controls.cut_right(200)[0].centred(h=44), _("Sit here"), sit
            )

    def _note(self, side: int) -> str:
        game, chair = self.game, self.game.chairs[side]
        if any(member.ready and member.player == chair.player for member in game.session.members):
            return _("Ready")
        if chair.kind == LAN and not chair.player:
            return _("Waiting…")
        return note_on(chair, own=game.own_sides == [side]) or game.side_names()[side]

    def _draw_controls(self, box: Box, side: int, chair: Chair) -> None:
        kinds = {HERE: _("At this PC"), LAN: _("Network"), COMPUTER: _("Computer")}
        if not self.page.visit.addresses:
            del kinds[LAN]
        first, second = box.rows(2, 6)
        choice(self, f"kind-{side}", first, kinds, chair.kind, partial(self._choose_kind, side))
        if not chair.name and self.game.leaves_chairs_empty():
            self.text(
                second, _("These rules have no computers."), SMALL, self.theme.muted, "center"
            )
        elif chair.kind == COMPUTER:
            choose = partial(self._choose_level, side)
            choice(self, f"level-{side}", second, level_names(), chair.level, choose)
        elif chair.kind == HERE:
            rename = partial(self._ask_name, side)
            button(self, ("name", side), second, _("Change the name"), rename, Look.QUIET)
        elif not chair.player:
            words = _("If nobody comes, the computer plays.")
            self.text(second, words, SMALL, self.theme.muted, "center")

    def _choose_kind(self, side: int, kind: str) -> None:
        game, chair = self.game, self.game.chairs[side]
        if kind != chair.kind:
            taken = {each.name for each in game.chairs}
            names = [game.session.name, *(_("Player {number}", number=n) for n in range(2, 7))]
            name = next(name for name in names if name not in taken)
            game.arrange(side, Chair(kind, name, chair.level))

    def _choose_level(self, side: int, level: str) -> None:
        self.game.arrange(side, Chair(COMPUTER, level=level))

    def _ask_name(self, side: int) -> None:
        def accept(name: str) -> str | None:
            if not is_visible(name):
                return explain("bad-name")
            self.game.arrange(side, replace(chair, name=name))
            return None

        chair = self.game.chairs[side]
        hint = _("If a player of this PC has the name, the game counts for them.")
        self.page.open(Prompt(self.page, _("Change the name"), hint, accept, limit=MAX_NAME))
