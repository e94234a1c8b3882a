"""Names on a map: their styles, and each one as a mask with a halo."""

import io
import math
from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from tkgames import assets
from tkgames.views.kit.fonts import FILES

LINE = 1.12  # of the size
LEAN = 0.2  # of italics; the bundled font has none of its own
HALO_GAIN, HALO_STRENGTH = 4, 0.84


class Face(NamedTuple):
    size: float
    colour: str
    bold: bool = False
    italic: bool = False
    spacing: float = 0  # between letters, as a share of the size


class Label(NamedTuple):
    """In pixels. The position is its middle."""

    text: str
    face: Face
    x: float
    y: float
    slant: float = 0  # radians, clockwise


@lru_cache(maxsize=1024)
def size_of(text: str, face: Face) -> tuple[float, float]:
    lines = text.split("\n")
    return max(_width(line, face) for line in lines), len(lines) * LINE * face.size


@lru_cache(maxsize=512)
def masks(text: str, face: Face, slant: float) -> tuple[Image.Image, Image.Image]:
    """Return the letters, and the halo behind them."""
    # At twice the size, so that letters are evenly spaced and come out smooth when turned.
    letters = _written(text, face._replace(size=2 * face.size))
    if face.italic or slant:
        letters = _turned(letters, slant, LEAN * face.italic)
    letters = letters.reduce(2)
    halo = letters.filter(ImageFilter.BoxBlur(face.size / 9))
    return letters, _times(_times(halo, HALO_GAIN), HALO_STRENGTH)


def _times(mask: Image.Image, factor: float) -> Image.Image:
    """Multiply a mask by a factor. Adding it to itself is quicker than `Image.point`."""
    return ImageChops.add(mask, mask, 2 / factor)


def _written(text: str, face: Face) -> Image.Image:
    width, height = size_of(text, face)
    mask = Image.new("L", (round(width + 0.6 * face.size), round(height + 0.6 * face.size)))
    lines = text.split("\n")
    for number, line in enumerate(lines):
        x = (mask.width - _width(line, face)) / 2
        y = mask.height / 2 + (number - (len(lines) - 1) / 2) * LINE * face.size
        for letter in line:
            glyph, advance = _glyph(letter, round(face.size), face.bold)
            mask.paste(255, (round(x) - glyph.height // 4, round(y) - glyph.height // 2), glyph)
            x += advance + face.spacing * face.size
    return mask


def _turned(mask: Image.Image, slant: float, lean: float) -> Image.Image:
    cos, sin, (w, h) = math.cos(slant), math.sin(slant), mask.size
    size = (round(abs(w * cos) + abs(h * sin)), round(abs(w * sin) + abs(h * cos)))
    a, b, d, e = cos - lean * sin, sin + lean * cos, -sin, cos
    c, f = (w - a * size[0] - b * size[1]) / 2, (h - d * size[0] - e * size[1]) / 2
    return mask.transform(size, Image.Transform.AFFINE, (a, b, c, d, e, f))


def _width(line: str, face: Face) -> float:
    letters = sum(_advance(letter, face.bold) for letter in line)
    return (letters + face.spacing * (len(line) - 1)) * face.size


@lru_cache(maxsize=2048)
def _glyph(letter: str, size: int, bold: bool) -> tuple[Image.Image, float]:
    """A map has hundreds of names but few letters, and pasting one is far quicker than writing."""
    advance, height = _advance(letter, bold) * size, round(1.5 * size)
    glyph = Image.new("L", (round(advance) + height // 2, height))
    origin = (height // 4, height // 2 + round(0.34 * size))
    ImageDraw.Draw(glyph).text(origin, letter, 255, _font(size, bold), "ls")
    return glyph, advance


@cache
def _advance(letter: str, bold: bool) -> float:
    """As a share of the size."""
    return _font(256, bold).getlength(letter) / 256


@lru_cache(maxsize=32)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(_file(bold)), size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _file(bold: bool) -> bytes:
    return assets.read(FILES[bold])
