"""Smooth little pictures, drawn large and scaled down. Lengths are hundredths of the height."""

import functools

from PIL import Image, ImageDraw, ImageFont

from tkgames import assets
from tkgames.views.kit import fonts

Point = tuple[float, float]
Picture = Image.Image


class Sketch:
    def __init__(self, width: int, height: int, ground: str = "") -> None:
        """With a ground colour the picture is opaque, which Tk paints several times faster."""
        self._zoom = 4 if height < 64 else 3 if height < 100 else 2
        self._unit = height * self._zoom / 100
        self.width = 100 * width / height
        size = (width * self._zoom, height * self._zoom)
        self._image = Image.new("RGB", size, ground) if ground else Image.new("RGBA", size)
        self._pen = ImageDraw.Draw(self._image)

    def oval(self, x: float, y: float, across: float, down: float, fill: str) -> None:
        self._pen.ellipse(self._corners(x - across, y - down, x + across, y + down), fill)

    def disc(self, x: float, y: float, radius: float, fill: str) -> None:
        self.oval(x, y, radius, radius, fill)

    def box(self, x: float, y: float, w: float, h: float, radius: float, fill: str) -> None:
        self._pen.rounded_rectangle(self._corners(x, y, x + w, y + h), radius * self._unit, fill)

    def shape(self, fill: str, *points: Point) -> None:
        self._pen.polygon([(x * self._unit, y * self._unit) for x, y in points], fill)

    def stroke(self, fill: str, width: float, *points: Point) -> None:
        scaled = [(x * self._unit, y * self._unit) for x, y in points]
        self._pen.line(scaled, fill, max(1, round(width * self._unit)))
        for x, y in points:
            self.disc(x, y, width / 2, fill)

    def write(self, x: float, y: float, text: str, size: float, fill: str) -> None:
        font = bold_font(max(1, round(size * self._unit)))
        self._pen.text((x * self._unit, y * self._unit), text, fill, font, "mm", align="center")

    def picture(self, turn: float = 0) -> Picture:
        """Return the finished picture, turned anticlockwise by some degrees."""
        image = self._image.rotate(turn) if turn else self._image
        return image.reduce(self._zoom)

    def cut_out(self, ground: str) -> Picture:
        """Return it with its edges blended into one ground: Tk is slow at half-clear pixels."""
        soft = self.picture()
        hard = Image.alpha_composite(Image.new("RGBA", soft.size, ground), soft)
        hard.putalpha(soft.getchannel("A").point([0] * 24 + [255] * 232))
        return hard

    def _corners(self, left: float, top: float, right: float, bottom: float) -> list[int]:
        x, y, u = round(left * self._unit), round(top * self._unit), self._unit
        return [x, y, max(x, round(right * u) - 1), max(y, round(bottom * u) - 1)]


@functools.lru_cache(16)
def bold_font(pixels: int) -> ImageFont.FreeTypeFont:
    try:
        return ImageFont.truetype(
            assets.path(fonts.FILES[1]), pixels, layout_engine=ImageFont.Layout.BASIC
        )
    except OSError as error:
        raise assets.AssetError(fonts.FILES[1]) from error


def corner(radius: int, quarter: int, ground: str) -> Picture:
    """Return what rounds off a field's top left corner, turned left by so many quarters."""
    mask = Image.new("L", (radius * 4, radius * 4), 255)
    ImageDraw.Draw(mask).ellipse((0, 0, radius * 8, radius * 8), 0)
    picture = Image.new("RGBA", (radius, radius), ground)
    picture.putalpha(mask.reduce(4).rotate(90 * quarter))
    return picture
