"""Where a place that the gazetteer names is, as nearly as the atlas knows."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tkgames.model.atlas.shapes import Point
from tkgames.model.gazetteer.places import COLUMNS


class Location(NamedTuple):
    countries: Sequence[str]  # codes, the main one first
    place: str = ""  # its id, if a map has it
    at: Point | None = None  # longitude and latitude


class Whereabouts:
    def __init__(self, rows: Mapping[str, Sequence[Any]]) -> None:
        self._found: dict[tuple[str, str, str], list[Location]] = defaultdict(list)
        for category, own in rows.items():
            for names, countries, place, at in own:
                location = Location(countries, place, at and (at[0], at[1]))
                for language, name in zip(COLUMNS, names, strict=True):
                    self._found[category, language, name or names[0]].append(location)

    def locate(self, category: str, language: str, name: str, country: str = "") -> Location | None:
        """Return the best-known place of that name in that country, or else the country."""
        homes = self._found.get(("country", language, country), [])
        namesakes = self._found.get((category, language, name), [])
        if homes and category != "country":
            namesakes = [each for each in namesakes if homes[0].countries[0] in each.countries]
        return next(iter([*namesakes, *homes]), None)
