"""Flags, photographs and outlines, at the size at which they are shown."""

import contextlib
import io
from collections.abc import Callable, Iterable
from functools import lru_cache, partial

from PIL import Image, ImageDraw

from tkgames.assets import AssetError
from tkgames.model.questions.question import Picture
from tkgames.model.training.deck import FLAG, OUTLINE, PHOTO
from tkgames.model.training.world import GRAIN
from tkgames.storage.bundled.countries import load_countries, load_world
from tkgames.storage.bundled.pictures import flag_png, landmark_webp
from tkgames.views.kit.box import Box
from tkgames.views.kit.stage import Stage

ASKED_FLAG = "asked-flag"
READERS: dict[str, Callable[[str], bytes]] = {FLAG: flag_png, PHOTO: landmark_webp}
READERS[ASKED_FLAG] = partial(flag_png, asked=True)
MOST_ENLARGED = 1.5  # page units to a pixel; a small photograph would blur beyond this


def while_asked(picture: Picture) -> Picture:
    """Return the picture to ask with: a flag loses the writing that would give it away."""
    return Picture(ASKED_FLAG, picture.name) if picture.kind == FLAG else picture


def fault_in(pictures: Iterable[Picture]) -> AssetError | None:
    try:
        for picture in pictures:
            if picture.kind in READERS:
                decoded(while_asked(picture))
    except AssetError as error:
        return error
    return None


def draw_picture(stage: Stage, box: Box, picture: Picture) -> None:
    """A picture that cannot be read leaves a gap; ask `fault_in` first where that matters."""
    if image := prepare(stage, box, picture):
        stage.create_image(*map(stage.pixels, box.centre), image=image)


def prepare(stage: Stage, box: Box, picture: Picture) -> str | None:
    size, scale = (stage.pixels(box.w), stage.pixels(box.h)), stage.kit.scale
    theme, drawn = stage.kit.theme, stage.kit.sprites.drawn
    if picture.kind == OUTLINE:
        colour = theme.accent
        return drawn((picture, size, colour), lambda: _outline(picture.name, size, colour))
    with contextlib.suppress(AssetError):
        frame = theme.edge if picture.kind in (FLAG, ASKED_FLAG) else ""
        key = (picture, size, scale, frame)
        return drawn(key, lambda: fitted(decoded(picture), size, scale, frame))
    return None


@lru_cache(maxsize=8)
def decoded(picture: Picture) -> Image.Image:
    try:
        image = Image.open(io.BytesIO(READERS[picture.kind](picture.name)))
        return image.convert("RGBA" if image.has_transparency_data else "RGB")
    except OSError as error:
        raise AssetError(picture.name) from error


def fitted(image: Image.Image, size: tuple[int, int], scale: float, frame: str) -> Image.Image:
    most = round(max(image.size) * scale * MOST_ENLARGED)
    zoom = min(min(size[0], most) / image.width, min(size[1], most) / image.height)
    image = image.resize((max(1, round(image.width * zoom)), max(1, round(image.height * zoom))))
    if frame and image.mode == "RGB":  # or a white edge would be lost on the page
        ImageDraw.Draw(image).rectangle((0, 0, image.width - 1, image.height - 1), outline=frame)
    return image


def _outline(code: str, size: tuple[int, int], colour: str, fine: int = 3) -> Image.Image:
    land = load_world().lands[code]
    frame = land.frame
    zoom = min(size[0] / frame.width, size[1] / frame.height)
    mask = Image.new("L", (round(frame.width * zoom) * fine, round(frame.height * zoom) * fine), 1)
    # The mask's ground is 1 and not 0, because fully clear pixels make Tk very slow.
    pen, zoom = ImageDraw.Draw(mask), zoom * fine
    neighbours = (load_world().lands[other] for other in load_countries()[code].neighbours)
    enclaves = [other.pieces[0] for other in neighbours if land.pieces[0].holds(*other.heart)]
    for piece in (*land.pieces, *enclaves):
        if len(outline := piece.outline()) >= 6 and frame.holds(*piece.bounds.centre):
            xs = ((x / GRAIN - frame.left) * zoom for x in outline[::2])
            ys = ((y / GRAIN - frame.top) * zoom for y in outline[1::2])
            pen.polygon(list(zip(xs, ys, strict=True)), fill=255 if piece.code == code else 1)
    mask = mask.reduce(fine)
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image


def round_corners(stage: Stage, radius: float) -> None:
    """Paint over the corners of a stage that is drawn right to its edges."""
    side, ground = stage.pixels(radius), stage.ground
    _, _, right, bottom = stage.edges(stage.area)

    def corner(turns: int) -> Image.Image:
        mask = Image.new("L", (4 * side, 4 * side), 255)
        ImageDraw.Draw(mask).ellipse((0, 0, 8 * side, 8 * side), fill=0)
        image = Image.new("RGBA", (side, side), ground)
        image.putalpha(mask.reduce(4).rotate(90 * turns))
        return image

    corners = ((0, 0, "nw"), (0, bottom, "sw"), (right, bottom, "se"), (right, 0, "ne"))
    for turns, (x, y, anchor) in enumerate(corners):
        image = stage.kit.sprites.drawn(("corner", side, ground, turns), partial(corner, turns))
        stage.create_image(x, y, image=image, anchor=anchor)
