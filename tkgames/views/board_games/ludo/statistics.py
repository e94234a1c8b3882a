"""The figures of one game, and of all a profile's games."""

from collections.abc import Sequence

from tkgames.controllers.board_games.ludo.game import LudoGame
from tkgames.controllers.board_games.ludo.statistics import career_of
from tkgames.i18n import _
from tkgames.rooms.board_games.ludo.messages import Tally
from tkgames.rooms.board_games.messages import OVER
from tkgames.views.board_games.figures import FiguresDialog, draw_tiles
from tkgames.views.board_games.ludo import art
from tkgames.views.board_games.panels import headline
from tkgames.views.kit.box import Box
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, HEADING, LABEL, SMALL
from tkgames.views.shell.page import Page, player_name


def _figures(tally: Tally) -> dict[str, int]:
    return {
        _("Captures"): tally.captures,
        _("Pieces lost"): tally.losses,
        _("Sixes"): tally.faces[5],
    }


def _draw_chart(stage: Stage, box: Box, faces: Sequence[int], colour: str) -> None:
    for face, (column, count) in enumerate(zip(box.columns(6, 4), faces, strict=True), start=1):
        die, above = column.cut_bottom(min(44, column.w), 2)
        image = art.die_image(stage, die.h, face)
        stage.create_image(*map(stage.pixels, die.centre), image=image)
        bar, above = above.cut_bottom(2 + (above.h - 24) * count / max(1, *faces))
        stage.panel(bar.centred(min(56, bar.w - 4)), colour, radius=4)
        stage.text(above.cut_bottom(22)[0], str(count), SMALL, align="center")


class ResultDialog(FiguresDialog):
    WIDTH = 920

    def __init__(self, page: Page, game: LudoGame) -> None:
        over = game.phase == OVER
        super().__init__(page, headline(game, game.turn()) if over else _("This game so far"))
        self._game = game
        # At the end no button has the focus, since Space and Enter may still be meant for the die.
        self.first_focus = None if over else "close"

    def draw_figures(self, box: Box) -> None:
        game, theme = self._game, self.theme
        for side, column in zip(game.sides(), box.columns(len(game.sides()), 12), strict=True):
            place, tally = game.position.place_of(side), game.board.tallies[side]
            self.panel(column, theme.warn_tint if place == 1 else theme.page)
            title, rest = column.inset(12).cut_top(52, 8)
            piece, title = title.cut_left(44, 4)
            art.draw_piece(self, piece, side)
            if place:
                trophy, title = title.cut_right(36)
                self.icon(trophy, "trophy" if place == 1 else f"place-{place}")
            self.text(title, game.name_of(side), HEADING)
            for label, value in {_("In the goal"): game.points_of(side), **_figures(tally)}.items():
                line, rest = rest.cut_top(30)
                number, words = line.cut_right(32)
                self.text(words, label, BODY)
                self.text(number, str(value), LABEL, align="right")
            _draw_chart(self, rest.cut_top(GAP)[1], tally.faces, art.paint_of(self, side).main)


class CareerDialog(FiguresDialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page, _("Statistics: {name}", name=player_name(page.store)))
        self._career = career_of(page.store, page.store.profiles.current.id)

    def draw_figures(self, box: Box) -> None:
        games, wins, tally = self._career
        tiles, rest = box.cut_top(104, GAP)
        draw_tiles(self, tiles, {_("Games"): games, _("Wins"): wins, **_figures(tally)})
        title, chart = rest.cut_top(28)
        self.text(title, _("How often each number came up"), LABEL, self.theme.muted, "center")
        _draw_chart(self, chart.centred(520), tally.faces, self.theme.accent)
