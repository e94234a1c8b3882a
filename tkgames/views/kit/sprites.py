"""Every PhotoImage is made here, and cached for as long as something shows it.

Pillow is imported only when it is needed. The home screen does without, to start sooner.
"""

import functools
import math
import struct
import tkinter as tk
import zlib
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any

from tkgames import assets
from tkgames.views.kit.theme import blend, channels

if TYPE_CHECKING:
    from PIL import Image

NEAR_ENOUGH = 0.1  # a prebuilt size is used if it is within this share of the size asked for

# Strokes on a 24 by 24 grid, for the signs that the font lacks.
GLYPHS = {
    "check": [[(5, 13), (10, 18), (19, 7)]],
    "cross": [[(6, 6), (18, 18)], [(18, 6), (6, 18)]],
    "plus": [[(12, 5), (12, 19)], [(5, 12), (19, 12)]],
    "up": [[(6, 15), (12, 9), (18, 15)]],
    "down": [[(6, 9), (12, 15), (18, 9)]],
}


class Sprites:
    def __init__(self, root: tk.Misc, report: Callable[[Exception], None]) -> None:
        self._root = root
        self._report = report
        self._images: dict[Hashable, Any] = {}

    def icon(self, name: str, pixels: int) -> str:
        """A missing icon is reported and left out, so that the screen can still be used."""
        try:
            return self._icon(name, pixels)
        except assets.AssetError as error:
            self._report(error)
            return ""

    def _icon(self, name: str, pixels: int) -> str:
        sizes = _icon_index()[name]
        size = min(sizes, key=lambda size: abs(size - pixels))
        if abs(size - pixels) > NEAR_ENOUGH * pixels:
            return self.drawn(("icon", name, pixels), lambda: icon_picture(name, pixels))
        try:
            return self._cached(
                ("icon", name, size), lambda: self._from_png(assets.read("icons.bin", *sizes[size]))
            )
        except tk.TclError as error:
            raise assets.AssetError("icons.bin") from error

    def glyph(self, name: str, pixels: int, colour: str) -> str:
        return self.drawn((name, pixels, colour), lambda: _glyph(name, pixels, colour))

    def drawn(self, key: Hashable, draw: "Callable[[], Image.Image]") -> str:
        """A picture that Pillow makes. The key names all it depends on, size and colours too."""

        def make() -> object:
            from PIL import ImageTk

            return ImageTk.PhotoImage(draw(), master=self._root)

        return self._cached(key, make)

    def disc(self, radius: int, fill: str, outline: str, border: int, ground: str) -> str:
        """A smooth disc, on a ground if one is given. Four of them make a panel's corners."""
        key = (radius, fill, outline, border, ground)
        return self._cached(key, lambda: self._from_png(_disc_png(*key)))

    def sweep(self) -> None:
        """Drop the images that nothing shows. So a caller must never keep an image's name."""
        call = self._root.tk.call
        self._images = {k: v for k, v in self._images.items() if call("image", "inuse", str(v))}

    def clear(self) -> None:
        self._images.clear()

    def _cached(self, key: Hashable, make: Callable[[], object]) -> str:
        if key not in self._images:
            self._images[key] = make()
        return str(self._images[key])

    def _from_png(self, png: bytes) -> tk.PhotoImage:
        return tk.PhotoImage(master=self._root, data=png, format="png")


def icon_names() -> list[str]:
    return list(_icon_index())


def icon_picture(name: str, pixels: int) -> "Image.Image":
    """Return an icon for Pillow to work on."""
    import io

    from PIL import Image

    sizes = _icon_index()[name]
    try:
        largest = Image.open(io.BytesIO(assets.read("icons.bin", *sizes[max(sizes)])))
        return largest.convert("RGBA").resize((pixels, pixels), Image.Resampling.LANCZOS)
    except OSError as error:
        raise assets.AssetError("icons.bin") from error


def _glyph(name: str, pixels: int, colour: str) -> "Image.Image":
    from PIL import Image, ImageDraw

    unit = pixels * 4 / 24
    mask = Image.new("L", (pixels * 4, pixels * 4))
    pen, half = ImageDraw.Draw(mask), 1.6 * unit
    for stroke in GLYPHS[name]:
        points = [(x * unit, y * unit) for x, y in stroke]
        pen.line(points, fill=255, width=round(2 * half))
        for x, y in points:
            pen.ellipse((x - half, y - half, x + half, y + half), fill=255)
    image = Image.new("RGBA", (pixels, pixels), colour)
    image.putalpha(mask.reduce(4))
    return image


@functools.cache
def _icon_index() -> dict[str, dict[int, tuple[int, int]]]:
    """Return where each size of each icon starts in icons.bin, and its length."""
    index: dict[str, dict[int, tuple[int, int]]] = {}
    start = 0
    for line in assets.read("icons.tsv").decode().splitlines():
        name, size, length = line.split("\t")
        index.setdefault(name, {})[int(size)] = (start, int(length))
        start += int(length)
    return index


def _disc_png(radius: int, fill: str, outline: str, border: int, ground: str) -> bytes:
    inside, edge = channels(fill), channels(outline)
    solid, clear = inside + b"\xff", (channels(ground) + b"\xff" if ground else edge + b"\0")

    def rim(depth: float) -> bytes:
        if depth < 1:
            return blend(clear, edge + b"\xff", depth)
        return blend(edge + b"\xff", solid, max(0.0, depth - border))

    # Only one eighth is worked out. The rest is its mirror image.
    quarter = [[clear] * radius for _ in range(radius)]
    for y in range(radius):
        for x in range(y, radius):
            if (depth := radius + 0.5 - math.hypot(x + 0.5, y + 0.5)) <= 0:
                break
            quarter[y][x] = quarter[x][y] = solid if depth >= border + 1 else rim(depth)
    rows = [b"\0" + b"".join(row[::-1] + row) for row in quarter]
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", 2 * radius, 2 * radius, 8, 6, 0, 0, 0),
        b"IDAT" + zlib.compress(b"".join(rows[::-1] + rows), 0),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )
