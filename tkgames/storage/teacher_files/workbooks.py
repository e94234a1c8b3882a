"""Excel's .xlsx files. Cells are read as the text that the spreadsheet shows."""

import datetime
import io
import math
import re
import warnings
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from tkgames.i18n import _, language
from tkgames.model.text import tidy
from tkgames.storage.teacher_files.spreadsheets import (
    MAX_COLUMNS,
    FileError,
    Sheet,
    rows_of,
    write_file,
)

MAX_UNPACKED_MEGABYTES = 20
MAX_TAGS = 400_000  # parsing costs by the tag; 2,000 rows of 26 cells need under half
MAX_SHEETS = 20
LAST_ROW = 2**20

# A formula that no spreadsheet has worked out yet, as a program leaves it.
_NO_RESULT = re.compile(rb'<c (?![^<>]*t="str")[^<>]*><f>[^<]*</f>(<v ?/>|<v></v>)?</c>')
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].')

# openpyxl warns of styles and other parts that it skips. We need none of them.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")

Cell = str | int | float | None


def read_workbook(data: bytes, limit: int) -> list[Sheet]:
    """Return the visible sheets that hold something. One of over `limit` rows is refused."""
    try:
        worked_out = _check(zipfile.ZipFile(io.BytesIO(data)))
        book = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=worked_out, keep_links=False
        )
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        sheets = [Sheet(tidy(s.title), rows_of(_records(s), limit)) for s in shown[:MAX_SHEETS]]
    except FileError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise FileError(
            _("The file is damaged. Open it in the spreadsheet, and save it.")
        ) from error
    return [sheet for sheet in sheets if sheet.rows]


def _check(archive: zipfile.ZipFile) -> bool:
    """Refuse what would take too long or too much. Return whether formulas have their results."""
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 2**20:
        raise FileError(
            _("Unpacked, the file is larger than {limit} MB.", limit=MAX_UNPACKED_MEGABYTES)
        )
    tags, worked_out = 0, True
    for part in archive.infolist():
        with archive.open(part) as file:
            content = file.read(part.file_size).replace(b"\0", b"")
        if content.lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n").startswith(b"<"):
            if b"<!ENTITY" in content:  # a few XML entities can expand to gigabytes
                raise ValueError("no spreadsheet writes entities")
            tags += content.count(b"<") - content.count(b"</")
            worked_out = worked_out and not _NO_RESULT.search(content)
    if tags > MAX_TAGS:
        raise FileError(_("The workbook has too many cells. Copy the rows into a new one."))
    return worked_out


def _records(sheet: Any) -> Iterator[tuple[int, list[str], str]]:
    sheet.reset_dimensions()  # some programs state them wrongly
    blank = None
    for number, row in enumerate(islice(sheet.iter_rows(max_col=MAX_COLUMNS), LAST_ROW), start=1):
        if row is blank:  # openpyxl repeats one object for all the rows of a gap
            continue
        cells = [
            "" if cell.value is None else _shown(cell.value, cell.number_format) for cell in row
        ]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, cells, ""
        else:
            blank = row


def _shown(value: object, form: str) -> str:
    if isinstance(value, bool):
        return _("True") if value else _("False")
    if isinstance(value, int | float):
        return _number(value, form or "General")
    if isinstance(value, datetime.date):
        return _date(value, form.lower())
    if isinstance(value, datetime.time):
        return _time(3600 * value.hour + 60 * value.minute + value.second, form.lower())
    if isinstance(value, datetime.timedelta):
        return _time(round(value.total_seconds()), form.lower())
    return str(getattr(value, "text", value)).replace("_x000D_", "")


def _time(seconds: int, form: str) -> str:
    hours, minutes, half = seconds // 3600, seconds // 60 % 60, ""
    if "h" not in form and "m" in form and "s" in form:
        return f"{seconds // 60:0{1 + ('mm' in form)}}:{seconds % 60:02}"
    if "am/pm" in form:
        hours, half = hours % 12 or 12, " PM" if hours >= 12 else " AM"
    return f"{hours}:{minutes:02}" + f":{seconds % 60:02}" * ("s" in form) + half


def _date(day: datetime.date, form: str) -> str:
    if "y" not in form:  # a typed 1/2 that became a date reads as it would in a CSV file
        return f"{day.day}-{day:%b}"
    if "d" not in form:
        return f"{day.month}/{day.year}"
    return f"{day:%Y-%m-%d}" if language() == "en" or form[0] == "y" else f"{day:%d.%m.%Y}"


def _number(value: float, form: str) -> str:
    """Keep what changes the meaning: per cent, fractions, places, leading zeros and units."""
    form = form.split(";")[0]
    bare = _LITERAL.sub(lambda found: "\0" * len(found[0]), form)
    if "?/" in bare:
        whole, part = divmod(abs(Fraction(value).limit_denominator(999)), 1)
        return "-" * (value < 0) + (" ".join(str(n) for n in (whole, part) if n) or "0")
    digits = re.search(r"[#0][#0,]*(?:\.(0*)(#*))?", bare)
    if not digits or "E" in bare:
        return _with_our_marks(f"{value:.15g}")
    places = len(digits[1] or "")
    value = _rounded(value * 100 if "%" in bare else value, places + len(digits[2] or ""))
    if digits[0].endswith("#"):
        figures = f"{value:.15g}"
    else:
        width = digits[0].partition(".")[0].count("0") + places + bool(places)
        figures = f"{value:0{width}{',' * (',' in digits[0])}.{places}f}"
    before, after = (
        _LITERAL.sub(lambda found: "".join(filter(None, found.groups())), side)
        for side in (form[: digits.start()], form[digits.end() :])
    )
    return before + _with_our_marks(figures) + after


def _rounded(value: float, places: int) -> float:
    """A spreadsheet rounds a half away from zero. Python would show 2.5 as 2, and 2.675 as 2.67."""
    scaled = abs(Fraction(f"{value:.15g}")) * 10**places
    return math.copysign(math.floor(scaled + Fraction(1, 2)) / 10**places, value)


def _with_our_marks(figures: str) -> str:
    return figures if language() == "en" else figures.translate(str.maketrans(",.", ".,"))


def write_workbook(path: str, sheets: Mapping[str, Sequence[Sequence[Cell]]]) -> None:
    """Each sheet's first row is its header. A text stays a text, whatever it begins with."""
    book = openpyxl.Workbook()
    book.remove(book.worksheets[0])
    for title, rows in sheets.items():
        sheet = book.create_sheet(re.sub(r"[\\/?*\[\]:']", " ", title)[:28].strip() or None)
        sheet.freeze_panes = "A2"
        widths: dict[int, int] = {}
        for number, row in enumerate(rows, start=1):
            for column, value in enumerate(row, start=1):
                if value is not None:
                    _fill(sheet.cell(number, column), value, bold=number == 1)
                    width = min(len(str(value)), 16 if number == 1 else 50)  # a heading wraps
                    widths[column] = max(widths.get(column, 0), width)
        for column, width in widths.items():
            sheet.column_dimensions[get_column_letter(column)].width = max(width + 3, 8)
    book.save(file := io.BytesIO())
    write_file(path, file.getvalue())


def _fill(cell: Any, value: Cell, *, bold: bool) -> None:
    if isinstance(value, str):
        cell.value = tidy(value)
        cell.data_type, cell.number_format = "s", "@"  # so that editing it makes no formula either
    else:
        cell.value = value
    if bold:
        cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
