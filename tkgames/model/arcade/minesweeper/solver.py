"""Reasoning as a player does, for the hint and for boards that need no guess.

It looks at the mines only to read the numbers of open cells, and their total.
"""

from collections.abc import Generator, Iterator
from random import Random
from typing import NamedTuple

from tkgames.model.arcade.minesweeper.grid import Grid, cells_of
from tkgames.model.chance import pick, shuffled

REPAIRS = 60  # mines moved, before a board that needs a guess is given up for a new one


class Step(NamedTuple):
    reason: str  # full, needed, subset, pair or count
    clues: tuple[int, ...]  # the numbers it follows from; first the one that lacks more mines
    safe: int
    mines: int


def steps(grid: Grid, mines: int, opened: int, known: int) -> Iterator[Step]:
    """Yield what follows from the open cells and the known mines, the simplest first."""
    unknown = grid.all & ~opened & ~known
    clues = {}  # for each number, its unknown neighbours and how many mines they hold
    for cell in cells_of(opened & grid.spread(unknown)):
        near, missing = grid.around[cell] & unknown, grid.number(cell, mines & ~known)
        clues[cell] = (near, missing)
        if missing == 0:
            yield Step("full", (cell,), near, 0)
        elif missing == near.bit_count():
            yield Step("needed", (cell,), 0, near)
    for cell, (near, missing) in clues.items():
        for other in cells_of(grid.spread(near) & opened):
            theirs, fewer = clues[other]
            own = near & ~theirs
            if near != theirs and missing - fewer == own.bit_count():
                yield Step("pair" if own else "subset", (cell, other), theirs & ~near, own)
    if unknown and not mines & ~known:
        yield Step("count", (), unknown, 0)


def hint(grid: Grid, mines: int, opened: int, flags: int) -> Step | None:
    """Return a step that is news to the player. Flags are not trusted, but proved first."""
    known = 0
    while True:
        proved = 0
        for step in steps(grid, mines, opened, known):
            if step.mines and not step.safe and not step.mines & ~flags:
                proved |= step.mines
            elif not proved or len(step.clues) == 1:
                return step
        if not proved:
            return None
        known |= proved


def lay_mines(
    grid: Grid, count: int, start: int, rng: Random, *, fair: bool
) -> Generator[None, None, int]:
    """Lay mines away from the first cell, in short steps. A fair board needs no guess."""
    allowed = grid.all & ~grid.spread(1 << start)
    while True:
        mines = sum(1 << cell for cell in shuffled(rng, cells_of(allowed))[:count])
        if not fair:
            return mines
        for _ in range(REPAIRS):
            opened, known = yield from _solve(grid, mines, start)
            if opened | mines == grid.all:
                return mines
            # Move one of the mines that stand in the way, to where nobody has looked if possible.
            edge = grid.spread(opened)
            stuck = mines & edge & ~known or mines & grid.spread(grid.all & ~opened & ~mines)
            room = allowed & ~mines & ~edge or allowed & ~mines
            mines ^= 1 << pick(rng, list(cells_of(stuck))) | 1 << pick(rng, list(cells_of(room)))


def _solve(grid: Grid, mines: int, start: int) -> Generator[None, None, tuple[int, int]]:
    opened, known = grid.flood(1 << start, mines), 0
    while True:
        safe = found = 0
        for step in steps(grid, mines, opened, known):
            safe, found = safe | step.safe, found | step.mines
        if not safe | found:
            return opened, known
        opened, known = opened | grid.flood(safe, mines), known | found
        yield
