"""A snake that glides from cell to cell."""

import itertools
from typing import ClassVar

from tkgames.i18n import N_, _
from tkgames.model.arcade.game import Event
from tkgames.model.arcade.snake import CELL, HEIGHT, WAYS, WIDTH, Snake
from tkgames.views.arcade.board import ARROWS, Board, Choice
from tkgames.views.arcade.snake import art
from tkgames.views.kit.box import Box
from tkgames.views.kit.theme import CARD_RADIUS, LABEL

LEGEND, RIM = 46, 14
TURNS = {"right": 0, "up": 90, "left": 180, "down": 270}
STRIPES = ((art.EDGE, 0.78), (art.SKIN, 0.66), (art.SPOT, 0.14))  # colour, and width in cells
EDGES = {  # every other cell along each edge
    "left": range(WIDTH, WIDTH * HEIGHT, 2 * WIDTH),
    "right": range(2 * WIDTH - 1, WIDTH * HEIGHT, 2 * WIDTH),
    "up": range(1, WIDTH, 2),
    "down": range(WIDTH * (HEIGHT - 1) + 1, WIDTH * HEIGHT, 2),
}

Point = tuple[float, float]


class SnakeBoard(Board[Snake]):
    KIND = Snake
    BLURB = N_("Eat, grow, and keep clear of walls and your own tail.")
    HOW_TO_START = N_("Press an arrow key to start.")
    CONTROLS = ARROWS
    CHOICES: ClassVar = {
        "field": Choice(
            N_("Field"), {"walls": N_("Walls"), "open": N_("No walls"), "rocks": N_("Rocks")}
        )
    }
    SOUNDS: ClassVar = {"ate": "point", "halved": "shrink", "level": "bonus"}

    @classmethod
    def fit(cls, room: Box) -> Box:
        cell = min((room.w - 2 * RIM) / WIDTH, (room.h - RIM - LEGEND) / HEIGHT)
        return room.centred(cell * WIDTH + 2 * RIM, cell * HEIGHT + RIM + LEGEND)

    def build(self) -> None:
        rim = art.HAZE[self.dark] if self.game.open_edges else art.HEDGE[self.dark]
        self.panel(self.area, rim, radius=CARD_RADIUS)
        self._cell = cell = self.pixels(self.area.w - 2 * RIM) // WIDTH
        self._left = self._top = (self.extent[0] - cell * WIDTH) // 2
        light, shade = art.GRASS[self.dark]
        left, top = self._left, self._top
        self.patch(light, left, top, left + WIDTH * cell, top + HEIGHT * cell)
        for row, column in itertools.product(range(HEIGHT), range(WIDTH)):
            if (row + column) % 2:
                x, y = left + column * cell, top + row * cell
                self.patch(shade, x, y, x + cell, y + cell)
        for rock in self.game.rocks:
            self.sprite(*self._middle(rock), self.art(art.rock, cell))
        self._food = self.sprite()
        self._pieces: list[list[int]] = []  # each piece's lines; an open edge cuts the snake up
        self._heads = [self.sprite(), self.sprite()]  # the second shows while it crosses an edge
        if self.game.open_edges:
            self._draw_open_edges(rim)
        self._draw_legend()

    def _draw_open_edges(self, rim: str) -> None:
        """Cover what of the snake is beyond the field, and draw arrows that point outwards."""
        (width, height), left, top = self.extent, self._left, self._top
        right, bottom = left + WIDTH * self._cell, top + HEIGHT * self._cell
        self.patch(rim, 0, top, left, bottom)
        self.patch(rim, right, top, width, bottom)
        self.patch(rim, left, 0, right, top)
        self.patch(rim, left, bottom, right, height)
        r, ink = self.pixels(4), art.ARROW
        for way, cells in EDGES.items():
            (across, down), out = WAYS[way], self._cell / 2 + self.pixels(RIM / 2)
            for x, y in map(self._middle, cells):
                x, y = x + across * out, y + down * out
                back = x - across * r, y - down * r
                wings = [(back[0] + down * side, back[1] + across * side) for side in (-r, r)]
                self.create_polygon([(x + across * r, y + down * r), *wings], fill=ink)

    def _draw_legend(self) -> None:
        ink = art.INK if self.game.open_edges and not self.dark else art.WHITE
        foods = self.game.tuning.foods
        legend = self.area.cut_bottom(LEGEND - RIM + 2)[0].centred(96 * len(foods))
        for box, (name, food) in zip(legend.columns(len(foods)), foods.items(), strict=True):
            picture, words = box.inset(12, 0).cut_left(26, 8)
            left, top = self.edges(picture.centred(26, 26))[:2]
            self.sprite(left, top, self.art(art.food, name, self.pixels(26)), "nw")
            self.text(words, str(food.points or "½"), LABEL, ink)

    def _middle(self, cell: int) -> Point:
        row, column = divmod(cell, WIDTH)
        return self._left + (column + 0.5) * self._cell, self._top + (row + 0.5) * self._cell

    def _beside(self, cell: int, neighbour: int) -> Point:
        """Return a neighbour's middle. One across an open edge is put just outside the field."""
        (x, y), (to_x, to_y) = self._middle(cell), self._middle(neighbour)
        across, down = WIDTH * self._cell, HEIGHT * self._cell
        return to_x - across * round((to_x - x) / across), to_y - down * round((to_y - y) / down)

    def _outline(self, way: float) -> list[list[Point]]:
        """Return the corners of each piece of the snake, from its head to its tail."""
        track = [*self.game.body, self.game.trail]
        pieces = [[self._middle(track[0])]]
        for before, cell, after in zip([track[0], *track], track, track[1:], strict=False):
            if before - cell != cell - after and before != cell:
                pieces[-1].append(self._middle(cell))
            if abs(cell - after) not in (1, WIDTH):
                pieces[-1].append(self._beside(cell, after))
                pieces.append([self._beside(after, cell)])
        pieces[-1].append(self._middle(track[-1]))
        pieces[0][0] = _between(self._beside(track[0], track[1]), pieces[0][0], way)
        pieces[-1][-1] = _between(pieces[-1][-1], self._beside(track[-1], track[-2]), way)
        if abs(track[0] - track[1]) not in (1, WIDTH):
            pieces[1][0] = _between(self._middle(track[1]), pieces[1][0], way)
        if abs(track[-1] - track[-2]) not in (1, WIDTH):
            pieces[-2][-1] = _between(pieces[-2][-1], self._middle(track[-2]), way)
        return pieces

    def _show_body(self, pieces: list[list[Point]]) -> None:
        while len(self._pieces) > len(pieces):
            self.drop(*self._pieces.pop())
        while len(self._pieces) < len(pieces):
            self._pieces.append([self._add_line(*stripe) for stripe in STRIPES])
        for lines, points in zip(self._pieces, pieces, strict=True):
            for line in lines:
                self.put(line, *itertools.chain(*points))

    def _add_line(self, fill: str, width: float) -> int:
        line = self.create_line(
            0, 0, 0, 0, fill=fill, width=round(self._cell * width), capstyle="round"
        )
        self.tag_lower(line, self._heads[0])
        return line

    def show(self, share: float) -> None:
        game, body = self.game, self.game.body
        # The picture is on its way from the position before the last step to the present one.
        way = 1 if game.over else min(1, (game.crept + share * game.speed) / CELL)
        self._show_body(pieces := self._outline(way))
        head, crossing = pieces[0][0], abs(body[0] - body[1]) not in (1, WIDTH)
        food = self._middle(game.food_cell)
        near = abs(food[0] - head[0]) + abs(food[1] - head[1]) < 3 * self._cell
        mood = "hurt" if game.over and not game.won else "hungry" if near else "calm"
        # The head turns as soon as the key is pressed, before the body does.
        turn = TURNS[game.turns[0] if game.turns and not game.over else game.way]
        face = self.art(art.head, round(self._cell * 1.6), turn, mood)
        self.wear(self._heads[0], face)
        self.put(self._heads[0], *head)
        self.wear(self._heads[1], face if crossing else "")
        if crossing:
            self.put(self._heads[1], *pieces[1][0])
        self.wear(self._food, "" if game.won else self.art(art.food, game.food, self._cell))
        self.put(self._food, *food)

    def react(self, event: Event) -> None:
        if event.name == "ate":
            cell, food = event.details
            x, y = self._middle(cell)
            self.burst(x, y, (art.FOODS[food], art.WHITE), 44)
            words = f"+{self.game.tuning.foods[food].points}"
            self.float_up(x, max(y, 2 * self._cell), words, art.WHITE if self.dark else art.INK)
        elif event.name == "halved":
            lost = event.details[0]
            for cell in lost[:: 1 + len(lost) // 5]:
                self.burst(*self._middle(cell), (art.SKIN, art.FOODS["blue"]), 36)
        elif event.name == "level":
            self.seat.say(_("Level {level}!", level=self.game.level), 2)
        elif event.name == "lost":
            self.burst(*self._middle(self.game.body[0]), (art.WHITE, art.FOODS["yellow"]))

    def figures(self) -> dict[str, str]:
        game = self.game
        return super().figures() | {_("Level"): str(game.level), _("Length"): str(len(game.body))}


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
