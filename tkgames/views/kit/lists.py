"""Things that scroll: rows of equal height, and running text."""

import math
from collections.abc import Callable, Hashable, Sequence
from itertools import accumulate, takewhile
from typing import Any, TypeVar

from tkgames.views.kit.box import Box
from tkgames.views.kit.keys import Key
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import Style

T = TypeVar("T")
BAR = 16  # the width kept for the scroll bar
PAGE_SECONDS = 6


class Scroller(Stage):
    """Scrolls in steps, by wheel, by keys and by its bar."""

    def __init__(self, parent: Stage) -> None:
        super().__init__(parent, parent.kit)
        self.first = 0
        self._steps = self._shown = 0
        self._focused = self._dragging = False

    def fit(self, steps: int, shown: int) -> Box:
        """Say how many steps there are and how many show. Draw the bar; return the space left."""
        self._steps, self._shown = steps, shown
        self.first = max(0, min(self.first, steps - shown))
        self.configure(takefocus=steps > shown and not self.inert)
        if steps <= shown:
            return self.area
        bar, rest = self.area.cut_right(BAR)
        track = bar.cut_right(8)[0]
        length = max(32, track.h * shown / steps)
        thumb = track._replace(y=(track.h - length) * self.first / (steps - shown), h=length)
        self.panel(track, self.theme.line, radius=4)
        self.panel(thumb, self.theme.accent if self._focused else self.theme.edge, radius=4)
        return rest

    def scroll_to(self, step: int) -> bool:
        if self._steps <= self._shown:
            return False
        had_focus = self.focus_lastfor() in self.parts.values()
        self.first = step
        self.redraw()
        if had_focus and self.focus_lastfor() not in self.parts.values():
            self.take_focus()
        return True

    def on_wheel(self, steps: int) -> bool:
        return self.scroll_to(self.first + steps * max(1, self._shown // 6))

    def on_key(self, key: Key) -> bool:
        page, far = max(1, self._shown - 1), self._steps
        moves = {"Up": -1, "Down": 1, "Prior": -page, "Next": page, "Home": -far, "End": far}
        return key.name in moves and self.scroll_to(self.first + moves[key.name])

    def on_pointer(self, action: str, x: float, y: float) -> None:
        if action == "press":
            self._dragging = x > self.area.w - BAR
        if action in ("press", "drag") and self._dragging:
            self.scroll_to(round(y / self.area.h * self._steps - self._shown / 2))

    def on_focus(self, focused: bool) -> None:
        self._focused = focused
        self.redraw()


class Rows(Scroller):
    """Draws only the rows that show, so that 300 cost no more than 10."""

    items: Sequence[Any] = ()
    paint: Callable[[Stage, Box, Any], object]
    row_height = 40.0
    per_row = 1
    _turning = False

    def draw(self) -> None:
        shown = max(1, int((self.area.h + 1) // self.row_height))
        space = self.fit(math.ceil(len(self.items) / self.per_row), shown)
        if self.least_size and self._steps > shown and not self._turning:
            self._turning = True
            self.kit.clock.later(self, PAGE_SECONDS, self.turn_page)
        cells = (
            cell
            for row in space._replace(h=shown * self.row_height).rows(shown)
            for cell in row.columns(self.per_row, 8)
        )
        self._parts_of: dict[int, list[Stage]] = {}
        indexes = range(self.first * self.per_row, len(self.items))
        for cell, index in zip(cells, indexes, strict=False):
            before = len(self.parts)
            self.paint(self, cell, self.items[index])
            self._parts_of[index] = list(self.parts.values())[before:]

    def turn_page(self) -> None:
        """Nobody can scroll a list on the wall, so it turns its own pages, unless it is in use."""
        left, top = self.winfo_rootx(), self.winfo_rooty()
        x, y = self.winfo_pointerxy()
        pointed_at = 0 <= x - left < self.winfo_width() and 0 <= y - top < self.winfo_height()
        in_use = self.parts and (pointed_at or self.focus_lastfor() in list(self.family()))
        self._turning, at_end = False, self.first + self._shown >= self._steps
        if not (in_use or self.inert):
            self.first = 0 if at_end else self.first + self._shown
        self.redraw()

    def on_key(self, key: Key) -> bool:
        """Up and Down take the focus to the same button in the next row, scrolling to it."""
        focused = self.focus_lastfor()
        step = {"Up": -self.per_row, "Down": self.per_row}.get(key.name)
        for index, parts in self._parts_of.items():
            if step and isinstance(focused, Stage) and focused in parts:
                return self._focus_on(index + step, parts[::-1].index(focused))
        return super().on_key(key)

    def _focus_on(self, index: int, from_end: int) -> bool:
        if not 0 <= index < len(self.items):
            return False
        row = index // self.per_row
        self.scroll_to(min(row, max(self.first, row - self._shown + 1)))
        if parts := self._parts_of[index]:
            parts[-1 - min(from_end, len(parts) - 1)].take_focus()
        return bool(parts)


def rows(
    stage: Stage,
    key: Hashable,
    box: Box,
    items: Sequence[T],
    paint: Callable[[Stage, Box, T], object],
    *,
    height: float,
    per_row: int = 1,
) -> Rows:
    part = stage.part(key, box, Rows)
    part.items, part.paint, part.row_height, part.per_row = items, paint, height, per_row
    part.redraw()
    return part


class Article(Scroller):
    STEP = 24
    paragraphs: Sequence[tuple[str, Style]] = ()

    def draw(self) -> None:
        width = self.area.w - 2 * BAR
        boxes: list[Box] = []
        y = 0.0
        for text, style in self.paragraphs:
            y += (20 if style.bold else 8) if boxes else 0
            boxes.append(Box(0, y, width, self.height_of(text, style, width)))
            y += boxes[-1].h
        self.fit(math.ceil(y / self.STEP) if y > self.area.h else 0, int(self.area.h // self.STEP))
        for box, (text, style) in zip(boxes, self.paragraphs, strict=True):
            top = box.y - self.first * self.STEP
            if -box.h < top < self.area.h:
                self.paragraph(box._replace(y=top), text, style)


def article(stage: Stage, key: Hashable, box: Box, paragraphs: Sequence[tuple[str, Style]]) -> None:
    part = stage.part(key, box, Article)
    part.paragraphs = paragraphs
    part.redraw()


class Stack(Article):
    """Rows that are as high as their texts need. Only those near the view are measured."""

    items: Sequence[Any] = ()
    measure: Callable[[Stage, float, Any], float]
    paint: Callable[[Stage, Box, Any], object]

    def draw(self) -> None:
        width, count = self.area.w - BAR, len(self.items)
        heights = (self.measure(self, width, item) for item in reversed(self.items))
        at_the_end = sum(1 for _ in takewhile(self.area.h.__ge__, accumulate(heights)))
        self.fit(count, max(1, at_the_end))
        top = 0.0
        for index in range(self.first, count):
            if top >= self.area.h:
                break
            box = Box(0, top, width, self.measure(self, width, self.items[index]))
            self.paint(self, box, self.items[index])
            top += box.h


def stack(
    stage: Stage,
    key: Hashable,
    box: Box,
    items: Sequence[T],
    measure: Callable[[Stage, float, T], float],
    paint: Callable[[Stage, Box, T], object],
) -> None:
    """`measure` returns a row's height, for a width."""
    part = stage.part(key, box, Stack)
    part.items, part.measure, part.paint = items, measure, paint
    part.redraw()
