"""A map of the atlas as a part of a page. It can be dragged, zoomed and pointed at."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from itertools import groupby, product

from PIL import Image, ImagePath

from tkgames.i18n import language
from tkgames.model.atlas.maps import Map, Place
from tkgames.model.atlas.pointing import has_marker, in_doubt, place_at, pointed_at
from tkgames.model.atlas.shapes import Bounds, Point
from tkgames.views.kit.box import Box
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import HEADING, LABEL
from tkgames.views.maps.camera import Camera
from tkgames.views.maps.key import draw_key, key_box
from tkgames.views.maps.marks import Marks
from tkgames.views.maps.movable import MovableMap
from tkgames.views.maps.scene import Piece, Scene
from tkgames.views.maps.tiles import PAPER, TILE, Tile

TILES, HOVER, TIP = "tiles", "hover", "tip"
HOVER_COLOUR = "#5B21B6"  # nothing else on a map is violet
BETWEEN_TILES = 0.008  # seconds between painting two tiles, so that a drag is not held up
VEIL = ("#0B0F18", 0.45)  # behind a dialog


class AtlasMap(MovableMap):
    camera: Camera

    def __init__(self, parent: Stage) -> None:
        super().__init__(parent)
        self.marks = Marks()
        self.asks = ""
        self.on_pick: Callable[[Point], object] | None = None
        self.with_key = False
        self.caption = ""
        self._aim: object = None
        self._scene_for: object = None
        self._drawn_for: object = None
        self._placed: dict[tuple[int, int], int] = {}  # the canvas item of each tile
        self._hovered: Place | None = None

    def look_at(self, map: Map, view: Bounds | None, occasion: Hashable) -> None:
        """Move the camera only when an argument or the size changes, so that a drag is kept."""
        if (aim := (map, view, occasion, self.area)) != self._aim:
            self._aim, self.camera = aim, Camera.showing(map, self.area, view)
            self.in_doubt = False

    @property
    def is_behind(self) -> bool:
        """Whether a zoom or new marks are yet to be drawn."""
        return self._scene_for != self._scene_wanted()

    def place_under(self, at: Point) -> Place | None:
        """What a click at this point of the sheet would pick."""
        if self.asks:
            return place_at(self.camera.map, self.asks, at)
        return pointed_at(self.scene.shown, at, self.camera.zoom)

    def refresh(self) -> None:
        """A class's news comes many times a second, and must not take away what is pointed at."""
        if self._drawn_for != self._look():
            self.redraw()

    def _look(self) -> object:
        controls = (self.asks, self.can_pick, self.in_doubt, self.with_key, self.caption)
        page = (self.theme, self.ground, self.inert, self.least_size)
        return self._scene_wanted(), self._aim, controls, page

    def draw(self) -> None:
        self.kit.clock.cancel(self)
        self._drawn_for = self._look()
        self._placed, self._hovered, self._corner = {}, None, self._corner_now()
        self.configure(background=PAPER)
        self._lay_out()
        for cell in self._cells(0):
            self._place(cell)
        if self.with_key:
            draw_key(self, self.camera)
        if self.caption:
            box = (
                self.area.inset(12)
                .cut_top(44)[0]
                .cut_left(self.width_of(self.caption, HEADING) + 32)[0]
            )
            self.panel(box, self.theme.deep)
            self.text(box, self.caption, HEADING, self.theme.on_deep, "center")
        self.draw_controls()
        self.kit.clock.later(self, 0.2, self.kit.sprites.sweep)  # the tiles of other views
        if not self.camera.is_whole:  # so that a drag finds the tiles around the view ready
            self.kit.clock.later(self, 0.25, self._place_next)

    @property
    def can_pick(self) -> bool:
        return self.on_pick is not None

    def pick(self, at: Point) -> None:
        camera = self.camera
        if self.asks and in_doubt(camera.map, self.asks, camera.to_sheet(at), camera.zoom):
            self.look_closer(at)
        elif self.on_pick:
            self.on_pick(camera.to_sheet(at))

    def zoom(self, factor: float, at: Point) -> None:
        self.camera = self.camera.zoomed(factor, at)
        self.kit.clock.cancel(self)
        self.kit.clock.later(self, 0, self.redraw)  # once for all the wheel's clicks that wait

    def pan(self, across: float, down: float) -> None:
        self.camera = self.camera.dragged(across, down)
        before, self._corner = self._corner, self._corner_now()
        self.hover(None)
        self.move(TILES, before[0] - self._corner[0], before[1] - self._corner[1])
        if self.is_behind:
            self.redraw()
        elif before != self._corner:
            self.kit.clock.cancel(self)
            self._place_next()

    def hover(self, at: Point | None) -> None:
        place = self.place_under(self.camera.to_sheet(at)) if at else None
        if place is not self._hovered:
            self.delete(HOVER, TIP)
            self._hovered = place
            if place and at:
                if self.asks or place.kind != "sea":  # its straight edges would only distract
                    self._outline(place)
                if not self.asks:
                    self._draw_tip(place, at)

    # Tiles

    @property
    def _scale(self) -> float:
        return self.camera.zoom * self.kit.scale

    def _corner_now(self) -> tuple[int, int]:
        left, top, _, _ = self.camera.view
        return round(left * self._scale), round(top * self._scale)

    def _scene_wanted(self) -> object:
        return self.camera.map, self.camera.zoom, self.area, self.kit.scale, self.marks, language()

    def _lay_out(self) -> None:
        if not self.is_behind:
            return
        camera, unit = self.camera, self.kit.scale
        covered = [self.zoom_buttons, *[key_box(self.area)] * self.with_key]

        def on_sheet(box: Box) -> Bounds:
            x, y = self._corner
            left, top, right, bottom = self.edges(box)
            return Bounds(left + x, top + y, right + x, bottom + y)

        # The whole view cannot be dragged, so there no name need be cut off or covered.
        within = Bounds._make(edge * self._scale for edge in camera.map.sheet)
        room = (on_sheet(self.area.inset(4)), map(on_sheet, covered))
        within, hidden = room if camera.is_whole else (within, iter(()))
        self.scene = Scene(camera.map, self.marks, language(), camera.zoom, unit, within, hidden)
        self._pieces: dict[tuple[int, int], list[Piece]] = defaultdict(list)
        for bounds, piece in self.scene.pieces:
            left, top, right, bottom = (int(edge // TILE) for edge in bounds)
            for cell in product(range(left, right + 1), range(top, bottom + 1)):
                self._pieces[cell].append(piece)
        self._scene_for = self._scene_wanted()

    def _cells(self, margin: int) -> list[tuple[int, int]]:
        (x, y), (_, _, width, height) = self._corner, self.edges(self.area)
        columns = range((x - margin) // TILE, (x + width + margin - 1) // TILE + 1)
        rows = range((y - margin) // TILE, (y + height + margin - 1) // TILE + 1)
        return list(product(columns, rows))

    def _place_next(self) -> None:
        """One tile at a time, first those in view, so that dragging never waits for many."""
        near = self._cells(TILE // 2)
        for cell in self._placed.keys() - self._cells(2 * TILE):
            self.delete(self._placed.pop(cell))
        if missing := [cell for cell in self._cells(0) + near if cell not in self._placed]:
            self._place(missing[0])
            self.kit.clock.later(self, BETWEEN_TILES, self._place_next)

    def _place(self, cell: tuple[int, int]) -> None:
        left, top = cell[0] * TILE, cell[1] * TILE
        pieces = tuple(self._pieces[cell])
        what, veiled = (self.camera.map, *cell, self._scale, self.kit.scale), self.inert

        def paint() -> Image.Image:
            tile = Tile(*what).painted(pieces)
            return (
                Image.blend(tile, Image.new("RGB", tile.size, VEIL[0]), VEIL[1]) if veiled else tile
            )

        image = self.kit.sprites.drawn((what, pieces, veiled), paint)
        x, y = left - self._corner[0], top - self._corner[1]
        self._placed[cell] = self.create_image(x, y, image=image, anchor="nw", tags=TILES)
        self.tag_lower(self._placed[cell])

    # What is under the pointer

    def _outline(self, place: Place) -> None:
        pen = ("-fill", HOVER_COLOUR, "-width", self.pixels(3 if place.kind == "river" else 1.6))
        if not place.shape.lines or has_marker(place, self.camera.zoom):
            ring = self.edges(Box(*self.camera.to_page(place.heart), 0, 0).centred(20, 20))
            self.create_oval(ring, outline=HOVER_COLOUR, width=self.pixels(2.5), tags=HOVER)
            return
        view, (x, y) = self.camera.view, self._corner
        for runs in place.shape.runs_by_line:
            for shows, stretch in groupby(runs, lambda run: view.meets(run.bounds)):
                if shows:
                    path = ImagePath.Path([point for run in stretch for point in run.points])
                    path.transform((self._scale, 0, -x, 0, self._scale, -y))
                    path.compact(3 * self.kit.scale)  # the X server takes long over wide lines
                    if len(path) > 1:
                        line = path.tolist(True)
                        self.tk.call(str(self), "create", "line", line, *pen, "-tags", HOVER)

    def _draw_tip(self, place: Place, at: Point) -> None:
        name, style = place.names[language()], HEADING if self.marks.large else LABEL
        width, height = self.width_of(name, style) + 20, 1.8 * style.size
        x = min(max(at[0] - width / 2, 4), self.area.w - width - 4)
        y = at[1] - height - 18 if at[1] > height + 22 else at[1] + 26
        first = self.create_line(0, 0, 0, 0)
        self.panel(Box(x, y, width, height), self.theme.deep, radius=8)
        last = self.text(Box(x, y, width, height), name, style, self.theme.on_deep, "center")
        for item in range(first, last + 1):
            self.addtag_withtag(TIP, item)


def atlas_map(
    stage: Stage,
    box: Box,
    map: Map,
    marks: Marks,
    *,
    view: Bounds | None = None,
    occasion: Hashable = None,
    on_pick: Callable[[Point], object] | None = None,
    asks: str = "",
    with_key: bool = False,
    caption: str = "",
) -> AtlasMap:
    """Put a map on a stage, under the key `map`. It shows all, or at least the `view`.

    `on_pick` gets a point of the sheet. If the map `asks` for a kind, only that kind lights up, and
    a click that is in doubt zooms in. If not, pointing at a place gives its name.
    """
    part = stage.part("map", box, AtlasMap)
    part.marks, part.on_pick, part.asks, part.with_key = marks, on_pick, asks, with_key
    part.caption = caption
    part.look_at(map, view, occasion)
    part.refresh()
    return part
