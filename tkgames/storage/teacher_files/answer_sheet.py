"""The answers that `tkgames check` marks, read line by line from a file or a pipe."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from itertools import dropwhile
from operator import not_
from typing import NamedTuple

from tkgames.category_names import CATEGORY_NAMES
from tkgames.i18n import _, in_every_language
from tkgames.model.categories import CATEGORIES
from tkgames.model.gazetteer import letter_for
from tkgames.storage.teacher_files.decoding import decode, is_garbled
from tkgames.storage.teacher_files.spreadsheets import FileError, shortened

MAX_LINE = 10_000
MAX_TITLE_LINES = 10
BUFFER = 2**20  # open the file with this, so that its first read shows how it is encoded

_MAX_WHOLE = 16 * 2**20
_NO_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")
_DELIMITERS = "\t;,|"
_OTHER_NAMES = {
    "name": "first name, vorname, лично име",
    "city": "town",
    "country": "staat, земја",
    "mountain": "gebirge",
    "thing": "object, gegenstand, sache",
}
_HEADINGS = (
    ("category", "kategorie", "категорија", "type", "kind"),
    ("answer", "antwort", "одговор", "word", "wort", "збор", "text", "name", "име"),
    ("letter", "buchstabe", "anfangsbuchstabe", "буква"),
)
_ANSWER_LIKE_A_HEADER = re.compile("name\t(?i:kind|type)")


class Written(NamedTuple):
    category: str
    answer: str
    letter: str | None


class Fault(NamedTuple):
    line: int
    problem: str
    is_a_title: bool = False  # if it stands above the answers


def read_sheet(file: io.BufferedReader, language: str) -> Iterator[Written | Fault]:
    """Yield each line as soon as it has come. Raise `FileError` if there are no lines to read."""
    sheet = _Sheet(language)
    above: list[Fault] | None = []  # the lines before the first answer, which may be a title
    for number, line in enumerate(_lines(_text(file)), start=1):
        if sheet.take_header(line):
            above = None
        elif (row := sheet.read(number, line)) is None:
            continue
        elif above is None:
            yield row
        elif isinstance(row, Written):
            yield from (fault for fault in above if not fault.is_a_title)
            yield row
            above = None
        elif len(above := [*above, row]) > MAX_TITLE_LINES:
            yield from above
            above = None
    yield from above or ()


class _Sheet:
    def __init__(self, language: str) -> None:
        self._language = language
        self._categories = {
            word: category
            for category, name in CATEGORY_NAMES.items()
            for word in (*in_every_language(name), *_OTHER_NAMES.get(category, name).split(", "))
        }
        self._delimiter = ""  # fixed by a header
        self._columns: list[int | None] = []  # of the category, the answer and the letter
        self._in_a_cell = False

    def take_header(self, line: str) -> bool:
        if _ANSWER_LIKE_A_HEADER.match(line):
            return False
        for delimiter in _DELIMITERS:
            cells = [cell.casefold().rstrip(":") for cell in _cells(line, delimiter)]
            columns = [
                next((cells.index(word) for word in words if word in cells), None)
                for words in _HEADINGS
            ]
            if None not in columns[:2]:
                self._delimiter, self._columns = delimiter, columns
                return True
        return False

    def read(self, number: int, line: str) -> Written | Fault | None:
        if len(line) > MAX_LINE:
            return Fault(number, _("a line is longer than {limit} characters", limit=MAX_LINE))
        if self._is_rest_of_a_cell(line):
            return None
        cells = self._split(line)
        if not any(cells):
            return None
        if self._columns:
            cells = [
                cells[at] if at is not None and at < len(cells) else "" for at in self._columns
            ]
        else:
            cells = list(dropwhile(not_, cells))  # the table may begin further to the right
        first, answer, letter = (*cells, "", "")[:3]
        category = self._categories.get(first.casefold())
        is_a_title = not any(cells[1:]) and first.partition(" ")[0] not in CATEGORIES
        # From a spreadsheet, ??? is a word that lost its letters. Typed, it means "no idea".
        is_a_shrug = line.startswith(f"{category}\t") and not answer.strip("? ")
        if not first or len(cells) < 2 or any(cells[3:]):
            problem = _("expected a category, a tab and an answer, then perhaps a letter")
        elif garbled := next(
            filter(is_garbled, (first, "" if is_a_shrug else answer, letter)), None
        ):
            problem = _(
                "The letters of “{text}” are garbled. Fix them, and save as “CSV UTF-8”.",
                text=shortened(garbled),
            )
        elif category is None:
            choices = ", ".join(CATEGORIES)
            problem = _("{text} is not one of: {choices}", text=shortened(first), choices=choices)
        elif letter and not letter_for(letter, self._language):
            problem = _("not a letter of the game's language: {text}", text=shortened(letter))
        else:
            named = first if first.lower() == category else category
            return Written(named, answer, letter or None)
        return Fault(number, problem, is_a_title)

    def _is_rest_of_a_cell(self, line: str) -> bool:
        """A remark in a further column may run over several lines."""
        was_open, odd = self._in_a_cell, line.count('"') % 2 == 1
        if was_open and any(c.casefold() in self._categories for c in self._split(line)[:-1]):
            was_open = False  # the quotation mark was a stray one
        self._in_a_cell = bool(self._columns) and was_open != odd
        return was_open

    def _split(self, line: str) -> list[str]:
        if self._delimiter:
            return _cells(line, self._delimiter)
        if "\t" in line and not line.startswith('"'):
            return [cell.strip() for cell in line.split("\t")]  # quotation marks are text here
        tries = [_cells(line, delimiter) for delimiter in _DELIMITERS]
        for cells in tries:
            first = next(filter(None, cells), "")
            if not first or (len(cells) > 1 and first.casefold() in self._categories):
                return cells
        return max(tries, key=len)


def _cells(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line.replace("\n", " ")], delimiter=delimiter, skipinitialspace=True))
    return [" ".join(cell.split()) for cell in cells]


def _text(file: io.BufferedReader) -> io.TextIOBase:
    """Unicode is read as it comes, and a bad byte spoils only its line. The rest is read whole."""
    start = file.peek()
    if start.startswith(_NO_TEXT):
        raise FileError(_("This is not a CSV file. In the spreadsheet, save it as CSV."))
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) and start[2:4] != b"\0\0":
        return io.TextIOWrapper(file, "utf-16", errors="replace")
    as_utf8 = codecs.getincrementaldecoder("utf-8")("replace").decode(start)
    damaged = as_utf8.count("\ufffd")
    if 2 * damaged <= sum(not c.isascii() for c in as_utf8) and start.count(0) <= len(start) // 8:
        return io.TextIOWrapper(file, "utf-8-sig", errors="replace")
    data = file.read(_MAX_WHOLE + 1)
    if len(data) > _MAX_WHOLE:
        raise FileError(_("The file's letters cannot be read for certain. Save it as “CSV UTF-8”."))
    try:
        return io.StringIO(decode(data), newline=None)
    except UnicodeError:
        return io.StringIO(data.decode(errors="replace"), newline=None)


def _lines(text: io.TextIOBase) -> Iterator[str]:
    """Yield each line. One that is too long is cut, so that it cannot fill the memory."""
    while line := text.readline(MAX_LINE + 1):
        rest = line
        while len(rest) > MAX_LINE and not rest.endswith("\n"):
            rest = text.readline(MAX_LINE + 1)
        yield line
