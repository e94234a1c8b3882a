"""The school's places as a CSV file: a category and a name in each row, in either order."""

from collections.abc import Iterable

from tkgames.category_names import CATEGORY_NAMES
from tkgames.i18n import _, in_every_language
from tkgames.model.categories import PLACE_CATEGORIES
from tkgames.model.text import MAX_ANSWER
from tkgames.storage.teacher_files.spreadsheets import (
    FileError,
    TooManyRowsError,
    in_row,
    read_rows,
    write_rows,
)

MAX_PLACES = 5000
MAX_TITLE_ROWS = 10


def complaint_about(name: str) -> str | None:
    if sum(map(str.isalpha, name)) < 2 or len(name) > MAX_ANSWER:
        return _("A place's name needs from 2 to {limit} letters.", limit=MAX_ANSWER)
    return None


def write_places(path: str, places: Iterable[tuple[str, str]]) -> None:
    write_rows(path, [("category", "name"), *places])


def read_places(path: str) -> list[tuple[str, str]]:
    """Read all of a file, or raise `FileError` for its first wrong row."""
    categories = {w: c for c in PLACE_CATEGORIES for w in in_every_language(CATEGORY_NAMES[c])}
    too_many = FileError(_("The file has more than {limit} rows.", limit=MAX_PLACES))
    try:
        rows = _below_header(read_rows(path, MAX_PLACES + MAX_TITLE_ROWS))
    except TooManyRowsError as error:
        raise too_many from error
    if len(rows) > MAX_PLACES:
        raise too_many
    places = []
    for number, row in rows:
        category, name = (*row, "")[:2]
        if category.casefold() not in categories:
            category, name = name, category
        if len(row) != 2 or category.casefold() not in categories:
            complaint: str | None = _(
                "Expected a category (city, country, river or mountain) and a name, not “{text}”.",
                text=", ".join(row)[:MAX_ANSWER],
            )
        else:
            complaint = complaint_about(name)
        if complaint:
            raise FileError(in_row(number, complaint))
        places.append((categories[category.casefold()], name))
    if not places:
        raise FileError(_("The file has no places in it."))
    return places


def _below_header(rows: list[tuple[int, list[str]]]) -> list[tuple[int, list[str]]]:
    """Drop a title and the header, and the columns that the header gives to something else."""
    headings = in_every_language("Category") | in_every_language("Name")
    for index, (_number, header) in enumerate(rows[:MAX_TITLE_ROWS]):
        columns = [column for column, cell in enumerate(header) if cell.casefold() in headings]
        if len(columns) == 2:
            body = [(n, row) for n, row in rows[index + 1 :] if row != header]
            return [(n, cells) for n, row in body if (cells := _under(columns, row))]
    return [(number, [cell for cell in row if cell]) for number, row in rows]


def _under(columns: list[int], row: list[str]) -> list[str]:
    """Skip a lone note beside the columns. Several cells there may be a place that has shifted."""
    own = [cell for column, cell in enumerate(row) if cell and column in columns]
    filled = [cell for cell in row if cell]
    return own or (filled if len(filled) > 1 else [])
