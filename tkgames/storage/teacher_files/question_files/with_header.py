"""Gives the columns under a header their roles: by the headings, and where those leave room, by
what the columns hold."""

import re

from tkgames.i18n import _
from tkgames.storage.teacher_files.question_files import keys
from tkgames.storage.teacher_files.question_files.findings import mixed_alphabets, none_is_marked
from tkgames.storage.teacher_files.question_files.headings import Heading, headings_of
from tkgames.storage.teacher_files.question_files.roles import Role, Table, in_most, width_of
from tkgames.storage.teacher_files.question_files.rows import options_reader
from tkgames.storage.teacher_files.spreadsheets import Row, in_row, shortened


class _UnsureError(Exception):
    """Its text is for the user. The roles are left at the best guess."""


def table_under(header: Row, rows: list[Row]) -> Table:
    headings = headings_of(header)
    table = Table(header, rows, _by_headings(header, headings))
    unsure = ""
    try:
        _settle_question(table, header)
        _settle_answers(table, header, headings)
    except _UnsureError as doubt:
        unsure = in_row(header.number, str(doubt))
    # A comma too many pushes a row's last cell into the column beside the table.
    beside = (at for at in range(1, width_of(rows)) if at - 1 in table.roles or header.cell(at - 1))
    unnamed = (at for at in beside if not header.cell(at) and at not in table.roles)
    strays = tuple(at for at in unnamed if table.cells(at)[:3] != ["1", "2", "3"])
    return table._replace(unsure=unsure, strays=strays)


def _by_headings(header: Row, headings: list[Heading]) -> dict[int, Role]:
    strong = {heading.role for heading in headings if not heading.weak}
    # With columns of correct and wrong answers, a "Correct number" has no options to point at.
    if Role.WRONG in strong and any(h.role is Role.CORRECT and not h.counts for h in headings):
        headings = [Heading() if h.counts and h.role is Role.CORRECT else h for h in headings]
    roles: dict[int, Role] = {
        at: heading.role
        for at, heading in sorted(enumerate(headings), key=lambda each: each[1].place)
        if heading.role is not Role.IGNORED
        if heading.weak == min(other.weak for other in headings if other.role is heading.role)
    }
    for at, heading in enumerate(headings):
        plain = heading.role is Role.CORRECT and heading.weak == 1 and Role.CORRECT in strong
        if plain and not strong & {Role.OPTION, Role.WRONG}:  # "Answer, Answer, Correct"
            roles[at] = Role.OPTION
    for role in (Role.WRONG, Role.OPTION):
        own = [at for at in roles if roles[at] is role]
        if len(own) == 1 and not headings[own[0]].label:  # one heading, merged over its columns
            for at in range(own[0] + 1, min(own[0] + 6, len(header.cells))):
                if header.cells[at]:
                    break
                roles[at] = role
    if Role.WRONG in roles.values() and Role.CORRECT in roles.values():
        return {at: r for at, r in roles.items() if r not in (Role.OPTION, Role.TICK, Role.KIND)}
    return roles


def _unclear(header: Row) -> _UnsureError:
    return _UnsureError(
        _(
            "The header “{text}” is not clear. Name the columns: question, correct, wrong1, "
            "wrong2, wrong3, picture.",
            text=shortened(", ".join(header.filled)),
        )
    )


def _unused(table: Table) -> list[int]:
    return [at for at in range(width_of(table.rows)) if at not in table.roles and table.cells(at)]


def _settle_question(table: Table, header: Row) -> None:
    named = table.columns(Role.QUESTION)
    if len(named) == 1:
        return
    worded = [at for at in named or _unused(table) if not "".join(table.cells(at)).isdecimal()]
    asking = [at for at in worded if in_most(["?" in cell for cell in table.cells(at)])]
    for at in named:
        del table.roles[at]
    for at in (asking or worded)[:1]:
        table.roles[at] = Role.QUESTION
    if len(worded if named else asking) != 1:
        raise _unclear(header)


def _settle_answers(table: Table, header: Row, headings: list[Heading]) -> None:
    roles, options = table.roles, table.columns(Role.OPTION)
    if not options:
        answers = [cell for at in table.columns(Role.CORRECT) for cell in table.cells(at)]
        keyed = len(_unused(table)) > 1 and all(len(keys.tokens_of(a)) == 1 for a in answers)
        if not table.columns(Role.CORRECT) or (answers and keyed and not table.columns(Role.WRONG)):
            raise _unclear(header)
        return
    correct = table.columns(Role.CORRECT)
    if len(correct) == len(options) > 1 and _are_ticks(table, correct):
        roles.update(dict.fromkeys(correct, Role.TICK))
    if len(table.columns(Role.TICK)) not in (0, len(options)):
        for at in table.columns(Role.TICK):
            del roles[at]
    for at in table.columns(Role.CORRECT):
        _settle_correct(table, header, at, headings)
    _find_keys(table, header)
    labels = [headings[at].label for at in options]
    if keys.mixes_alphabets((c for at in table.columns(Role.KEY) for c in table.cells(at)), labels):
        raise _UnsureError(mixed_alphabets())
    if not table.columns(Role.CORRECT, Role.KEY, Role.TICK) and table.rows:
        options_in = options_reader(table)
        if not any(keys.by_marks(options_in(row))[1] for row in table.rows):
            raise _UnsureError(none_is_marked())


def _are_ticks(table: Table, columns: list[int]) -> bool:
    cells = [cell for at in columns for cell in table.cells(at)]
    return None not in map(keys.tick_in, cells) and not any(re.search("[2-9]", c) for c in cells)


def _settle_correct(table: Table, header: Row, at: int, headings: list[Heading]) -> None:
    """Decide for the whole column whether a 2 is the second option, or the option that says 2."""
    options_in = options_reader(table)
    pairs = ((row.cell(at), options_in(row)) for row in table.rows)
    if not (rows := [(cell, options) for cell, options in pairs if cell and any(options)]):
        return
    cells, width = [cell for cell, _options in rows], max(len(options) for _cell, options in rows)
    first = keys.first_number(cells, width)
    as_keys = [keys.by_key(cell, options, first) for cell, options in rows]
    as_texts = [keys.by_text(cell, options) for cell, options in rows]
    keyed, named = sum(map(bool, as_keys)), sum(map(bool, as_texts))
    shaped = in_most([bool(keys.tokens_of(cell)) for cell in cells])
    tie = keyed == named > 0
    if (keyed > named and (named or keyed > len(rows) / 2)) or (tie and headings[at].counts):
        table.roles[at] = Role.KEY
        tokens = {token for cell in cells for token in keys.tokens_of(cell)}
        either = tokens <= set(map(str, range(1, width)))
        if either and re.search("index|idx", header.cells[at].casefold()):
            raise _UnsureError(_("Is the first option number 0 or number 1? Use letters instead."))
    elif tie:
        for cell, key, text in zip(cells, as_keys, as_texts, strict=True):
            if key and text and key != text:
                raise _UnsureError(
                    _(
                        "Is “{text}” the answer itself, or the place of the right option? Call the "
                        "column “Correct number” or “Correct letter” if it is the place.",
                        text=cell,
                    )
                )
    elif shaped and not named:
        table.roles[at] = Role.KEY  # each row then says that its key fits no option
    elif not named and table.columns(Role.CORRECT, Role.KEY) == [at]:
        _put_beside_options(table, at, headings, cells[0])


def _put_beside_options(table: Table, at: int, headings: list[Heading], sample: str) -> None:
    """The options are all wrong, as in "Correct, Option 2, Option 3"."""
    options = table.columns(Role.OPTION)
    table.roles.update(dict.fromkeys(options, Role.WRONG))
    if at > min(options) or any(headings[option].weak for option in options):
        raise _UnsureError(
            _("The correct answer “{text}” is not among the options.", text=shortened(sample))
        )


def _find_keys(table: Table, header: Row) -> None:
    """A template may leave its columns of keys without a heading, or name only the first."""
    options_in = options_reader(table)
    named = bool(table.columns(Role.CORRECT, Role.KEY, Role.TICK))
    for at in _unused(table):
        follows = table.roles.get(at - 1) is Role.KEY and not header.cell(at)
        cells = [(row.cell(at), options_in(row)) for row in table.rows if row.cell(at)]
        fitting = in_most([keys.is_letters(c) and bool(keys.by_key(c, own)) for c, own in cells])
        if fitting and (follows or not named):
            table.roles[at] = Role.KEY
            named = named or bool(header.cell(at))
