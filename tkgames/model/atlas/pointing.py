"""What a click on a map means.

Which place it picks depends on the point alone, and not on the zoom, so a host can judge a click
from any screen. The zoom only says whether the player could aim well enough.
"""

import math
from collections.abc import Iterable

from tkgames.model.atlas.maps import DOTS, MOST_ZOOM, Map, Place
from tkgames.model.atlas.shapes import Point

# In the units of the sheet.
REACH = 180  # a river, a dot or a small area is picked from this far
EDGE = 40  # and a large area from this far outside it
SMALL = 160  # an area up to this far across is a small one
NEAR = 4 * REACH  # a miss by less is a near one
TIE = 10  # two dots or rivers this close cannot be told apart at any zoom

# In the units of the page.
MARKER = 5  # the radius of the ring around an area that is hard to see
ROOMY = 14  # an area this far across is easy to hit
HOVER = 8


def place_at(map: Map, kind: str, at: Point) -> Place | None:
    """The nearest place of that kind, if one is near. Of areas that overlap, the smallest."""
    near = _near(map.of_kinds([kind]), at, REACH)
    if kind == "country" and all(near.values()) and map.scenery["abroad"].encloses(*at):
        return None  # Greenland is no near miss of Iceland
    large = {place for place in near if place.across > SMALL}
    return next((place for place in near if place not in large or near[place] <= EDGE), None)


def hits(map: Map, place: Place, at: Point) -> bool:
    """Whether a click finds this place. One in the Adriatic also finds the Mediterranean."""
    picked = place_at(map, place.kind, at)
    if picked is None or picked is place:
        return picked is place
    if place.is_area:
        return place.shape.encloses(*at)
    return place.distance(at, REACH) <= picked.distance(at, REACH) + TIE


def in_doubt(map: Map, kind: str, at: Point, zoom: float) -> bool:
    """Whether the click could as well be meant for another place, and a closer look would tell."""
    picked = place_at(map, kind, at)
    if picked is None or zoom >= MOST_ZOOM:
        return False
    others = _near(map.of_kinds([kind]), at, picked.distance(at, REACH) + MARKER / zoom)
    return any(
        min(picked.across, other.across) * zoom < ROOMY for other in others if other is not picked
    )


def has_marker(place: Place, zoom: float) -> bool:
    return place.is_area and place.across * zoom < MARKER


def pointed_at(places: Iterable[Place], at: Point, zoom: float) -> Place | None:
    """Among places of any kinds: a dot or a marker, else a river, else the smallest area."""
    reach = HOVER / zoom
    dots: list[Place] = []
    rivers: list[Place] = []
    areas: list[Place] = []
    for place in places:
        is_dot = place.kind in DOTS or has_marker(place, zoom)
        (dots if is_dot else areas if place.is_area else rivers).append(place)
    under = next(iter(_near(areas, at, 0)), None)
    on_lake = under is not None and under.kind == "lake"  # a river is not drawn across it
    return next(iter(_near(dots, at, reach) or _near([] if on_lake else rivers, at, reach)), under)


def place_by_heart(map: Map, kind: str, heart: Point) -> Place | None:
    """Guests are sent a place's heart, because its id would give the answer away."""
    return min(map.of_kinds([kind]), key=lambda place: math.dist(place.heart, heart), default=None)


def km_from(map: Map, place: Place, at: Point) -> float:
    """How far a click missed, as measured on the sheet."""
    return place.distance(at, math.inf) * map.projection.km


def _near(places: Iterable[Place], at: Point, limit: float) -> dict[Place, float]:
    """Those within the limit with their distances, the nearest first."""
    found = ((place, place.distance(at, limit)) for place in places)
    near = ((place, distance) for place, distance in found if distance <= limit)
    return dict(sorted(near, key=lambda pair: (pair[1], pair[0].across)))
