"""The world map as a part of a page: it can be dragged, zoomed and pointed at, also by keys."""

import math
from collections.abc import Callable, Hashable

from tkgames.model.atlas.shapes import Bounds, Point
from tkgames.views.kit.box import Box
from tkgames.views.kit.clock import ease_out
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import mix
from tkgames.views.maps.movable import MovableMap
from tkgames.views.training.maps.camera import Camera
from tkgames.views.training.maps.map_picture import MapPicture, Marks

MARGIN = 240
FLIGHT_SECONDS = 0.2
MOVING = "moving"


class WorldMap(MovableMap, MapPicture):
    def __init__(self, parent: Stage) -> None:
        super().__init__(parent)
        self.on_pick: Callable[[str], object] | None = None
        self._aim: object = None
        # The camera of the last painting, if that had a margin to drag into view.
        self._painted: Camera | None = None
        self._hovered: str | None = None

    def look_at(self, view: Bounds, occasion: Hashable, *, fly: bool) -> None:
        """Move only when the view, `occasion` or size changes, so a redraw undoes no drag."""
        aim = (view, occasion, self.area)
        if aim == self._aim:
            return
        self.kit.clock.cancel(self)
        start, goal = self.camera, Camera.showing(view, self.area)
        if fly and self._aim and not self.kit.calm:
            self.animate(FLIGHT_SECONDS, lambda t: self._move(start.towards(goal, ease_out(t))))
        else:
            self.camera = goal
        self._aim, self.in_doubt = aim, False

    def draw(self) -> None:
        self._painted, self._hovered = self.camera if self.dragging else None, None
        self.paint(MARGIN if self.dragging else 0, self.zoom_buttons)
        self.addtag_all(MOVING)
        self.draw_controls()

    @property
    def can_pick(self) -> bool:
        return self.on_pick is not None

    def pick(self, at: Point) -> None:
        if self.is_in_doubt(*at):
            self.look_closer(at)
        elif self.on_pick and (code := self.country_at(*at)):
            self.on_pick(code)

    def hover(self, at: Point | None) -> None:
        code = self.country_at(*at) if at else None
        if code != self._hovered:
            if self._hovered:
                self.itemconfigure(f"land-{self._hovered}", fill=self.fill_of(self._hovered))
            if code:
                fill = mix(self.fill_of(code), self.theme.accent, 0.3)
                self.itemconfigure(f"land-{code}", fill=fill)
            self._hovered = code

    def zoom(self, factor: float, at: Point) -> None:
        self.kit.clock.cancel(self)
        self._move(self.camera.zoomed(self.area, factor, at))

    def pan(self, across: float, down: float) -> None:
        self.kit.clock.cancel(self)
        before, after = self.camera, self.camera.dragged(self.area, across, down)
        if self._painted and math.dist(after[:2], self._painted[:2]) * after.zoom < MARGIN:
            self.camera, zoom = after, after.zoom * self.kit.scale
            self.move(MOVING, (before.x - after.x) * zoom, (before.y - after.y) * zoom)
        else:
            self._move(after)

    def _move(self, camera: Camera) -> None:
        self.camera = camera
        self.redraw()


def world_map(
    stage: Stage,
    box: Box,
    view: Bounds,
    marks: Marks,
    *,
    occasion: Hashable = None,
    fly: bool = False,
    on_pick: Callable[[str], object] | None = None,
) -> WorldMap:
    part = stage.part("map", box, WorldMap)
    part.marks, part.on_pick = marks, on_pick
    part.look_at(view, occasion, fly=fly)
    part.redraw()
    return part
