"""Who is playing: the named players of a shared computer."""

from collections.abc import Callable
from functools import partial

from tkgames.i18n import _
from tkgames.model.classroom.names import is_visible
from tkgames.model.text import MAX_NAME
from tkgames.problems import explain
from tkgames.storage.database.profiles import Profile
from tkgames.views.classroom.drawing.standings import avatar
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Look, button, button_row
from tkgames.views.kit.dialogs import Prompt, Question
from tkgames.views.kit.lists import rows
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, HEADING, PAD
from tkgames.views.shell.page import Page


def ask_name(page: Page, go_on: Callable[[], object]) -> None:
    def accept(name: str) -> str | None:
        if not is_visible(name):
            return explain("bad-name")
        page.store.profiles.use(name)
        page.close_dialog()
        go_on()
        return None

    hint = _("The other players will see it.")
    page.open(Prompt(page, _("What is your name?"), hint, accept, limit=MAX_NAME))


class ProfilesPage(Page):
    first_focus = "add"

    def draw(self) -> None:
        _bar, body = self.frame(_("Who is playing?"))
        card = body.centred(800)
        self.card(card)
        top, rest = card.inset(PAD).cut_top(48, GAP)
        add = partial(ask_name, self, self.back)
        hint = button_row(self, top, {"add": (_("New player"), add, Look.PRIMARY)})
        words = _("Choose your name. Not listed? Add it, and your progress comes with it.")
        self.paragraph(hint, words, BODY, self.theme.muted)
        profiles = [profile for profile in self.store.profiles.all() if profile.name]
        rows(self, "profiles", rest, profiles, self._draw_profile, height=64)

    def _draw_profile(self, stage: Stage, box: Box, profile: Profile) -> None:
        current = profile == self.store.profiles.current

        def paint(face: Stage, inside: Box) -> None:
            picture, name = inside.inset(8, 0).cut_left(40, 12)
            face.icon(picture, avatar(profile.name))
            tick, name = name.cut_right(24, 8)
            face.text(name, profile.name, HEADING)
            if current:
                face.glyph(tick, "check", face.theme.accent)

        changes, own = box.inset(0, 4).cut_right(300, 8)
        look = Look.CHOSEN if current else Look.PLAIN
        use = partial(self._use, profile)
        button(stage, ("use", profile.id), own, profile.name, use, look, painter=paint)
        rename, delete = changes.columns(2, 8)
        button(stage, ("rename", profile.id), rename, _("Rename"), partial(self._rename, profile))
        button(stage, ("delete", profile.id), delete, _("Delete"), partial(self._delete, profile))

    def _use(self, profile: Profile) -> None:
        self.store.profiles.use(profile.name)
        self.back()

    def _rename(self, profile: Profile) -> None:
        def accept(name: str) -> str | None:
            if not is_visible(name):
                return explain("bad-name")
            if name.casefold() != profile.name.casefold() and self.store.profiles.is_taken(name):
                return _("Another player here has that name.")
            self.store.profiles.rename(profile, name)
            return None

        hint = _("The other players will see it.")
        self.open(Prompt(self, _("Rename"), hint, accept, limit=MAX_NAME, text=profile.name))

    def _delete(self, profile: Profile) -> None:
        def delete() -> None:
            self.store.profiles.delete(profile)
            self.redraw()

        title = _("Delete {name}?", name=profile.name)
        words = _("Their history is deleted too. This cannot be undone.")
        self.open(Question(self, title, words, (_("Delete"), delete, Look.BAD)))
