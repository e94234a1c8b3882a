"""A class and its pupils, and reading their names from what a teacher pastes."""

import re
from dataclasses import dataclass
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
    register keeps first names and surnames apart.
    """
    lines = [line for line in pasted.splitlines() if line.strip()]
    if len(lines) == 1:
        lines = re.split("[,;]", lines[0])
    if len(lines) > MAX_PUPILS + 1:
        raise ListError("too-many", MAX_PUPILS)
    names: list[str] = []
    for line in lines:
        cells = [cell for part in re.split("[\t;]", line) if (cell := tidy(part).strip('"'))]
        if not _is_header(cells, at_top=not names) and (name := _name_in(cells)):
            names.append(name)
    if long := next((name for name in names if len(name) > MAX_FULL_NAME), None):
        raise ListError("too-long", long[:MAX_NAME] + "…")
    return names


def _is_header(cells: list[str], *, at_top: bool) -> bool:
    headers = [cell for cell in cells if _HEADERS.fullmatch(cell)]
    if not all(map(_ALSO_IN_ROWS.fullmatch, headers)):
        return True
    return headers == cells or (at_top and cells[0] in headers)


def _name_in(cells: list[str]) -> str:
    name = " ".join(cell for cell in cells if not re.search("@|^[0-9]\\S*$", cell))
    name = _NUMBERING.sub("", name).rstrip(",")
    return name if any(map(str.isalpha, name)) else ""


def shortened(name: str, limit: int = MAX_NAME) -> str:
    """Fit a name on a tag: Aleksandra Stojanovska becomes Aleksandra S."""
    if len(name) <= limit:
        return name
    first, *others = name.replace(",", " ").split() or [name]
    short = f"{first} {others[-1][0]}." if others else first
    return short if len(short) <= limit else first[:limit]
