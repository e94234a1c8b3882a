"""The pictures of a teacher's questions: her own, and those of the built-in quizzes."""

import functools
import io
from collections.abc import Mapping

from PIL import Image

from tkgames.i18n import _
from tkgames.model.questions.pack import MAX_PICTURE_BYTES, MAX_PICTURE_SIDE
from tkgames.model.questions.question import Picture
from tkgames.model.training.deck import MAP, PHOTO
from tkgames.storage.bundled.atlas import place_in
from tkgames.storage.bundled.countries import load_landmarks
from tkgames.storage.teacher_files.question_files.set_file import is_bundled
from tkgames.views.kit.box import Box
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import CARD_RADIUS
from tkgames.views.maps.asked import draw_place
from tkgames.views.maps.marks import Mark, Tone
from tkgames.views.training import art
from tkgames.views.training.maps.camera import Camera, surroundings
from tkgames.views.training.maps.map_picture import MapPicture, Marks

SMALLEST_MAP = 100


@functools.lru_cache(maxsize=2)
def decoded(data: bytes) -> Image.Image | None:
    """Return None if it is too large, of another format, or damaged: it may come from anyone."""
    if len(data) > MAX_PICTURE_BYTES:
        return None
    try:
        image = Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP"))
        if max(image.size) > MAX_PICTURE_SIDE:  # known before anything is decoded
            return None
        return image.convert("RGBA" if image.has_transparency_data else "RGB")
    except Exception:  # Pillow has many ways to call a file damaged
        return None


def draw_picture(stage: Stage, box: Box, picture: Picture, own: Mapping[str, bytes]) -> None:
    """A stage has room for one map. A picture that is missing leaves a gap."""
    if box.h >= SMALLEST_MAP and (found := place_in(picture)):
        draw_place(stage, box, *found, Mark(Tone.ASKED))
    elif picture.is_atlas:
        stage.icon(box.centred(h=min(box.h, 48)), "atlas")
    elif picture.kind == MAP and is_bundled(picture) and box.h >= SMALLEST_MAP:
        stage.part("country", box, MarkedMap).show(picture.name, named=False)
    elif picture.kind == MAP:
        stage.icon(box.centred(h=min(box.h, 48)), "map-quiz")
    elif is_bundled(picture):
        art.draw_picture(stage, box, art.while_asked(picture))
    elif data := own.get(picture.name):
        size = (stage.pixels(box.w), stage.pixels(box.h))
        look = (size, stage.kit.scale, stage.theme.edge)

        def fitted() -> Image.Image:
            image = decoded(data)
            return art.fitted(image, *look) if image else Image.new("RGBA", (1, 1))

        sprite = stage.kit.sprites.drawn((picture, look), fitted)
        stage.create_image(*map(stage.pixels, box.centre), image=sprite)


class MarkedMap(MapPicture):
    def __init__(self, parent: Stage) -> None:
        super().__init__(parent, parent.kit)
        self._shown: object = None

    def show(self, code: str, *, named: bool) -> None:
        if (state := (code, named, self.area, self.theme, self.kit.scale)) != self._shown:
            self._shown = state
            self.camera = Camera.showing(surroundings(self.world.lands[code]), self.area)
            self.marks = Marks({code: "asked"}, named=named)
            self.redraw()

    def draw(self) -> None:
        self.paint(0, Box(0, 0, 0, 0))
        art.round_corners(self, CARD_RADIUS)


def credit_for(picture: Picture | None) -> str:
    if picture and picture.kind == PHOTO and (photo := load_landmarks().get(picture.name)):
        return _("Photo: {author}, {licence}", author=photo.author, licence=photo.licence)
    return ""
