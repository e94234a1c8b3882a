"""What every map does with the mouse and the keys: drag, zoom, point and pick."""

import math
from functools import partial

from tkgames.i18n import _
from tkgames.model.atlas.shapes import Point
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Look, button
from tkgames.views.kit.keys import Key
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import CARD_RADIUS, HEADING, LABEL
from tkgames.views.training.art import round_corners

STEP = 10  # how far an arrow moves the cross; a third of it with Shift
WOBBLE = 5  # a press that moves less is a click
ZOOM_STEP = 1.5
CLOSER_LOOK = 3  # the zoom after a click that is in doubt
LEAST_WITH_BUTTONS = 240  # a map that is lower has no zoom buttons
ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
ZOOM_KEYS = {"plus": 1, "equal": 1, "Add": 1, "minus": -1, "Subtract": -1}
ZOOM_KEYS |= {"+": 1, "=": 1, "-": -1}
CROSS = "cross"


class MovableMap(Stage):
    """Positions are in the units of the page."""

    def __init__(self, parent: Stage) -> None:
        super().__init__(parent, parent.kit)
        self.cross: Point | None = None  # the keyboard's pointer, once an arrow has been pressed
        self.dragging = False
        self.in_doubt = False  # the last click zoomed in, and picked nothing
        self._pointer: Point = (0, 0)
        self._pressed_at: Point | None = None
        self._focused = False

    @property
    def can_pick(self) -> bool:
        raise NotImplementedError

    def pick(self, at: Point) -> None:
        raise NotImplementedError

    def hover(self, at: Point | None) -> None:
        raise NotImplementedError

    def pan(self, across: float, down: float) -> None:
        raise NotImplementedError

    def zoom(self, factor: float, at: Point) -> None:
        """What is at that point stays there."""
        raise NotImplementedError

    def look_closer(self, at: Point) -> None:
        self.in_doubt = True
        self.zoom(CLOSER_LOOK, at)

    @property
    def zoom_buttons(self) -> Box:
        return zoom_buttons_in(self.area)

    def draw_controls(self) -> None:
        round_corners(self, CARD_RADIUS)
        if self.area.h > LEAST_WITH_BUTTONS:
            self.panel(self.zoom_buttons, self.theme.card, self.theme.line)
            boxes = self.zoom_buttons.inset(4).rows(2, 4)
            for box, (sign, way) in zip(boxes, (("+", 1), ("−", -1)), strict=True):
                zoom = partial(self.zoom, ZOOM_STEP**way, self.area.centre)
                face = partial(_paint_sign, sign)
                button(self, ("zoom", way), box, sign, zoom, Look.QUIET, painter=face, by_tab=False)
        if self.in_doubt and self.can_pick:
            words = _("It is crowded here. Now choose again.")
            note = self.area.inset(12).cut_top(36)[0].centred(self.width_of(words, LABEL) + 32)
            self.panel(note, self.theme.highlight, radius=18)
            self.text(note, words, LABEL, self.theme.on_highlight, "center")
        self._draw_cross()
        usable = self.can_pick and not self.inert
        self.configure(takefocus=usable, cursor="hand2" if usable else "")

    def on_pointer(self, action: str, x: float, y: float) -> None:
        if action == "press":
            self._pressed_at, self.cross = (x, y), None
            self.delete(CROSS)
        elif action == "drag" and self._pressed_at:
            if self.dragging or math.dist(self._pressed_at, (x, y)) > WOBBLE:
                self.dragging = True
                self.pan(x - self._pointer[0], y - self._pointer[1])
        elif action == "release" and self._pressed_at:
            dragged, self.dragging, self._pressed_at = self.dragging, False, None
            if dragged:
                self.redraw()
            elif self.can_pick:
                self._pick((x, y))
        elif self.can_pick and not self.inert:
            self.hover(None if action == "leave" else (x, y))
        self._pointer = (x, y)

    def on_wheel(self, steps: int) -> bool:
        self.zoom(ZOOM_STEP ** (-steps * 0.6), self._pointer)
        return True

    def on_key(self, key: Key) -> bool:
        if key.name in ZOOM_KEYS:
            self.zoom(ZOOM_STEP ** ZOOM_KEYS[key.name], self.cross or self.area.centre)
        elif key.name in ARROWS and self.can_pick:
            self._step(*(way * STEP / (3 if key.shift else 1) for way in ARROWS[key.name]))
        elif key.name in ("Return", "space") and self.can_pick and self.cross:
            self._pick(self.cross)
        else:
            return False
        return True

    def on_focus(self, focused: bool) -> None:
        self._focused = focused
        self._draw_cross()

    def _pick(self, at: Point) -> None:
        self.in_doubt = False
        self.pick(at)

    def _step(self, across: float, down: float) -> None:
        """Move the cross, and at the edge the map under it."""
        x, y = self.cross or self.area.centre
        if self.area.inset(STEP).holds(x + across, y + down):
            self.cross = (x + across, y + down)
        else:
            self.pan(-across, -down)
        self._draw_cross()

    def _draw_cross(self) -> None:
        self.delete(CROSS)
        if not (self._focused and self.can_pick and self.cross):
            return
        self.hover(self.cross)
        x, y = self.cross
        for colour, width in ((self.theme.card, 6), (self.theme.ink, 2)):
            for across, down in ARROWS.values():
                ends = (x + 4 * across, y + 4 * down, x + 14 * across, y + 14 * down)
                line = list(map(self.pixels, ends))
                self.create_line(line, fill=colour, width=self.pixels(width), tags=CROSS)


def zoom_buttons_in(area: Box) -> Box:
    return area.inset(12).cut_right(44)[0].cut_bottom(84)[0]


def _paint_sign(sign: str, face: Stage, box: Box) -> None:
    face.text(box, sign, HEADING, align="center")
