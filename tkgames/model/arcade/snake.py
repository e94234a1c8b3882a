"""Snake. A cell is its number: row by row from the top left."""

import functools
from random import Random
from typing import ClassVar, NamedTuple

from tkgames.model.arcade.game import TICK, Challenge, Game, Option, one_of, sped_up
from tkgames.model.chance import pick

WIDTH, HEIGHT = 20, 15
WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
CELL = 150_000  # speeds are in these parts of a cell, per tick
ROCK_TRIES = 200  # enough to leave no large part of the field bare


class Food(NamedTuple):
    points: int
    odds: int


class Tuning(NamedTuple):
    foods: dict[str, Food]
    speed: int = CELL * TICK // 150
    points_a_level: int = 150
    queued_turns: int = 3
    shortest: int = 2


TUNINGS = {
    1: Tuning(
        {
            "red": Food(5, 50),
            "yellow": Food(10, 40),
            "orange": Food(15, 30),
            "brown": Food(20, 20),
            "blue": Food(0, 5),
        }
    )
}
TUNINGS[2] = TUNINGS[1]


def next_to(cell: int, way: str, *, open_edges: bool) -> int | None:
    row, column = divmod(cell, WIDTH)
    column, row = column + WAYS[way][0], row + WAYS[way][1]
    inside = 0 <= column < WIDTH and 0 <= row < HEIGHT
    return row % HEIGHT * WIDTH + column % WIDTH if inside or open_edges else None


@functools.lru_cache(8)
def rocks_of(seed: int) -> frozenset[int]:
    """Return short straight rows of rocks, clear of the row in which the snake starts.

    Two free cells lie around each, so there is no dead end.
    """
    rng, rocks = Random(seed + 1), set[tuple[int, int]]()
    for _ in range(ROCK_TRIES):
        x, y = pick(rng, range(2, WIDTH - 2)), pick(rng, range(2, HEIGHT - 2))
        right, down = pick(rng, ((1, 0), (0, 1)))
        row = [(x + right * step, y + down * step) for step in range(pick(rng, (2, 3, 4)))]
        inside = all(x < WIDTH - 2 and y < HEIGHT - 2 and y != HEIGHT // 2 for x, y in row)
        if inside and all(max(abs(x - a), abs(y - b)) > 2 for x, y in row for a, b in rocks):
            rocks.update(row)
    return frozenset(y * WIDTH + x for x, y in rocks)


class Snake(Game):
    ID, DIGIT, VERSION = "snake", 3, 2
    OPTIONS: ClassVar[dict[str, Option]] = {"field": one_of("walls", "open", "rocks")}
    EARLIER: ClassVar = {1: {"field": one_of("walls")}}
    ACTIONS = tuple(WAYS)

    def __init__(self, challenge: Challenge) -> None:
        super().__init__(challenge)
        head = HEIGHT // 2 * WIDTH + 5
        self.body = [head, head - 1, head - 2]
        self.trail = head - 3  # where the tail was before the last step
        self.way = "right"
        self.turns: list[str] = []
        self.crept = 0
        self._serve()

    @property
    def tuning(self) -> Tuning:
        return TUNINGS[self.challenge.version]

    @property
    def level(self) -> int:
        return self.score // self.tuning.points_a_level + 1

    @property
    def speed(self) -> int:
        return min(CELL, sped_up(self.tuning.speed, self.level - 1))

    @property
    def open_edges(self) -> bool:
        return self.options["field"] == "open"

    @property
    def rocks(self) -> frozenset[int]:
        return rocks_of(self.challenge.seed) if self.options["field"] == "rocks" else frozenset()

    def ahead(self, way: str) -> int | None:
        """Return the cell next to the head, unless a wall or a rock is there."""
        cell = next_to(self.body[0], way, open_edges=self.open_edges)
        return None if cell in self.rocks else cell

    def _obey(self, action: str, value: int) -> bool:
        last = self.turns[-1] if self.turns else self.way
        across = bool(WAYS[action][0]) != bool(WAYS[last][0])
        if across and len(self.turns) < self.tuning.queued_turns:
            self.turns.append(action)
            return True
        return False

    def _step(self) -> None:
        self.crept += self.speed
        if self.crept < CELL:
            return
        if self.turns:
            self.way = self.turns.pop(0)
        head = self.ahead(self.way)
        if head is None or head in self.body[:-1]:  # the tail moves out of the way
            self._end()
            return
        self.crept -= CELL
        self.trail = self.body[-1]
        self.body.insert(0, head)
        if head == self.food_cell:
            self._eat()
        else:
            self.body.pop()

    def _eat(self) -> None:
        points, level = self.tuning.foods[self.food].points, self.level
        self.score += points
        if points:
            self._tell("ate", self.food_cell, self.food)
        else:
            length = max(self.tuning.shortest, (len(self.body) - 1) // 2)
            self._tell("halved", self.body[length:])
            self.body, self.trail = self.body[:length], self.body[length]
        if self.level > level:
            self._tell("level")
        if len(self.body) + len(self.rocks) == WIDTH * HEIGHT:
            self._end(won=True)
        else:
            self._serve()

    def _serve(self) -> None:
        foods = self.tuning.foods
        self.food: str = pick(self.luck, [name for name in foods for _ in range(foods[name].odds)])
        free = set(range(WIDTH * HEIGHT)) - set(self.body) - self.rocks
        self.food_cell: int = pick(self.luck, sorted(free))


GAME = Snake
