"""Memory. Cards 0 and 1 are a pair, then 2 and 3, and so on; the view gives them faces."""

from collections.abc import Iterable
from random import Random
from typing import ClassVar, NamedTuple

from tkgames.model.arcade.game import SECOND, Challenge, Game, Option, Options, one_of
from tkgames.model.chance import shuffled
from tkgames.model.training.capital_quiz import gives_itself_away
from tkgames.model.training.countries import Country

CAPITALS = 48  # in the deck


class Level(NamedTuple):
    columns: int
    rows: int
    seconds: int


class Tuning(NamedTuple):
    levels: dict[str, Level]
    look: int = 2 * SECOND  # how long two cards that are no pair stay face up
    half: int = 50  # points for finding all pairs, and up to as many for time or few tries


TUNINGS = {1: Tuning({"easy": Level(4, 4, 35), "normal": Level(6, 4, 55), "hard": Level(6, 6, 80)})}
TUNINGS[2] = TUNINGS[1]


class Memory(Game):
    ID, DIGIT, VERSION = "memory", 7, 2
    OPTIONS: ClassVar[dict[str, Option]] = {
        "level": one_of(*TUNINGS[1].levels),
        "deck": one_of("pictures", "flags", "capitals"),
        "timed": one_of("on", "off"),
        "two": one_of("off", "on"),
    }
    EARLIER: ClassVar = {1: {"deck": one_of("pictures", "flags"), "two": one_of("off")}}
    SAME_FOR_ALL: ClassVar[Options] = {"two": "off"}
    ACTIONS = ("turn",)

    def __init__(self, challenge: Challenge) -> None:
        super().__init__(challenge)
        self.cards = shuffled(self.luck, range(self.level.columns * self.level.rows))
        # These two hold the positions of cards.
        self.matched: list[int] = []
        self.turned: list[int] = []
        self.tries = self.closes_at = 0
        if self.for_two:
            self.finders: list[int] = []  # of each pair that is matched: player 0 or 1

    @classmethod
    def settle(cls, wishes: Options) -> Options:
        options = super().settle(wishes)
        return options | {"timed": "off"} if options["two"] == "on" else options

    @property
    def for_two(self) -> bool:
        return self.options["two"] == "on"

    @property
    def is_ranked(self) -> bool:
        return not self.for_two

    @property
    def player(self) -> int:
        """Whose turn it is, of two. The seed says who begins, and each miss passes it on."""
        return (self.challenge.seed + self.tries - len(self.matched) // 2) % 2

    @property
    def pairs_of_each(self) -> tuple[int, int]:
        return self.finders.count(0), self.finders.count(1)

    @property
    def tuning(self) -> Tuning:
        return TUNINGS[self.challenge.version]

    @property
    def level(self) -> Level:
        return self.tuning.levels[str(self.options["level"])]

    @property
    def limit(self) -> int | None:
        """In ticks."""
        return self.level.seconds * SECOND if self.options["timed"] == "on" else None

    def _obey(self, action: str, value: int) -> bool:
        if not 0 <= value < len(self.cards):
            return False
        missed = len(self.turned) == 2
        if missed:
            self.turned = []
        if value in self.matched or value in self.turned:
            return missed
        self.turned.append(value)
        self._tell("turned")
        if len(self.turned) == 2:
            self.tries += 1
            self.closes_at = self.tick + self.tuning.look
            if len({self.cards[place] // 2 for place in self.turned}) == 1:
                self._match()
        return True

    def _match(self) -> None:
        self._tell("matched", self.turned)
        self.matched, self.turned = self.matched + self.turned, []
        if self.for_two:
            self.finders.append(self.player)
        half, cards = self.tuning.half, len(self.cards)
        self.score = half * len(self.matched) // cards
        if len(self.matched) == cards:
            limit = self.limit
            part, whole = (limit - self.tick, limit) if limit else (cards // 2, self.tries)
            self.score += (2 * half * part + whole) // (2 * whole)  # rounded
            self._end(won=True)

    def _step(self) -> None:
        if len(self.turned) == 2 and self.tick >= self.closes_at:
            self.turned = []
        if self.limit and self.tick >= self.limit:
            self._end()


def choose_countries(countries: Iterable[Country], count: int, seed: int) -> list[Country]:
    """Return well-known countries, of which no two have flags that look alike."""
    chosen: list[Country] = []
    for country in shuffled(Random(seed), (c for c in countries if min(c.fame.values()) >= 2)):
        if not any(c.code in country.look_alikes or country.code in c.look_alikes for c in chosen):
            chosen.append(country)
    return chosen[:count]


def choose_capitals(countries: Iterable[Country], count: int, seed: int) -> list[Country]:
    """Return some of the best-known countries that have one capital, not named after them."""
    fit = (c for c in countries if len(c.capitals) == 1 and not gives_itself_away(c))
    best_known = sorted(fit, key=lambda country: -sum(country.fame.values()))[:CAPITALS]
    return shuffled(Random(seed), best_known)[:count]


GAME = Memory
