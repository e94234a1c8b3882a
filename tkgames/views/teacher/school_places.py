"""The places that a school has added to the atlas."""

from functools import partial

from tkgames.category_names import category_name
from tkgames.i18n import _, ngettext
from tkgames.model.categories import PLACE_CATEGORIES
from tkgames.model.text import MAX_ANSWER
from tkgames.storage.teacher_files.places_file import complaint_about, read_places, write_places
from tkgames.storage.teacher_files.spreadsheets import FileError
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Action, Buttons, Look, button, button_row, choice
from tkgames.views.kit.dialogs import BUTTONS, Question
from tkgames.views.kit.field import field
from tkgames.views.kit.files import ask_what_to_open, ask_where_to_save
from tkgames.views.kit.lists import rows
from tkgames.views.kit.screen import Dialog
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, HEADING, LABEL, LARGE, PAD, SMALL
from tkgames.views.shell.page import Page
from tkgames.views.teacher.exporting import export_to
from tkgames.views.teacher.rulings import RulingsPage


class SchoolPlacesPage(Page):
    first_focus = "name"
    _category = "river"
    _complaint: str | None = None

    def draw(self) -> None:
        places = self.store.school_places.all()
        bar, body = self.frame(_("Our school's places"))
        form, listing = body.cut_left(424, GAP)
        self.card(form)
        self._draw_form(form.inset(PAD))
        self.card(listing)
        title, rest = listing.inset(PAD).cut_top(32, 8)
        self.text(title, ngettext("{count} place", "{count} places", len(places)), HEADING)
        if places:
            rows(self, "places", rest, places, self._draw_place, height=52)
        else:
            picture, words = rest.centred(480, 200).cut_top(112, GAP)
            self.icon(picture, "mountain")
            hint = _("Is your own river or hill missing from the atlas? Add it here.")
            self.paragraph(words, hint, BODY, self.theme.muted, "center")
        files: Buttons = {
            "rulings": (_("Remembered rulings"), self._open_rulings, Look.PLAIN),
            "import": (_("Import a file"), self._import, Look.PLAIN),
            "export": (_("Export CSV"), self._export if places else None, Look.PLAIN),
        }
        button_row(self, bar, files)

    def _draw_form(self, box: Box) -> None:
        theme = self.theme
        title, box = box.cut_top(32, 4)
        self.text(title, _("Add a place"), HEADING)
        words, box = box.cut_top(72, 8)
        hint = _("It will count in every game that is hosted on this computer.")
        self.paragraph(words, hint, BODY, theme.muted)
        label, box = box.cut_top(28, 4)
        self.text(label, _("Category"), LABEL, theme.muted)
        row, box = box.cut_top(44, GAP)
        names = {category: category_name(category) for category in PLACE_CATEGORIES}
        choice(self, "category", row, names, self._category, self._choose)
        label, box = box.cut_top(28, 4)
        self.text(label, _("Name"), LABEL, theme.muted)
        line, box = box.cut_top(52, GAP)
        wrong = bool(self._complaint)
        self._name_field = field(
            self, "name", line, limit=MAX_ANSWER, on_enter=self._add, wrong=wrong
        )
        row, box = box.cut_top(52, 8)
        button(self, "add", row, _("Add"), self._add, Look.PRIMARY)
        self.paragraph(box.cut_top(48)[0], self._complaint or "", BODY, theme.bad)
        hint = _("A file to import has two columns: category and name.")
        self.paragraph(box.cut_bottom(44)[0], hint, SMALL, theme.muted)

    def _draw_place(self, stage: Stage, box: Box, place: tuple[str, str]) -> None:
        category, name = place
        stage.rule(box)
        picture, rest = box.cut_left(32, 12)
        stage.icon(picture, category)
        remove, rest = rest.cut_right(128, GAP)
        kind, rest = rest.cut_right(96, 8)
        stage.text(rest, name, LARGE)
        stage.text(kind, category_name(category), BODY, stage.theme.muted, "right")
        button(stage, place, remove.centred(h=40), _("Remove"), partial(self._ask_to_remove, place))

    def _open_rulings(self) -> None:
        self.shell.show(
            RulingsPage(self.shell, lambda shell: SchoolPlacesPage(shell, self._came_from))
        )

    def _choose(self, category: str) -> None:
        self._category = category
        self.redraw()
        self._name_field.take_focus()

    def _add(self) -> None:
        self._complaint = complaint_about(self._name_field.value)
        if not self._complaint:
            self.store.school_places.add([(self._category, self._name_field.value)])
            self._name_field.set("")
        self.redraw()

    def _ask_to_remove(self, place: tuple[str, str]) -> None:
        def remove() -> None:
            self.store.school_places.remove(*place)
            self.redraw()

        title, words = (
            _("Remove {name}?", name=place[1]),
            _("It will no longer count as an answer."),
        )
        self.open(Question(self, title, words, (_("Remove"), remove, Look.BAD)))

    def _import(self) -> None:
        kinds = [("Excel, CSV", ".xlsx .csv .tsv .txt")]
        if path := ask_what_to_open(self, _("Import a file"), kinds):
            self.import_from(path)

    def import_from(self, path: str) -> None:
        try:
            places = read_places(path)
        except FileError as error:
            self.open(Question(self, _("Nothing was imported"), str(error)))
            return
        self.open(_Preview(self, places, partial(self._add_all, places)))

    def _add_all(self, places: list[tuple[str, str]]) -> None:
        new = len(set(places) - set(self.store.school_places.all()))
        self.store.school_places.add(places)
        self.close_dialog()
        self.kit.notify(ngettext("{count} place was added.", "{count} places were added.", new))

    def _export(self) -> None:
        if path := ask_where_to_save(self, _("Export CSV"), "places.csv"):
            self.export_to(path)

    def export_to(self, path: str) -> None:
        export_to(self, path, lambda path: write_places(path, self.store.school_places.all()))


class _Preview(Dialog):
    """Shows the names first, because the encoding of a very short file can be guessed wrong."""

    WIDTH = 760
    first_focus = "use"
    ROW = 40

    def __init__(self, page: Page, places: list[tuple[str, str]], add: Action) -> None:
        super().__init__(page, ngettext("{count} place", "{count} places", len(places)))
        self._places, self._add = places, add

    def body_height(self, width: float) -> float:
        return 56 + self.ROW * min(8, (len(self._places) + 1) // 2) + GAP + BUTTONS

    def draw_body(self, box: Box) -> None:
        words, box = box.cut_top(48, 8)
        hint = _("Are the letters right? If not, save the file as .xlsx or “CSV UTF-8”.")
        self.paragraph(words, hint, BODY, self.theme.muted)
        row, box = box.cut_bottom(BUTTONS, GAP)
        rows(self, "preview", box, self._places, self._draw_place, height=self.ROW, per_row=2)
        buttons: Buttons = {
            "cancel": (_("Cancel"), self.cancel, Look.PLAIN),
            "use": (_("Add"), self._add, Look.PRIMARY),
        }
        button_row(self, row, buttons)

    def _draw_place(self, stage: Stage, box: Box, place: tuple[str, str]) -> None:
        stage.rule(box)
        picture, name = box.cut_left(28, 12)
        stage.icon(picture, place[0])
        stage.text(name, place[1], LARGE)
