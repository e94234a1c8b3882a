"""Gives the columns of a table with no header their roles, by what they hold.

Unless the rows show otherwise, the order is: question, correct answer, wrong answers, picture.
"""

import re
from collections.abc import Callable, Collection

from tkgames.i18n import _
from tkgames.model.questions.draft import MAX_CHOICES
from tkgames.storage.teacher_files.question_files import keys, lists
from tkgames.storage.teacher_files.question_files.findings import mixed_alphabets, none_is_marked
from tkgames.storage.teacher_files.question_files.pictures import names_a_picture
from tkgames.storage.teacher_files.question_files.roles import (
    Role,
    Table,
    cells_in,
    in_most,
    raw_cells_in,
    width_of,
)
from tkgames.storage.teacher_files.question_files.rows import options_reader
from tkgames.storage.teacher_files.spreadsheets import Row, in_row, shortened

USUAL = 4  # columns of answers, before the picture's
_NUMBER = re.compile(r"[-−]?[\d.,/ ]+\W?")
_SYMBOL = re.compile(r"[A-ZА-Ш][a-zA-Z]?[\d♯♭#+-]*|[a-zа-ш]|[IVX]+")  # Na, B12, AB+
_SENTENCE_ENDS = ("?", ".", ":", "!", "…")

Roles = dict[int, Role]


def table_of(
    rows: list[Row], has_picture: Callable[[str], bool], ignored: Collection[int]
) -> Table:
    columns = [at for at in range(width_of(rows)) if cells_in(rows, at) and at not in ignored]
    if not columns:
        return Table(None, rows, {})
    question, unsure = _question_column(rows, columns)
    rest = [at for at in range(question + 1, columns[-1] + 1) if at not in ignored]
    roles = {question: Role.QUESTION}
    if rest and _holds_pictures(rows, rest, has_picture):
        roles[rest.pop()] = Role.PICTURE
    else:
        rows = _with_last_keys_aligned(rows, rest)
    rest = [at for at in rest if cells_in(rows, at)]
    table = Table(None, rows, roles, guessed=True)
    for guess in (_ticked, _listed, _lettered, _timed_and_numbered, _repeated, _marked):
        if len(rest) > 1 and (found := guess(table, rest)):
            table = table._replace(roles=roles | found)
            keyed = (cell for at in table.columns(Role.KEY) for cell in table.cells(at))
            unsure = unsure or (mixed_alphabets() if keys.mixes_alphabets(keyed) else "")
            break
    else:
        usual = {at: Role.WRONG if at != rest[0] else Role.CORRECT for at in rest}
        table = table._replace(roles=roles | usual)
        unsure = unsure or _doubt_about_usual_order(table, rest)
    return table._replace(unsure=unsure and in_row(rows[0].number, unsure))


def _question_column(rows: list[Row], columns: list[int]) -> tuple[int, str]:
    """Step over numbers and categories in front of the question."""
    first = cells_in(rows, columns[0])
    asking = [at for at in columns if in_most(["?" in cell for cell in cells_in(rows, at)])]
    if len(rows) < 2 or len(columns) < 3 or any("?" in cell for cell in first):
        return columns[0], ""

    def is_tag(at: int) -> bool:
        cells = cells_in(rows, at)
        counts = all(re.fullmatch(r"\D{0,6}\d+[.)]?", cell) for cell in cells)
        return counts or (len(set(cells)) < len(cells) and not cells[0].endswith(_SENTENCE_ENDS))

    if (
        len(asking) == 1
        and asking[0] != columns[-1]
        and all(is_tag(at) for at in columns if at < asking[0])
    ):
        return asking[0], ""
    second = cells_in(rows, columns[1])
    sentences = in_most([len(cell.split()) > 3 or "?" in cell for cell in second])
    if [cell.rstrip(".)") for cell in first] == [str(n) for n in range(1, len(rows) + 1)]:
        doubt = _("Is the first column a number or the question? Add a header row to say so.")
        return columns[1], "" if sentences or any("?" in cell for cell in second) else doubt
    if (
        is_tag(columns[0])
        and sentences
        and _length(second) > 2 * _length(cells_in(rows, columns[2]))
    ):
        return columns[1], _unknown_column(first[0])
    return columns[0], ""


def _length(cells: list[str]) -> float:
    return sum(map(len, cells)) / len(cells)


def _holds_pictures(rows: list[Row], rest: list[int], has_picture: Callable[[str], bool]) -> bool:
    if len(rest) <= USUAL:  # a short row's picture is found row by row
        return False
    last = rest[-1]
    if in_most([names_a_picture(cell) or has_picture(cell) for cell in cells_in(rows, last)]):
        return True
    apart = all(not row.cell(last - 1) for row in rows if row.cell(last))
    return (
        len(rest) == USUAL + 1
        and apart
        and not _all_keys(rows, last)
        and not _repeats(rows, last, rest[:-1])
    )


def _all_keys(rows: list[Row], at: int) -> bool:
    return all(map(keys.tokens_of, cells_in(rows, at)))


def _is_key_to(key: str, options: list[str]) -> bool:
    """Whether a letter points at an option. In "Be, Br, B" the B is an option itself."""
    filled = list(filter(None, options))
    alike = all(
        keys.is_letters(o) or (_SYMBOL.fullmatch(o) and not keys.tick_in(o)) for o in filled
    )
    return (
        len(filled) > 1 and not alike and _is_lone_letters(key) and bool(keys.by_key(key, options))
    )


def _is_lone_letters(cell: str) -> bool:
    return keys.is_letters(cell) and not re.search(r"[^\w ,;.)]|\w\w", cell)


def _with_last_keys_aligned(rows: list[Row], rest: list[int]) -> list[Row]:
    """Rows with fewer options may have their key straight after the last one."""
    if not rest:
        return rows
    ends = [max(at for at, cell in enumerate(row.cells) if cell) for row in rows]
    keyed = [
        _is_key_to(row.cells[end], row.cells[rest[0] : end])
        or row.cells[end] in row.cells[rest[0] : end]
        for row, end in zip(rows, ends, strict=True)
    ]
    if len(set(ends)) == 1 or not in_most(keyed):
        return rows

    def aligned(cells: list[str], end: int) -> list[str]:
        return [*cells[:end], *[""] * (rest[-1] - end), cells[end]]

    return [
        row._replace(cells=aligned(row.cells, end), raw=aligned(row.raw, end), line="")
        if rest[0] < end < rest[-1] and is_keyed
        else row
        for row, end, is_keyed in zip(rows, ends, keyed, strict=True)
    ]


def _options(row: Row, columns: list[int]) -> list[str]:
    return [row.cell(at) for at in columns]


def _ticked(table: Table, rest: list[int]) -> Roles | None:
    """Each option has "correct" or "incorrect" in the cell after it."""
    options, ticks = rest[::2], rest[1::2]
    cells = [cell for at in ticks for cell in table.cells(at)]
    worded = all(keys.tick_in(cell) is not None and not _NUMBER.fullmatch(cell) for cell in cells)
    both = len(set(map(keys.tick_in, cells))) > 1
    others = any(keys.tick_in(cell) is None for at in options for cell in table.cells(at))
    if len(options) == len(ticks) > 1 and worded and both and others:
        return dict.fromkeys(options, Role.OPTION) | dict.fromkeys(ticks, Role.TICK)
    return None


def _listed(table: Table, rest: list[int]) -> Roles | None:
    """One cell holds all the options, and the other says which is right."""
    for listing, other in (rest, rest[::-1]) if len(rest) == 2 else ():
        if separator := lists.separator_of(raw_cells_in(table.rows, listing), sure=True):
            options_in = options_reader(table._replace(roles={listing: Role.OPTION}))
            rows = [(row.cell(other), options_in(row)) for row in table.rows]
            least = 2 if separator == "|" else 3  # Paris may well stand beside "Paris, Texas"
            if in_most([len(own) >= least and cell in own for cell, own in rows]):
                return {listing: Role.OPTION, other: Role.CORRECT}
            if in_most([_is_key_to(cell, own) for cell, own in rows]):
                return {listing: Role.OPTION, other: Role.KEY}
    return None


def _lettered(table: Table, rest: list[int]) -> Roles | None:
    """A letter follows the options, perhaps with an explanation behind it, or comes before them."""
    layouts = [(rest[end], rest[:end], rest[end + 1 :]) for end in range(len(rest) - 1, 1, -1)]
    if len(set(table.cells(rest[0]))) > 1:
        layouts.append((rest[0], rest[1:], []))
    for key, options, behind in layouts:
        rows = [(row.cell(key), _options(row, options)) for row in table.rows]
        letters = in_most([_is_lone_letters(cell) for cell, _own in rows])
        sure = sum(_is_key_to(cell, own) for cell, own in rows)
        if letters and 2 * sure >= len(rows) + (key == rest[0]):
            explaining = [at for at in behind if _length(table.cells(at)) > 20][:1]
            found = dict.fromkeys(options, Role.OPTION) | {key: Role.KEY}
            return found | dict.fromkeys(explaining, Role.EXPLANATION)
    return None


def _timed_and_numbered(table: Table, rest: list[int]) -> Roles | None:
    """A last column of numbers counts as keys only if a column of seconds stands beside it."""
    options = rest[:-2]
    if len(options) > 1 and rest[-1] - rest[0] >= USUAL and len(table.rows) > 1:
        for time, key in (rest[-2:], rest[:-3:-1]):
            timed = all(re.fullmatch(r"\d{0,2}[05]", row.cell(time)) for row in table.rows)
            if timed and all(keys.by_key(r.cell(key), _options(r, options)) for r in table.rows):
                return dict.fromkeys(options, Role.OPTION) | {time: Role.TIME, key: Role.KEY}
    return None


def _repeats(rows: list[Row], at: int, options: list[int]) -> bool:
    return in_most([bool(row.cell(at)) and row.cell(at) in _options(row, options) for row in rows])


def _repeated(table: Table, rest: list[int]) -> Roles | None:
    """The right option is written once more: after the options, or before them."""
    for at in (*rest[:1:-1], rest[0]):
        options = rest[1:] if at == rest[0] else rest[: rest.index(at)]
        if len(options) > 1 and _repeats(table.rows, at, options):
            if at not in (rest[0], rest[-1]) and _repeats(table.rows, rest[0], rest[1:]):
                continue
            return dict.fromkeys(options, Role.OPTION) | {at: Role.CORRECT}
    return None


def _marked(table: Table, rest: list[int]) -> Roles | None:
    marked = [bool(keys.by_marks(_options(row, rest))[1]) for row in table.rows]
    return dict.fromkeys(rest, Role.OPTION) if in_most(marked) else None


def _doubt_about_usual_order(table: Table, rest: list[int]) -> str:
    options = [_options(row, rest) for row in table.rows]
    if len(rest) > 1 and in_most([keys.without_labels(own) != own for own in options]):
        return none_is_marked()
    usual = [cell for at in rest[:USUAL] for cell in table.cells(at)]
    odd = [at for at in rest[USUAL:] if _is_unlike(table.cells(at), usual)] + rest[MAX_CHOICES:]
    return _unknown_column(table.cells(odd[0])[0]) if odd else ""


def _is_unlike(cells: list[str], answers: list[str]) -> bool:
    """Whether a further column looks like keys, tags or notes rather than one more answer."""

    def are_numbers(texts: list[str]) -> bool:
        return in_most([bool(_NUMBER.fullmatch(text)) for text in texts])

    if are_numbers(cells) or are_numbers(answers):
        small = len(cells) > 2 and all(map(keys.tokens_of, cells))
        keyed = small and not in_most([bool(keys.tokens_of(answer)) for answer in answers])
        return keyed or are_numbers(cells) != are_numbers(answers)
    repeats = len(set(cells)) < len(cells) and len(set(answers)) > len(answers) / 2
    return repeats or _length(cells) > 2 * _length(answers) + 4


def _unknown_column(sample: str) -> str:
    return _(
        "What is the column with “{text}” for? Add a header row to say so.", text=shortened(sample)
    )
