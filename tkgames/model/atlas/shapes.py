"""Lines and outlines on a flat map, and how far a point is from them."""

import json
import math
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

Point = tuple[float, float]

RUN = 48  # segments; a longer line is cut up, so that most of it can be skipped by its bounds


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(points: Iterable[Point]) -> "Bounds":
        xs, ys = zip(*points, strict=True)
        return Bounds(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def corners(self) -> tuple[Point, Point]:
        return (self.left, self.top), (self.right, self.bottom)

    def grown(self, by: float) -> "Bounds":
        return Bounds(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def meets(self, other: "Bounds") -> bool:
        left, top, right, bottom = other
        return self[0] <= right and left <= self[2] and self[1] <= bottom and top <= self[3]


class Run(NamedTuple):
    bounds: Bounds
    points: Sequence[Point]


class Shape:
    """Lines, or closed rings of which one inside another is a hole. Unpacked when first needed."""

    def __init__(self, packed: str) -> None:
        """JSON: each line is x, y, x, y…, and each of those the step from the point before."""
        self.packed = packed

    def flat_lines(self) -> list[list[int]]:
        """As x, y, x, y…, which is the quickest to draw."""
        lines: list[list[int]] = json.loads(self.packed)
        for line in lines:
            line[::2], line[1::2] = accumulate(line[::2]), accumulate(line[1::2])
        return lines

    @cached_property
    def lines(self) -> list[list[Point]]:
        return [list(zip(line[::2], line[1::2], strict=True)) for line in self.flat_lines()]

    @cached_property
    def runs_by_line(self) -> list[list[Run]]:
        cut = (
            (line[start : start + RUN + 1] for start in range(0, len(line) - 1, RUN))
            for line in self.lines
        )
        return [[Run(Bounds.around(points), points) for points in runs] for runs in cut]

    @cached_property
    def runs(self) -> list[Run]:
        return [run for runs in self.runs_by_line for run in runs]

    @cached_property
    def holes(self) -> list[bool]:
        """For each ring, whether it is a hole. Holes run the other way round than outlines."""
        return [
            sum(ax * by - bx * ay for (ax, ay), (bx, by) in pairwise(ring)) < 0
            for ring in self.lines
        ]

    def encloses(self, x: float, y: float) -> bool:
        crossings = sum(
            (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
            for (_, top, right, bottom), points in self.runs
            if top <= y <= bottom and x <= right
            for (ax, ay), (bx, by) in pairwise(points)
        )
        return crossings % 2 == 1

    def distance(self, x: float, y: float, limit: float = math.inf) -> float:
        """To the nearest line. Beyond the limit it may be given as infinite."""
        at, near = complex(x, y), Bounds(x, y, x, y).grown(limit)
        segments = (
            pairwise(complex(*point) for point in run.points)
            for run in self.runs
            if near.meets(run.bounds)
        )
        return min((_to_segment(at, a, b) for run in segments for a, b in run), default=math.inf)


def _to_segment(at: complex, a: complex, b: complex) -> float:
    share = ((at - a) / (b - a)).real
    return abs(at - (a if share <= 0 else b if share >= 1 else a + (b - a) * share))
