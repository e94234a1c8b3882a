"""A class and its pupils, and reading their names from what a teacher pastes."""

import re
from dataclasses import dataclass
from itertools import compress
from typing import Annotated

from tkgames.model.text import MAX_NAME, tidy

MAX_FULL_NAME = 60
MAX_PUPILS = 300

_HEADERS = re.compile(
    r"(no|nr|#|р\.? ?бр|бр|реден број)\.?|(first|last|full|given|family) ?name|(sur|vor|nach)?name"
    r"|names|namen|familienname|pupils?|students?|schüler(in|innen|/in)?|class|klasse|e-?mail"
    r"|име|презиме|име и презиме|презиме и име|ученик|ученици|одделение|паралелка",
    re.IGNORECASE,
)
# These headers can also stand in a pupil's row: as a surname, a role or an answer.
_ALSO_IN_ROWS = re.compile("no|pupil|student|schüler(in)?|ученик", re.IGNORECASE)
_OF_A_NAME = re.compile("name|pupil|student|schüler|име|ученик|ученици", re.IGNORECASE)
_OF_ANOTHER = re.compile(
    "parent|mother|father|guardian|teacher|user|login|class|mail|number|nummer|\\bid\\b"
    "|eltern|mutter|vater|lehr|benutzer|klasse|родител|мајк|татк|старател|наставни|корисни",
    re.IGNORECASE,
)
_NUMBERING = re.compile(r"^([0-9]+[.)]?|[-–•*])\s*")


@dataclass(frozen=True)
class Pupil:
    name: Annotated[str, MAX_FULL_NAME]
    id: str = ""  # the same from lesson to lesson; empty for one who is on no list


@dataclass(frozen=True)
class SchoolClass:
    id: str
    name: Annotated[str, MAX_NAME]
    pupils: tuple[Pupil, ...] = ()


class ListError(ValueError):
    """Its arguments are `too-long` and the name, or `too-many` and the limit."""


def names_in(pasted: str) -> list[str]:
    """Read a name from each line, or the names of one line with commas between them.

    Numbering, headers and e-mail addresses are left out. Cells of a row are joined, since a
    register keeps first names and surnames apart. Under a header, only its name columns count.
    """
    lines = [line for line in pasted.splitlines() if line.strip()]
    if len(lines) == 1:
        lines = re.split("[,;]", lines[0])
    if len(lines) > MAX_PUPILS + 1:
        raise ListError("too-many", MAX_PUPILS)
    # A comma divides cells only where a header shows that it does. Elsewhere it is "Lee, Ana".
    commas = any("," in line and _is_header(_cells(line, ","), at_top=False) for line in lines)
    rows = [_cells(line, "[\t;,]" if commas else "[\t;]") for line in lines]
    names = list(filter(None, map(_name_in, _name_cells(rows))))
    if long := next((name for name in names if len(name) > MAX_FULL_NAME), None):
        raise ListError("too-long", long[:MAX_NAME] + "…")
    return names


def _cells(line: str, between: str) -> list[str]:
    return [tidy(cell).strip('"') for cell in re.split(between, line)]


def _name_cells(rows: list[list[str]]) -> list[list[str]]:
    """Drop the headers, a title above the first, and the columns that hold something else."""
    kept: list[list[str]] = []
    wanted: list[bool] = []  # for each column of the last header
    for cells in rows:
        if not _is_header(cells, at_top=not any(map(_name_in, kept))):
            fits = any(wanted) and len(wanted) == len(cells)
            kept.append(list(compress(cells, wanted)) if fits else cells)
            continue
        if not wanted and _filled(cells) > 1:
            kept = [row for row in kept if _filled(row) > 1]
        wanted = [bool(_OF_A_NAME.search(cell)) and not _OF_ANOTHER.search(cell) for cell in cells]
    return kept


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))


def _is_header(cells: list[str], *, at_top: bool) -> bool:
    cells = list(filter(None, cells))
    headers = [cell for cell in cells if _HEADERS.fullmatch(cell)]
    if not all(map(_ALSO_IN_ROWS.fullmatch, headers)):
        return True
    return bool(cells) and (headers == cells or (at_top and cells[0] in headers))


def _name_in(cells: list[str]) -> str:
    name = " ".join(cell for cell in cells if cell and not re.search("@|^[0-9]\\S*$", cell))
    name = _NUMBERING.sub("", name).rstrip(",")
    return name if any(map(str.isalpha, name)) else ""


def shortened(name: str, limit: int = MAX_NAME) -> str:
    """Fit a name on a tag: Aleksandra Stojanovska becomes Aleksandra S."""
    if len(name) <= limit:
        return name
    first, *others = name.replace(",", " ").split() or [name]
    short = f"{first} {others[-1][0]}." if others else first
    return short if len(short) <= limit else first[:limit]
