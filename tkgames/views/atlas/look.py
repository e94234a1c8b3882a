"""A map to browse and search, and the same on the wall."""

from functools import partial

from tkgames.controllers.training.atlas import AtlasTrainer
from tkgames.i18n import _, language
from tkgames.model.atlas.maps import KINDS, Place
from tkgames.model.atlas.questions import search
from tkgames.model.atlas.shapes import Bounds, Point
from tkgames.views.atlas.page import AtlasPage
from tkgames.views.atlas.setup import QuizSetup, RunSetup
from tkgames.views.atlas.words import line_about
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look, button, button_width, switch
from tkgames.views.kit.field import Field, field
from tkgames.views.kit.keys import Key
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, LABEL, SMALL
from tkgames.views.maps.atlas_map import atlas_map
from tkgames.views.maps.camera import surroundings
from tkgames.views.maps.marks import Mark, Marks, Tone
from tkgames.views.shell.page import Opener, Page, Shell

MOST_FOUND = 7
FEW_COUNTRIES = 12  # the names of more would crowd out the rivers and ranges
ROW = 48


class LookPage(AtlasPage):
    first_focus = "map"

    def __init__(self, shell: Shell, trainer: AtlasTrainer, came_from: Opener | None) -> None:
        super().__init__(shell, trainer, came_from)
        self._kinds = [kind for kind in KINDS if self.map.of_kinds([kind])]
        self._shown = set(self._kinds) - {"region"}
        if len(self.map.of_kinds(["country"])) > FEW_COUNTRIES:
            self._shown.remove("country")
        self._named, self._on_wall, self._went_full = True, False, False
        self._chosen: Place | None = None
        self._view: Bounds | None = None
        self._searches = 0
        self._sought = ""

    def back(self) -> None:
        if self._on_wall:
            self._set_wall(False)
        elif self._sought:
            self._end_search()
        else:
            super().back()

    def on_key(self, key: Key) -> bool:
        if key.name == "Down" and self._sought and self.focus_lastfor() is self._line.entry:
            (self.find_part(("found", 0)) or self._line).take_focus()
            return True
        return super().on_key(key)

    def draw(self) -> None:
        if self._on_wall:
            row, place = self.area.inset(8).cut_bottom(36, 6)
            way_out, row = row.cut_left(button_width(self, f"‹  {_('Back')}"), 8)
            self._draw_map(place)
            button(self, "back", way_out, f"‹  {_('Back')}", self.back)
            self._draw_kinds(row)
            return
        buttons: Buttons = {
            "wall": (_("Wall map"), partial(self._set_wall, True), Look.PLAIN),
            "quiz": (_("Quiz"), partial(self._go_to, QuizSetup), Look.PRIMARY),
            "run": (_("Map run"), partial(self._go_to, RunSetup), Look.PRIMARY),
        }
        bar, body = self.draw_bar(buttons)
        line, bar = bar.cut_right(min(220, bar.w - self.width_of(_("Search"), BODY) - 8), 8)
        self.text(bar, _("Search"), BODY, self.theme.muted, "right")
        self._line: Field = field(
            self, "search", line, limit=40, on_change=self._seek, on_enter=self._take_first
        )
        row, place = body._replace(y=body.y - 6, h=body.h + 20).cut_bottom(36, 8)
        self._draw_map(place)
        self._draw_kinds(row)
        if self._sought:
            self._draw_found(Box(line.x + line.w - 320, place.y + 6, 320, 0))

    def _draw_map(self, box: Box) -> None:
        places, caption = {}, ""
        if place := self._chosen:
            places[place.id] = Mark(Tone.ASKED, place.names[language()])
            caption = f"{place.names[language()]} · {line_about(self.map.id, place)}"
        marks = Marks(self._shown.copy(), self._named, places=places, large=self._on_wall)
        self._map = atlas_map(
            self,
            box,
            self.map,
            marks,
            view=self._view,
            occasion=self._searches,
            on_pick=self._pick,
            with_key=not self._on_wall,
            caption=caption,
        )

    def _draw_kinds(self, row: Box) -> None:
        own, row = row.cut_left(self.width_of(_("Names"), BODY) + 72, GAP)
        switch(self, "names", own, _("Names"), self._named, self._set_named)
        labels = {kind: self.words_for(kind).many for kind in self._kinds}
        widths = [self.width_of(label, LABEL) + 44 for label in labels.values()]
        squeeze = min(1, (row.w - 6 * (len(widths) - 1)) / sum(widths))
        for width, (kind, label) in zip(widths, labels.items(), strict=True):
            own, row = row.cut_left(width * squeeze, 6)
            look, sign = (Look.CHOSEN, "check") if kind in self._shown else (Look.PLAIN, "")
            button(self, ("kind", kind), own, label, partial(self._toggle, kind), look, sign=sign)

    def _draw_found(self, top: Box) -> None:
        found = search(self.map, self._sought, language())[:MOST_FOUND]
        box = top._replace(h=ROW * max(1, len(found)) + 12)
        part = self.part("found", box, lambda parent: _Found(parent, self.kit))
        part.ground, part.page, part.places = self.theme.card, self, found
        part.redraw()

    def show_place(self, place: Place) -> None:
        self._chosen, self._view = place, surroundings(place)
        self._searches += 1
        self._end_search()

    def _seek(self, text: str) -> None:
        self._sought = text.strip()
        self.kit.clock.later(self, 0, self.redraw)  # the field is in the middle of a change

    def _take_first(self) -> None:
        for place in search(self.map, self._sought, language())[:1]:
            self.show_place(place)

    def _end_search(self) -> None:
        self._line.set("")
        self._sought = ""
        self._map.take_focus()
        self.redraw()

    def _pick(self, at: Point) -> None:
        place = self._map.place_under(at)
        self._chosen = None if place is self._chosen else place
        self.redraw()

    def _toggle(self, kind: str) -> None:
        self._shown ^= {kind}
        self.redraw()

    def _set_named(self, named: bool) -> None:
        self._named = named
        self.redraw()

    def _set_wall(self, on_wall: bool) -> None:
        """The wall map fills the screen. Leaving it undoes that, unless it was full before."""
        if on_wall:
            self._went_full = not self.shell.is_full_screen
        if self._went_full and self.shell.is_full_screen != on_wall:
            self.shell.toggle_full_screen()
        self._on_wall, self._sought = on_wall, ""
        self.redraw()

    def _go_to(self, setup: type[QuizSetup | RunSetup]) -> None:
        def look(shell: Shell) -> Page:
            return LookPage(shell, self.trainer, self._came_from)

        self.shell.show(setup(self.shell, self.trainer, look))


class _Found(Stage):
    """The places that fit what has been typed, over the map."""

    page: LookPage
    places: list[Place]

    def draw(self) -> None:
        self.panel(self.area, self.theme.card, self.theme.edge, radius=2)
        inside = self.area.inset(6)
        if not self.places:
            self.text(inside, _("Not on this map"), BODY, self.theme.muted, "center")
        for index, place in enumerate(self.places):
            row, inside = inside.cut_top(ROW)
            name, face = place.names[language()], partial(self._paint, place)
            show = partial(self.page.show_place, place)
            button(self, ("found", index), row, name, show, Look.QUIET, painter=face, shows=place)

    def _paint(self, place: Place, face: Stage, box: Box) -> None:
        kind, name = box.inset(4, 0).cut_right(100, 8)
        face.text(name, place.names[language()], LABEL)
        face.text(kind, self.page.words_for(place.kind).one, SMALL, face.theme.muted, "right")
