"""A teacher's own questions: from a file, from pasted text, and a template to start from."""

import os
import re
from collections.abc import Callable
from typing import NamedTuple

from tkgames.i18n import _
from tkgames.model.questions.pack import MAX_PICTURES, MAX_QUESTIONS, MAX_TITLE, Pack, own_picture
from tkgames.model.text import tidy
from tkgames.storage.teacher_files.question_files import aiken, gift, set_file
from tkgames.storage.teacher_files.question_files.findings import (
    Findings,
    complaint_about,
    too_many_questions,
)
from tkgames.storage.teacher_files.question_files.pictures import Folder
from tkgames.storage.teacher_files.question_files.roles import Table
from tkgames.storage.teacher_files.question_files.tables import header_in, read_tables, tables_in
from tkgames.storage.teacher_files.spreadsheets import (
    MAX_BYTES,
    MAX_MEGABYTES,
    FileError,
    Sheet,
    TooManyRowsError,
    content_of,
    in_row,
    read_bytes,
    shortened,
    split_rows,
    with_plain_line_ends,
    write_for_excel,
)

MAX_ROWS = MAX_QUESTIONS + 500  # with titles, headers, and a template's numbered blank rows
MAX_LINES = 50_000  # in Aiken or GIFT

Progress = Callable[[int, int], object]  # pictures done, of how many

# Flash-card programs say in the first lines how their file is laid out.
_DIRECTIVES = re.compile(r"(?:#(?:separator|html|tags|deck|notetype|guid|columns)[ \w]*:.*\n)+")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|"}


class Reading(NamedTuple):
    pack: Pack  # with the questions that need mending
    numbers: list[int]  # the row of each
    notes: list[str]  # what was left out, or deserves a second look
    unsure: str = ""  # why all of it may be misread
    refusal: str = ""  # why it cannot be used unless someone looks at it
    tables: tuple[Table, ...] = ()


class Source:
    """A file or a pasted text. It is read anew when the teacher gives a column another role."""

    def __init__(self, content: str | list[Sheet] | Pack, title: str, folder: Folder) -> None:
        self.title, self.content, self._folder = title or _("Own questions"), content, folder
        self._ignored: list[int] = []
        if isinstance(content, str):
            text = with_plain_line_ends(content).removeprefix("\ufeff")
            is_table = not (gift.is_gift(text) or aiken.is_aiken(text))
            if not is_table and text.count("\n") > MAX_LINES:
                raise FileError(_("The file has more than {limit} rows.", limit=MAX_LINES))
            self.content = [self._sheet_in(text)] if is_table else text
        self.sheets = self.content if isinstance(self.content, list) else []
        self.sheet = max(self.sheets, key=_likelihood, default=None)

    @classmethod
    def from_file(cls, path: str) -> "Source":
        folder, name = os.path.split(os.path.abspath(path))
        data = read_bytes(path, set_file.MAX_MEGABYTES * 2**20)
        try:
            content = (
                set_file.read_set(data) if set_file.is_set(data) else content_of(data, MAX_ROWS)
            )
        except TooManyRowsError as error:
            raise too_many_questions() from error
        return cls(content, tidy(os.path.splitext(name)[0])[:MAX_TITLE].strip(), Folder(folder))

    @classmethod
    def from_text(cls, text: str) -> "Source":
        if len(text) > MAX_BYTES:
            raise FileError(_("The pasted text is larger than {limit} MB.", limit=MAX_MEGABYTES))
        return cls(text, "", Folder(None))

    def turn_sheet(self) -> None:
        if self.sheet:
            self.sheet = self.sheets[(self.sheets.index(self.sheet) + 1) % len(self.sheets)]

    def read(self, tables: tuple[Table, ...] = (), progress: Progress | None = None) -> Reading:
        """Guess the tables' roles, unless they are given."""
        if isinstance(self.content, Pack):
            return _reading_of(self.content)
        findings = Findings()
        if isinstance(self.content, str):
            read_text = gift.read_gift if gift.is_gift(self.content) else aiken.read_aiken
            read_text(self.content, findings)
        elif self.sheet and self.sheet.rows:
            tables = tables or tuple(tables_in(self.sheet.rows, self._folder.has, self._ignored))
            read_tables(tables, findings)
            if names := ", ".join(shortened(s.name) for s in self.sheets if s is not self.sheet):
                findings.notes.append(_("These sheets are not read: {names}", names=names))
        pictures = self._add_pictures(findings, progress)
        pack = Pack(self.title, tuple(found.draft for found in findings.found), pictures)
        numbers, notes = (
            [found.number for found in findings.found],
            [*dict.fromkeys(findings.notes)],
        )
        return Reading(pack, numbers, notes, findings.unsure, findings.refusal(), tables)

    def _sheet_in(self, text: str) -> Sheet:
        delimiter = ""
        if directives := _DIRECTIVES.match(text):
            said = directives[0].casefold()
            delimiter = next(
                (m for name, m in _SEPARATORS.items() if f"separator:{name}" in said), ""
            )
            self._ignored = [int(n) - 1 for n in re.findall(r" column: ?(\d{1,2})", said)]
            text = "\n" * said.count("\n") + text[directives.end() :]
            text = gift.without_markup(text) if "#html:true" in said else text
        try:
            return Sheet("", split_rows(text, 3, MAX_ROWS, delimiter))
        except TooManyRowsError as error:
            raise too_many_questions() from error

    def _add_pictures(self, findings: Findings, progress: Progress | None) -> dict[str, bytes]:
        users: dict[str, list[int]] = {}
        for at, found in enumerate(findings.found):
            if found.picture:
                users.setdefault(found.picture, []).append(at)
        if len(users) > MAX_PICTURES:
            raise FileError(_("There are more than {limit} pictures.", limit=MAX_PICTURES))
        pictures = {}
        for done, (name, places) in enumerate(users.items()):
            if progress:
                progress(done, len(users))
            try:
                picture, trouble = own_picture(data := self._folder.load(name)), ""
                pictures[picture.name] = data
            except FileError as error:
                picture, trouble = None, str(error)
            for at in places:
                draft = findings.found[at].draft
                draft = draft.but(picture=picture, doubt=draft.doubt or trouble)
                findings.found[at] = findings.found[at]._replace(draft=draft)
        return pictures


def _likelihood(sheet: Sheet) -> tuple[bool, bool]:
    """Rank a sheet by how likely it holds the questions: the first may be instructions."""
    return header_in(sheet.rows) is not None, any(len(row.filled) > 1 for row in sheet.rows)


def _reading_of(pack: Pack) -> Reading:
    refusal = "" if pack.questions else _("There are no questions in it.")
    return Reading(pack, list(range(1, len(pack.drafts) + 1)), [], refusal=refusal)


def accepted(reading: Reading) -> Reading:
    """For callers with no preview: raise `FileError` if the file needs a teacher's look."""
    if reading.refusal:
        raise FileError(reading.refusal)
    left_out = [
        in_row(
            number,
            _("“{text}” is left out: {why}.", text=shortened(draft.text), why=why.rstrip(".")),
        )
        for number, draft in zip(reading.numbers, reading.pack.drafts, strict=True)
        if (why := complaint_about(draft))
    ]
    return reading._replace(notes=reading.notes + left_out)


def read_file(path: str) -> Reading:
    return accepted(Source.from_file(path).read())


def read_pack(path: str) -> Pack:
    return read_file(path).pack


def template() -> list[list[str]]:
    """A header and two questions, in the user's language."""
    wrong = [_("Wrong {number}", number=number) for number in (1, 2, 3)]
    river = [_("Danube"), _("Rhine"), _("Vardar"), _("Thames")]
    return [
        [_("Question"), _("Correct answer"), *wrong, _("Picture")],
        [_("Which river flows through Vienna?"), *river, ""],
        [_("Is the Sun a star?"), _("Yes"), _("No"), "", "", ""],
    ]


def write_template(path: str) -> None:
    if path.lower().endswith(".csv"):
        write_for_excel(path, template())
        return
    from tkgames.storage.teacher_files.workbooks import write_workbook

    # Cells that are text beforehand keep a typed 1/2 from becoming a date.
    write_workbook(path, {_("Questions"): [*template(), *[[""] * 6] * 100]})
