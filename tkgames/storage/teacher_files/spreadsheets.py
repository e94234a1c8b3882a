"""Tables, as teachers' spreadsheets save and open them. `workbooks` has the .xlsx files."""

import csv
import html
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from tkgames.i18n import _
from tkgames.model.text import tidy
from tkgames.storage.files import write_whole
from tkgames.storage.teacher_files.decoding import decode, is_garbled

MAX_MEGABYTES = 10
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_COLUMNS = 50
MAX_QUOTED = 50  # characters of a cell, in a message

_DELIMITERS = "\t;,|"
_SAMPLE = 200_000  # characters that the delimiter is chosen by
ZIP = b"PK\x03\x04"
# An .xls file begins so, and so does an .xlsx file that has a password.
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ENTITY = re.compile(r"&(?:amp;)?#?\w{2,8};")
_ENTITY_END = "\ue000"  # stands for an entity's semicolon, which ends no cell
_TICKS = str.maketrans("✔✅☑❌✖✘⭐", "✓✓✓✗✗✗★")  # the same signs, in forms that can be shown
_FORMULA_STARTS = (*"=+-@'", *"＝＋－＠")
# A spreadsheet would turn such a text into a date, or drop its leading zeros.
_TAKEN_FOR_A_DATE = re.compile(r"\d+([-/.:,]\d+)+\.?|0\d+")
_ESCAPED = re.compile(f"[&{''.join(map(chr, _TICKS))}]")


class FileError(Exception):
    """Its text is for the user."""


class TooManyRowsError(FileError):
    """The rest was not read."""


class Row(NamedTuple):
    number: int  # as the spreadsheet counts
    cells: list[str]  # tidy
    raw: list[str]
    line: str  # as it stands in a text file

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Sheet(NamedTuple):
    name: str
    rows: list[Row]  # those that are not blank


def in_row(number: int, problem: str) -> str:
    return _("Row {number}: {problem}", number=number, problem=problem)


def shortened(cell: str) -> str:
    """Make a cell fit to be quoted in a message."""
    return tidy(cell[:MAX_QUOTED]) + "…" * (len(cell) > MAX_QUOTED)


def read_rows(path: str, limit: int) -> list[tuple[int, list[str]]]:
    """Return each row of a file of two columns that is not blank, with its number."""
    content = content_of(read_bytes(path), limit)
    if isinstance(content, str):
        content = [Sheet("", split_rows(content, 2, limit))]
    return [(row.number, row.cells) for sheet in content[:1] for row in sheet.rows]


def read_bytes(path: str, limit: int = 2 * MAX_BYTES) -> bytes:
    """Return at most one byte over the limit."""
    try:
        with open(path, "rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise FileError(_("The file cannot be read: {why}", why=error.strerror)) from error


def content_of(data: bytes, limit: int) -> str | list[Sheet]:
    """Return a text file's text, or a workbook's sheets, of at most `limit` rows each."""
    most = 2 * MAX_BYTES if data.startswith(ZIP) else MAX_BYTES
    if len(data) > most:
        raise FileError(_("The file is larger than {limit} MB.", limit=most >> 20))
    if data.startswith(ZIP) and b"xl/" in data and b"workbook.bin" not in data:
        from tkgames.storage.teacher_files.workbooks import read_workbook

        return read_workbook(data, limit)
    if data.startswith(_OLD_OFFICE) or b"opendocument.spreadsheet" in data[:200]:
        raise FileError(
            _(
                "Files in .ods or .xls format, or with a password, cannot be read. In the "
                "spreadsheet, save it as .xlsx or CSV."
            )
        )
    try:
        text = "\0" if data.startswith(ZIP) else decode(data)
    except UnicodeError:
        text = "\0"
    if "\0" in text or text.startswith(("%PDF", "{\\rtf", "<?xml")):
        raise FileError(_("This is not a text or .xlsx file. Save it as .xlsx or CSV."))
    return text


def with_plain_line_ends(text: str) -> str:
    return re.sub("\r{1,2}\n", "\n", text).replace("\r", "\n")


def split_rows(text: str, columns: int, limit: int, delimiter: str = "") -> list[Row]:
    """Return the rows that are not blank. A full row has at least `columns` cells."""
    text = _ENTITY.sub(_protected, with_plain_line_ends(text))
    last = text.find("\n", len(text.rstrip(_DELIMITERS + "\n")))  # a million blank rows may follow
    text = text[: last + 1] if last > 0 else text
    if named := re.match(r'"?sep=([\t;,|])"?[\t;, ]*\n', text):
        delimiter, text = named[1], text[named.end() :]
    records = _records(text, delimiter or _delimiter(text[:_SAMPLE], columns))
    return rows_of(records, limit)


def rows_of(records: Iterable[tuple[int, list[str], str]], limit: int) -> list[Row]:
    """Tidy the rows that are not blank. Each comes with its number, and its line in a text."""
    kept = []
    for number, raw, line in records:
        if "".join(raw[MAX_COLUMNS:]).strip():
            problem = _("There are more than {limit} columns.", limit=MAX_COLUMNS)
            raise FileError(in_row(number, problem))
        if "".join(raw).strip():
            kept.append((number, raw[:MAX_COLUMNS], line))
        if len(kept) > limit:
            raise TooManyRowsError(_("The file has more than {limit} rows.", limit=limit))
    rows = []
    for number, raw, line in kept:
        refuse_garbled(number, raw)
        raw = [cell and unescaped(cell) for cell in raw]
        rows.append(Row(number, [cell and _unguarded(tidy(cell)) for cell in raw], raw, line))
    return [row for row in rows if any(row.cells)]


def refuse_garbled(number: int, cells: Iterable[str]) -> None:
    if garbled := next((cell for cell in cells if cell and is_garbled(cell)), None):
        problem = _(
            "The letters of “{text}” are garbled. Fix them, and save as “CSV UTF-8”.",
            text=shortened(tidy(garbled)),
        )
        raise FileError(in_row(number, problem))


def unescaped(text: str) -> str:
    """Turn a web page's &amp; and &quot; into their signs. Without its semicolon, &copy stays."""
    if not _ESCAPED.search(text):
        return text
    text = text.replace(_ENTITY_END, ";").translate(_TICKS)
    return _ENTITY.sub(lambda found: _sign_for(found[0]), text)


def _sign_for(entity: str) -> str:
    once = html.unescape(entity)
    sign = html.unescape(once) if entity.startswith("&amp;") else once
    return sign if len(sign) == 1 else entity.replace("&amp;", "&")


def _protected(found: re.Match[str]) -> str:
    if len(_sign_for(found[0])) == 1:
        return found[0].replace(";", _ENTITY_END)
    return found[0].replace("&amp;", "&amp" + _ENTITY_END)


def _delimiter(text: str, columns: int) -> str:
    """Return the delimiter that makes the most full rows. A cell may hold the others."""
    lines = [line.strip() for line in _quoted_cells(_DELIMITERS).sub("x", text).split("\n") if line]

    def merit(mark: str) -> tuple[int, int, int]:
        full = sum(line.count(mark) >= columns - 1 for line in lines)
        return full, sum("?" + mark in line for line in lines), sum(mark in line for line in lines)

    def is_punctuation(mark: str) -> bool:
        return mark != "\t" and not any(re.search(f"[{mark}]\\S", line) for line in lines)

    best = max(_DELIMITERS, key=merit)
    full, asking, _any = merit(best)
    # A list of terms and answers has its delimiter once in each line, but any number of commas.
    for mark in _DELIMITERS:
        pairs = sum(line.count(mark) == 1 and f"{best}{mark}" not in line for line in lines)
        stronger = mark == "\t" or (is_punctuation(best) and not is_punctuation(mark))
        if merit(mark)[1] >= asking and pairs > len(lines) / 2 and pairs + stronger > full:
            return mark
    return best


def _quoted_cells(marks: str) -> re.Pattern[str]:
    """Match a cell in quotation marks (group 1), with the stray spaces around it."""
    spaces = "[ \xa0]*" if "\t" in marks else "[ \xa0\t]*"
    cell = '("[^"]*(?:""[^"]*)*")'
    return re.compile(f"(?<![^{marks}\n]){spaces}{cell}{spaces}(?![^{marks}\n])")


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str], str]]:
    """Yield each row's number, cells and text."""
    lines = list(io.StringIO(_quoted_cells(delimiter).sub(r"\1", text)))
    reader = csv.reader(lines, delimiter=delimiter, strict=True)
    number = 0
    while (start := reader.line_num) < len(lines):
        number += 1
        try:
            cells = next(reader)
        except csv.Error as error:
            # A pasted cell may begin with a quotation without being quoted: "Faust" is by?
            cells = lines[start].split(delimiter)
            if len(lines[start]) > csv.field_size_limit():
                raise FileError(in_row(number, _("A cell is far too long."))) from error
            odd = (cell.count('"') % 2 for cell in cells if cell.startswith('"'))
            if reader.line_num > start + 1 or any(odd):
                raise FileError(in_row(number, _("A quotation mark is not closed."))) from error
            cells = [re.sub(r'^"([^"]*)"\s*$', r"\1", cell) for cell in cells]
        if cells:
            yield number, cells, "".join(lines[start : reader.line_num])


def write_rows(path: str, rows: Iterable[Sequence[str]]) -> None:
    """Write UTF-8 with commas, and with no cell that a spreadsheet would run as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_guarded, row) for row in rows)
    write_file(path, text.getvalue().encode("utf-8-sig"))


def write_for_excel(path: str, rows: Iterable[Sequence[str | int]]) -> None:
    """Write UTF-16 with tabs: Excel opens nothing else in columns under every list separator."""

    def kept(cell: str | int) -> str | int:
        if isinstance(cell, int):
            return cell
        text = tidy(cell)
        return "'" + text if _TAKEN_FOR_A_DATE.fullmatch(text) else _guarded(text)

    text = io.StringIO()
    # Quoted, so that a program that also splits at commas finds no formula behind one.
    writer = csv.writer(text, delimiter="\t", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(kept, row) for row in rows)
    write_file(path, ("\ufeff" + text.getvalue()).encode("utf-16-le"))


def write_file(path: str, data: bytes) -> None:
    try:
        write_whole(path, data)
    except OSError as error:
        raise FileError(_("The file cannot be written: {why}", why=error.strerror)) from error


def _guarded(cell: str) -> str:
    return "'" + cell if cell.startswith(_FORMULA_STARTS) else cell


def _unguarded(cell: str) -> str:
    """Undo `_guarded`, but leave a quotation such as '+' alone."""
    guarded = cell[:1] == "'" and cell[1:].startswith(_FORMULA_STARTS)
    return cell[1:] if guarded and (cell[1] == "'" or not re.search(r"'(?!\w)", cell[1:])) else cell
