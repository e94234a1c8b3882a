"""The rules of a solo game, as the shell knows them.

A game changes only through `act` and `advance`, and computes in integers, so that it goes the same
way on every computer. Its attributes are plain JSON values: together they are its snapshot.
"""

from collections.abc import Generator, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple, Self

TICK = 10  # milliseconds
SECOND = 1000 // TICK  # ticks
SEEDS = 1_000_000
MAX_DRAWS = 10_000_000  # far more than a day of play

Value = str | int
Options = dict[str, Value]
Work = Generator[None, None, tuple[str, int]]


class RefusedError(ValueError):
    """A record, save or code cannot be used. The text is a short name for the reason."""


class Option(NamedTuple):
    default: Value
    values: Sequence[Value]


def one_of(*values: Value) -> Option:
    return Option(values[0], values)


class Challenge(NamedTuple):
    """All that is settled before the first input."""

    game: str
    version: int
    seed: int
    options: Options


class Event(NamedTuple):
    """Something that happened, for the view to show. Nothing in the rules depends on it."""

    name: str
    details: tuple[Any, ...]


class Luck(Random):
    """A generator whose whole state is its seed and the number of draws."""

    draws = 0

    def random(self) -> float:
        self.draws += 1
        return super().random()


class Game:
    ID: ClassVar[str]  # as in the catalog
    DIGIT: ClassVar[int]  # the first of its challenge codes
    VERSION: ClassVar[int] = 1  # of its newest tuning; older ones stay, for old records
    OPTIONS: ClassVar[dict[str, Option]] = {}
    # The earlier versions that are still played, each with the options that were narrower then.
    EARLIER: ClassVar[dict[int, dict[str, Option]]] = {}
    SAME_FOR_ALL: ClassVar[Options] = {}  # forced in a tournament, so that all get the same game
    ACTIONS: ClassVar[tuple[str, ...]]
    HELD: ClassVar[tuple[str, ...]] = ()  # sent with 1 when the key goes down, 0 when it comes up
    REPEATED: ClassVar[tuple[str, ...]] = ()  # sent again and again while the key is down

    def __init__(self, challenge: Challenge) -> None:
        self.challenge = challenge
        # All of today's options, also those that the challenge's version did not have.
        self.options = self.settle(self.fixed_in(challenge.version) | challenge.options)
        self.luck = Luck(challenge.seed)
        self.events: list[Event] = []
        self.tick = self.score = 0
        self.over = self.won = False

    @classmethod
    def new(cls, seed: int, **wishes: Value) -> Self:
        """Start a game in the oldest version with its options, which older releases can play."""
        options = cls.settle(wishes)
        return cls._start(cls._oldest_with(options), seed % SEEDS, options)

    @classmethod
    def accept(cls, challenge: Challenge) -> Self:
        """Start the game of a challenge that came from outside."""
        game, version, seed, wishes = challenge
        if game != cls.ID or not 0 <= seed < SEEDS or version < 1:
            raise RefusedError("damaged")
        if version > cls.VERSION:
            raise RefusedError("newer")
        options = cls.settle(wishes := wishes | cls.fixed_in(version))
        granted = all(options.get(name) == value for name, value in wishes.items())
        if not granted or not cls._has(version, options) or version > cls._oldest_with(options):
            raise RefusedError("damaged")
        return cls._start(version, seed, options)

    @classmethod
    def options_in(cls, version: int) -> dict[str, Option]:
        return cls.OPTIONS | cls.EARLIER.get(version, {})

    @classmethod
    def fixed_in(cls, version: int) -> Options:
        """Return the options that a version did not have, each as that version played it."""
        narrower = cls.EARLIER.get(version, {})
        return {name: only for name, (only, values) in narrower.items() if len(values) == 1}

    @classmethod
    def _has(cls, version: int, options: Options) -> bool:
        return all(options[name] in o.values for name, o in cls.EARLIER.get(version, {}).items())

    @classmethod
    def _oldest_with(cls, options: Options) -> int:
        return min((v for v in cls.EARLIER if cls._has(v, options)), default=cls.VERSION)

    @classmethod
    def _start(cls, version: int, seed: int, options: Options) -> Self:
        fixed = cls.fixed_in(version)
        own = {name: value for name, value in options.items() if name not in fixed}
        return cls(Challenge(cls.ID, version, seed, own))

    @classmethod
    def settle(cls, wishes: Options) -> Options:
        """Return a full set of options, with the default wherever a wish cannot be granted."""
        return {
            name: next((value for value in values if value == wishes.get(name)), default)
            for name, (default, values) in cls.OPTIONS.items()
        }

    @property
    def mode(self) -> str:
        """Games of one mode share a top ten."""
        return "/".join(map(str, self.challenge.options.values()))

    @property
    def is_ranked(self) -> bool:
        """Whether it is one player's game, whose result can go into a top ten."""
        return True

    @property
    def is_race(self) -> bool:
        """Whether the result is a time in milliseconds, of which the lowest is the best."""
        return False

    @property
    def milliseconds(self) -> int:
        return self.tick * TICK

    @property
    def result(self) -> int | None:
        """What goes into the scores. A race that was not won has no result."""
        if self.is_race:
            return self.milliseconds if self.won else None
        return self.score if self.is_ranked else None

    @property
    def percent_done(self) -> int:
        """How far a race has come. A tournament ranks the unfinished by it."""
        return 0

    @property
    def way_back(self) -> str | None:
        """The action that takes back the end of a game that is over, if it has one."""
        return None

    def for_a_friend(self) -> Challenge:
        """Return the challenge that gives others this very game."""
        return self.challenge

    def act(self, action: str, value: int = 0) -> bool:
        """Take an input. Return whether it changed anything."""
        if action == self.way_back:
            self.over = False
        return not self.over and action in self.ACTIONS and self._obey(action, value)

    def advance(self) -> None:
        if not self.over:
            self.tick += 1
            self._step()

    def work(self) -> Work | None:
        """Return the long job that the game waits for, if any. Its result is passed to `act`."""
        return None

    def snapshot(self) -> dict[str, Any]:
        apart = ("challenge", "options", "luck", "events")
        state = {name: value for name, value in vars(self).items() if name not in apart}
        return state | {"draws": self.luck.draws}

    def restore(self, snapshot: dict[str, Any]) -> None:
        """Go on from a snapshot that has been through JSON."""
        if snapshot.keys() != self.snapshot().keys():
            raise RefusedError("damaged")
        if type(snapshot["draws"]) is not int or snapshot["draws"] > MAX_DRAWS:
            raise RefusedError("damaged")
        while self.luck.draws < snapshot["draws"]:
            self.luck.random()
        vars(self).update({k: v for k, v in snapshot.items() if k != "draws"})

    def _obey(self, action: str, value: int) -> bool:
        raise NotImplementedError

    def _step(self) -> None:
        """Let one tick pass."""

    def _tell(self, name: str, *details: object) -> None:
        self.events.append(Event(name, details))

    def _end(self, *, won: bool = False) -> None:
        self.over, self.won = True, won
        self._tell("won" if won else "lost")


def sped_up(speed: int, times: int) -> int:
    """Return a speed that has grown by a tenth so many times."""
    return int(speed * 11**times // 10**times)
