"""A position, and what a roll, a move or a pass makes of it.

A piece is known by its step along its own way: 0 is the yard, 1 its start, 40 the last square of
the track, and 41 to 44 the goal. Sides are 0 yellow, 1 blue, 2 red and 3 green.
"""

from dataclasses import dataclass, replace

from tkgames.model.board_games import IllegalMoveError

SIDES = range(4)
TRACK = 40
YARD, START, LAST = 0, 1, TRACK + 4
TRIES = 3
QUICK = (YARD, START, LAST - 1, LAST)  # a side's pieces when a quick game begins

Pieces = tuple[tuple[int, ...], ...]  # each side's four steps, rising


@dataclass(frozen=True)
class Rules:
    clear_start: bool = False
    must_capture: bool = False
    no_passing: bool = False
    quick: bool = False
    play_on: bool = False  # for second and third place
    no_computers: bool = False


def square(side: int, step: int) -> int:
    """Return the track square of a step, counted from yellow's start."""
    return (10 * side + step - START) % TRACK


def step_on(side: int, track_square: int) -> int:
    return (track_square - 10 * side) % TRACK + START


def target(step: int, die: int) -> int:
    return START if step == YARD else step + die


def victim_at(pieces: Pieces, side: int, step: int) -> tuple[int, int] | None:
    """Return the side and step of the opponent who stands where `side` has this step."""
    if step <= TRACK:
        place = square(side, step)
        for other in SIDES:
            if other != side and (theirs := step_on(other, place)) in pieces[other]:
                return other, theirs
    return None


def moved(pieces: Pieces, side: int, step: int, die: int) -> Pieces:
    changed, to = list(pieces), target(step, die)
    changed[side] = _shifted(pieces[side], step, to)
    if victim := victim_at(pieces, side, to):
        changed[victim[0]] = _shifted(pieces[victim[0]], victim[1], YARD)
    return tuple(changed)


def _shifted(steps: tuple[int, ...], step: int, to: int) -> tuple[int, ...]:
    at = steps.index(step)
    return tuple(sorted((*steps[:at], to, *steps[at + 1 :])))


def obstacle(own: tuple[int, ...], step: int, die: int) -> str | None:
    """Return what keeps a piece from going that far, if anything does."""
    to = target(step, die)
    if step == YARD and die != 6:
        return "needs-six"
    if to > LAST:
        return "overshoots"
    if to in own:
        return "own-piece"
    if to > TRACK and any(max(step, TRACK) < other < to for other in own):
        return "no-jumping"
    return None


@dataclass(frozen=True)
class Position:
    rules: Rules = Rules()
    pieces: Pieces = ((YARD,) * 4,) * 4
    turn: int = 0
    die: int = 0  # the last roll, whoever made it
    rolled: bool = False  # whether the die waits to be used
    misses: int = 0  # tries for a six that have failed in this turn
    sides: tuple[int, ...] = tuple(SIDES)  # those that take part
    placed: tuple[int, ...] = ()  # with `play_on`, the sides that have finished, in order

    @classmethod
    def first(cls, rules: Rules, sides: tuple[int, ...] = tuple(SIDES)) -> "Position":
        pieces = tuple(QUICK if rules.quick and side in sides else (YARD,) * 4 for side in SIDES)
        return cls(rules, pieces, sides[0], sides=sides)

    @property
    def racing(self) -> list[int]:
        """The sides that still have a piece outside the goal."""
        return [side for side in self.sides if self.pieces[side][0] <= TRACK]

    @property
    def winner(self) -> int | None:
        finished = (side for side in (*self.placed, *SIDES) if self.pieces[side][0] > TRACK)
        return next(finished, None)

    @property
    def over(self) -> bool:
        return len(self.racing) < 2 if self.rules.play_on else self.winner is not None

    def place_of(self, side: int) -> int | None:
        if side in self.placed:
            return self.placed.index(side) + 1
        return 1 if side == self.winner else None

    @property
    def needs_a_six(self) -> bool:
        """Whether the side to move has three tries. A quick game ignores its two in the goal."""
        return self.pieces[self.turn][1 if self.rules.quick else 3] == YARD

    def check(self) -> None:
        """Raise a ValueError unless this could be a game. For what comes from outside."""
        if [len(steps) for steps in self.pieces] != [4] * 4:
            raise ValueError("each side has four pieces")
        if any(list(steps) != sorted(steps) or steps[-1] > LAST for steps in self.pieces):
            raise ValueError("steps rise, and end in the goal")
        out = [(side, step) for side in SIDES for step in self.pieces[side] if step != YARD]
        if len({square(*piece) if piece[1] <= TRACK else piece for piece in out}) < len(out):
            raise ValueError("two pieces share a square")
        sides, placed = set(self.sides), set(self.placed)
        if len(self.sides) < 2 or list(self.sides) != sorted(sides & set(SIDES)):
            raise ValueError("two to four sides take part")
        if len(placed) < len(self.placed) or not placed <= sides - set(self.racing):
            raise ValueError("a side has a place once it has finished")
        if self.turn not in (self.sides if self.over else self.racing):
            raise ValueError("that side cannot move")
        if not self.rolled <= self.die <= 6 or self.misses >= TRIES:
            raise ValueError("no such roll")

    def legal_moves(self) -> list[int]:
        """Return the steps of the pieces that may move, rising."""
        return self._moves_and_duty()[0]

    def objection(self, step: int) -> str | None:
        """Return why a piece may not move, if it may not."""
        if not self.rolled:
            return "roll-first"
        if step not in self.pieces[self.turn]:
            return "no-piece"
        moves, duty = self._moves_and_duty()
        if step in moves:
            return None
        duty = "bring-out" if YARD in moves else duty
        return obstacle(self.pieces[self.turn], step, self.die) or duty

    def may_pass(self) -> bool:
        if not self.rolled:
            return False
        moves, duty = self._moves_and_duty()
        return not moves or not (self.rules.no_passing or duty)

    def roll(self, die: int) -> "Position":
        if self.rolled or self.over:
            raise IllegalMoveError("not-now")
        if die == 6 or not self.needs_a_six:
            return replace(self, die=die, rolled=True, misses=0)
        if self.misses + 1 < TRIES:
            return replace(self, die=die, misses=self.misses + 1)
        return self._ended(self.pieces, die)

    def move(self, step: int) -> "Position":
        if reason := self.objection(step):
            raise IllegalMoveError(reason)
        return self._ended(moved(self.pieces, self.turn, step, self.die), self.die)

    def skip(self) -> "Position":
        if not self.may_pass():
            raise IllegalMoveError("must-move" if self.rolled else "roll-first")
        return self._ended(self.pieces, self.die)

    def _ended(self, pieces: Pieces, die: int) -> "Position":
        finished = pieces[self.turn][0] > TRACK
        placed = (*self.placed, self.turn) if finished and self.rules.play_on else self.placed
        after = Position(self.rules, pieces, self.turn, die, sides=self.sides, placed=placed)
        if after.over or (die == 6 and not finished):
            return after
        return replace(after, turn=min(after.racing, key=lambda side: (side - self.turn - 1) % 4))

    def _moves_and_duty(self) -> tuple[list[int], str | None]:
        """Return the legal moves, and the optional rule that demands one, if any does."""
        if not self.rolled:
            return [], None
        own, die = self.pieces[self.turn], self.die
        moves = [step for step in dict.fromkeys(own) if not obstacle(own, step, die)]
        if self.rules.clear_start and START in moves and YARD in own:
            return [START], "clear-start"
        if YARD in moves:
            moves = [YARD]
        if self.rules.must_capture:
            captures = [s for s in moves if victim_at(self.pieces, self.turn, target(s, die))]
            if captures:
                return captures, "must-capture"
        return moves, None
