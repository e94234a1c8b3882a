"""The world map, in Miller's projection. It repeats every 360 units, so it has no edge to tear at.

A unit is a degree of longitude; y grows to the south.
"""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from tkgames.model.atlas.shapes import Bounds, Point

TOLERANCES = (0.3, 0.1, 0.03, 0.0)  # how far each level of detail strays from the true line
GRAIN = 100  # stored steps to a unit
TINY = 1.0  # a country whose main piece has less area gets a marker


def project(longitude: float, latitude: float) -> Point:
    return longitude, -math.degrees(1.25 * math.asinh(math.tan(0.8 * math.radians(latitude))))


def nearest_turn(x: float, near: float) -> float:
    """Of all the places where a longitude is on the endless map, the closest."""
    return x + 360 * round((near - x) / 360)


def encloses(outline: Sequence[float], x: float, y: float) -> bool:
    """Whether a point is inside an outline, given as x, y, x, y…"""
    inside = False
    ax, ay = outline[-2:]
    for bx, by in zip(outline[::2], outline[1::2], strict=True):
        if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay):
            inside = not inside
        ax, ay = bx, by
    return inside


class Piece:
    """A mainland or an island."""

    def __init__(self, code: str, area: float, bounds: Bounds, levels: list[list[int]]) -> None:
        self.code, self.area, self.bounds = code, area, bounds
        self._levels = levels
        self._outlines: dict[int, list[int]] = {}

    def outline(self, level: int = len(TOLERANCES) - 1) -> list[int]:
        """As x, y, x, y… in `GRAIN`ths. An island too small for this level uses a finer one."""
        if level not in self._outlines:
            finer = self._levels[level:]
            steps = next((steps for steps in finer if len(steps) >= 8), finer[-1])
            outline = self._outlines[level] = steps.copy()
            outline[::2], outline[1::2] = accumulate(steps[::2]), accumulate(steps[1::2])
        return self._outlines[level]

    def holds(self, x: float, y: float) -> bool:
        x = nearest_turn(x, self.bounds.centre[0])
        return self.bounds.holds(x, y) and encloses(self.outline(), x * GRAIN, y * GRAIN)


class Land(NamedTuple):
    """A country, or a territory such as Greenland."""

    code: str
    names: Mapping[str, str]
    heart: Point  # well inside the main piece
    frame: Bounds  # leaves out far-off islands
    pieces: Sequence[Piece]  # the main one first

    @property
    def is_tiny(self) -> bool:
        return self.pieces[0].area < TINY


class World:
    def __init__(self, lands: Iterable[Land]) -> None:
        self.lands = {land.code: land for land in lands}
        pieces = (piece for land in self.lands.values() for piece in land.pieces)
        self._pieces = sorted(pieces, key=lambda piece: -piece.area)  # Lesotho after South Africa

    def land_at(self, x: float, y: float) -> str | None:
        level = (p for p in reversed(self._pieces) if p.bounds.top <= y <= p.bounds.bottom)
        return next((piece.code for piece in level if piece.holds(x, y)), None)

    def pieces_in(self, view: Bounds, least_area: float) -> Iterator[tuple[Piece, int]]:
        """Yield what shows, from the bottom layer up, each with how far to shift it."""
        for piece in self._pieces:
            if piece.area < least_area:
                return
            left, top, right, bottom = piece.bounds
            if top < view.bottom and bottom > view.top:
                first, last = (view.left - right) / 360, (view.right - left) / 360
                for turn in range(math.ceil(first), math.floor(last) + 1):
                    yield piece, 360 * turn

    def distance(self, code: str, other: str) -> float:
        (x, y), heart = self.lands[code].heart, self.lands[other].heart
        return math.dist((nearest_turn(x, heart[0]), y), heart)
