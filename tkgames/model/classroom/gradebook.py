"""A class's marks: its pupils by its lessons, or by their games."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tkgames.model.classroom.class_list import Pupil
from tkgames.model.classroom.report_summary import percent


class Who(NamedTuple):
    key: str  # the id on the class list, or else made of the name
    name: str


def unlisted(name: str) -> Who:
    return Who(f"name:{name.casefold()}", name)


class Register:
    """Says who a pupil in a report is today: by the class list, and by the teacher's merges."""

    def __init__(self, pupils: Iterable[Pupil] = (), aliases: Mapping[str, Who] = {}) -> None:
        self.listed = {pupil.id: Who(pupil.id, pupil.name) for pupil in pupils}
        self.aliases = aliases
        names = Counter(unlisted(who.name).key for who in self.listed.values())
        by_name = ((unlisted(who.name).key, who) for who in self.listed.values())
        self._by_name = {key: who for key, who in by_name if names[key] == 1}

    def own_key(self, id: str, name: str) -> Who:
        """Identify a pupil, ignoring merges. One who typed a listed name is that pupil."""
        if id:
            return self.listed.get(id) or Who(id, name)
        return self._by_name.get(unlisted(name).key) or unlisted(name)

    def who(self, id: str, name: str) -> Who:
        own = self.own_key(id, name)
        other = self.aliases.get(own.key) or (None if id else self.aliases.get(unlisted(name).key))
        if other is None:
            return own
        return self.listed.get(other.key) or self._by_name.get(other.key) or other


class Mark(NamedTuple):
    points: int
    right: int
    asked: int  # none in a tournament, which has no right or wrong

    @property
    def percent(self) -> int | None:
        return percent(self.right, self.asked) if self.asked else None


class Column(NamedTuple):
    report: str  # of the first game, where the column is a lesson
    game: str
    title: str
    played_at: int
    lesson: str = ""  # empty if the game was no part of one
    games: int = 1


@dataclass
class Line:
    key: str
    name: str
    marks: dict[str, Mark] = field(default_factory=dict)  # by report; an absent pupil has none

    @property
    def points(self) -> int | None:
        return sum(mark.points for mark in self.marks.values()) if self.marks else None

    @property
    def average(self) -> int | None:
        """The mean of the rounded percentages, so that a teacher can check it by hand."""
        shares = [mark.percent for mark in self.marks.values() if mark.percent is not None]
        return percent(sum(shares), 100 * len(shares)) if shares else None


class Gradebook:
    def __init__(self, class_id: str, name: str, columns: list[Column], register: Register) -> None:
        self.class_id, self.name, self.register = class_id, name, register
        self.columns = columns  # the oldest first
        people = (register.who(*who) for who in register.listed.values())
        self._lines = {who.key: Line(*who) for who in people}

    def enter(self, report: str, who: Who, mark: Mark) -> None:
        line = self._lines.get(who.key) or self._lines.setdefault(who.key, Line(*who))
        line.marks[report] = mark

    def by_lesson(self) -> "Gradebook":
        """Return the marks so far, with the games of each lesson added up in one column."""
        lessons: dict[str, list[Column]] = defaultdict(list)
        for column in self.columns:
            lessons[column.lesson or column.report].append(column)
        if len(lessons) == len(self.columns):
            return self
        columns = [games[0]._replace(games=len(games)) for games in lessons.values()]
        book = Gradebook(self.class_id, self.name, columns, self.register)
        for line in self._lines.values():
            for games in lessons.values():
                if marks := [line.marks[g.report] for g in games if g.report in line.marks]:
                    total = Mark(*map(sum, zip(*marks, strict=True)))
                    book.enter(games[0].report, Who(line.key, line.name), total)
        return book

    def pupils(self) -> list[Line]:
        """Those of the list in its order, and then the others by name."""
        places = {key: place for place, key in enumerate(self.register.listed)}
        return sorted(
            self._lines.values(),
            key=lambda line: (places.get(line.key, len(places)), line.name.casefold()),
        )
