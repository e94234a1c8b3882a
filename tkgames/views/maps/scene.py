"""Turns marks into what is painted over a map at one zoom: shapes, dots and names."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice, tee
from typing import NamedTuple

from tkgames.model.atlas.maps import DOTS, KINDS, Map, Place
from tkgames.model.atlas.pointing import MARKER, has_marker
from tkgames.model.atlas.shapes import Bounds, Point
from tkgames.views.maps import labels
from tkgames.views.maps.labels import Block, Space
from tkgames.views.maps.lettering import Face, Label
from tkgames.views.maps.marks import Mark, Marks, Tone

INK, WATER, ROCK, TOWN, WHITE = "#1D2433", "#14589E", "#5A2F14", "#C8322B", "#FFFFFF"
RIVER, SHORE, BORDER, FAINT = "#2472BD", "#4A86B8", "#96285C", "#A07C8C"
FACES = {
    "river": Face(12.5, WATER, italic=True),
    "lake": Face(12, WATER, italic=True),
    "sea": Face(14, WATER, italic=True, spacing=0.08),
    "range": Face(12, ROCK, bold=True, italic=True, spacing=0.04),
    "peak": Face(12, "#2A1405"),  # nearly black, since it stands on brown
    "desert": Face(12, "#6B4A00", italic=True, spacing=0.1),
    "island": Face(12, "#2B4A3A", italic=True),
    "city": Face(12, INK),
    "region": Face(13, "#7A2457", bold=True, spacing=0.05),
    "country": Face(12, "#50525E", bold=True, spacing=0.14),
}
MARKED, QUIET = 15, 12  # the sizes of a mark's text
LARGE = 1.28  # which makes the smallest name 24 pixels high at 1920x1080
LONG_NAME = 12  # letters; a country's name with more is not spaced out
SMALL_AREA = 40  # across; a smaller lake or island may have its name beside it
TRIED = 12  # free places for a name
# How many of each kind get room for their names in a turn, the best known first.
SHARES = {"sea": 4, "city": 10, "river": 5, "range": 4, "region": 20, "country": 5, "desert": 2}


class Filled(NamedTuple):
    """A place in a colour, or with no tone just outlined."""

    place: Place
    tone: Tone | None


class Dot(NamedTuple):
    x: float
    y: float
    radius: float
    # If it is empty, the dot is a ring.
    fill: str
    edge: str
    pointed: bool = False  # a triangle

    @property
    def block(self) -> Block:
        return Block(complex(self.x, self.y), 0.9 * self.radius, 0.9 * self.radius)


class Lines(NamedTuple):
    """All the lines of one sort."""

    of: str
    colour: str
    weight: float = 1  # times their usual width


Piece = Lines | Filled | Dot | Label


class Scene:
    """Positions are pixels from the corner of the sheet, so dragging the map changes nothing."""

    def __init__(
        self,
        map: Map,
        marks: Marks,
        language: str,
        zoom: float,
        unit: float,
        within: Bounds,
        covered: Iterable[Bounds] = (),
    ) -> None:
        """A unit of the page has `unit` pixels. Names stay `within`, and off what is `covered`."""
        self.pieces: list[tuple[Bounds, Piece]] = []  # from the bottom up
        self._zoom, self._scale = zoom, zoom * unit
        # A large screen gets more names, and not only larger ones.
        self._unit = unit * LARGE if marks.large else unit**0.6
        self._space = Space(within)
        for box in covered:
            self._space.take(Block(complex(*box.centre), box.width / 2, box.height / 2))
        self._wanted = Space(within)  # where towns and peaks still wait for their names
        self._named = marks.named
        self.shown = _in_turn(map, marks.kinds)  # what can be pointed at
        marked = {map.places[id]: mark for id, mark in marks.places.items()}
        self.pieces += ((within, lines) for lines in _lines(marks))
        self._add_shapes(self.shown if marks.outlined else [], marked)
        dots = {
            place: self._dot(place, marked.get(place)) for place in [*self.shown[::-1], *marked]
        }
        for place, dot in dots.items():
            if dot and marks.named and place.kind in DOTS and place not in marked:
                self._wanted.take(dot.block)
            elif dot:
                self._add_dot(dot)
        self._add_marks(marks, marked, dots)
        if marks.named:
            unnamed = [
                place for place in self.shown if not marked.get(place, Mark(Tone.PLAIN)).text
            ]
            self._add_names(unnamed, dots, language)

    def _add_marks(
        self, marks: Marks, marked: dict[Place, Mark], dots: dict[Place, Dot | None]
    ) -> None:
        pins = {
            pin: Dot(*self._at(pin.at), 5.5 * self._unit, *pin.tone.value) for pin in marks.pins
        }
        for dot in pins.values():  # on white, or a green pin would be lost on a green river
            self._add_dot(dot._replace(radius=dot.radius + 2 * self._unit, fill=WHITE, edge=WHITE))
        for dot in pins.values():
            self._add_dot(dot)
        for place, mark in marked.items():
            if place.kind in DOTS and mark == Mark(Tone.ASKED):  # no name draws the eye to it
                self._add_dot(Dot(*self._at(place.heart), 17 * self._unit, "", INK))
        for place, mark in marked.items():
            if mark.text:
                face = self._marked(mark.tone, QUIET if mark.quiet else MARKED)
                self._name(
                    place, dots[place], mark.text, face, must=not mark.quiet or not marks.kinds
                )
        for pin, dot in pins.items():
            if pin.text:
                face = self._marked(pin.tone, QUIET)
                self._write(
                    labels.beside((dot.x, dot.y), dot.radius + 2 * self._unit, pin.text, face)
                )

    def _add_names(self, places: list[Place], dots: dict[Place, Dot | None], language: str) -> None:
        """As in a printed atlas, a town with no room for its name waits for a closer zoom."""
        for place in places:
            dot, lettered = dots[place], self._lettered(place, language)
            if not (dot and place.kind in DOTS):
                self._name(place, dot, *lettered)
            elif self._space.is_free(dot.block) and self._name(place, dot, *lettered):
                self._add_dot(dot)
            else:
                self.shown.remove(place)

    def _add_shapes(self, outlined: list[Place], marked: dict[Place, Mark]) -> None:
        tones: dict[Place, Tone | None] = {
            p: None for p in outlined if p.kind in ("range", "desert")
        }
        tones |= {place: mark.tone for place, mark in marked.items() if place.kind not in DOTS}
        for place in sorted(tones, key=lambda place: -place.across):
            bounds = Bounds._make(edge * self._scale for edge in place.bounds)
            self.pieces.append((bounds.grown(6 * self._unit), Filled(place, tones[place])))

    def _dot(self, place: Place, mark: Mark | None) -> Dot | None:
        if place.kind == "peak":
            radius, fill, edge = 5.0, ROCK, WHITE
        elif place.kind == "city":
            radius, fill, edge = (4.2, 3.6, 3.2)[place.rank], (TOWN, TOWN, WHITE)[place.rank], INK
        elif self._named and not mark and place.kind != "country":
            return None  # its name shows where it is
        elif has_marker(place, self._zoom / (3 if mark and not mark.quiet else 1)):
            radius, fill, edge = MARKER, "", WATER if place.kind == "lake" else INK
        else:
            return None
        if mark:
            radius, edge = MARKER if mark.quiet else 7.5 if fill else 10, mark.tone.ink
            fill = mark.tone.fill if fill or has_marker(place, self._zoom) else ""
        return Dot(*self._at(place.heart), radius * self._unit, fill, edge, place.kind == "peak")

    def _add_dot(self, dot: Dot) -> None:
        self._space.take(dot.block)
        self.pieces.append((dot.block.bounds.grown(dot.radius), dot))

    def _lettered(self, place: Place, language: str) -> tuple[str, Face]:
        text, face = place.names[language], FACES[place.kind]
        if place.kind == "city" and place.rank < 2:
            face = face._replace(bold=True, size=12.5)
        elif place.kind == "river" and place.rank == 0:
            face = face._replace(size=14)
        elif place.kind == "peak":
            text = f"{text}\N{NO-BREAK SPACE}{place.metres}"
        elif place.kind == "country":
            text, face = text.upper(), face._replace(spacing=0) if len(text) > LONG_NAME else face
        return text, face._replace(size=round(face.size * self._unit))

    def _marked(self, tone: Tone, size: float) -> Face:
        return Face(round(size * self._unit), tone.ink, bold=True)

    def _name(
        self, place: Place, dot: Dot | None, text: str, face: Face, *, must: bool = False
    ) -> bool:
        choices: Iterator[Label] = iter(())
        if place.kind == "river":
            choices = labels.along(place, self._scale, text, face)
        elif not dot:
            choices = labels.across(place, self._scale, text, face)
        # Beside a country, a name would seem to be that of the neighbour.
        small = place.across * self._zoom < SMALL_AREA
        if must or (place.kind in (*DOTS, "lake", "island") and small):
            gap = dot.radius if dot else min(0.6 * place.across * self._scale, 30 * self._unit)
            gaps = (gap, gap + face.size, gap + 2 * face.size) if must else (gap,)
            around = (labels.beside(self._at(place.heart), each, text, face) for each in gaps)
            choices = chain(choices, *around)
        return self._write(choices)

    def _write(self, choices: Iterable[Label]) -> bool:
        """Write the first label that fits, preferring one that covers no town yet to be named."""
        blocks = ((label, Block.of(label)) for label in choices)
        free, again = tee(islice((each for each in blocks if self._space.is_free(each[1])), TRIED))
        best = next(chain((each for each in free if self._wanted.is_free(each[1])), again), None)
        if best:
            label, block = best
            self._space.take(block)
            self.pieces.append((block.bounds.grown(label.face.size / 2), label))
        return best is not None

    def _at(self, point: Point) -> Point:
        return point[0] * self._scale, point[1] * self._scale


def _lines(marks: Marks) -> Iterator[Lines]:
    """What is asked for stands out, and what could be taken for it steps back."""
    asked = marks.kinds if marks.outlined else ()
    if "region" in marks.kinds:
        yield Lines("region", BORDER, 1.25)
    elif marks.named:
        yield Lines("region", FAINT)
    yield Lines("coast", SHORE)
    if "country" in asked:
        yield Lines("country", BORDER, 1.6)
    else:
        yield Lines("country", FAINT if "river" in asked else BORDER)
    yield Lines("river", RIVER, 1.3 if "river" in asked else 1)


def _in_turn(map: Map, kinds: Collection[str]) -> list[Place]:
    turns = {
        place: (number + 1) / SHARES.get(kind, 1.2)
        for kind in KINDS
        if kind in kinds
        for number, place in enumerate(sorted(map.of_kinds([kind]), key=lambda place: place.rank))
    }
    return sorted(turns, key=turns.__getitem__)
