"""A bird over a landscape. All that is large is a plain shape, which Tk scrolls cheaply."""

import math
from typing import ClassVar

from tkgames.i18n import N_
from tkgames.model.arcade.flappy import (
    BIRD_RADIUS,
    BIRD_X,
    GROUND,
    HEIGHT,
    PIPE_WIDTH,
    WIDTH,
    Flappy,
    Pipe,
)
from tkgames.model.arcade.game import Event
from tkgames.views.arcade.board import Board, Choice, Control
from tkgames.views.arcade.flappy import art
from tkgames.views.kit.theme import ACROSS_THE_ROOM, mix

BANDS = 20
CLOUDS = ((0.1, 0.14, 4_400), (0.45, 0.33, 3_200), (0.8, 0.22, 5_200))  # across, down, height
# Speed, level, height, phase, and the level below which they are hidden.
HILLS = ((0.15, 34_000, 5_000, 0, 47_000), (0.4, 44_000, 2_600, 2, GROUND))
STRIPE = 4_000
LIP, LIP_HEIGHT, LINE = 400, 2_600, 250


class FlappyBoard(Board[Flappy]):
    KIND = Flappy
    BLURB = N_("Flap your way between the pipes. How far can you fly?")
    HOW_TO_START = N_("Press Up or Space, or click, to flap.")
    CONTROLS: ClassVar = {"flap": Control(N_("Flap"), ("Up", "space", "w"))}
    CHOICES: ClassVar = {
        "mode": Choice(N_("Mode"), {"steady": N_("Classic"), "harder": N_("Ever harder")})
    }
    SOUNDS: ClassVar = {"flapped": "flap", "passed": "point"}
    SHAPE = (WIDTH, HEIGHT)

    def build(self) -> None:
        width, height = self.extent
        self._unit = unit = width / WIDTH
        self._land = land = art.LANDSCAPES[self.dark]
        ground = round(GROUND * unit)
        for band in range(BANDS):
            # The hills hide the lowest part of the sky.
            top, bottom = (round(0.78 * ground * edge / BANDS) for edge in (band, band + 1))
            self.patch(mix(*land.sky, band / (BANDS - 1)), 0, top, width, bottom)
        sun = self.art(art.sun, round(8_000 * unit), land.sun, mix(*land.sky, 0.2))
        self.sprite(0.86 * width, 0.15 * height, sun)
        self._clouds = [
            self.sprite(image=self.art(art.cloud, round(size * unit), land.cloud, sky))
            for (_x, down, size) in CLOUDS
            for sky in [mix(*land.sky, down / 0.7)]
        ]
        self._hills = [
            self._add_hills(fill, *h[1:]) for fill, h in zip(land.hills, HILLS, strict=True)
        ]
        self._ground = self.patch(land.soil, 0, ground, width, height)
        self.patch(land.grass[0], 0, ground, width, ground + round(1_800 * unit))
        self._add_stripes(ground)
        self.patch(land.pipe[0], 0, ground, width, ground + max(1, round(LINE * unit)))
        self._pipes: dict[Pipe, str] = {}
        self._offsets: dict[int | str, int] = {}
        self._bird = self.sprite()
        font = self.font(ACROSS_THE_ROOM)
        self._points = self.create_text(width / 2, height / 9, font=font, fill=land.ink)
        self._counted = 0
        self._sunk = float(self.game.over)  # how far a hurt bird has fallen, from 0 to 1
        self.round_off()

    def _add_hills(self, fill: str, level: int, height: int, phase: int, foot: int) -> int:
        """Draw the same hills twice, side by side, so that they scroll without a seam."""
        points = [0.0, foot]
        for x in range(0, 2 * WIDTH + 1, WIDTH // 50):
            angle = math.tau * x / WIDTH + phase
            points += [x, level + height * (0.7 * math.sin(2 * angle) + 0.4 * math.sin(5 * angle))]
        points += [2 * WIDTH, foot]
        return self.create_polygon([round(p * self._unit) for p in points], fill=fill)

    def _add_stripes(self, ground: int) -> None:
        low = ground + round(1_800 * self._unit)
        for x in range(0, WIDTH + 2 * STRIPE, STRIPE):
            a, b, c, d = (round((x + STRIPE * k / 4) * self._unit) for k in (0, 2, 1, -1))
            points = [a, ground, b, ground, c, low, d, low]
            self.create_polygon(points, fill=self._land.grass[1], tags="stripes")

    def _add_pipe(self, pipe: Pipe) -> str:
        tag = next(t for n in range(9) if (t := f"pipe{n}") not in self._pipes.values())
        outline, shade, body, shine = self._land.pipe
        for left, top, right, bottom in (
            (LIP, -LINE, PIPE_WIDTH - LIP, pipe.top - LINE),
            (0, pipe.top - LIP_HEIGHT, PIPE_WIDTH, pipe.top),
            (LIP, pipe.bottom + LINE, PIPE_WIDTH - LIP, GROUND + LINE),
            (0, pipe.bottom, PIPE_WIDTH, pipe.bottom + LIP_HEIGHT),
        ):
            for fill, edges in (
                (outline, (left, top, right, bottom)),
                (body, (left + LINE, top + LINE, right - LINE, bottom - LINE)),
                (shine, (left + 900, top + LINE, left + 1_700, bottom - LINE)),
                (shade, (right - 1_900, top + LINE, right - LINE, bottom - LINE)),
            ):
                self.addtag_withtag(tag, self.patch(fill, *(round(e * self._unit) for e in edges)))
        self.tag_lower(tag, self._ground)
        self._offsets[tag] = 0
        return tag

    def _scroll(self, what: int | str, x: float) -> None:
        offset = round(x * self._unit)
        if way := offset - self._offsets.get(what, 0):
            self._offsets[what] = offset
            self.move(what, way, 0)

    def show(self, share: float) -> None:
        game, unit = self.game, self._unit
        flown = game.flown + share * game.speed
        scenery = 0 if self.kit.calm else flown
        for item, (across, down, size) in zip(self._clouds, CLOUDS, strict=True):
            x = (across * WIDTH - scenery * size / 60_000) % (1.3 * WIDTH) - 0.1 * WIDTH
            self.put(item, x * unit, down * HEIGHT * unit)
        for item, (speed, *_shape) in zip(self._hills, HILLS, strict=True):
            self._scroll(item, -(scenery * speed % WIDTH))
        self._scroll("stripes", -(scenery % STRIPE))
        for pipe in self._pipes.keys() - game.pipes:
            self.delete(self._pipes.pop(pipe))
        for pipe in game.pipes:
            if pipe not in self._pipes:
                self._pipes[pipe] = self._add_pipe(pipe)
            self._scroll(self._pipes[pipe], pipe.x - flown)
        if game.score != self._counted:
            self._counted = game.score
            self.itemconfigure(self._points, text=str(game.score))
        self._show_bird(share)

    def _show_bird(self, share: float) -> None:
        game = self.game
        y = max(BIRD_RADIUS, game.y + share * game.falling)
        y += (GROUND - BIRD_RADIUS - y) * self._sunk**2
        tilt = -70 if game.over else max(-60, min(20, round(-game.falling / 120) * 10))
        wing = (1, 0, -1, 0)[game.tick // 5 % 4] if game.falling < 0 and not game.over else 0
        size = round(BIRD_RADIUS * 4 * self._unit)
        self.wear(self._bird, self.art(art.bird, size, tilt, wing, game.over))
        self.put(self._bird, BIRD_X * self._unit, y * self._unit)

    def react(self, event: Event) -> None:
        spot = BIRD_X * self._unit, self.game.y * self._unit
        if event.name == "lost":
            self.burst(*spot, (art.BODY, art.WING, art.WHITE), 70)
            self.effect(0.5, self._sink)
        elif event.name == "passed" and self.game.score % 10 == 0:
            self.burst(self.extent[0] / 2, self.extent[1] / 9, (art.BODY, art.WHITE), 90)

    def _sink(self, share: float) -> None:
        self._sunk = share
        self._show_bird(0)

    def on_mouse(self, action: str, x: int, y: int) -> None:
        if action == "press":
            self.seat.press("flap")
