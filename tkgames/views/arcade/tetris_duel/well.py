"""A player's well, drawn from the rows that the host sends."""

from tkgames.i18n import ngettext
from tkgames.model.arcade.tetris.pieces import EMPTY, HEIGHT, WIDTH
from tkgames.rooms.arcade.tetris_duel.messages import Well
from tkgames.views.arcade.animation import AnimatedStage
from tkgames.views.arcade.tetris import art
from tkgames.views.kit.box import Box
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, CARD_RADIUS, HEADING


class WellStage(AnimatedStage):
    well: Well

    def draw(self) -> None:
        self.panel(self.area, art.CASE, radius=CARD_RADIUS)
        title, rest = self.area.inset(16, 10).cut_top(32, 6)
        words = ngettext("{count} win", "{count} wins", self.well.wins)
        wins, name = title.cut_right(self.width_of(words, BODY), 8)
        self.text(name, self.well.name, HEADING, art.WHITE)
        self.text(wins, words, BODY, art.LABEL, "right")
        self._cell = cell = self.pixels(min(rest.h / HEIGHT, rest.w / WIDTH) - 0.5)
        left, floor = self.pixels(rest.centre[0]) - cell * WIDTH // 2, self.edges(rest)[3]
        self.patch(art.WELL, left, floor - HEIGHT * cell, left + WIDTH * cell, floor)
        self._blocks = [
            [self.sprite(left + x * cell, floor - y * cell, anchor="sw") for x in range(WIDTH)]
            for y in range(HEIGHT)
        ]
        self.show(self.well)

    def show(self, well: Well) -> None:
        self.well = well
        for items, row in zip(self._blocks, well.rows, strict=False):
            for item, kind in zip(items, row, strict=True):
                self.wear(item, "" if kind == EMPTY else self.art(art.block, kind, self._cell))


def draw_well(stage: Stage, box: Box, well: Well) -> WellStage:
    part = stage.part(("well", well.player), box, WellStage)
    part.well = well
    part.redraw()
    return part
