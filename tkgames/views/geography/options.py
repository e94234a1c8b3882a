"""The options of a match, in the lobby."""

from collections.abc import Callable
from functools import partial
from typing import Any

from tkgames.category_names import category_name
from tkgames.controllers.geography.game import GeographyGame
from tkgames.i18n import _
from tkgames.model.categories import CATEGORIES
from tkgames.model.geography.options import MAX_COLUMNS, MAX_COMPUTERS, MAX_OWN, Options
from tkgames.model.languages import LANGUAGES
from tkgames.views.classroom.drawing.projector import minutes
from tkgames.views.classroom.scene import Scene
from tkgames.views.geography.option_dialogs import (
    MoreOptionsDialog,
    OwnCategoryDialog,
    letter_button,
)
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Look, button, choice
from tkgames.views.kit.theme import LABEL

LENGTHS = (60, 120, 180, 300, 600)


class OptionsPanel(Scene[GeographyGame]):
    def draw(self) -> None:
        if self.game.options:
            self._draw_options(self.area.inset(8, 0), self.game.options)

    def _draw_options(self, box: Box, options: Options) -> None:
        row, box = self._labelled(box, _("Language of the answers"))
        choice(self, "language", row, LANGUAGES, options.language, self._setter("language"))

        row, box = self._labelled(box, _("Time for a round"))
        lengths = LENGTHS if options.seconds in LENGTHS else (options.seconds,)
        labels = {seconds: minutes(seconds) for seconds in lengths}
        choice(self, "seconds", row, labels, options.seconds, self._setter("seconds"))

        grid, box = self._labelled(box, _("Categories"), height=124)
        own, grid = grid.cut_bottom(36, 8)
        self._draw_own(own, options)
        for cell, category in zip(grid.grid(4, 2, 8), CATEGORIES, strict=True):
            toggle = partial(self._toggle, options, category) if self.game.hosting else None
            look = Look.CHOSEN if category in options.categories else Look.PLAIN
            button(self, ("category", category), cell, category_name(category), toggle, look)

        if self.game.hosting or options.computers:
            box = self._draw_computers(box, options)
        self._draw_more(box.cut_bottom(36)[0], options)

    def _draw_own(self, box: Box, options: Options) -> None:
        names = [own.name for own in options.own]
        has_room = len(names) < MAX_OWN and self.game.hosting
        for cell, name in zip(box.columns(MAX_OWN, 8), [*names, *[""] * has_room], strict=False):
            edit = partial(self._edit, options, name) if self.game.hosting else None
            label = self.beginning(name, LABEL, cell.w) or "+ " + _("Your own")
            button(self, ("own", name), cell, label, edit, Look.CHOSEN if name else Look.SOFT)

    def _draw_computers(self, box: Box, options: Options) -> Box:
        grid, box = self._labelled(box, _("Computer players"), height=80)
        counts, levels = grid.rows(2, 8)
        labels = {n: str(n) for n in range(1 if self.game.alone else 0, MAX_COMPUTERS + 1)}
        choice(self, "computers", counts, labels, options.computers, self._setter("computers"))
        names = {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}
        if options.computers:
            choice(self, "level", levels, names, options.level, self._setter("level"))
        else:
            choice(self, "level", levels, names, "", None)
        return box

    def _draw_more(self, box: Box, options: Options) -> None:
        letter, more = box.columns(2, 8)
        if self.game.hosting:
            letter_button(self, letter, self.page, self.game)
        look = (
            Look.CHOSEN
            if options.bonus or options.first_hurries or options.slips_count
            else Look.PLAIN
        )
        button(self, "more", more, _("More options"), self._open_more, look)

    def _open_more(self) -> None:
        self.page.open(MoreOptionsDialog(self.page, self.game))

    def _edit(self, options: Options, name: str) -> None:
        if name or self._has_room(options):
            self.page.open(OwnCategoryDialog(self.page, self.game, options, name))

    def _has_room(self, options: Options) -> bool:
        if is_full := len(options.columns) == MAX_COLUMNS:
            self.kit.notify(_("A sheet has at most {limit} categories.", limit=MAX_COLUMNS))
        return not is_full

    def _labelled(self, box: Box, label: str, height: float = 36) -> tuple[Box, Box]:
        title, rest = box.cut_top(28, 2)
        self.text(title, label, LABEL, self.theme.muted)
        return rest.cut_top(height, 6 + (self.area.h - 458) / 8)

    def _setter(self, option: str) -> Callable[[Any], None] | None:
        if not self.game.hosting:
            return None
        return lambda value: self.game.set_options(**{option: value})

    def _toggle(self, options: Options, category: str) -> None:
        chosen = tuple(c for c in CATEGORIES if (c in options.categories) != (c == category))
        if not chosen:
            self.kit.notify(_("At least one category is needed."))
        elif category in options.categories or self._has_room(options):
            self.game.set_options(categories=chosen)
