"""The letter drill: name as many places of one kind and one letter as you can."""

from typing import NamedTuple

from tkgames.model.gazetteer import Gazetteer, Verdict
from tkgames.model.timer import Timer
from tkgames.model.training.typed import Refusal, Why

LONGEST_LIST = 60
PACES = {"normal": 3, "relaxed": 9}  # seconds for each answer in the list

_REFUSED = {
    Verdict.CLOSE: Why.CLOSE,
    Verdict.UNKNOWN: Why.UNKNOWN,
    Verdict.WRONG_LETTER: Why.WRONG_LETTER,
}


class Task(NamedTuple):
    language: str
    category: str
    letter: str
    pace: str = "normal"

    def places(self, gazetteer: Gazetteer) -> dict[str, str]:
        """The list, by key. Two names that the gazetteer takes for one place count once."""
        places: dict[str, str] = {}
        for place in gazetteer.well_known(self.category, self.language, self.letter)[:LONGEST_LIST]:
            found = gazetteer.check(self.category, place.name, self.language, self.letter)
            places.setdefault(found.key, place.name)
        return places


class Named(NamedTuple):
    name: str
    bonus: bool  # a real place, but not on the list


class Drill:
    def __init__(self, gazetteer: Gazetteer, task: Task) -> None:
        self.task = task
        self._gazetteer = gazetteer
        self.listed = task.places(gazetteer)
        self.named: dict[str, Named] = {}
        self.timer = Timer(PACES[task.pace] * len(self.listed))

    @property
    def missed(self) -> list[str]:
        return [name for key, name in self.listed.items() if key not in self.named]

    @property
    def bonus(self) -> int:
        return sum(named.bonus for named in self.named.values())

    @property
    def score(self) -> int:
        return len(self.named)

    def country_of(self, name: str) -> str:
        """The name of the place's country, or nothing if it lies in several."""
        task = self.task
        return self._gazetteer.check(task.category, name, task.language, task.letter).country

    def is_over(self, now: float) -> bool:
        return not self.timer.left(now) or not self.missed

    def enter(self, text: str) -> Named | Refusal:
        task = self.task
        found = self._gazetteer.check(task.category, text, task.language, task.letter)
        if found.verdict is not Verdict.KNOWN:
            return Refusal(_REFUSED[found.verdict], found.name)
        if found.key in self.named:
            return Refusal(Why.NAMED, self.named[found.key].name)
        name = self.listed.get(found.key, found.name)
        self.named[found.key] = Named(name, bonus=found.key not in self.listed)
        return self.named[found.key]
