"""Paints the world map: lands, markers and names."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache

from tkgames.i18n import language
from tkgames.model.atlas.shapes import Point
from tkgames.model.training.world import GRAIN, TOLERANCES, Land
from tkgames.storage.bundled.countries import load_countries, load_world
from tkgames.views.kit.box import Box
from tkgames.views.kit.context import Kit
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import LABEL, SMALL
from tkgames.views.training.maps.camera import MOST_ZOOM, Camera
from tkgames.views.training.maps.palette import palette_of

BLUR = 0.9  # how many pixels a simplified border may stray
SPECK = 1.5  # square pixels; a smaller island is left out
MARKED_BELOW = 16  # a tiny country has its marker until it is this many units across
UNDER_NAMES = "under-names"  # tags the layer below which the lines to the name tags go
OUTLINED = ("asked", "right", "wrong")


@dataclass(frozen=True)
class Marks:
    """What a map says. Colours are names from the palette."""

    fills: Mapping[str, str] = field(default_factory=dict)  # by country
    others: str = "land"  # or "" for the tints of a political map
    named: bool = False  # whether countries show their names
    capital_of: str = ""


@cache
def _tints() -> dict[str, int]:
    tints: dict[str, int] = {}
    for country in sorted(load_countries().values(), key=lambda c: -len(c.neighbours)):
        taken = {tints.get(code) for code in country.neighbours}
        turn = ((len(tints) + step) % 6 for step in range(6))
        tints[country.code] = next((tint for tint in turn if tint not in taken), 0)
    return tints


class MapPicture(Stage):
    def __init__(self, parent: Stage, kit: Kit) -> None:
        super().__init__(parent, kit)
        self.world = load_world()
        self.camera = Camera(0, 0, 1)
        self.marks = Marks()
        self._palette = palette_of(self)
        self._written: list[Box] = []

    def paint(self, margin: float, covered: Box) -> None:
        """Paint a margin too, for dragging into view. No name is written inside `covered`."""
        self._palette, self._written = palette_of(self), [covered]
        self.configure(background=self._palette.sea)
        self._paint_lands(margin)
        for land, at in self.markers():
            self._dot(at, self.marker_radius(land), self.fill_of(land.code))
        if self.marks.named:
            self._paint_names()

    def fill_of(self, code: str) -> str:
        usual = self.marks.others or f"tint_{_tints().get(code)}"
        name = self.marks.fills.get(code, usual if code in _tints() else "other")
        return str(getattr(self._palette, name))

    def markers(self) -> Iterator[tuple[Land, Point]]:
        lands = (self.world.lands[code] for code in load_countries())
        for land in sorted((land for land in lands if land.is_tiny), key=self.marker_radius):
            if math.sqrt(land.pieces[0].area) * self.camera.zoom < MARKED_BELOW:
                yield land, self.camera.to_page(self.area, *land.heart)

    def marker_radius(self, land: Land) -> float:
        if self.marks.fills.get(land.code) in OUTLINED:
            return 10
        return min(7, 3 + self.camera.zoom / 4)

    def country_at(self, x: float, y: float) -> str | None:
        """A marker wins over the land under it only at the greatest zoom."""
        markers, land = self._markers_at(x, y), self._land_at(x, y)
        return markers[0] if markers and (not land or self.camera.zoom >= MOST_ZOOM) else land

    def is_in_doubt(self, x: float, y: float) -> bool:
        """Whether a marker there is on another country or another marker."""
        meant = {*self._markers_at(x, y), self._land_at(x, y)} - {None}
        return len(meant) > 1 and self.camera.zoom < MOST_ZOOM

    def _markers_at(self, x: float, y: float) -> list[str]:
        near = [
            (distance, land.code)
            for land, at in self.markers()
            if (distance := math.dist(at, (x, y))) <= self.marker_radius(land) + 1
        ]
        return [code for _, code in sorted(near)]

    def _paint_lands(self, margin: float) -> None:
        camera, call, name = self.camera, self.tk.call, str(self)
        zoom = camera.zoom * self.kit.scale
        level = next(i for i, tolerance in enumerate(TOLERANCES) if tolerance * zoom <= BLUR)
        view = camera.view(self.area)
        outlined = []
        for piece, shift in self.world.pieces_in(view.grown(margin / camera.zoom), SPECK / zoom**2):
            if len(outline := piece.outline(level)) < 6:
                continue
            code, fill = piece.code, self.fill_of(piece.code)
            border = "" if code == "AQ" else self._palette.border  # it would show the seam at 180°
            options = ("-fill", fill, "-outline", border, "-tags", f"land-{code}")
            items = [call(name, "create", "polygon", outline, *options)]
            if self.marks.fills.get(code) in OUTLINED:
                pen = ("-fill", self.theme.ink, "-width", self.pixels(1.6))
                items.append(call(name, "create", "line", outline + outline[:2], *pen))
                outlined.append(items[-1])
            for item in items if shift else ():
                self.move(item, shift * GRAIN, 0)
        for item in outlined:
            self.tag_raise(item)
        # Tk does the arithmetic for all points at once, many times faster than Python.
        self.move("all", -view.left * GRAIN, -view.top * GRAIN)
        self.scale("all", 0, 0, zoom / GRAIN, zoom / GRAIN)

    def _dot(self, at: Point, radius: float, fill: str) -> None:
        edge = self.theme.muted if radius < 10 else self.theme.ink
        border = self.pixels(1 + radius // 10)
        disc = self.kit.sprites.disc(self.pixels(radius), fill, edge, border, ground="")
        self.create_image(*map(self.pixels, at), image=disc)

    def _paint_names(self) -> None:
        lands = self.world.lands
        marked = {code: fill for code, fill in self.marks.fills.items() if fill in OUTLINED}
        self.create_line(0, 0, 0, 0, tags=UNDER_NAMES)
        self._paint_capital()
        self._written += [self._box_around(lands[code]) for code in marked]
        for code, fill in marked.items():
            self._paint_tag(lands[code], fill)
        for land in sorted(lands.values(), key=lambda land: -land.pieces[0].area):
            if land.code not in marked and (box := self._place_for_name(land)):
                y = box.centre[1]
                under = {self._land_at(x, y) for x in (box.x, box.x + box.w)} if marked else set()
                if under.isdisjoint(marked) and self._claim(box):
                    self.text(box.inset(-2, 0), land.names[language()], SMALL, align="center")

    def _place_for_name(self, land: Land) -> Box | None:
        name, zoom = land.names[language()], self.camera.zoom
        x, y = self.camera.to_page(self.area, *land.heart)
        if not self.area.holds(x, y):
            return None
        heights = [y] if math.sqrt(land.pieces[0].area) * zoom >= 5.5 * len(name) else []
        country = load_countries().get(land.code)
        if country and land.is_tiny and zoom > (20 if country.neighbours else 5):
            # On land, a name beside a marker would seem to be that of the country around it.
            heights += [h for h in (y - 17, y + 17) if zoom > 45 or self._land_at(x, h) is None]
        return Box(x, heights[0], 0, 0).centred(self.width_of(name, SMALL), 18) if heights else None

    def _land_at(self, x: float, y: float) -> str | None:
        return self.world.land_at(*self.camera.to_map(self.area, x, y))

    def _box_around(self, land: Land) -> Box:
        """The middle of its main piece, or its marker: no name may cover that."""
        x, y = self.camera.to_page(self.area, *land.heart)
        side = min(max(22, math.sqrt(land.pieces[0].area) * self.camera.zoom), 96)
        return Box(x, y, 0, 0).centred(side, side)

    def _paint_capital(self) -> None:
        country = load_countries().get(self.marks.capital_of)
        if country and country.capital_at and not self.world.lands[country.code].is_tiny:
            x, y = self.camera.to_page(self.area, *country.capital_at)
            name = country.capitals[0][language()]
            self._dot((x, y), 5, self.theme.ink)
            self._written.append(Box(x - 5, y - 5, 10, 10))
            box = Box(x + 8, y - 10, self.width_of(name, SMALL) + 10, 20)
            if self._claim(box):
                self.panel(box, self.theme.card, radius=6)
                self.text(box, name, SMALL, align="center")

    def _paint_tag(self, land: Land, fill: str) -> None:
        """Put a name tag beside a country, with a tick or a cross so that colour is not all."""
        name, theme, around = land.names[language()], self.theme, self._box_around(land)
        sign = {"right": "check", "wrong": "cross"}.get(fill)
        width = self.width_of(name, LABEL) + (38 if sign else 20)
        x, y = around.centre
        inward = min(max(x, width / 2 + 4), self.area.w - width / 2 - 4)
        down, across = around.h / 2 + 22, (around.w + width) / 2 + 10
        places = ((inward, y - down), (inward, y + down), (x - across, y), (x + across, y))
        boxes = (Box(*place, 0, 0).centred(width, 28) for place in places)
        if self.area.holds(x, y) and (box := next(filter(self._claim, boxes), None)):
            colour = {"right": theme.good, "wrong": theme.bad}.get(fill, theme.ink)
            ends = (x, y, min(max(x, box.x + 8), box.x + box.w - 8), box.centre[1])
            line = self.create_line(list(map(self.pixels, ends)), fill=colour, width=self.pixels(2))
            self.tag_lower(line, UNDER_NAMES)
            self.panel(box, colour, radius=8)
            if sign:
                place, box = box.inset(8, 0).cut_left(16)
                self.glyph(place, sign, theme.card)
            self.text(box, name, LABEL, theme.card, "center")

    def _claim(self, box: Box) -> bool:
        """Take the space for a name, if it is on the map and free."""
        inside = self.area.holds(box.x, box.y) and self.area.holds(box.x + box.w, box.y + box.h)
        free = not any(o.inset(-box.w / 2, -box.h / 2).holds(*box.centre) for o in self._written)
        if inside and free:
            self._written.append(box)
        return inside and free
