"""The map run: find every place once, against the clock."""

from collections.abc import Collection
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from tkgames.model.atlas.maps import Map, Place
from tkgames.model.atlas.pointing import hits, place_at
from tkgames.model.atlas.shapes import Point
from tkgames.model.chance import shuffled
from tkgames.model.timer import Timer

TRIES = 3  # after so many misses a place is shown
LONGEST = 3600  # seconds


class Outcome(Enum):
    FOUND = auto()
    MISSED = auto()
    # These last two outcomes do not count as misses.
    NOTHING_THERE = auto()
    FOUND_BEFORE = auto()


class Result(NamedTuple):
    percent: int
    tenths: int  # of a second

    def beats(self, other: "Result | None") -> bool:
        return other is None or (self.percent, -self.tenths) > (other.percent, -other.tenths)


class MapRun:
    def __init__(self, map: Map, kinds: Collection[str], rng: Random) -> None:
        self.map = map
        self.places = shuffled(rng, map.of_kinds(kinds))
        self.found: dict[Place, int] = {}  # with the misses that each took
        self.misses = 0
        self.clicked: Place | None = None  # by the last click, if that was not the wanted one
        self.timer = Timer(LONGEST)

    @property
    def over(self) -> bool:
        return len(self.found) == len(self.places)

    @property
    def wanted(self) -> Place:
        return self.places[len(self.found)]

    @property
    def is_shown(self) -> bool:
        """The player still has to click it, to learn where it is."""
        return self.misses == TRIES

    @property
    def percent(self) -> int:
        """Of those found so far. Each miss costs a third of a place; only no miss makes 100."""
        points = sum(TRIES - misses for misses in self.found.values())
        return 100 * points // (TRIES * len(self.found)) if self.found else 0

    def click(self, at: Point) -> Outcome:
        if hits(self.map, self.wanted, at):
            self.found[self.wanted] = self.misses
            self.misses, self.clicked = 0, None
            return Outcome.FOUND
        self.clicked = place_at(self.map, self.wanted.kind, at)
        if self.clicked is None:
            return Outcome.NOTHING_THERE
        if self.clicked in self.found:
            return Outcome.FOUND_BEFORE
        self.misses = min(self.misses + 1, TRIES)
        return Outcome.MISSED

    def give_up(self) -> None:
        """Show the wanted place, which then earns no points."""
        self.misses, self.clicked = TRIES, None

    def result(self, now: float) -> Result:
        return Result(self.percent, round(10 * self.timer.spent(now)))
