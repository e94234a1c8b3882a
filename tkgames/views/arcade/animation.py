"""A stage whose items are kept and moved from frame to frame. It works in pixels."""

import math
import time
from collections.abc import Callable, Hashable, Sequence
from random import Random
from typing import NamedTuple

from tkgames.views.arcade.sketch import Picture, corner
from tkgames.views.kit.clock import ease_out
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import CARD_RADIUS, DARK, HEADING

CONFETTI = ("#FFC83D", "#F2555A", "#3E8BFF", "#2FBF71", "#B06BFF")


class _Effect(NamedTuple):
    start: float
    seconds: float
    step: Callable[[float], object]
    items: Sequence[int]  # deleted at its end
    topic: Hashable


class AnimatedStage(Stage):
    def __init__(self, parent: Stage) -> None:
        super().__init__(parent, parent.kit)
        self.effects: list[_Effect] = []
        self._places: dict[int, tuple[int, ...]] = {}
        self._images: dict[int, str] = {}
        self._scatter = Random(0)

    @property
    def dark(self) -> bool:
        return self.kit.theme is DARK

    @property
    def extent(self) -> tuple[int, int]:
        return self.pixels(self.area.w), self.pixels(self.area.h)

    def redraw(self) -> None:
        self.effects, self._places, self._images = [], {}, {}
        super().redraw()

    def art(self, draw: Callable[..., Picture], *arguments: Hashable) -> str:
        """Return the image that a drawing function makes of these arguments."""
        return self.kit.sprites.drawn((draw, *arguments), lambda: draw(*arguments))

    def sprite(self, x: float = 0, y: float = 0, image: str = "", anchor: str = "center") -> int:
        options = ("-image", image, "-anchor", anchor)
        return int(self.tk.call(str(self), "create", "image", round(x), round(y), *options))

    def patch(self, fill: str, *edges: float) -> int:
        return self.create_rectangle(list(edges or (0, 0, 0, 0)), fill=fill, width=0)

    # Tk repaints whatever it is told about, so these two tell it only of real changes.

    def put(self, item: int, *coordinates: float) -> None:
        place = tuple(map(round, coordinates))
        if self._places.get(item) != place:
            self._places[item] = place
            self.tk.call(str(self), "coords", item, place)

    def wear(self, item: int, image: str) -> None:
        if self._images.get(item) != image:
            self._images[item] = image
            self.tk.call(str(self), "itemconfigure", item, "-image", image)

    def drop(self, *items: int) -> None:
        for item in items:
            self._places.pop(item, None)
            self._images.pop(item, None)
            self.delete(item)

    def round_off(self) -> None:
        """Give round corners to a field that fills the stage."""
        (width, height), radius = self.extent, self.pixels(CARD_RADIUS)
        spots = ((0, 0, "nw"), (0, height, "sw"), (width, height, "se"), (width, 0, "ne"))
        for quarter, (x, y, anchor) in enumerate(spots):
            self.sprite(x, y, self.art(corner, radius, quarter, self.ground), anchor)

    # Effects. They share the game's frames, so that Tk paints once for all that moves.

    def effect(
        self,
        seconds: float,
        step: Callable[[float], object],
        items: Sequence[int] = (),
        topic: Hashable = None,
    ) -> None:
        """Call `step` each frame with the share of the time that has passed, and last with 1."""
        step(1 if self.kit.calm else 0)
        if self.kit.calm:
            self.drop(*items)
        else:
            self.effects.append(_Effect(time.perf_counter(), seconds, step, items, topic))

    def stop_effects(self, topic: Hashable) -> None:
        """Stop some effects where they are. The caller tidies up after them."""
        self.effects = [effect for effect in self.effects if effect.topic != topic]

    def run_effects(self, now: float) -> None:
        effects, self.effects = self.effects, []
        for effect in effects:
            share = min(1.0, max(0.0, now - effect.start) / effect.seconds)
            effect.step(share)
            if share < 1:
                self.effects.append(effect)
            else:
                self.drop(*effect.items)

    def burst(self, x: float, y: float, colours: Sequence[str], reach: float = 56) -> None:
        sparks = [self.patch(colours[i % len(colours)]) for i in range(12)]
        speeds = [self.pixels(reach) * self._scatter.uniform(0.6, 1) for _ in sparks]

        def step(share: float) -> None:
            r = self.pixels(5) * (1 - share)
            for index, (spark, speed) in enumerate(zip(sparks, speeds, strict=True)):
                angle, way = math.tau * index / len(sparks), speed * ease_out(share)
                cx, cy = x + way * math.cos(angle), y + way * math.sin(angle)
                self.put(spark, cx - r, cy - r, cx + r, cy + r)

        self.effect(0.45, step, sparks)

    def float_up(self, x: float, y: float, words: str, colour: str) -> None:
        item = self.create_text(x, y, text=words, font=self.font(HEADING), fill=colour)
        rise = self.pixels(32)
        self.effect(0.7, lambda share: self.put(item, x, y - rise * ease_out(share)), [item])

    def confetti(self) -> None:
        (width, height), chance, r = self.extent, self._scatter.uniform, self.pixels(6)
        bits = [
            (self.patch(CONFETTI[i % len(CONFETTI)]), chance(0, width), chance(-0.8, 0))
            for i in range(60)
        ]

        def step(share: float) -> None:
            for item, start, top in bits:
                sway = math.sin(12 * share + start)
                x, y, half = start + 3 * r * sway, (top + 1.9 * share) * height, 1 + r * abs(sway)
                self.put(item, x - r, y - half, x + r, y + half)

        self.effect(2.2, step, [item for item, _, _ in bits])
