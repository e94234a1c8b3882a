"""Paints a square of a map. All is flattened into it, because Tk moves opaque images fastest."""

import io
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw, ImagePath

from tkgames.assets import AssetError
from tkgames.model.atlas.maps import Map
from tkgames.model.atlas.shapes import RUN, Bounds, Point, Run, Shape
from tkgames.storage.bundled.atlas import relief_jpeg
from tkgames.views.maps.lettering import Label, masks
from tkgames.views.maps.scene import RIVER, Dot, Filled, Lines, Piece

TILE = 256  # pixels
FINE = 2  # lines are drawn this much larger, and come out smooth when reduced
PAPER, LAKE, OUTLINE, HALO = "#F4F2EC", "#A5CFEE", "#7A4A22", "#FFFDF6"
RIVER_WIDTHS = (2.3, 1.9, 1.55)  # at the mouth, by rank; in units of the page
STRETCHES = (0.6, 0.75, 0.88, 1)  # of that width, from the source down


class Stroke(NamedTuple):
    bounds: Bounds
    path: ImagePath.Path
    width: float


class Base:
    """What every tile of a map has, ready to paint."""

    def __init__(self, map: Map) -> None:
        self.sheet = map.sheet
        self.relief = picture_from(relief_jpeg(map.id), map.id)
        lakes = [map.scenery["lakes"], *(lake.shape for lake in map.of_kinds(["lake"]))]
        self.lakes = [_stroke(ring, 0.7) for shape in lakes for ring in shape.flat_lines()]
        rivers = _strokes(map.scenery["rivers"], 1.4)
        for river in map.of_kinds(["river"]):
            rivers += _widening(river.shape, RIVER_WIDTHS[river.rank])
        many = len(map.of_kinds(["country"])) > 20
        self.lines = {
            "region": _strokes(map.scenery["regions"], 0.9),
            "coast": _strokes(map.scenery["coasts"], 0.7),
            "country": _strokes(map.scenery["borders"], 0.7 if many else 1.1),
            "river": rivers,
        }


@lru_cache(maxsize=1)
def base_of(map: Map) -> Base:
    return Base(map)


def picture_from(data: bytes, name: str) -> Image.Image:
    try:
        picture = Image.open(io.BytesIO(data))
        picture.load()
    except OSError as error:
        raise AssetError(name) from error
    return picture


def _stroke(points: Sequence[float], width: float) -> Stroke:
    path = ImagePath.Path(points)
    return Stroke(Bounds(*path.getbbox()), path, width)


def _strokes(shape: Shape, width: float) -> list[Stroke]:
    return [
        _stroke(line[start : start + 2 * RUN + 2], width)
        for line in shape.flat_lines()
        for start in range(0, len(line) - 2, 2 * RUN)
    ]


def _widening(shape: Shape, width: float) -> Iterator[Stroke]:
    for line in shape.flat_lines():
        step = 2 * (len(line) // 2 // len(STRETCHES) + 1)
        for start, share in zip(range(0, len(line) - 2, step), STRETCHES, strict=False):
            yield _stroke(line[start : start + step + 2], share * width)


class Tile:
    def __init__(self, map: Map, column: int, row: int, scale: float, unit: float) -> None:
        """A unit of the sheet has `scale` pixels, and one of the page has `unit`."""
        self._base, self._scale, self._unit = base_of(map), scale, unit
        self._left, self._top = column * TILE, row * TILE
        edges = (self._left, self._top, self._left + TILE, self._top + TILE)
        self._view = Bounds._make(edge / scale for edge in edges)
        self._near = self._view.grown(6 * unit / scale)
        self._image = Image.new("RGBA", (TILE, TILE), PAPER)

    def painted(self, pieces: Sequence[Piece]) -> Image.Image:
        shapes = [piece for piece in pieces if isinstance(piece, Filled)]
        self._paint_relief()
        for shape in shapes:
            if shape.place.kind not in ("river", "lake"):
                self._paint_shape(shape)
        for lines in (piece for piece in pieces if isinstance(piece, Lines)):
            self._stroke(lines.colour, self._base.lines[lines.of], lines.weight)
        if lakes := [lake for lake in self._base.lakes if self._near.meets(lake.bounds)]:
            self._fill(LAKE, [(lake.path, False) for lake in lakes])
            self._stroke(RIVER, lakes)
        for shape in shapes:
            if shape.place.kind in ("river", "lake"):
                self._paint_shape(shape)
        for piece in pieces:
            if isinstance(piece, Dot):
                self._paste(_dot(*piece[2:], self._unit), piece.x, piece.y)
            elif isinstance(piece, Label):
                letters, halo = masks(piece.text, piece.face, piece.slant)
                self._paste(halo, piece.x, piece.y, HALO)
                self._paste(letters, piece.x, piece.y, piece.face.colour)
        return self._image.convert("RGB")

    def _paint_relief(self) -> None:
        relief, sheet = self._base.relief, self._base.sheet
        width, height = int(sheet.width * self._scale), int(sheet.height * self._scale)
        left, top = max(self._left, 0), max(self._top, 0)
        right, bottom = min(self._left + TILE, width), min(self._top + TILE, height)
        if left < right and top < bottom:
            box = (
                *(left * relief.width / width, top * relief.height / height),
                *(right * relief.width / width, bottom * relief.height / height),
            )
            smooth = Image.Resampling.HAMMING
            if width > 1.5 * relief.width:
                smooth = Image.Resampling.BICUBIC
            elif relief.width > 1.5 * width:
                # At this scale the box filter looks as good, and is nearly twice as quick.
                smooth = Image.Resampling.BOX
            part = relief.resize((right - left, bottom - top), smooth, box)
            self._image.paste(part, (left - self._left, top - self._top))

    def _paint_shape(self, filled: Filled) -> None:
        place, tone = filled
        runs = [run for run in place.shape.runs if self._near.meets(run.bounds)]

        def edge(width: float) -> list[Stroke]:
            return [Stroke(run.bounds, ImagePath.Path(run.points), width) for run in runs]

        if place.kind == "river" and tone:
            self._stroke(tone.ink, edge(5.4))
            self._stroke(tone.fill, edge(3.4))
            return
        strength = 255 if place.kind == "lake" else 165 if tone else 45
        self._fill(tone.fill if tone else OUTLINE, self._rings(place.shape), strength)
        if place.kind != "sea":
            self._stroke(tone.ink if tone else OUTLINE, edge(1.3 if tone else 0.8))

    def _rings(self, shape: Shape) -> Iterator[tuple[ImagePath.Path, bool]]:
        """Yield the outlines. A run off the tile is reduced to one point, which fills quicker."""

        def points(run: Run) -> Sequence[Point]:
            return run.points if self._near.meets(run.bounds) else run.points[:1]

        for runs, is_hole in zip(shape.runs_by_line, shape.holes, strict=True):
            if len(ring := [point for run in runs for point in points(run)]) > 2:
                yield ImagePath.Path(ring), is_hole

    def _fill(
        self, colour: str, rings: Iterable[tuple[ImagePath.Path, bool]], strength: int = 255
    ) -> None:
        mask = Image.new("L", (FINE * TILE, FINE * TILE))
        pen = ImageDraw.Draw(mask)
        for ring, is_hole in rings:
            pen.polygon(self._placed(ring), 0 if is_hole else strength)
        self._cover(colour, mask)

    def _stroke(self, colour: str, strokes: Iterable[Stroke], weight: float = 1) -> None:
        left, top, right, bottom = self._near  # there are thousands, so `meets` is spelt out
        near = [
            s
            for s in strokes
            if (b := s.bounds)[0] <= right and b[2] >= left and b[1] <= bottom and b[3] >= top
        ]
        if not near:
            return
        mask = Image.new("L", (FINE * TILE, FINE * TILE))
        pen = ImageDraw.Draw(mask)
        for _, path, width in near:
            wanted, placed = weight * width * self._unit * FINE, self._placed(path)
            pixels = max(2, round(wanted))
            pen.line(placed, min(255, round(255 * wanted / pixels)), pixels)  # paler for thinner
            # A wide line needs round joints, or it has gaps at its bends.
            if width > 3:
                half = pixels / 2 - 0.5
                for x, y in placed:
                    pen.ellipse((x - half, y - half, x + half, y + half), 255)
        self._cover(colour, mask)

    def _cover(self, colour: str, mask: Image.Image) -> None:
        """Many times quicker than pasting through the mask, because it skips what is clear."""
        layer = Image.new("RGBA", (TILE, TILE), colour)
        layer.putalpha(mask.reduce(FINE))
        self._image = Image.alpha_composite(self._image, layer)

    def _placed(self, path: ImagePath.Path) -> ImagePath.Path:
        placed, scale = ImagePath.Path(path), FINE * self._scale
        placed.transform((scale, 0, -FINE * self._left, 0, scale, -FINE * self._top))
        return placed

    def _paste(self, picture: Image.Image, x: float, y: float, colour: str = "") -> None:
        left, top = round(x - picture.width / 2), round(y - picture.height / 2)
        self._image.paste(colour or picture, (left - self._left, top - self._top), picture)


@lru_cache(maxsize=64)
def _dot(radius: float, fill: str, edge: str, pointed: bool, unit: float) -> Image.Image:
    side = 2 * round(1.3 * radius + 1) * 4
    picture = Image.new("RGBA", (side, side))
    pen, middle = ImageDraw.Draw(picture), side / 2
    width = round(4 * max(unit, radius / 5))
    if pointed:
        pen.regular_polygon((middle, middle, 5.2 * radius), 3, fill=edge)
        pen.regular_polygon((middle, middle, 5.2 * radius - 2 * width), 3, fill=fill)
    else:
        low, high = middle - 4 * radius, middle + 4 * radius
        pen.ellipse((low, low, high, high), fill or None, edge, width)
    return picture.reduce(4)
