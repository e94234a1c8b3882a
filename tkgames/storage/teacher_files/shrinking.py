"""Makes a photo small enough to send to a class. Its place, date and camera are dropped."""

import contextlib
import io
import struct
import warnings
from typing import NamedTuple

from PIL import Image, JpegImagePlugin, PngImagePlugin

from tkgames.model.questions.pack import MAX_PICTURE_BYTES, MAX_PICTURE_SIDE

SMALLER = 0.8

# Pillow's `exif_transpose` also rewrites all other tags, and fails on a camera's odd ones.
_ORIENTATION = 0x112
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
warnings.filterwarnings("ignore", category=UserWarning, module="PIL.TiffImagePlugin")  # odd EXIF

_DAMAGED = (OSError, ValueError, SyntaxError, IndexError, TypeError, struct.error)


class Header(NamedTuple):
    format: str
    width: int
    height: int


def header_of(data: bytes) -> Header | None:
    """Read the size without decoding. `Image.open` raises for a picture that is far too large."""
    for kind in (JpegImagePlugin.JpegImageFile, PngImagePlugin.PngImageFile):
        with contextlib.suppress(*_DAMAGED), kind(io.BytesIO(data)) as picture:
            return Header(str(picture.format), *picture.size)
    return None


def can_travel(data: bytes) -> bool:
    header = header_of(data) if len(data) <= MAX_PICTURE_BYTES else None
    return header is not None and max(header.width, header.height) <= MAX_PICTURE_SIDE


def shrunk(data: bytes) -> bytes | None:
    """Return a PNG or a JPEG within a pack's limits, or None if the picture is damaged."""
    try:
        with Image.open(io.BytesIO(data), formats=("JPEG", "PNG")) as opened:
            drawing = opened.format == "PNG"
            picture = _upright(opened)
    except (*_DAMAGED, Image.DecompressionBombError):
        return None
    if drawing and len(png := _saved(picture, "PNG")) <= MAX_PICTURE_BYTES:
        return png
    while len(jpeg := _saved(picture, "JPEG")) > MAX_PICTURE_BYTES:
        side = int(max(picture.size) * SMALLER)
        picture.thumbnail((side, side))
    return jpeg


def _upright(picture: Image.Image) -> Image.Image:
    """Return it scaled down, and on white: a black drawing must show in the dark theme too."""
    turn = _TURNS.get(picture.getexif().get(_ORIENTATION, 1))
    share = min(1, MAX_PICTURE_SIDE / max(picture.size))
    picture.draft("RGB", (int(picture.width * share) or 1, int(picture.height * share) or 1))
    if picture.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
        picture = picture.convert("I").point(lambda grey: grey / 256)
    if picture.mode not in ("RGB", "RGBA"):
        picture = picture.convert("RGBA")
    picture.thumbnail((MAX_PICTURE_SIDE, MAX_PICTURE_SIDE))
    turned = (picture if turn is None else picture.transpose(turn)).convert("RGBA")
    paper = Image.new("RGB", turned.size, "white")
    paper.paste(turned, mask=turned)
    return paper


def _saved(picture: Image.Image, kind: str) -> bytes:
    file = io.BytesIO()
    picture.save(file, kind, quality=75)
    return file.getvalue()
