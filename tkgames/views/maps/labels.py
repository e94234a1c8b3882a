"""Finds each name a place where it covers no other name and no dot. All is in pixels."""

import cmath
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from PIL import ImagePath

from tkgames.model.atlas.maps import Place
from tkgames.model.atlas.shapes import Bounds, Point
from tkgames.views.maps.lettering import Face, Label, size_of

CELL = 128
# Around a dot, the best first.
SIDES = ((1, 0), (-1, 0), (0, -1), (0, 1), (0.8, -0.8), (0.8, 0.8), (-0.8, -0.8), (-0.8, 0.8))
SMALLEST_BEND = 4  # pixels; a river's smaller bends are ignored in placing its name
ALONG_A_RIVER = 12  # places that are tried


class Block(NamedTuple):
    """A rectangle that may be turned."""

    middle: complex
    half_width: float
    half_height: float
    way: complex = 1  # the direction of its width, as a unit vector

    @staticmethod
    def of(label: Label) -> "Block":
        width, height = size_of(label.text, label.face)
        way = cmath.rect(1, label.slant)
        return Block(complex(label.x, label.y), width / 2 + label.face.size / 8, height / 2, way)

    @property
    def bounds(self) -> Bounds:
        middle, w, h, way = self
        x, y, cos, sin = middle.real, middle.imag, abs(way.real), abs(way.imag)
        across, down = cos * w + sin * h, sin * w + cos * h
        return Bounds(x - across, y - down, x + across, y + down)

    def overlaps(self, other: "Block") -> bool:
        """They do unless there is a gap along a side of one of them."""
        (middle, w, h, way), (other_middle, other_w, other_h, other_way) = self, other
        turn, apart = other_way / way, other_middle - middle
        cos, sin, here, there = abs(turn.real), abs(turn.imag), apart / way, apart / other_way
        return (
            abs(here.real) < w + cos * other_w + sin * other_h
            and abs(here.imag) < h + sin * other_w + cos * other_h
            and abs(there.real) < other_w + cos * w + sin * h
            and abs(there.imag) < other_h + sin * w + cos * h
        )


class Space:
    """What is still free for names."""

    def __init__(self, within: Bounds) -> None:
        self._within = within
        self._taken: dict[tuple[int, int], list[tuple[Bounds, Block]]] = defaultdict(list)

    def take(self, block: Block) -> None:
        for cell in _cells(bounds := block.bounds):
            self._taken[cell].append((bounds, block))

    def is_free(self, block: Block) -> bool:
        left, top, right, bottom = bounds = block.bounds
        if not (self._within.holds(left, top) and self._within.holds(right, bottom)):
            return False
        for cell in _cells(bounds):  # a map asks this thousands of times, so it is spelt out
            for (west, north, east, south), other in self._taken[cell]:
                meets = left <= east and west <= right and top <= south and north <= bottom
                if meets and block.overlaps(other):
                    return False
        return True


def beside(at: Point, gap: float, text: str, face: Face) -> Iterator[Label]:
    for wording in _wordings(text):
        width, height = size_of(wording, face)
        for across, down in SIDES:
            x = at[0] + across * gap + _sign(across) * (width / 2 + face.size / 6)
            y = at[1] + down * gap + _sign(down) * (height / 2 + 1)
            yield Label(wording, face, x, y)


def across(place: Place, scale: float, text: str, face: Face) -> Iterator[Label]:
    """On an area, unless the name would be much larger than it."""
    longest = max(place.bounds.width, place.bounds.height) * scale
    room = min(2.2 * place.across * scale, 1.1 * longest)
    if place.kind in ("range", "desert"):  # they have no edge to keep within
        room = 1.6 * longest + 2 * face.size
    fitting = [wording for wording in _wordings(text) if size_of(wording, face)[0] <= room]
    for nudge, spot, wording in product((0, -1, 1), place.spots, fitting):
        roomy = size_of(wording, face)[0] < 0.9 * place.across * scale
        slant = 0 if roomy and place.kind != "range" else spot.slant
        at = complex(spot.x, spot.y) * scale + cmath.rect(nudge * face.size, slant) * 1j
        if not nudge or place.kind == "range" or place.shape.encloses(*_xy(at / scale)):
            yield Label(wording, face, *_xy(at), slant)


def along(place: Place, scale: float, text: str, face: Face) -> Iterator[Label]:
    """Beside a river, first where it is straightest and near its heart."""
    width, height = size_of(text, face)
    course = ImagePath.Path(max(place.shape.flat_lines(), key=len))
    course.compact(SMALLEST_BEND / scale)
    points = [complex(*point) * scale for point in course]
    lengths = [0, *accumulate(abs(b - a) for a, b in pairwise(points))]
    span, heart = min(1.15 * width, lengths[-1]), complex(*place.heart) * scale
    if span < 0.6 * width:
        return

    def at(length: float) -> tuple[int, complex]:
        index = min(bisect(lengths, length), len(points) - 1)
        share = (length - lengths[index - 1]) / (lengths[index] - lengths[index - 1])
        return index, points[index - 1] + (points[index] - points[index - 1]) * share

    choices = []
    for step in range(ALONG_A_RIVER):
        start = (lengths[-1] - span) * (step + 0.5) / ALONG_A_RIVER
        (first, a), (last, b) = at(start), at(start + span)
        a, b = (a, b) if a.real < b.real else (b, a)
        way = cmath.rect(1, slant := round(cmath.phase(b - a), 2))
        aside = [0, *(((point - a) / way).imag for point in points[first:last])]
        for side, bend in ((-1, min(aside)), (1, max(aside))):
            middle = (a + b) / 2 + 1j * way * (bend + side * 0.52 * height)
            flaw = abs(bend) + (span - abs(b - a)) / 3 + abs(middle - heart) / 40 + side
            choices.append((flaw, Label(text, face, *_xy(middle), slant)))
    yield from (label for _, label in sorted(choices))


def _wordings(text: str) -> list[str]:
    """In one line, and in two if it has a gap to break at."""
    gaps = [
        index for index, letter in enumerate(text) if letter in " -" and 2 < index < len(text) - 3
    ]
    if not gaps or "\n" in text:
        return [text]
    gap = min(gaps, key=lambda index: abs(index - len(text) / 2)) + 1
    return [text, f"{text[:gap].rstrip()}\n{text[gap:]}"]


def _cells(bounds: Bounds) -> Iterator[tuple[int, int]]:
    left, top, right, bottom = bounds
    columns = range(int(left // CELL), int(right // CELL) + 1)
    return product(columns, range(int(top // CELL), int(bottom // CELL) + 1))


def _sign(number: float) -> int:
    return (number > 0) - (number < 0)


def _xy(point: complex) -> Point:
    return point.real, point.imag
