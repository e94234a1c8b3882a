"""This computer's settings."""

from functools import partial

from tkgames import i18n
from tkgames.i18n import _
from tkgames.model.languages import LANGUAGES
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import button, choice, switch
from tkgames.views.kit.theme import GAP, LABEL, PAD, SMALL
from tkgames.views.shell.help import credits_page
from tkgames.views.shell.page import Page
from tkgames.views.teacher.pin import as_teacher, manage_pin
from tkgames.views.teacher.school_places import SchoolPlacesPage


class SettingsPage(Page):
    first_focus = "back"

    def draw(self) -> None:
        shell, settings = self.shell, self.store.settings
        _bar, body = self.frame(_("Settings"))
        card = body.centred(800).cut_top(584)[0]
        self.card(card)
        rest = card.inset(32, PAD)

        row, rest = self._labelled(rest, _("Language"))
        set_language = partial(shell.change_setting, "language")
        choice(self, "language", row, LANGUAGES, i18n.language(), set_language)
        row, rest = self._labelled(rest, _("Colours"))
        themes = {"light": _("Light"), "dark": _("Dark")}
        set_theme = partial(shell.change_setting, "theme")
        choice(self, "theme", row, themes, settings.get("theme", "light"), set_theme)

        for key, label in (("sound", _("Sound")), ("calm", _("Less movement"))):
            row, rest = rest.cut_top(44)
            switch(self, key, row, label, settings.is_on(key), partial(self._turn, key))
        row, rest = rest.cut_top(44, GAP)
        label, full = _("Full screen (F11)"), shell.is_full_screen
        switch(self, "full", row, label, full, lambda _on: shell.toggle_full_screen())

        row, rest = self._labelled(rest, _("More"))
        places, pin, thanks = row.columns(3, 8)
        button(self, "places", places, _("Our school's places"), self._open_places)
        button(self, "pin", pin, _("Teacher's PIN"), partial(manage_pin, self))
        button(self, "credits", thanks, _("Credits"), self._open_credits)
        folder = self.store.database.folder
        words = _("Saved in {folder}", folder=folder) if folder else _("Nothing is being saved.")
        self.paragraph(rest, words, SMALL, self.theme.muted)

    def _labelled(self, box: Box, label: str) -> tuple[Box, Box]:
        title, rest = box.cut_top(28, 4)
        self.text(title, label, LABEL, self.theme.muted)
        return rest.cut_top(48, 20)

    def _turn(self, key: str, on: bool) -> None:
        self.shell.change_setting(key, "on" if on else "off")
        if key == "sound":
            self.kit.chime("start")

    def _open_places(self) -> None:
        as_teacher(self, lambda: self.shell.show(SchoolPlacesPage(self.shell, SettingsPage)))

    def _open_credits(self) -> None:
        self.shell.show(credits_page(self.shell, SettingsPage))
