"""A map of the atlas and the places on it. All lengths are in the units of its sheet."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tkgames.model.atlas.projection import Projection
from tkgames.model.atlas.shapes import Bounds, Point, Shape

KINDS = ("river", "lake", "sea", "range", "peak", "desert", "island", "city", "region", "country")
DOTS = ("peak", "city")

# Every sheet is scaled so that its frame just fits this, which is ten times a page's map.
FRAME_SIZE = (11360, 5840)
MOST_ZOOM = 0.6  # page units to a unit of the sheet
SPECK = 9  # the radius of an area that is too small to see at any zoom

Names = Mapping[str, str]  # by language


class Spot(NamedTuple):
    """Where an area's name can stand."""

    x: float
    y: float
    slant: float  # radians, clockwise


@dataclass(frozen=True, eq=False)
class Place:
    id: str  # the same on every map and in every release: progress is stored under it
    kind: str
    names: Names
    also: Mapping[str, Sequence[str]]  # other names that count when typed, by language
    rank: int  # 0 is a capital or a great river, 2 a small town
    heart: Point  # a point on it, away from other places of its kind
    bounds: Bounds
    shape: Shape  # a river's course from its source, or an area's rings; nothing for a dot
    across: float = 0  # the side of a square as large as an area's main piece
    spots: Sequence[Spot] = ()  # the best first
    metres: int = 0  # a peak's height
    approximate: bool = False  # traced or written by a model

    @property
    def is_area(self) -> bool:
        return self.kind != "river" and self.kind not in DOTS

    def distance(self, at: Point, limit: float = math.inf) -> float:
        """0 inside an area. Beyond the limit it may be given as infinite."""
        if not self.bounds.grown(limit + SPECK).holds(*at):
            return math.inf
        to_heart = math.dist(at, self.heart)
        if self.is_area:
            if self.shape.encloses(*at):
                return 0
            if self.across < 2 * SPECK:
                to_heart = max(0, to_heart - SPECK)
        return min(to_heart, self.shape.distance(*at, limit))


@dataclass(frozen=True, eq=False)
class Map:
    id: str
    names: Names
    projection: Projection
    sheet: Bounds  # all that is drawn
    frame: Bounds  # what the whole view shows at least
    tints: Sequence[tuple[int, str]]  # heights in metres and their colours, for the key
    places: Mapping[str, Place]  # by id; of each kind the best known first
    scenery: Mapping[str, Shape]  # what has no name: `coasts`, `borders`, `abroad`…

    def of_kinds(self, kinds: Collection[str]) -> list[Place]:
        return [place for place in self.places.values() if place.kind in kinds]
