"""After a game: its places, and the cup's standings."""

from tkgames.controllers.tournament.game import TournamentGame, sample_of
from tkgames.i18n import _
from tkgames.views.classroom.drawing.standings import ranked
from tkgames.views.classroom.scene import Scene
from tkgames.views.classroom.tables import team_standings
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look, button_row, choice
from tkgames.views.kit.theme import CARD_RADIUS, GAP, HEADING, LABEL, LARGE, PAD, TITLE
from tkgames.views.tournament.live import draw_game_title
from tkgames.views.tournament.tables import Row, cup_rows, draw_leaderboard, draw_legend, rows_of


class ResultsScene(Scene[TournamentGame]):
    table = "game"

    def draw(self) -> None:
        scores, me = self.game.scores, self.session.player
        head, body = self.area.cut_top(96, 12)
        foot, body = body.cut_bottom(44, 12)
        rows = rows_of(scores.players, me, race=sample_of(scores.plan).is_race, final=True)
        totals = cup_rows(scores.players, me)
        self._draw_head(head, self._headline(rows), _cup_line(totals))
        self.card(body)
        desk = getattr(self.page.shell.screen, "scene", None)  # the wall shows what the host does
        table = desk.table if isinstance(desk, ResultsScene) else self.table
        teams = [
            Row(place, t.name, str(t.total), own=t.own, icon=t.icon)
            for place, t in ranked(team_standings(self.game))
        ]
        if table == "teams" and not teams:  # the host has dissolved them meanwhile
            table = "game"
        shown = {"game": rows, "cup": totals, "teams": teams}[table]
        draw_leaderboard(self, body.inset(12), shown, self.session)
        labels = {"game": _("Game {number}", number=scores.round), "cup": _("Cup points")}
        labels |= {"teams": _("Teams")} if teams else {}
        widest = max(140, *(self.width_of(label, LABEL) + 24 for label in labels.values()))
        tabs, foot = foot.cut_left(widest * len(labels), GAP)
        if self.page.on_wall:
            self.text(tabs, labels[table], HEADING)
        else:
            choice(self, "table", tabs, labels, table, self._turn_to)
        draw_legend(self, self._draw_buttons(foot), shown, final=True)

    def _choose_next(self) -> None:
        self.game.choosing = True
        self.page.visit.redraw()

    def _turn_to(self, table: str) -> None:
        self.table = table
        self.page.visit.redraw()

    def _draw_head(self, box: Box, headline: str, note: str) -> None:
        theme = self.theme
        self.panel(box, theme.deep, radius=CARD_RADIUS)
        words, title = box.inset(PAD, 12).cut_right(560, GAP)
        draw_game_title(self, title, self.game.scores.plan)
        first, second = words.cut_top(44)
        self.text(first, headline, self.fitted(TITLE, headline, first.w), theme.highlight, "right")
        self.text(second, note, LARGE, theme.muted_on_deep, "right")

    def _headline(self, rows: list[Row]) -> str:
        best = [row for row in rows if row.place == 1]
        own = next((row for row in rows if row.own and row.place), None)
        if not best:
            return _("Nobody played.")
        if self.game.alone:
            return _("Time is up!")
        if own and own.place > 1:
            return _("Place {place} of {count}", place=own.place, count=len(rows))
        if len(best) > 1:
            return _("It is a tie!")
        return _("You win!") if own else _("{name} wins!", name=best[0].name)

    def _draw_buttons(self, box: Box) -> Box:
        if self.game.scores.last or self.page.on_wall:
            return box
        if not self.game.hosting:
            ready, box = box.cut_right(300, GAP)
            self.page.draw_start(self, ready)
            return box
        buttons: Buttons = {
            "end": (_("Show the winners"), self.game.end, Look.PLAIN),
            "next": (_("Next game"), self._choose_next, Look.PRIMARY),
        }
        return button_row(self, box, buttons)


def _cup_line(totals: list[Row]) -> str:
    if own := next((row for row in totals if row.own and row.place), None):
        return _("In the cup: place {place}", place=own.place)
    leaders = [row for row in totals if row.place == 1]
    return _("{name} leads the cup.", name=leaders[0].name) if len(leaders) == 1 else ""
