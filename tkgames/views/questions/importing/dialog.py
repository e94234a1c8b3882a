"""The dialog that opens, pastes and previews a teacher's questions."""

import os
import tkinter as tk
from collections.abc import Callable, Hashable
from functools import partial

from tkgames.controllers.questions.importing import Importing
from tkgames.i18n import _
from tkgames.model.questions.pack import Pack
from tkgames.model.text import tidy
from tkgames.storage.teacher_files.packs import Reading, Source, write_template
from tkgames.storage.teacher_files.question_files.roles import Role, Table
from tkgames.storage.teacher_files.question_files.set_file import SUFFIX
from tkgames.storage.teacher_files.spreadsheets import FileError, shortened
from tkgames.views.kit.box import Box
from tkgames.views.kit.buttons import Buttons, Look, button, button_row, switch
from tkgames.views.kit.dialogs import BUTTONS
from tkgames.views.kit.files import ask_what_to_open, ask_where_to_save
from tkgames.views.kit.keys import Key
from tkgames.views.kit.lists import article
from tkgames.views.kit.screen import Dialog
from tkgames.views.kit.stage import Stage
from tkgames.views.kit.theme import BODY, GAP, HEADING, LABEL, LARGE, SMALL
from tkgames.views.questions.importing import columns, guide
from tkgames.views.questions.importing.preview import draw_preview
from tkgames.views.questions.words import questions, to_mend
from tkgames.views.shell.page import Page

LAST_FILE = "last-pack"
POLL = 0.02
MOST_NOTES = 100


class ImportDialog(Dialog):
    WIDTH = 1120
    first_focus = "open"

    def __init__(self, page: Page, use: Callable[[Pack], object], *, to_play: bool = False) -> None:
        """With `to_play` the preview starts covered, because it shows the answers."""
        super().__init__(page, _("Import a file"))
        self._settings, self._use = page.store.settings, use
        self._busy: Importing | None = None
        self._read: tuple[Source, Reading] | None = None
        self._progress: object = None  # the count of pictures that was last drawn
        self._column: int | None = None  # the one whose role is being chosen
        self._complaint = ""
        self._to_play = self._covered = to_play

    def body_height(self, width: float) -> float:
        if self._read:
            return 568
        return 388 + (self._complaint_height(width) + GAP if self._complaint else 0)

    def _complaint_height(self, width: float) -> float:
        return min(136, self.height_of(self._complaint, BODY, width - 80) + 32)

    def draw_body(self, box: Box) -> None:
        row, box = box.cut_bottom(BUTTONS, 12)
        cancel: Buttons = {"cancel": (_("Cancel"), self.cancel, Look.PLAIN)}
        if self._read:
            self._draw_reading(box, *self._read)
            accept = self._accept if self._can_accept(self._read[1]) else None
            buttons: Buttons = {
                "other": (_("Other questions"), self._start_again, Look.PLAIN),
                **cancel,
                "use": (_("Use these questions"), accept, Look.PRIMARY),
            }
            self._draw_header_switch(button_row(self, row, buttons), self._read[1])
        elif self._busy:
            self._draw_progress(box.centred(480, 64), *self._busy.pictures)
            button_row(self, row, cancel)
        else:
            self._draw_start(box)
            label, rest = _("Cover the answers: I want to study"), button_row(self, row, cancel)
            if not self._to_play:
                switch(self, "cover", rest.cut_left(480)[0], label, self._covered, self._cover)

    def _draw_start(self, box: Box) -> None:
        words, box = box.cut_top(28, 8)
        self.text(words, _("Write them in any spreadsheet, one question in each row:"), BODY)
        sheet, box = box.cut_top(guide.HEIGHT, 12)
        guide.draw_guide(self, sheet)
        ways = {
            "open": (_("Open a file"), "Excel, CSV, Aiken, GIFT", self._ask_for_file),
            "paste": (_("Paste rows"), _("Copy them in the spreadsheet first"), self.paste),
            "template": (_("Save a template"), _("To fill in and open here"), self._ask_where),
        }
        if last := self._settings.get(LAST_FILE):
            name = shortened(tidy(os.path.basename(last)))
            ways = {"last": (_("Open again"), name, partial(self.open_file, last)), **ways}
        row, box = box.cut_top(84, GAP)
        for cell, (key, way) in zip(row.columns(len(ways), 12), ways.items(), strict=True):
            title, hint, action = way
            look = Look.PRIMARY if key == "open" else Look.PLAIN
            paint = partial(_paint_way, title, hint, look)
            button(self, key, cell, title, action, look, painter=paint)
        if self._complaint:
            self.panel(box, self.theme.bad_tint)
            sign, words = box.inset(GAP, 8).cut_left(28, GAP)
            self.glyph(sign, "cross", self.theme.bad)
            self.paragraph(words, self._complaint, BODY, self.theme.bad)

    def _draw_progress(self, box: Box, done: int, count: int) -> None:
        words, track = box.cut_top(40, 12)
        if not count:
            self.text(words, _("Reading the file…"), HEADING, align="center")
            return
        progress = _("Preparing picture {number} of {count}…", number=done + 1, count=count)
        self.text(words, progress, HEADING, align="center")
        self.panel(track, self.theme.line, radius=6)
        self.panel(track._replace(w=max(12, track.w * done / count)), self.theme.accent, radius=6)

    def _draw_reading(self, box: Box, source: Source, reading: Reading) -> None:
        self._draw_count(box._replace(y=box.y - 44, h=32).cut_left(300)[1], source, reading)
        notes = list(filter(None, (reading.unsure, *reading.notes)))
        if self._covered:
            self._draw_cover(box, doubts=bool(reading.refusal))
            return
        if reading.tables:
            strip, box = box.cut_top(columns.HEIGHT, 6)
            columns.draw_columns(self, strip, reading.tables[0], self._column, self._choose_column)
            line, box = box.cut_top(22, 4)
            self.text(line, _("Click a column to say what it is for."), SMALL, self.theme.muted)
        if self._column is not None:
            strip, box = box.cut_top(120, 10)
            role = reading.tables[0].roles.get(self._column, Role.IGNORED)
            columns.draw_roles(self, strip, role, partial(self._give_role, self._column))
        elif notes:
            strip, box = box.cut_bottom(72 if notes[1:] or reading.unsure else 44, 4)
            self._draw_notes(strip, notes)
        draw_preview(self, box, reading)

    def _draw_count(self, box: Box, source: Source, reading: Reading) -> None:
        pack = reading.pack
        if len(source.sheets) > 1 and not self._covered:
            turn = (_("Next sheet"), partial(self._next_sheet, source), Look.PLAIN)
            box = button_row(self, box, {"sheet": turn})
        name = source.sheet.name if len(source.sheets) > 1 and source.sheet else pack.title
        facts = [shortened(name), questions(len(pack.drafts))]
        if flawed := sum(not draft.is_ready for draft in pack.drafts):
            facts.append(to_mend(flawed))
        colour = self.theme.bad if flawed else self.theme.muted
        self.text(box, "  ·  ".join(facts), LABEL, colour, "right")

    def _draw_notes(self, box: Box, notes: list[str]) -> None:
        self.panel(box, self.theme.warn_tint)
        label, words = box.inset(GAP, 9).cut_left(128, 8)
        self.text(label.cut_top(24)[0], _("Please check"), LABEL, self.theme.warn)
        article(self, "notes", words, [(note, BODY) for note in notes[:MOST_NOTES]])

    def _draw_header_switch(self, box: Box, reading: Reading) -> None:
        if reading.tables and not self._covered:
            table, label = reading.tables[0], _("The first row is a header")
            on = table.header is not None
            switch(self, "header", box, label, on, lambda on: self._read_as(table.with_header(on)))

    def _draw_cover(self, box: Box, *, doubts: bool) -> None:
        self.panel(box, self.theme.page)
        picture, rest = box.centred(640, 256).cut_top(96, 8)
        self.icon(picture, "locked")
        row, words = rest.cut_bottom(BUTTONS, GAP)
        hint = _("The answers are covered, so that no player sees them.")
        if doubts:
            hint += " " + _("Some rows need a second look.")
        self.paragraph(words, hint, LARGE, self.theme.muted, "center")
        button(self, "uncover", row.centred(360), _("Show questions and answers"), self._uncover)

    def _cover(self, covered: bool) -> None:
        self._covered = covered
        self.redraw()

    def _uncover(self) -> None:
        self._covered = False
        self._turn_to("use")

    def _choose_column(self, column: int) -> None:
        self._column = None if column == self._column else column
        self.redraw()

    def _give_role(self, column: int, role: Role) -> None:
        if self._read and not self._busy:
            self._read_as(self._read[1].tables[0].with_role(column, role))

    def _read_as(self, table: Table) -> None:
        if self._read:
            source, reading = self._read
            self._begin(Importing(lambda: source, (table, *reading.tables[1:])))

    def _next_sheet(self, source: Source) -> None:
        if not self._busy:
            source.turn_sheet()
            self._begin(Importing(lambda: source))

    def on_key(self, key: Key) -> bool:
        if key.control and key.name == "v":
            self.paste()
            return True
        if "preview" in self.parts and key.name in ("Prior", "Next"):
            return self.parts["preview"].on_key(key)
        return super().on_key(key)

    def destroy(self) -> None:
        self._stop_reading()
        super().destroy()

    def open_file(self, path: str) -> None:
        # A file with mistakes is remembered too, since the teacher will mend it and try again.
        self._settings.set(LAST_FILE, os.path.abspath(path))
        self._read = None
        self._begin(Importing(partial(Source.from_file, path)))

    def paste(self) -> None:
        try:
            text = self.clipboard_get()
        except tk.TclError:
            self._complain(
                _("Nothing is copied yet. Select the rows in the spreadsheet, and copy.")
            )
        else:
            self._read = self._column = None
            self._begin(Importing(partial(Source.from_text, text)))

    def save_template(self, path: str) -> None:
        try:
            write_template(path)
        except FileError as error:
            self._complain(str(error))
        else:
            self._settings.set(LAST_FILE, os.path.abspath(path))
            self._start_again()
            self.kit.notify(_("Saved in {folder}", folder=path))

    def _begin(self, busy: Importing) -> None:
        self._stop_reading()
        self._busy = busy
        self.kit.clock.every(self, POLL, partial(self._poll, busy))
        self._progress = None

    def _poll(self, busy: Importing) -> None:
        try:
            read = busy.result()
        except FileError as error:
            self._complain(str(error), "last")
        except Exception:
            self._start_again()
            raise
        else:
            if read:
                self._take(*read)
            elif not self._read and self._progress != busy.pictures:
                self._progress = busy.pictures
                self._turn_to("cancel")

    def _take(self, source: Source, reading: Reading) -> None:
        self._stop_reading()
        # A .tkquiz file has no columns to guess, so it needs no preview.
        if isinstance(source.content, Pack) and not reading.refusal:
            self.close()
            self._use(reading.pack)
        elif not (reading.pack.drafts or reading.tables or self._read):
            self._complain(reading.refusal, "last")
        else:
            focus: Hashable = ("column", self._column) if self._read else "use"
            self._read, self._column = (source, reading), None
            self._turn_to(focus)

    def _complain(self, complaint: str, focus: str = "paste") -> None:
        self._stop_reading()
        self._read, self._column, self._complaint = None, None, complaint
        self._turn_to(focus)

    def _start_again(self) -> None:
        self._complain("", "open")

    def _turn_to(self, focus: Hashable) -> None:
        self.redraw()
        if part := self.find_part(focus):
            part.take_focus()
        elif self.focus_lastfor() is self.winfo_toplevel():
            self.take_focus()

    def _stop_reading(self) -> None:
        self.kit.clock.cancel(self)
        if self._busy:
            self._busy.cancel()
            self._busy = None

    def _can_accept(self, reading: Reading) -> bool:
        usable = reading.pack.questions if self._to_play else reading.pack.drafts
        return bool(usable) and not (self._covered and reading.unsure)

    def _accept(self) -> None:
        if self._read and not self._busy:
            self.close()
            self._use(self._read[1].pack)

    # The page may close this dialog while a file dialog is open, so these two check for that.

    def _ask_for_file(self) -> None:
        kinds = [
            (_("Questions"), f".xlsx .csv .tsv .txt .gift .xls .ods {SUFFIX}"),
            (_("All files"), "*"),
        ]
        folder = os.path.dirname(self._settings.get(LAST_FILE))
        path = ask_what_to_open(self, _("Open a file"), kinds, folder)
        if path and self.winfo_exists():
            self.open_file(path)

    def _ask_where(self) -> None:
        path = ask_where_to_save(self, _("Save a template"), _("questions.xlsx"))
        if path and self.winfo_exists():
            self.save_template(path)


def _paint_way(title: str, hint: str, look: Look, face: Stage, box: Box) -> None:
    primary = face.theme.on_accent if look is Look.PRIMARY else ""
    first, second = box.inset(4, 0).centred(h=52).cut_top(30)
    face.text(first, title, HEADING, primary, "center")
    face.text(second, hint, SMALL, primary or face.theme.muted, "center")
