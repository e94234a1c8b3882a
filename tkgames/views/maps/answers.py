"""Puts the places that a round has named on a map."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tkgames.model.atlas.maps import Map, Place
from tkgames.model.atlas.shapes import Bounds
from tkgames.storage.bundled.atlas import load_map, load_whereabouts, map_names
from tkgames.views.kit.box import Box
from tkgames.views.kit.stage import Stage
from tkgames.views.maps.asked import draw_place
from tkgames.views.maps.atlas_map import atlas_map
from tkgames.views.maps.marks import Mark, Marks, Pin, Tone

AROUND = 500  # how much of the sheet shows beyond the outermost place


class Answer(NamedTuple):
    """`name` and `country` are as the gazetteer found them, in the game's language."""

    category: str
    name: str
    tone: Tone
    country: str = ""
    sign: str = ""  # written before the name, so that colour is not the only cue

    @property
    def text(self) -> str:
        return f"{self.sign} {self.name}".strip()


def marks_for(answers: Iterable[Answer], language: str) -> Marks:
    """A shape where the map has one, else a pin, else the country with the name on it."""
    world, places, pins = load_map("world"), dict[str, Mark](), []
    for answer in answers:
        found = load_whereabouts().locate(answer.category, language, answer.name, answer.country)
        text = answer.text
        if found is None:
            continue
        if found.place in world.places:
            places[found.place] = Mark(answer.tone, text, quiet=True)
        elif found.at:
            pins.append(Pin(world.projection.to_sheet(*found.at), answer.tone, text))
        elif (country := f"country/{found.countries[0]}") in world.places:
            if (
                answer.category == "country"
                and world.places[country].names[language] == answer.name
            ):
                places[country] = Mark(answer.tone, text, quiet=True)
                continue
            # The country says roughly where, and must not seem to be the answer itself.
            before = places.get(country, Mark(Tone.PLAIN)).text
            places[country] = Mark(Tone.PLAIN, f"{before}\n{text}".strip(), quiet=True)
    return Marks(places=places, pins=pins)


def draw_answers(
    stage: Stage, box: Box, answers: Iterable[Answer], language: str, chosen: Answer | None = None
) -> None:
    """The world map shows them all. One that is chosen gets the closest map that has it."""
    if chosen and (found := closest_map(chosen, language)):
        map, place = found
        draw_place(stage, box, map, place, Mark(chosen.tone, chosen.text))
        return
    world = load_map("world")
    marks = marks_for([chosen] if chosen else answers, language)
    points = [*(world.places[id].heart for id in marks.places), *(pin.at for pin in marks.pins)]
    view = Bounds.around(points).grown(AROUND) if points else None
    is_wide = view is None or view.width > world.frame.width / 2  # the whole view cuts off no name
    marks = replace(marks, large=bool(stage.least_size))
    atlas_map(stage, box, world, marks, view=None if is_wide else view)


def closest_map(answer: Answer, language: str) -> tuple[Map, Place] | None:
    found = load_whereabouts().locate(answer.category, language, answer.name, answer.country)
    if found is None or not found.place or answer.category == "country":
        return None
    having = [map for id in map_names() if found.place in (map := load_map(id)).places]
    # A map that cuts a great river off would not show where it runs.
    whole = [map for map in having if _is_inside(map.places[found.place], map)] or having
    closest = min(whole, key=lambda map: map.projection.km, default=None)
    return (closest, closest.places[found.place]) if closest else None


def _is_inside(place: Place, map: Map) -> bool:
    return all(map.sheet.grown(-1).holds(*corner) for corner in place.bounds.corners)
