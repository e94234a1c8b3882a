"""Reports and gradebooks as spreadsheets: .xlsx, or CSV if the file's name says so."""

import time
from collections.abc import Iterator, Sequence

from tkgames.catalog import GAMES
from tkgames.category_names import CATEGORY_NAMES, category_name
from tkgames.i18n import _, ngettext
from tkgames.model.classroom.gradebook import Column, Gradebook
from tkgames.model.classroom.names import told_apart
from tkgames.model.classroom.report import Asked
from tkgames.model.classroom.report_summary import Summary, percent
from tkgames.storage.teacher_files.spreadsheets import write_for_excel

MISTAKES = 3

Cells = list[str | int | None]


def game_name(game: str) -> str:
    return _(GAMES[game].name) if game in GAMES else game


def question_label(asked: Asked) -> str:
    if asked.kind in CATEGORY_NAMES:
        return f"{category_name(asked.kind)} · {asked.text}"
    return " · ".join(filter(None, (game_name(asked.kind), asked.text)))


def write_report(path: str, summary: Summary, *, marked: bool) -> None:
    """A report is `marked` if its answers are right or wrong. A tournament's are scores."""
    pupils = list(_by_pupil(summary, marked))
    if marked and not _is_csv(path):
        shares = (percent(p.right, len(p.answers)) if p.answers else None for p in summary.pupils)
        for row, share in zip(pupils, ["%", *shares], strict=True):
            row.insert(5, share)
    questions = [(_("By question"), list(_by_question(summary)))] if marked else []
    _write(path, [(_("By pupil"), pupils), *questions])


def column_name(column: Column) -> str:
    if column.games > 1:
        return ngettext("{count} game", "{count} games", column.games)
    return column.title or game_name(column.game)


def write_gradebooks(path: str, books: Sequence[Gradebook]) -> None:
    """A class has a sheet of its lessons, and one of its games if a lesson had several."""
    sheets = []
    for book in books:
        name, lessons = book.name or _("No class"), book.by_lesson()
        sheets.append((name, list(_marks(lessons))))
        if lessons is not book:
            sheets.append((f"{name} ({_('Games')})", list(_marks(book))))
    if len(books) > 1 and _is_csv(path):  # it has no sheets whose names would tell the classes
        sheets = [(name, [[name], *table]) for name, table in sheets]
    _write(path, sheets or [(_("Gradebook"), [[_("Name")]])])


def _is_csv(path: str) -> bool:
    return path.lower().endswith((".csv", ".tsv", ".txt"))


def _write(path: str, sheets: list[tuple[str, list[Cells]]]) -> None:
    if _is_csv(path):  # the tables stand one below the other
        rows = [row for _name, table in sheets for row in ([], *table)][1:]
        write_for_excel(path, (["" if cell is None else cell for cell in row] for row in rows))
        return
    from tkgames.storage.teacher_files.workbooks import write_workbook

    names: list[str] = []
    for name, _table in sheets:
        names.append(told_apart(name, names))
    write_workbook(path, dict(zip(names, (table for _name, table in sheets), strict=True)))


def _marks(book: Gradebook) -> Iterator[Cells]:
    header: Cells = [_("Name"), _("Average") + " %", _("Points")]
    for column in book.columns:
        day = time.strftime("%Y-%m-%d", time.localtime(column.played_at))
        title = f"{day} {column_name(column)}"
        header += [f"{title}: %", f"{title}: " + _("Points")]
    yield header
    for pupil in book.pupils():
        row: Cells = [pupil.name, pupil.average, pupil.points]
        for column in book.columns:
            mark = pupil.marks.get(column.report)
            row += [mark.percent, mark.points] if mark else [None, None]
        yield row


def _by_pupil(summary: Summary, marked: bool) -> Iterator[Cells]:
    counted = _("Right answers") if marked else _("Games played")
    header: Cells = [_("Rank"), _("Name"), _("Points"), counted, _("Out of")]
    has_honour = any(pupil.on_honour for pupil in summary.pupils)
    header += [_("Of the right ones, on honour")] * has_honour
    for question in summary.questions:
        header += [f"{question.round}. {question_label(question.asked)}", _("Points")]
    yield header
    for pupil in summary.pupils:
        row: Cells = [pupil.place, pupil.name, pupil.points, pupil.right, len(pupil.answers)]
        row += [pupil.on_honour] * has_honour
        for question in summary.questions:
            given = pupil.answers.get(question)
            row += [given.text, given.points] if given else [None, None]
        yield row


def _by_question(summary: Summary) -> Iterator[Cells]:
    counts = [_("Right answers"), _("Out of"), "%", _("No answer")]
    mistakes = [_("Common mistake"), _("Pupils")] * MISTAKES
    yield [_("No."), _("Question"), _("Correct answer"), *counts, *mistakes]
    for q in summary.hardest_first():
        row: Cells = [q.round, question_label(q.asked), q.asked.solution, q.right, len(q.answers)]
        row += [percent(q.right, len(q.answers)), q.blank]
        for text, count in q.mistakes[:MISTAKES]:
            row += [text, count]
        yield row
