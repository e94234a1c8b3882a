"""Flappy Bird. Lengths are hundredths of a point, from the top left; speeds are per tick."""

from typing import Any, ClassVar, NamedTuple

from tkgames.model.arcade.game import Challenge, Game, Option, one_of
from tkgames.model.chance import pick

WIDTH, HEIGHT = 80_000, 58_000
GROUND = 52_000
BIRD_X, BIRD_RADIUS = 22_000, 1_500
PIPE_WIDTH = 7_600


class Tuning(NamedTuple):
    gravity: int = 16
    flap: int = -470
    fastest_fall: int = 720
    spacing: int = 29_000
    margin: int = 5_000  # the shortest pipe
    climb: int = 12_000  # the most that a gap lies above or below the one before
    # Each goes from its first figure to its second as the points go up to `hardest_at`.
    speed: tuple[int, int] = (190, 270)
    gap: tuple[int, int] = (18_000, 14_500)
    hardest_at: int = 40


TUNINGS = {1: Tuning(), 2: Tuning(speed=(210, 210), gap=(16_500, 16_500))}


class Pipe(NamedTuple):
    x: int  # of its left side, from the start of the flight
    top: int  # of the gap
    bottom: int


class Flappy(Game):
    ID, DIGIT, VERSION = "flappy", 5, 2
    OPTIONS: ClassVar[dict[str, Option]] = {"mode": one_of("steady", "harder")}
    EARLIER: ClassVar = {1: {"mode": one_of("harder")}}
    ACTIONS = ("flap",)

    def __init__(self, challenge: Challenge) -> None:
        super().__init__(challenge)
        self.y = GROUND // 2
        self.falling = self.flown = 0
        half = self.tuning.gap[0] // 2
        self.pipes = [Pipe(WIDTH - 2 * PIPE_WIDTH, self.y - half, self.y + half)]

    @property
    def tuning(self) -> Tuning:
        return TUNINGS[self.challenge.version]

    @property
    def speed(self) -> int:
        return self._at_this_score(*self.tuning.speed)

    def restore(self, snapshot: dict[str, Any]) -> None:
        super().restore(snapshot)
        self.pipes = [Pipe(*pipe) for pipe in self.pipes]

    def _at_this_score(self, first: int, last: int) -> int:
        hardest = self.tuning.hardest_at
        return first + (last - first) * min(self.score, hardest) // hardest

    def _obey(self, action: str, value: int) -> bool:
        self.falling = self.tuning.flap
        self._tell("flapped")
        return True

    def _step(self) -> None:
        self.falling = min(self.falling + self.tuning.gravity, self.tuning.fastest_fall)
        self.y = max(BIRD_RADIUS, min(self.y + self.falling, GROUND - BIRD_RADIUS))
        before = self.flown + BIRD_X
        self.flown += self.speed
        x = self.flown + BIRD_X
        if self.y == GROUND - BIRD_RADIUS or any(self._hits(pipe, x) for pipe in self.pipes):
            self._end()
        elif any(before < pipe.x + PIPE_WIDTH <= x for pipe in self.pipes):
            self.score += 1
            self._tell("passed")
        if self.pipes[-1].x + self.tuning.spacing < self.flown + WIDTH + PIPE_WIDTH:
            self.pipes = [*self.pipes[-3:], self._next_pipe()]

    def _hits(self, pipe: Pipe, x: int) -> bool:
        across = max(pipe.x - x, x - pipe.x - PIPE_WIDTH, 0)
        down = max(0, min(self.y - pipe.top, pipe.bottom - self.y))
        return across * across + down * down < BIRD_RADIUS * BIRD_RADIUS

    def _next_pipe(self) -> Pipe:
        tuning, last = self.tuning, self.pipes[-1]
        gap = self._at_this_score(*tuning.gap)
        lowest = min(last.bottom + tuning.climb, GROUND - tuning.margin)
        highest = max(last.bottom - tuning.climb, tuning.margin + gap)
        bottom = pick(self.luck, range(highest, lowest + 1))
        return Pipe(last.x + tuning.spacing, bottom - gap, bottom)


GAME = Flappy
