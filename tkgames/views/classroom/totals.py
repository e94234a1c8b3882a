"""The end of any class game: its podium, everybody's points, and what comes next."""

from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

from tkgames.catalog import GAMES
from tkgames.controllers.class_game import ClassGame
from tkgames.i18n import _
from tkgames.model.classroom.standings import Standing
from tkgames.problems import explain
from tkgames.rooms.messages import Hide
from tkgames.views.classroom.drawing.podium import podium, winners
from tkgames.views.classroom.drawing.standings import draw_standings
from tkgames.views.classroom.scene import Scene
from tkgames.views.classroom.tables import lesson_standings, player_standings, team_standings
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Look, button, choice, switch
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, HEADING, LABEL, LARGE, SMALL

if TYPE_CHECKING:
    from tkgames.views.classroom.class_page import ClassPage

C = TypeVar("C", bound=ClassGame[Any])
SIDE = 408


class TotalsScene(Scene[C]):
    page: "ClassPage[C]"

    def begin(self) -> None:
        self.chosen = ""

    def draw(self) -> None:
        side, stand = self.area.cut_right(SIDE, GAP)
        tables = self._tables()
        shown = self._shown(tables)
        if self.page.next_games():
            row, stand = stand.cut_bottom(64, 12)
            self._draw_next_games(row)
        if buttons := self.page.after_totals():
            row, stand = stand.cut_bottom(44, 8)
            for cell, (key, own) in zip(row.columns(len(buttons), 8), buttons.items(), strict=True):
                button(self, key, cell, *own)
        self._draw_podium(stand, shown, tables[shown][1])
        if not (self.page.on_wall or self.page.next_games()):
            side = self._draw_ways_on(side)
        self.card(side)
        head, lines = side.inset(12).cut_top(44, 4)
        labels = {key: label for key, (label, _lines) in tables.items()}
        if result := self.page.own_result():
            labels = {"own": result[0], **labels}
            if self.chosen not in tables:
                choice(self, "table", head.inset(0, 2), labels, "own", self._turn_to)
                result[1](self, lines)
                return
        if len(labels) > 1 and not self.page.on_wall:
            choice(self, "table", head.inset(0, 2), labels, shown, self._turn_to)
        else:
            self.text(head.inset(12, 0), tables[shown][0], HEADING)
        if shown == "lesson":
            lines = self._draw_about_lesson(lines)
        draw_standings(self, ("totals", shown), lines, tables[shown][1], LARGE)

    def _tables(self) -> dict[str, tuple[str, list[Standing]]]:
        tables, lesson = {}, self.session.lesson
        if teams := team_standings(self.game):
            tables["teams"] = (_("Teams"), teams)
        tables["game"] = (_("Totals"), player_standings(self.game))
        if (
            lesson
            and lesson.standings
            and not self.game.alone
            and not (lesson.hidden and self.page.on_wall)
        ):
            tables["lesson"] = (_("Lesson"), lesson_standings(self.session))
        return tables

    def _shown(self, tables: dict[str, Any]) -> str:
        """The wall shows the table that the teacher has chosen."""
        desk = getattr(self.page.shell.screen, "scene", None)
        chosen = desk.chosen if isinstance(desk, TotalsScene) else ""
        return chosen if chosen in tables else next(iter(tables))

    def _turn_to(self, table: str) -> None:
        self.chosen = table
        self.page.visit.redraw()

    def _draw_podium(self, box: Box, shown: str, standings: list[Standing]) -> None:
        game, problem = self.game, self.session.problem
        headline, note = self.page.totals_words()
        best = winners(standings)
        if shown == "lesson":
            headline, note = _("The lesson so far"), ""
        elif shown == "teams":
            headline = _("The {team} win!", team=best[0].name) if len(best) == 1 else ""
            note = _("A team's points are the mean of its players'.")
        if problem and problem != "left":
            note = explain(problem)
        if not game.over:
            headline = _("The totals so far")
        if not self.page.has_earned_podium():
            standings = []
        podium(self, box, standings, icon=game.id, headline=headline, note=note, final=game.over)

    def _draw_about_lesson(self, box: Box) -> Box:
        if self.page.host and (lesson := self.session.lesson):
            row, box = box.cut_bottom(40, 4)
            show = _("Show these standings to the class")
            switch(self, "show", row, show, not lesson.hidden, self._show_lesson)
        note, box = box.cut_bottom(52, 4)
        words = _("The best of each game gets 100, and the others their share of that.")
        self.paragraph(note.inset(12, 0), words, SMALL, self.theme.muted)
        return box

    def _show_lesson(self, on: bool) -> None:
        self.session.send(Hide(not on))
        if not on and self.page.projecting and not self.page.at_desk:  # the class sees this window
            self._turn_to("game")

    def _draw_next_games(self, box: Box) -> None:
        games = self.page.next_games()
        for cell, game in zip(box.columns(len(games), 8), games, strict=True):
            if game == self.game.id:
                button(self, "again", cell, _("Play again"), self.game.play_again, Look.PRIMARY)
            elif host := self.page.host:
                label, go = _(GAMES[game].name), partial(host.switch, game)
                button(self, ("next", game), cell, label, go, painter=partial(_paint_game, game))

    def _draw_ways_on(self, box: Box) -> Box:
        home, box = box.cut_bottom(52, 12)
        if not self.session.problem:
            row, box = box.cut_bottom(52, 12)
            if self.game.hosting:
                button(self, "again", row, _("Play again"), self.game.play_again, Look.PRIMARY)
            elif self.session.host:
                self.panel(row, self.theme.good_tint)
                words = _("Stay here. The host chooses what comes next.")
                self.paragraph(row.inset(8, 0), words, BODY, self.theme.good, "center")
            else:
                self.page.draw_start(self, row)
        button(self, "home", home, _("Home"), self.page.back)
        return box


def _paint_game(game: str, face: Stage, box: Box) -> None:
    picture, words = box.inset(4, 0).cut_left(40, 10)
    face.icon(picture, game)
    first, second = words.centred(h=44).rows(2)
    face.text(first, _("Next game"), SMALL, face.theme.muted)
    face.text(second, _(GAMES[game].name), LABEL)
