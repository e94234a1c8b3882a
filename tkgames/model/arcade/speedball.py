"""SpeedBall. Lengths are hundredths of a point, from the top left; speeds are per tick.

All rectangles fall at one speed, and there is always a way through. On the busy field they keep
clear of a hidden way that winds from side to side. On the other they are far enough apart.
"""

from random import Random
from typing import Any, ClassVar, NamedTuple

from tkgames.model.arcade.game import SECOND, SEEDS, Challenge, Game, Option, one_of
from tkgames.model.chance import pick

WIDTH, HEIGHT = 64_000, 58_000
BORDER = 1_400
BALL_Y, BALL_RADIUS = 52_000, 1_900
BLOCK_HEIGHT = 3_800
COLOURS = 5
REACH = BALL_RADIUS + BLOCK_HEIGHT // 2  # a rectangle this near the ball's height can touch it


class Tuning(NamedTuple):
    speeds: dict[str, int]  # of the fall in the first level, by difficulty
    ticks_apart: dict[str, int]  # between two blocks at first, on the field with few
    in_sight: dict[str, int]  # on the busy field
    ball_speed: int = 540
    ball_push: int = 90
    widths: range = range(9_000, 13_001, 1_000)
    sways: range = range(2_500, 6_001)
    zigzag: int = 16_000  # fallen between two bends
    breath: int = 60  # the fewest ticks between two blocks: enough to get round the next
    fastest: int = 400
    dodge: int = 1
    catch: int = 6
    second_level: int = 20
    colour_lasts: range = range(8 * SECOND, 12 * SECOND)
    warning: int = 2 * SECOND
    promise: int = 16_000  # the ball keeps its colour while a block of it is this near
    bend: int = 56_000  # fallen between two bends of the way through
    bends_from_middle: range = range(4_000, 22_000)
    elbow_room: int = 2_600  # on either side of a ball that follows the way


TUNINGS = {
    1: Tuning(
        speeds={"easy": 130, "normal": 160, "hard": 200, "expert": 250},
        ticks_apart={"easy": 300, "normal": 270, "hard": 200, "expert": 130},
        in_sight={},
    ),
    2: Tuning(
        speeds={"easy": 120, "normal": 140, "hard": 165, "expert": 190},
        ticks_apart={},
        in_sight={"easy": 3, "normal": 5, "hard": 7, "expert": 9},
        widths=range(7_000, 11_001, 1_000),
        promise=10_000,
    ),
}


class Block(NamedTuple):
    start: int  # how far all had fallen when it came
    middle: int
    sway: int  # to either side; its sign says where it goes first
    width: int
    colour: int


class SpeedBall(Game):
    ID, DIGIT, VERSION = "speedball", 6, 2
    OPTIONS: ClassVar[dict[str, Option]] = {
        "difficulty": Option("normal", tuple(TUNINGS[1].speeds)),
        "busy": one_of("on", "off"),
    }
    EARLIER: ClassVar = {1: {"busy": one_of("off")}}
    ACTIONS = HELD = ("left", "right")

    def __init__(self, challenge: Challenge) -> None:
        super().__init__(challenge)
        self.x = WIDTH // 2
        self.rolling = self.fallen = 0
        self.pushes: list[str] = []  # the keys that are down; the last one pressed steers
        self.level, self.next_level = 1, self.tuning.second_level
        self.colour = self.next_colour = pick(self.luck, range(COLOURS))
        self.change_in = 0
        self.blocks: list[Block] = []
        self._plan_change()
        for start in range(-HEIGHT // 2, 1, self.spacing) if self.busy else [-3 * BLOCK_HEIGHT]:
            self._add_block(start)

    @property
    def tuning(self) -> Tuning:
        return TUNINGS[self.challenge.version]

    @property
    def difficulty(self) -> str:
        return str(self.options["difficulty"])

    @property
    def busy(self) -> bool:
        return self.options["busy"] == "on"

    @property
    def speed(self) -> int:
        return min(self.tuning.speeds[self.difficulty] * (7 + self.level) // 8, self.tuning.fastest)

    @property
    def spacing(self) -> int:
        tuning, difficulty = self.tuning, self.difficulty
        if self.busy:
            return HEIGHT // tuning.in_sight[difficulty]
        at_first = tuning.speeds[difficulty] * tuning.ticks_apart[difficulty]
        return max(at_first * 7 // (6 + self.level), 2 * REACH + tuning.breath * self.speed)

    @property
    def changing(self) -> bool:
        return self.change_in <= self.tuning.warning

    def place_of(self, block: Block, fallen: int) -> tuple[int, int]:
        """Return the middle of a block, once all have fallen so far."""
        y, leg = fallen - block.start - BLOCK_HEIGHT // 2, self.tuning.zigzag
        return block.middle + block.sway * (2 * abs(y % (2 * leg) - leg) - leg) // leg, y

    def way_through(self, fallen: int) -> int:
        """Return a place where the ball is safe on the busy field, once all have fallen so far."""
        tuning, seed = self.tuning, self.challenge.seed

        def bend(number: int) -> int:
            off = pick(Random(number * SEEDS + seed), tuning.bends_from_middle) if number else 0
            return WIDTH // 2 + (off if (number + seed) % 2 else -off)

        number, beyond = divmod(max(0, fallen), tuning.bend)
        before, after = bend(number), bend(number + 1)
        return before + (after - before) * beyond // tuning.bend

    def restore(self, snapshot: dict[str, Any]) -> None:
        super().restore(snapshot)
        self.blocks = [Block(*block) for block in self.blocks]

    def _obey(self, action: str, value: int) -> bool:
        if (action in self.pushes) == bool(value):
            return False
        (self.pushes.append if value else self.pushes.remove)(action)
        return True

    def _step(self) -> None:
        self._roll()
        self.fallen += self.speed
        if not BORDER + BALL_RADIUS < self.x < WIDTH - BORDER - BALL_RADIUS:
            self._end()
            return
        if self.fallen - self.last_start >= self.spacing:
            self._add_block(self.fallen)
        # Only the lowest two blocks can be level with the ball.
        for block in self.blocks[:2]:
            if not self.over:
                self._meet(block)
        if not self.over:
            self._change_colour()

    def _roll(self) -> None:
        tuning = self.tuning
        way = {"left": -1, "right": 1}[self.pushes[-1]] if self.pushes else 0
        wish = way * tuning.ball_speed - self.rolling
        self.rolling += max(-tuning.ball_push, min(wish, tuning.ball_push))
        self.x += self.rolling

    def _meet(self, block: Block) -> None:
        x, y = self.place_of(block, self.fallen)
        across = max(0, abs(x - self.x) - block.width // 2)
        down = max(0, abs(y - BALL_Y) - BLOCK_HEIGHT // 2)
        if across * across + down * down >= BALL_RADIUS * BALL_RADIUS:
            if y - BLOCK_HEIGHT // 2 > HEIGHT:
                self._gain(block, self.tuning.dodge, "dodged", x)
        elif block.colour == self.colour:
            self._gain(block, self.tuning.catch, "caught", x)
        else:
            self._end()

    def _gain(self, block: Block, points: int, how: str, x: int) -> None:
        self.blocks.remove(block)
        self._tell(how, x)
        self.score += points
        if self.score >= self.next_level:
            self.level, self.next_level = self.level + 1, self.next_level * 3 // 2
            self._tell("level")

    def _change_colour(self) -> None:
        self.change_in = max(0, self.change_in - 1)
        if self.change_in:
            return
        for block in self.blocks:
            ahead = BALL_Y - self.place_of(block, self.fallen)[1]
            if block.colour == self.colour and ahead < self.tuning.promise:
                return
        self.colour = self.next_colour
        self._tell("changed")
        self._plan_change()

    def _plan_change(self) -> None:
        self.next_colour = pick(self.luck, [c for c in range(COLOURS) if c != self.colour])
        self.change_in = pick(self.luck, self.tuning.colour_lasts)

    def _add_block(self, start: int) -> None:
        tuning, luck = self.tuning, self.luck
        width, sway = pick(luck, tuning.widths), pick(luck, tuning.sways)
        margin = BORDER + width // 2 + sway
        middle = pick(luck, range(margin, WIDTH - margin))
        # The colour that the ball will have by then is twice as likely, so more can be caught.
        soon = self.change_in * self.speed < BALL_Y
        colour = pick(luck, [*range(COLOURS), self.next_colour if soon else self.colour])
        block = Block(start, middle, sway * pick(luck, (-1, 1)), width, colour)
        while self.busy and self._is_in_the_way(block):
            block = block._replace(middle=pick(luck, range(margin, WIDTH - margin)))
        self.blocks.append(block)
        self.last_start: int = start

    def _is_in_the_way(self, block: Block) -> bool:
        at_ball = block.start + BLOCK_HEIGHT // 2 + BALL_Y  # fallen, when it is level with the ball
        room = block.width // 2 + BALL_RADIUS + self.tuning.elbow_room
        return any(
            abs(self.place_of(block, fallen)[0] - self.way_through(fallen)) < room
            for fallen in (at_ball - REACH, at_ball, at_ball + REACH)
        )


GAME = SpeedBall
