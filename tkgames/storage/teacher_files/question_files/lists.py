"""Several answers in one cell."""

import json
import re
from collections.abc import Sequence

from tkgames.model.text import tidy
from tkgames.storage.teacher_files.question_files.roles import in_most

BRACKETS = "[]"  # as a program prints a list
_ITEM = r"""(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)')"""
_BRACKETED = re.compile(rf"\[\s*{_ITEM}(?:\s*,?\s*{_ITEM})*\s*,?\s*\]")
_LABELS = "A)"  # as in: A) Rome B) Paris
_LABELLED = re.compile(r"[AaАа][.)] .*\s[BbБб][.)] ", re.DOTALL)
_BEFORE_LABEL = re.compile(r"[\s,;|]+(?=[B-Fb-fБ-Дб-д][.)] )")


def separator_of(cells: Sequence[str], beside: Sequence[str] = (), *, sure: bool = False) -> str:
    """Return what separates the answers in most of a column's cells, if anything does.

    A mark that the right answers `beside` them hold too is a part of the answers. Unless a heading
    makes it `sure` that they are lists, one comma or one line break is not enough.
    """
    cells = [cell.strip() for cell in cells if cell.strip()]
    if in_most([bool(_BRACKETED.fullmatch(cell)) for cell in cells]):
        return "" if any(map(_BRACKETED.fullmatch, beside)) else BRACKETS
    if in_most([bool(_LABELLED.match(cell)) for cell in cells]):
        return _LABELS
    for mark in ("|", "\n", ";", ",", " / "):
        least = 2 if sure or mark in "|;" else 3
        if in_most([len(split(cell, mark)) >= least for cell in cells]):
            shared = sum(mark in cell for cell in beside) >= len(beside) / 2 > 0
            return "" if shared else mark
    return ""


def split(cell: str, separator: str) -> list[str]:
    cell = cell.strip()
    if separator == BRACKETS and _BRACKETED.fullmatch(cell):
        parts = [_unquoted(double or single) for double, single in re.findall(_ITEM, cell)]
    elif separator == _LABELS:
        parts = _BEFORE_LABEL.split(cell)
    else:
        parts = cell.split(separator) if separator else [cell]
    return list(filter(None, map(tidy, parts)))


def _unquoted(item: str) -> str:
    try:
        return str(json.loads(f'"{item}"'))
    except ValueError:
        return re.sub(r"\\(.)", r"\1", item)
