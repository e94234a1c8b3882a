"""The seven pieces, and how they turn under the Super Rotation System. Rows count upwards."""

from collections.abc import Sequence
from typing import NamedTuple

WIDTH, HEIGHT = 10, 20
EMPTY = "."

Cell = tuple[int, int]

# As they enter, top row first, in the square that they turn in.
_DRAWINGS = {
    "I": ".... #### .... ....",
    "O": "## ##",
    "T": ".#. ### ...",
    "S": ".## ##. ...",
    "Z": "##. .## ...",
    "J": "#.. ### ...",
    "L": "..# ### ...",
}
# What is tried after (0, 0), turning clockwise from each state. The turn back negates them.
_KICKS = (
    ((-1, 0), (-1, 1), (0, -2), (-1, -2)),
    ((1, 0), (1, -1), (0, 2), (1, 2)),
    ((1, 0), (1, 1), (0, -2), (1, -2)),
    ((-1, 0), (-1, -1), (0, 2), (-1, 2)),
)
_I_KICKS = (
    ((-2, 0), (1, 0), (-2, -1), (1, 2)),
    ((-1, 0), (2, 0), (-1, 2), (2, -1)),
    ((2, 0), (-1, 0), (2, 1), (-1, -2)),
    ((1, 0), (-2, 0), (1, -2), (-2, 1)),
)


def _states(drawing: str) -> list[list[Cell]]:
    rows = drawing.split()[::-1]
    states = [[(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]]
    for _ in range(3):
        states.append([(y, len(rows) - 1 - x) for x, y in states[-1]])
    return states


SHAPES = {kind: _states(drawing) for kind, drawing in _DRAWINGS.items()}


class Piece(NamedTuple):
    kind: str
    state: int  # quarter turns clockwise
    x: int
    y: int

    @staticmethod
    def entering(kind: str) -> "Piece":
        top = max(y for _, y in SHAPES[kind][0])
        return Piece(kind, 0, 4 if kind == "O" else 3, HEIGHT - 1 - top)

    @property
    def cells(self) -> list[Cell]:
        return [(self.x + x, self.y + y) for x, y in SHAPES[self.kind][self.state]]

    def moved(self, right: int, up: int) -> "Piece":
        return Piece(self.kind, self.state, self.x + right, self.y + up)

    def fits(self, rows: Sequence[str]) -> bool:
        return all(is_free(rows, x, y) for x, y in self.cells)

    def turned(self, rows: Sequence[str], way: int) -> tuple["Piece", int] | None:
        """Turn clockwise (1) or back (-1). Return the piece, and which kick made room for it."""
        state = (self.state + way) % 4
        kicks = (_I_KICKS if self.kind == "I" else _KICKS)[self.state if way == 1 else state]
        for number, (right, up) in enumerate(((0, 0), *kicks)):
            piece = Piece(self.kind, state, self.x + right * way, self.y + up * way)
            if piece.fits(rows):
                return piece, number
        return None

    def dropped(self, rows: Sequence[str]) -> "Piece":
        piece = self
        while (lower := piece.moved(0, -1)).fits(rows):
            piece = lower
        return piece


def is_free(rows: Sequence[str], x: int, y: int) -> bool:
    """Above the rows that are given, all is free."""
    return 0 <= x < WIDTH and y >= 0 and (y >= len(rows) or rows[y][x] == EMPTY)


def spin_of(piece: Piece, rows: Sequence[str], kick: int) -> str:
    """Return `spin`, `mini` or nothing for a piece whose last move was a turn with this kick."""
    # Clockwise, so that a T in state n points between corners n and n + 1.
    corners = [(0, 2), (2, 2), (2, 0), (0, 0)]
    taken = [not is_free(rows, piece.x + x, piece.y + y) for x, y in corners]
    if piece.kind != "T" or sum(taken) < 3:
        return ""
    return "spin" if kick == 4 or (taken[piece.state] and taken[(piece.state + 1) % 4]) else "mini"
