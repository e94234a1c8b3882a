"""What a column of a table of questions can be for."""

from enum import StrEnum
from typing import NamedTuple

from tkgames.i18n import N_
from tkgames.storage.teacher_files.spreadsheets import Row


class Role(StrEnum):
    QUESTION = N_("Question")
    OPTION = N_("Option")  # right or wrong, as another column or a mark on it says
    CORRECT = N_("Correct answer")
    WRONG = N_("Wrong answer")
    KEY = N_("Correct letter or number")
    TICK = N_("Marks an option")  # the first such column is about the first option, and so on
    KIND = N_("Kind of question")
    TIME = N_("Seconds")
    EXPLANATION = N_("Explanation")
    PICTURE = N_("Picture")
    IGNORED = N_("Not used")


class Table(NamedTuple):
    """Rows of questions, and how their columns are understood."""

    header: Row | None
    rows: list[Row]
    roles: dict[int, Role]  # by column, the options in their order; the others are not used
    unsure: str = ""  # why these roles may be wrong
    strays: tuple[int, ...] = ()  # columns in which a text means that its row has slipped
    guessed: bool = False  # the roles come from no header, and not from the teacher

    def columns(self, *roles: Role) -> list[int]:
        return [column for column, role in self.roles.items() if role in roles]

    def cells(self, column: int) -> list[str]:
        return cells_in(self.rows, column)

    def with_role(self, column: int, role: Role) -> "Table":
        """The teacher chose it, so all doubts go. Some roles can belong to one column only."""
        single = role in (Role.QUESTION, Role.KIND, Role.TIME, Role.EXPLANATION, Role.PICTURE)
        kept = {at: own for at, own in self.roles.items() if not (single and own is role)}
        roles = kept | {column: role}
        if self.roles.get(column) is not role:
            # Only this role's columns are sorted: "Option B" may stand left of "Option A".
            others = {at: own for at, own in roles.items() if own is not role}
            roles = others | dict.fromkeys(sorted(roles.keys() - others.keys()), role)
        return Table(self.header, self.rows, roles)

    def with_header(self, headed: bool) -> "Table":
        rows = [self.header, *self.rows] if self.header else self.rows
        return Table(rows[0] if headed else None, rows[headed:], self.roles)


def cells_in(rows: list[Row], column: int) -> list[str]:
    """Return those that are not empty."""
    return [cell for row in rows if (cell := row.cell(column))]


def raw_cells_in(rows: list[Row], column: int) -> list[str]:
    return [row.raw[column] for row in rows if row.cell(column)]


def width_of(rows: list[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def in_most(truths: list[bool]) -> bool:
    return sum(truths) > len(truths) / 2
