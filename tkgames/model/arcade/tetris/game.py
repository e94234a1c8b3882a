"""Falling, locking and scoring."""

from typing import Any, ClassVar, NamedTuple

from tkgames.model.arcade.game import SECOND, Challenge, Game, Option, one_of, sped_up
from tkgames.model.arcade.tetris.pieces import EMPTY, SHAPES, WIDTH, Piece, spin_of
from tkgames.model.chance import shuffled

ROW = 100_000  # speeds are in these parts of a row, per tick
PREVIEWS = 5


class Tuning(NamedTuple):
    speed: int = ROW // 60
    soft_speed: int = ROW // 3
    lock_delay: int = SECOND // 2
    resets: int = 15
    piece_points: int = 5
    row_points: tuple[int, ...] = (0, 25, 75, 150, 250)
    points_a_level: int = 500
    sprint_rows: int = 40
    # Marathon
    row_milliseconds: tuple[int, ...] = (
        *(1000, 793, 618, 473, 355, 262, 190, 135, 94, 64, 43, 28, 18, 11, 7),
    )
    rows_a_level: int = 10
    plain_points: tuple[int, ...] = (0, 100, 300, 500, 800)
    spin_points: tuple[int, ...] = (400, 800, 1200, 1600)
    mini_points: tuple[int, ...] = (100, 200, 400, 1600)
    combo_points: int = 50


TUNINGS = {1: Tuning()}


class Clear(NamedTuple):
    rows: list[int]
    points: int
    spin: str
    back_to_back: bool
    combo: int


class Tetris(Game):
    ID, DIGIT = "tetris", 2
    OPTIONS: ClassVar[dict[str, Option]] = {"mode": one_of("classic", "marathon", "sprint")}
    ACTIONS: ClassVar[tuple[str, ...]] = ("left", "right", "down", "turn", "back", "drop", "hold")
    HELD = ("down",)
    REPEATED = ("left", "right")

    piece: Piece

    def __init__(self, challenge: Challenge) -> None:
        super().__init__(challenge)
        self.kick: int | None = None  # the wall kick used, if the last move was a turn
        self.fallen = self.resting = self.resets = self.lowest = 0
        self.rows: list[str] = []  # from the floor up, as far as there are blocks
        self.coming: list[str] = []
        self.held = ""
        self.may_hold = True
        self.soft = self.back_to_back = False
        self.cleared = self.combo = 0
        self._enter(self._next_kind())

    @property
    def tuning(self) -> Tuning:
        return TUNINGS[self.challenge.version]

    @property
    def is_race(self) -> bool:
        return self.mode == "sprint"

    @property
    def percent_done(self) -> int:
        return min(100, 100 * self.cleared // self.tuning.sprint_rows)

    @property
    def level(self) -> int:
        tuning = self.tuning
        if self.mode == "marathon":
            return min(self.cleared // tuning.rows_a_level + 1, len(tuning.row_milliseconds))
        return 1 if self.is_race else self.score // tuning.points_a_level + 1

    @property
    def goal(self) -> int | None:
        """The number of rows that wins."""
        marathon = self.tuning.rows_a_level * len(self.tuning.row_milliseconds)
        return {"sprint": self.tuning.sprint_rows, "marathon": marathon}.get(self.mode)

    @property
    def speed(self) -> int:
        if self.mode == "marathon":
            return ROW * 1000 // SECOND // self.tuning.row_milliseconds[self.level - 1]
        return sped_up(self.tuning.speed, self.level - 1)

    @property
    def grounded(self) -> bool:
        return not self.piece.moved(0, -1).fits(self.rows)

    def restore(self, snapshot: dict[str, Any]) -> None:
        super().restore(snapshot)
        self.piece = Piece(*self.piece)

    def _obey(self, action: str, value: int) -> bool:
        if action == "down":
            was, self.soft = self.soft, bool(value)
            if self.soft and not was:
                self.fallen = ROW  # so that the briefest tap gives one row
                self._fall()
            return self.soft != was
        if action == "drop":
            self._drop()
            return True
        if action == "hold":
            return self._hold()
        if action in ("left", "right"):
            return self._shift(self.piece.moved(-1 if action == "left" else 1, 0), kick=None)
        turned = self.piece.turned(self.rows, 1 if action == "turn" else -1)
        return turned is not None and self._shift(*turned)

    def _shift(self, piece: Piece, kick: int | None) -> bool:
        spent = self.resets >= self.tuning.resets
        if not piece.fits(self.rows) or (spent and piece.y > self.piece.y):
            return False  # kicks must not keep a piece in the air for ever
        if not spent and (self.grounded or self.resets or piece.y > self.piece.y):
            self.resets, self.resting = self.resets + 1, 0
        self.piece, self.kick = piece, kick
        self._reach(piece.y)
        return True

    def _hold(self) -> bool:
        if not self.may_hold:
            return False
        kind, self.held, self.may_hold = self.held, self.piece.kind, False
        self._enter(kind or self._next_kind())
        return True

    def _drop(self) -> None:
        start, self.piece = self.piece, self.piece.dropped(self.rows)
        if start != self.piece:
            self.kick = None
        if self.mode == "marathon":
            self.score += 2 * (start.y - self.piece.y)
        self._tell("dropped", start, self.piece)
        self._lock()

    def _step(self) -> None:
        self.fallen += max(self.speed, self.tuning.soft_speed if self.soft else 0)
        self._fall()
        if self.grounded:
            self.resting += 1
            if self.resting >= self.tuning.lock_delay:
                self._lock()

    def _fall(self) -> None:
        while self.fallen >= ROW and not self.grounded:
            self.fallen -= ROW
            self.piece, self.kick = self.piece.moved(0, -1), None
            self.score += self.soft and self.mode == "marathon"
            self._reach(self.piece.y)
        self.fallen %= ROW

    def _reach(self, y: int) -> None:
        if y < self.lowest:
            self.lowest, self.resets, self.resting = y, 0, 0

    def _lock(self) -> None:
        piece, rows, level = self.piece, self.rows, self.level
        spin = "" if self.kick is None else spin_of(piece, rows, self.kick)
        for x, y in piece.cells:
            rows += [EMPTY * WIDTH] * (y + 1 - len(rows))
            rows[y] = rows[y][:x] + piece.kind + rows[y][x + 1 :]
        full = [y for y, row in enumerate(rows) if EMPTY not in row]
        self.rows = [row for row in rows if EMPTY in row]
        if self.mode == "marathon":
            clear = self._marathon_clear(full, spin)
        else:
            clear = Clear(full, self.tuning.row_points[len(full)], "", False, 0)
            self.score += self.tuning.piece_points
        self.score += clear.points
        self.cleared += len(full)
        self._tell("locked", piece)
        if clear.points:
            self._tell("tetris" if len(full) == 4 else "cleared", clear)
        if self.level > level:
            self._tell("level")
        if self.goal and self.cleared >= self.goal:
            self._end(won=True)
        else:
            self.may_hold = True
            self._after_lock(len(full))
            self._enter(self._next_kind())

    def _after_lock(self, cleared: int) -> None:
        """Called before the next piece enters."""

    def _marathon_clear(self, full: list[int], spin: str) -> Clear:
        tuning = self.tuning
        table = {"spin": tuning.spin_points, "mini": tuning.mini_points}
        points = table.get(spin, tuning.plain_points)[len(full)]
        if not full:
            self.combo = 0
            return Clear(full, points * self.level, spin, False, 0)
        hard = len(full) == 4 or bool(spin)
        again, self.back_to_back = hard and self.back_to_back, hard
        points = (points * 3 // 2 if again else points) + tuning.combo_points * self.combo
        self.combo += 1
        return Clear(full, points * self.level, spin, again, self.combo - 1)

    def _next_kind(self) -> str:
        if len(self.coming) <= PREVIEWS:
            self.coming += shuffled(self.luck, SHAPES)
        return self.coming.pop(0)

    def _enter(self, kind: str) -> None:
        self.piece = Piece.entering(kind)
        self.kick = None
        self.lowest = self.piece.y
        self.fallen = self.resting = self.resets = 0
        if not self.piece.fits(self.rows):
            self._end()
