"""What the atlas's screens share."""

from tkgames.controllers.questions.kinds_of_place import Kind, kind_words
from tkgames.controllers.training.atlas import AtlasTrainer
from tkgames.i18n import language
from tkgames.model.atlas.maps import Place
from tkgames.views.atlas.words import RULES
from tkgames.views.kit.box import Box
from tkgames.views.kit.keys import Key
from tkgames.views.kit.theme import CARD_RADIUS, GAP, LARGE, TITLE
from tkgames.views.maps.movable import ZOOM_KEYS
from tkgames.views.shell.page import Opener, Page, Shell

SIDE = 300  # the width of the column beside the map


class AtlasPage(Page):
    rules = RULES

    def __init__(self, shell: Shell, trainer: AtlasTrainer, came_from: Opener | None) -> None:
        super().__init__(shell, came_from)
        self.trainer, self.map = trainer, trainer.map
        self.heading = self.map.names[language()]

    def on_key(self, key: Key) -> bool:
        if key.name in ZOOM_KEYS and "map" in self.parts:
            return self.parts["map"].on_key(key)
        return super().on_key(key)

    def words_for(self, kind: str) -> Kind:
        return kind_words(self.map.id, kind)

    def draw_wanted(self, box: Box, place: Place) -> None:
        theme, name = self.theme, place.names[language()]
        self.panel(box, theme.deep, radius=CARD_RADIUS)
        line, subject = box.inset(GAP, 12).cut_top(36)
        self.text(line, self.words_for(place.kind).find, LARGE, theme.muted_on_deep, "center")
        style = self.fitted(TITLE, max(name.replace("-", "- ").split(), key=len), subject.w - 4)
        self.paragraph(
            subject, name.replace("-", "-\n", len(name) > 16), style, theme.on_deep, "center"
        )
