"""The dialog in which a teacher ticks the atlas's places that are to be asked."""

from collections.abc import Callable
from functools import partial

from tkgames.controllers.questions.kinds_of_place import MODES, kind_words
from tkgames.controllers.questions.places import Ticking
from tkgames.i18n import _, language
from tkgames.model.atlas.maps import Place
from tkgames.model.atlas.pointing import place_at
from tkgames.model.atlas.questions import askable_kinds
from tkgames.model.atlas.shapes import Point
from tkgames.model.questions.pack import MAX_TITLE, Pack
from tkgames.storage.bundled.atlas import map_names
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look, button, button_row
from tkgames.views.kit.dialogs import BUTTONS
from tkgames.views.kit.lists import Rows, rows
from tkgames.views.kit.screen import Dialog
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.text_box import text_box
from tkgames.views.kit.theme import BODY, GAP, LABEL
from tkgames.views.maps.atlas_map import atlas_map
from tkgames.views.maps.marks import Mark, Marks, Tone
from tkgames.views.questions import words
from tkgames.views.shell.page import Page

ROW = 32
Use = Callable[[Pack], object]


class PlacesDialog(Dialog):
    """It has buttons for whichever of `play`, `add` and `save` are given."""

    WIDTH = 1160

    def __init__(
        self,
        page: Page,
        *,
        play: Use | None = None,
        add: Use | None = None,
        save: Use | None = None,
    ) -> None:
        super().__init__(page, _("Tick the places to ask"))
        self.ticking = Ticking(page.store)
        self.first_focus = ("map", self.ticking.map.id)
        self._play, self._add, self._save = play, add, save

    def body_height(self, width: float) -> float:
        return 564

    def draw_body(self, box: Box) -> None:
        ticking = self.ticking
        last, box = box.cut_bottom(BUTTONS, 12)
        maps, box = box.cut_left(208, GAP)
        rows(self, "maps", maps, list(map_names()), self._draw_map_row, height=maps.h / 14)
        kinds, box = box.cut_top(36, 8)
        self._draw_kinds(kinds)
        side, box = box.cut_right(264, 12)
        modes, place = box.cut_bottom(36, 8)
        marked = {p.id: Mark(Tone.ASKED, p.names[language()], quiet=True) for p in ticking.in_view}
        marks = Marks([ticking.kind], outlined=True, places=marked)
        atlas_map(self, place, ticking.map, marks, on_pick=self._pick, asks=ticking.kind)
        self._draw_places(side)
        for cell, (mode, label) in zip(modes.columns(3, 6), MODES.items(), strict=True):
            look, sign = (Look.CHOSEN, "check") if mode in ticking.modes else (Look.PLAIN, "")
            toggle = partial(self._do, ticking.toggle_mode, mode)
            button(self, ("mode", mode), cell, _(label), toggle, look, sign=sign)
        self._draw_end(last)

    def _draw_map_row(self, stage: Stage, box: Box, id: str) -> None:
        name, count = map_names()[id][language()], self.ticking.count_on(id)
        look = Look.CHOSEN if id == self.ticking.map.id else Look.PLAIN
        label, show = f"{name} · {count}" if count else name, partial(self._turn_to, id, "")
        button(stage, ("map", id), box.cut_bottom(3)[1], label, show, look)

    def _draw_kinds(self, row: Box) -> None:
        map = self.ticking.map
        labels = {kind: kind_words(map.id, kind).many for kind in askable_kinds(map)}
        widths = [self.width_of(label, LABEL) + 20 for label in labels.values()]
        stretch = (row.w - 6 * (len(widths) - 1)) / sum(widths)
        for width, (kind, label) in zip(widths, labels.items(), strict=True):
            own, row = row.cut_left(width * stretch, 6)
            look = Look.CHOSEN if kind == self.ticking.kind else Look.PLAIN
            button(self, ("kind", kind), own, label, partial(self._turn_to, map.id, kind), look)

    def _draw_places(self, box: Box) -> None:
        ticking = self.ticking
        both, listing = box.cut_bottom(36, 8)
        rows(self, "places", listing, ticking.offered, self._draw_place, height=ROW)
        for cell, on in zip(both.columns(2, 6), (True, False), strict=True):
            label = _("Tick all") if on else _("Tick none")
            button(self, ("all", on), cell, label, partial(self._do, ticking.tick_all, on))

    def _draw_place(self, stage: Stage, box: Box, place: Place) -> None:
        name, on = place.names[language()], self.ticking.has(place)

        def paint(face: Stage, inside: Box) -> None:
            theme, (square, rest) = face.theme, inside.cut_left(18, 8)
            square = square.centred(h=18)
            face.panel(square, theme.accent if on else theme.card, theme.edge, radius=4)
            if on:
                face.glyph(square, "check", theme.on_accent)
            face.text(rest, face.beginning(name, BODY, rest.w), BODY)

        toggle = partial(self._do, self.ticking.toggle, place)
        button(stage, place.id, box, name, toggle, Look.QUIET, painter=paint, shows=on)

    def _draw_end(self, box: Box) -> None:
        ticking = self.ticking
        buttons: Buttons = {"cancel": (_("Cancel"), self.cancel, Look.PLAIN)}
        for key, label, use in (
            ("use", _("Add"), self._add),
            ("save", _("Save as a set"), self._save),
            ("keep", _("Save and play"), self._play and self._keep_and_play),
            ("play", _("Just play"), self._play),
        ):
            if use:
                action = partial(self._finish, use) if ticking.count else None
                buttons[key] = (label, action, Look.PLAIN if key == "keep" else Look.PRIMARY)
        count, name = button_row(self, box, buttons).cut_left(208, GAP)
        self.text(count, words.questions(ticking.count), LABEL, align="center")
        if not self._add:
            rename, hint = partial(setattr, ticking, "title"), _("Name of the set")
            text_box(self, "title", name, ticking.title, rename, limit=MAX_TITLE, hint=hint)

    def _do(self, change: Callable[..., object], *arguments: object) -> None:
        change(*arguments)
        self.redraw()

    def _turn_to(self, map: str, kind: str) -> None:
        if isinstance(listing := self.parts["places"], Rows):
            listing.first = 0
        self._do(self.ticking.turn_to, map, kind)

    def _pick(self, at: Point) -> None:
        if place := place_at(self.ticking.map, self.ticking.kind, at):
            self._do(self.ticking.toggle, place)

    def _keep_and_play(self, pack: Pack) -> None:
        self.ticking.keep(pack)
        self.kit.notify(_("The set is now among your own questions."))
        if self._play:
            self._play(pack)

    def _finish(self, use: Use) -> None:
        pack = self.ticking.finish()
        self.close()
        use(pack)
