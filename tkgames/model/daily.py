"""The daily challenge. The date alone settles it, so every computer has the same with no network.

A day is its number in the calendar, as `date.toordinal` gives it: day 1 was a Monday.
"""

from collections.abc import Collection, Mapping
from random import Random
from typing import NamedTuple

from tkgames.model.arcade.game import SEEDS, Options
from tkgames.model.categories import PLACE_CATEGORIES
from tkgames.model.chance import pick, shuffled
from tkgames.model.gazetteer import Finding, Gazetteer, Verdict

SECONDS = 90  # for the geography round
POINTS = {Verdict.KNOWN: 10, Verdict.CLOSE: 5}
FULL_MARKS = POINTS[Verdict.KNOWN] * len(PLACE_CATEGORIES)

# Computers with different releases agree only while these stay as they are.
_LATIN, _CYRILLIC = "ABDEGIKLMNOPRSTV", "АБДЕГИКЛМНОПРСТВ"
_MODES: dict[str, tuple[Options, ...]] = {  # those short enough for a break
    "2048": ({"size": 3}, {"size": 4}),
    "tetris": ({"mode": "classic"},),
    "snake": ({"field": "walls"}, {"field": "open"}, {"field": "rocks"}),
    "minesweeper": ({"start": "seed"},),
    "flappy": ({"mode": "steady"}, {"mode": "harder"}),
    "speedball": ({"difficulty": "normal"}, {"difficulty": "hard"}),
    "memory": ({"deck": "pictures"}, {"deck": "flags"}, {"deck": "capitals"}),
}


class GameOfTheDay(NamedTuple):
    game: str
    seed: int
    options: Options


class Mark(NamedTuple):
    category: str
    text: str
    finding: Finding

    @property
    def points(self) -> int:
        return POINTS.get(self.finding.verdict, 0)


def game_of(day: int, hidden: Collection[str] = ()) -> GameOfTheDay:
    """Each game comes once a week. Its weekday changes, so a weekly class gets different ones."""
    week, weekday = divmod(day - 1, 7)
    games = shuffled(Random(week), _MODES)
    game = next(game for game in games[weekday:] + games if game not in hidden)
    rng = Random(day)
    return GameOfTheDay(game, pick(rng, range(SEEDS)), pick(rng, _MODES[game]))


def letter_of(day: int, language: str) -> str:
    """The letter has the same sound in both alphabets. Each cycle uses every letter once."""
    turn, place = divmod(day, len(_LATIN))
    return shuffled(Random(turn), _CYRILLIC if language == "mk" else _LATIN)[place]


def marks_for(
    gazetteer: Gazetteer, day: int, language: str, answers: Mapping[str, str]
) -> list[Mark]:
    letter = letter_of(day, language)
    texts = {category: answers.get(category, "") for category in PLACE_CATEGORIES}
    return [Mark(c, text, gazetteer.check(c, text, language, letter)) for c, text in texts.items()]


def is_weekend(day: int) -> bool:
    return (day - 1) % 7 >= 5


def streak(done: Collection[int], today: int) -> int:
    """Count the days in a row. Weekends, when school is shut, and today itself break no streak."""
    count, day = 0, today
    while day in done or day == today or is_weekend(day):
        count += day in done
        day -= 1
    return count


def longest_streak(done: Collection[int]) -> int:
    longest = count = last = 0
    for day in sorted(done):
        count = count + 1 if all(map(is_weekend, range(last + 1, day))) else 1
        longest, last = max(longest, count), day
    return longest
