"""Opening, flagging and winning. The minefield arrives as an input, so a record holds it."""

from random import Random
from typing import ClassVar

from tkgames.model.arcade.game import TICK, Challenge, Game, Option, Options, Work, one_of
from tkgames.model.arcade.minesweeper.grid import Grid, grid_of
from tkgames.model.arcade.minesweeper.solver import lay_mines
from tkgames.model.chance import pick

BOARDS = {
    "classic": (10, 10, 15),
    "beginner": (9, 9, 10),
    "intermediate": (16, 16, 40),
    "expert": (30, 16, 99),
}
CUSTOM = ("width", "height", "mines")
CELLS_A_MINE = 4  # at least; denser boards are rarely fair
HINT_COSTS = {1: 10_000}  # milliseconds, by version


class Minesweeper(Game):
    ID, DIGIT = "minesweeper", 4
    OPTIONS: ClassVar[dict[str, Option]] = {
        "board": one_of(*BOARDS, "custom"),
        "fair": one_of("on", "off"),
        # The first cell: where the player clicks, where the seed says, or this very one.
        "start": one_of("click", "seed", *range(600)),
        "width": Option(12, range(6, 31)),
        "height": Option(12, range(6, 21)),
        "mines": Option(24, range(3, 151)),
    }
    SAME_FOR_ALL: ClassVar[Options] = {"start": "seed"}
    ACTIONS = ("open", "flag", "hint", "lay")

    def __init__(self, challenge: Challenge) -> None:
        super().__init__(challenge)
        self.mines = self.opened = self.flags = 0
        self.first: int | None = None
        self.began = self.hints = 0
        self.hinted = False  # a second hint costs nothing until the board changes

    @classmethod
    def settle(cls, wishes: Options) -> Options:
        options = super().settle(wishes)
        if options["board"] != "custom":
            options |= {name: cls.OPTIONS[name].default for name in CUSTOM}
        width, height, mines = _size(options)
        if options["board"] == "custom":
            options["mines"] = min(mines, width * height // CELLS_A_MINE)
        if isinstance(start := options["start"], int) and start >= width * height:
            options["start"] = "seed"
        return options

    @property
    def grid(self) -> Grid:
        return grid_of(*_size(self.options)[:2])

    @property
    def count(self) -> int:
        return _size(self.options)[2]

    @property
    def mode(self) -> str:
        return "{}/{}x{}/{}/{}".format(
            self.options["board"], *_size(self.options), self.options["fair"]
        )

    @property
    def is_race(self) -> bool:
        return True

    @property
    def milliseconds(self) -> int:
        played = (self.tick - self.began) * TICK if self.mines else 0
        return played + self.hints * HINT_COSTS[self.challenge.version]

    @property
    def percent_done(self) -> int:
        return 100 * (self.opened & ~self.mines).bit_count() // (self.grid.size - self.count)

    @property
    def given_start(self) -> int | None:
        """The cell that the first click opens, wherever it falls."""
        start = self.options["start"]
        if start == "seed":
            return pick(Random(self.challenge.seed + 1), range(self.grid.size))
        return start if isinstance(start, int) else None

    def for_a_friend(self) -> Challenge:
        if self.options["start"] != "click":
            return self.challenge
        start = "seed" if self.first is None else self.first
        return self.challenge._replace(options=self.options | {"start": start})

    def work(self) -> Work | None:
        return self._lay(self.first) if self.first is not None and not self.mines else None

    def _lay(self, first: int) -> Work:
        rng, fair = Random(self.challenge.seed), self.options["fair"] == "on"
        return "lay", (yield from lay_mines(self.grid, self.count, first, rng, fair=fair))

    def _obey(self, action: str, value: int) -> bool:
        if action == "lay":
            return self._take_mines(value)
        if not 0 <= value < self.grid.size:
            return False
        if not self.mines:
            if action != "open" or self.first is not None:
                return False
            self.first = value if self.given_start is None else self.given_start
            return True
        if action == "hint":
            new, self.hinted = not self.hinted, True
            self.hints += new
            return new
        changed = self._flag(1 << value) if action == "flag" else self._open(value)
        self.hinted &= not changed
        return changed

    def _take_mines(self, mines: int) -> bool:
        if self.mines or self.first is None or mines.bit_count() != self.count:
            return False
        if mines & ~self.grid.all or mines >> self.first & 1:
            return False
        self.mines, self.began = mines, self.tick
        return self._open(self.first)

    def _flag(self, cell: int) -> bool:
        if self.opened & cell:
            return False
        self.flags ^= cell
        self._tell("flagged")
        if self.flags == self.mines and self.options["board"] == "classic":
            self._end(won=True)
        return True

    def _open(self, cell: int) -> bool:
        grid, cells = self.grid, 1 << cell
        if self.opened & cells:  # a click on a number opens its neighbours, if its flags add up
            if grid.number(cell, self.flags) != grid.number(cell, self.mines):
                return False
            cells = grid.around[cell]
        if not (cells := cells & ~self.flags & ~self.opened):
            return False
        fresh = grid.flood(cells, self.mines, self.flags) & ~self.opened
        self.opened |= fresh
        self._tell("opened", cell, fresh)
        if fresh & self.mines:
            self._end()
        elif self.opened | self.mines == grid.all:
            self.flags = self.mines
            self._end(won=True)
        return True


def _size(options: Options) -> tuple[int, int, int]:
    custom = int(options["width"]), int(options["height"]), int(options["mines"])
    return BOARDS.get(str(options["board"]), custom)
