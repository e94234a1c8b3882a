"""Finds the tables in a sheet: below its title, and under each header that it has."""

from collections.abc import Callable, Collection, Iterable, Iterator

from tkgames.i18n import _
from tkgames.storage.teacher_files.question_files.findings import Findings
from tkgames.storage.teacher_files.question_files.headings import counts_options, is_header
from tkgames.storage.teacher_files.question_files.roles import Role, Table, in_most, width_of
from tkgames.storage.teacher_files.question_files.rows import RowReader
from tkgames.storage.teacher_files.question_files.with_header import table_under
from tkgames.storage.teacher_files.question_files.without_header import table_of
from tkgames.storage.teacher_files.spreadsheets import FileError, Row, in_row, shortened

MAX_TITLE_ROWS = 10


def header_in(rows: list[Row]) -> int | None:
    for index, row in enumerate(rows[: MAX_TITLE_ROWS + 1]):
        if is_header(row) or (counts_options(row) and any(map(_asks, rows[index + 1 : index + 3]))):
            return index
        if len(row.filled) > 2 and _asks(row):
            break  # this is a question, so a header further down must not turn it into a title
    return None


def tables_in(
    rows: list[Row], has_picture: Callable[[str], bool], ignored: Collection[int] = ()
) -> list[Table]:
    if (start := header_in(rows)) is not None:
        first, *others = _sections(rows[start:])
        return [table_under(first[0], first[1:]), *(table_under(s[0], s[1:]) for s in others)]
    if _is_running_text(rows):
        raise FileError(
            _(
                "This is neither a table with a question and its answers in each row, nor in the "
                "Aiken or GIFT format."
            )
        )
    # With no header, a title is a lone cell that asks nothing.
    start = next((i for i, row in enumerate(rows) if len(row.filled) > 1 or _asks(row)), 0)
    first, *others = _sections(rows[start:])
    table = table_of(first, has_picture, ignored)
    if len(first) > 1 and _is_prose(first[0]) and all(map(_asks, first[1:])):
        doubt = _("Is this a title or a question? Delete it, or add a header row below it.")
        table = table._replace(unsure=in_row(first[0].number, doubt))
    return [table, *(table_under(section[0], section[1:]) for section in others)]


def read_tables(tables: Iterable[Table], findings: Findings) -> None:
    for table in tables:
        findings.unsure = findings.unsure or table.unsure
        if names := ", ".join(map(shortened, _unused_in(table))):
            findings.notes.append(_("These columns are not used: {names}", names=names))
        if table.guessed and len(table.roles) == 2 and table.rows[1:] and not _asks(table.rows[0]):
            findings.note(table.rows[0].number, _("This is read as a question, not as a header."))
        RowReader(table, findings).read()


def _unused_in(table: Table) -> Iterator[str]:
    """Name each column by its heading or its first cell. Bare numbering needs no mention."""
    for at in range(width_of(table.rows)):
        used = table.roles.get(at, Role.IGNORED) is not Role.IGNORED or at in table.strays
        if not used and (cells := table.cells(at)):
            if table.header and table.header.cell(at):
                yield table.header.cell(at)
            elif not all(cell.rstrip(".)").isdecimal() for cell in cells):
                yield cells[0]


def _is_running_text(rows: list[Row]) -> bool:
    start = next((at for at, row in enumerate(rows) if len(row.filled) > 1), 0)
    return in_most([len(row.filled) == 1 for row in rows[start:]])


def _sections(rows: list[Row]) -> list[list[Row]]:
    """Sheets that were put together repeat their header, or have another."""
    sections = [rows[:1]]
    for row in rows[1:]:
        top = sections[-1][0]
        if top.cells[: len(row.cells)] == row.cells[: len(top.cells)] and is_header(row):
            continue
        if _is_new_header(row):
            sections.append([])
        sections[-1].append(row)
    return sections


def _is_new_header(row: Row) -> bool:
    """Be strict, since a row of vocabulary may well say "question" and "answer"."""
    if len(row.filled) < 3 or _asks(row) or not is_header(row):
        return False
    table = table_under(row, [])
    single = len(table.columns(Role.QUESTION)) == len(table.columns(Role.CORRECT)) == 1
    return single and not table.unsure and bool(table.columns(Role.WRONG, Role.OPTION))


def _asks(row: Row) -> bool:
    return any("?" in cell for cell in row.cells)


def _is_prose(row: Row) -> bool:
    """Whether it is a title such as "Geography, class 5, May", which only looks like cells."""
    rest = [cell for cell in row.raw[1:] if cell.strip()]
    spaced = bool(rest) and all(cell.startswith(" ") for cell in rest)
    return spaced and not _asks(row) and not row.cells[0].endswith((":", "…", "."))
