import datetime
import io
import subprocess
import sys
import zipfile

import openpyxl
import pytest

from tests.storage.teacher_files.helpers import flat
from tkgames import i18n
from tkgames.storage.teacher_files.packs import read_file
from tkgames.storage.teacher_files.places_file import read_places
from tkgames.storage.teacher_files.spreadsheets import FileError
from tkgames.storage.teacher_files.workbooks import read_workbook, write_workbook

SHEET = "xl/worksheets/sheet1.xml"


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    ("value", "form", "english", "german"),
    [
        (1989, "General", "1989", "1989"),
        (0.1 + 0.2, "General", "0.3", "0,3"),
        (2.5, "0.00", "2.50", "2,50"),
        (0.25, "0%", "25%", "25%"),
        (2.5, "0", "3", "3"),
        (-2.675, "0.00", "-2.68", "-2,68"),
        (0.125, "0%", "13%", "13%"),
        (2 / 3, "0.##", "0.67", "0,67"),
        (7, "000", "007", "007"),
        (1.5, "# ?/?", "1 1/2", "1 1/2"),
        (1234.5, '#,##0.00\\ "€"', "1,234.50 €", "1.234,50 €"),
        (5, "[$£-809]#,##0;[Red]-#,##0", "£5", "£5"),
        (True, "General", "True", "Richtig"),
        (datetime.datetime(1991, 9, 8), "mm-dd-yy", "1991-09-08", "08.09.1991"),
        (datetime.datetime(2020, 2, 1), "d-mmm", "1-Feb", "1-Feb"),
        (datetime.time(12, 30), "h:mm", "12:30", "12:30"),
        (datetime.time(15, 5), "h:mm AM/PM", "3:05 PM", "3:05 PM"),
        (datetime.time(0, 4, 30), "mm:ss", "04:30", "04:30"),
        (datetime.timedelta(hours=25, minutes=30), "[h]:mm:ss", "25:30:00", "25:30:00"),
        ("=1+1", "General", "=1+1", "=1+1"),
    ],
)
def test_a_cell_is_read_as_the_spreadsheet_shows_it(value, form, english, german):
    book = openpyxl.Workbook()
    book.active.cell(1, 1, value).number_format = form
    for language, shown in (("en", english), ("de", german)):
        i18n.use_language(language)
        assert read_workbook(saved(book), 9)[0].rows[0].cells == [shown]


def test_what_is_written_has_numbers_as_numbers_and_no_formula(tmp_path):
    rows = [["Име", "%"], ["=1+1", 54], ["#N/A", None], ["007", 1.5]]
    write_workbook(path := str(tmp_path / "marks.xlsx"), {"6/б": rows})
    sheet = openpyxl.load_workbook(path)["6 б"]
    assert [list(row) for row in sheet.values] == rows
    assert {cell.data_type for cell in sheet["A"]} == {"s"}


def test_the_sheet_with_questions_is_read_and_the_others_are_named(tmp_path):
    sheets = {"Help": [["Type", "below"]], "Quiz": [["Question", "Answer"], ["Who?", "Ана"]]}
    write_workbook(path := str(tmp_path / "q.xlsx"), sheets)
    reading = read_file(path)
    assert (flat(reading.pack), reading.notes) == (
        [("Who?", "Ана")],
        ["These sheets are not read: Help"],
    )


def test_the_schools_places_come_from_a_workbook_too(tmp_path):
    write_workbook(path := str(tmp_path / "p.xlsx"), {"A": [["river", "Раец"]]})
    assert read_places(path) == [("river", "Раец")]


def with_sheet(path, before, rows):
    """Write a workbook whose sheet is this XML."""
    sheet = b'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
    with (
        zipfile.ZipFile(io.BytesIO(saved(openpyxl.Workbook()))) as sound,
        zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive,
    ):
        for name in sound.namelist():
            xml = before + sheet + b"<sheetData>" + rows + b"</sheetData></worksheet>"
            archive.writestr(name, xml if name == SHEET else sound.read(name))


ROW = b'<row><c t="inlineStr"><is><t>%s</t></is></c></row>'
HOSTILE = {
    "larger than 20 MB": lambda: (b"", b" " * 21 * 2**20),
    "too many cells": lambda: (b"", b"<row/>" * 500_000),
    "more than 2000 questions": lambda: (b"", ROW % b"x" * 2600),
    "The file is damaged": lambda: (b'<!DOCTYPE w [<!ENTITY a "aaaa">]>', ROW % b"&a;"),
    "no questions in it": lambda: (b"", b'<row r="999999999999"><c><v>1</v></c></row>'),
}


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
@pytest.mark.parametrize("cause", HOSTILE)
def test_a_workbook_past_a_limit_is_refused_within_little_memory_and_time(tmp_path, cause):
    with_sheet(path := tmp_path / "q.xlsx", *HOSTILE[cause]())
    capped = ["prlimit", f"--as={300 * 2**20}", "--cpu=5", sys.executable, "-m", "tkgames"]
    done = subprocess.run([*capped, "pack", path], capture_output=True, text=True, check=False)
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr


def test_half_a_workbook_is_called_damaged(tmp_path):
    (path := tmp_path / "q.xlsx").write_bytes(saved(openpyxl.Workbook())[:3000])
    with pytest.raises(FileError, match="damaged"):
        read_file(str(path))
