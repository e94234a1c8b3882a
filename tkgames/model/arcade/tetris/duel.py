"""One of the two wells of Tetris for two. Rows that are cleared here come up in the other."""

from random import Random

from tkgames.model.arcade.game import SECOND, SEEDS, Challenge
from tkgames.model.arcade.tetris.game import Tetris
from tkgames.model.arcade.tetris.pieces import EMPTY, HEIGHT, WIDTH
from tkgames.model.chance import pick

SENT = (0, 0, 1, 2, 4)  # for so many rows cleared at once
RUBBLE = "#"
LEVEL = 12 * SECOND  # both get faster together, so that every match ends


class Duel(Tetris):
    """The input `rows` says that so many more have been sent across."""

    ACTIONS = (*Tetris.ACTIONS, "rows")

    def __init__(self, challenge: Challenge) -> None:
        super().__init__(challenge)
        self.sent = self.received = self.waiting = 0

    @property
    def level(self) -> int:
        return self.tick // LEVEL + 1

    def picture(self) -> tuple[str, ...]:
        """Return the rows that show, from the floor up, with the falling piece in them."""
        rows = [list(row) for row in [*self.rows, *[EMPTY * WIDTH] * HEIGHT][:HEIGHT]]
        for x, y in self.piece.cells:
            if y < HEIGHT:
                rows[y][x] = self.piece.kind
        return tuple(map("".join, rows))

    def _obey(self, action: str, value: int) -> bool:
        if action != "rows":
            return super()._obey(action, value)
        self.received += value
        self.waiting += value
        return value > 0

    def _after_lock(self, cleared: int) -> None:
        """Cleared rows cancel waiting ones first. Waiting rows rise when a piece clears none."""
        blocked = min(SENT[cleared], self.waiting)
        self.waiting -= blocked
        self.sent += SENT[cleared] - blocked
        if self.waiting and not cleared:
            # Not from `luck`, or the two would get different pieces from here on.
            hole = pick(Random(self.received * SEEDS + self.challenge.seed), range(WIDTH))
            row = RUBBLE * hole + EMPTY + RUBBLE * (WIDTH - hole - 1)
            self.rows, self.waiting = [row] * min(self.waiting, HEIGHT) + self.rows, 0
            self._tell("risen")
