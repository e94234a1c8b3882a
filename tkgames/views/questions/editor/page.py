"""The editor: a set's questions in a list, and the chosen one beside it."""

from functools import partial

from tkgames.controllers.questions.editor import Editor, FullError
from tkgames.i18n import N_, _
from tkgames.model.questions.draft import Draft
from tkgames.model.questions.pack import MAX_TITLE, Pack
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Action, Buttons, Look, button, switch
from tkgames.views.kit.keys import Key
from tkgames.views.kit.lists import rows
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.text_box import text_box
from tkgames.views.kit.theme import BODY, GAP, HEADING, LABEL
from tkgames.views.questions import words
from tkgames.views.questions.editor.built_in import BuiltInDialog
from tkgames.views.questions.editor.form import Form
from tkgames.views.questions.importing.dialog import ImportDialog
from tkgames.views.questions.places import PlacesDialog
from tkgames.views.shell.page import Opener, Page, Shell

SAVE_WITHIN = 0.2  # seconds; a burst of keys is one write
LIST = 340
ROW = 46


class EditorPage(Page):
    heading, rules = N_("Own questions"), words.RULES

    def __init__(self, shell: Shell, editor: Editor, came_from: Opener) -> None:
        super().__init__(shell, came_from)
        self.editor = editor
        self._search, self._saving = "", False
        self._scrolled_for: object = None
        self._form = Form(self, editor, self.changed, self._add_blank)
        self.first_focus = "question" if editor.pack.title or not editor.draft.is_blank else "title"

    def destroy(self) -> None:
        self.editor.save()
        super().destroy()

    def back(self) -> None:
        # Save first, so that the library shows the changes.
        self.editor.save()
        super().back()

    def changed(self) -> None:
        if not self._saving:
            self._saving = True
            self.kit.clock.later(self, SAVE_WITHIN, self._save)
        self.redraw()

    def on_key(self, key: Key) -> bool:
        editor = self.editor
        shortcuts: dict[str, Action] = {
            "z": editor.redo if key.shift else editor.undo,
            "y": editor.redo,
            "d": self._duplicate,
            "Return": self._add_blank,
            "Up": partial(editor.move, -1),
            "Down": partial(editor.move, 1),
        }
        if key.control and key.name in shortcuts:
            self._do(shortcuts[key.name])
            return True
        if key.name in ("Prior", "Next"):
            place = editor.place + (1 if key.name == "Next" else -1)
            self._select(max(0, min(place, len(editor.pack.drafts) - 1)))
            return True
        return super().on_key(key)

    def draw(self) -> None:
        editor = self.editor
        buttons: Buttons = {
            "undo": (_("Undo"), self._doing(editor.undo, editor.can_undo), Look.PLAIN),
            "redo": (_("Redo"), self._doing(editor.redo, editor.can_redo), Look.PLAIN),
            "done": (_("Done"), self.back, Look.PRIMARY),
        }
        bar, body = self.draw_bar(buttons)
        side, main = body.cut_left(LIST, GAP)
        self._draw_list(side)
        self.card(main)
        top, form = main.inset(20, 14).cut_top(38, 8)
        self._draw_tools(top)
        text_box(
            self,
            "title",
            bar,
            editor.pack.title,
            self._rename,
            limit=MAX_TITLE,
            hint=_("Name of the set"),
            style=LABEL,
            on_enter=lambda: self.parts["question"].take_focus(),
        )
        self._form.draw(form)

    def _draw_list(self, box: Box) -> None:
        editor = self.editor
        line, box = box.cut_top(40, 8)
        text_box(self, "search", line, self._search, self._find, limit=MAX_TITLE, hint=_("Search"))
        order, box = box.cut_bottom(36, 6)
        more, box = box.cut_bottom(40, 8)
        new, box = box.cut_bottom(44, 8)
        new, atlas = new.columns(2, 8)
        places = editor.matching(self._search)
        listing = rows(self, "questions", box, places, self._draw_row, height=ROW)
        if editor.place in places and (now := (editor.place, len(places))) != self._scrolled_for:
            self._scrolled_for, at, shown = now, places.index(editor.place), int(box.h // ROW)
            listing.scroll_to(min(at, max(listing.first, at - shown + 1)))
        adding = partial(self._do, self._add_blank)
        button(self, "add", new, _("New question"), adding, Look.CHOSEN, sign="plus")
        button(self, "atlas", atlas, _("From the atlas"), self._ask_for_places)
        built_in, file = more.columns(2, 8)
        button(self, "built-in", built_in, _("From our quizzes"), self._ask_for_built_in)
        button(self, "import", file, _("From a file"), self._ask_for_file)
        label = _("Keep my order: shuffle nothing")
        switch(self, "order", order, label, editor.pack.in_order, self._keep_order)

    def _draw_row(self, stage: Stage, box: Box, place: int) -> None:
        draft, chosen = self.editor.pack.drafts[place], place == self.editor.place
        flawed = not (draft.is_ready or draft.is_blank)

        def paint(face: Stage, inside: Box) -> None:
            number, rest = inside.cut_left(max(24, face.width_of(str(place + 1), LABEL)), 8)
            face.text(number, str(place + 1), LABEL, face.theme.muted, "center")
            if flawed:
                sign, rest = rest.cut_right(22, 4)
                face.panel(sign.centred(h=22), face.theme.warn, radius=11)
                face.text(sign, "!", LABEL, face.theme.card, "center")
            face.text(rest, face.beginning(draft.text or "…", BODY, rest.w), BODY)

        look, select = Look.CHOSEN if chosen else Look.PLAIN, partial(self._select, place)
        key, shows = ("place", place), (draft.text, flawed)
        button(
            stage, key, box.cut_bottom(4)[1], draft.text, select, look, painter=paint, shows=shows
        )

    def _draw_tools(self, box: Box) -> None:
        editor, last = self.editor, len(self.editor.pack.drafts) - 1
        title, tools = box.cut_left(box.w - 2 * (44 + 8) - 2 * 128 - 8)
        number = _("Question {number} of {count}", number=editor.place + 1, count=last + 1)
        self.text(title, number, HEADING)
        for sign, by, possible in (("up", -1, editor.place > 0), ("down", 1, editor.place < last)):
            own, tools = tools.cut_left(44, 8)
            button(self, sign, own, "", self._doing(partial(editor.move, by), possible), sign=sign)
        copy, delete = tools.columns(2, 8)
        filled = not editor.draft.is_blank
        button(self, "duplicate", copy, _("Duplicate"), self._doing(self._duplicate, filled))
        button(self, "delete", delete, _("Delete"), self._doing(editor.delete, filled or last > 0))

    def _doing(self, action: Action, possible: bool) -> Action | None:
        return partial(self._do, action) if possible else None

    def _do(self, action: Action) -> None:
        editor = self.editor
        place, drafts = editor.place, editor.pack.drafts
        try:
            action()
        except FullError as error:
            self.kit.notify(str(error))
        if (editor.place, len(editor.pack.drafts)) != (place, len(drafts)):
            self._form.forget_moved(drafts)
        self.changed()

    def _save(self) -> None:
        self._saving = False
        self.editor.save()
        self.kit.sprites.sweep()

    def _select(self, place: int) -> None:
        self.editor.select(place)
        self.redraw()

    def _find(self, search: str) -> None:
        self._search = search
        self.redraw()

    def _rename(self, title: str) -> None:
        self._do(partial(self.editor.rename, title))

    def _keep_order(self, in_order: bool) -> None:
        self._do(partial(self.editor.keep_order, in_order))

    def _add_blank(self) -> None:
        """A typed question is followed by another typed one, as in a list of vocabulary."""
        self._add(Pack("", (Draft(typed=self.editor.draft.typed),)))
        self.parts["question"].take_focus()

    def _duplicate(self) -> None:
        self._add(Pack("", (self.editor.draft,)))

    def _add(self, more: Pack) -> None:
        self._search = ""
        self._do(partial(self.editor.add, more))

    def _ask_for_built_in(self) -> None:
        self.open(BuiltInDialog(self, self.editor.pack.drafts, self._add))

    def _ask_for_places(self) -> None:
        self.open(PlacesDialog(self, add=self._add))

    def _ask_for_file(self) -> None:
        self.open(ImportDialog(self, self._add))
