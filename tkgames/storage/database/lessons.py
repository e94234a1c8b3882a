"""The lessons that were hosted, and for an unfinished one what it takes to go on."""

import time
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from tkgames.storage.database.connection import PLAYED_AT, Database, Statement
from tkgames.storage.database.settings import Settings

HERE = "unfinished-lessons"  # the setting with the ids of this computer's unfinished lessons


class Heading(NamedTuple):
    id: str  # of its room
    game: str  # the one that was open last
    class_id: str = ""
    class_name: str = ""


class Unfinished(NamedTuple):
    heading: Heading
    played_at: int  # seconds since 1970


class Lessons:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings

    def keep(
        self,
        heading: Heading,
        checkpoint: str,
        pictures: Mapping[str, bytes],
        rounds: Iterable[Statement],
    ) -> None:
        """Store a lesson and its new rounds together, so that a crash cannot keep only one.

        An empty checkpoint ends the lesson. Pictures are added to those that it has.
        """
        lesson = "INSERT OR REPLACE INTO lessons VALUES (?, ?, ?, ?, ?, ?)"
        picture = "INSERT OR IGNORE INTO lesson_pictures VALUES (?, ?, ?)"
        self._note(heading.id, unfinished=bool(checkpoint))
        self._database.run_together(
            [
                (lesson, (*heading, int(time.time()), checkpoint)),
                *((picture, (heading.id, *each)) for each in pictures.items()),
                *rounds,
                *([] if checkpoint else _ending(heading.id)),
            ]
        )

    def end(self, lesson: str) -> None:
        self._note(lesson, unfinished=False)
        self._database.run_together(_ending(lesson))

    def unfinished(self, *, anywhere: bool = False) -> Unfinished | None:
        """Return the last lesson that nobody has ended, of this computer's or of all.

        A computer that has none of its own does not open the teacher's file to learn that.
        """
        if not (anywhere or self._here()):
            return None
        sql = f"""SELECT id, game, class, class_name, {PLAYED_AT} FROM lessons
            WHERE checkpoint != '' ORDER BY rowid DESC"""
        rows = self._database.read((str, str, str, str, int), sql)
        rows = [row for row in rows if anywhere or row[0] in self._here()]
        return Unfinished(Heading(*rows[0][:4]), rows[0][4]) if rows else None

    def checkpoint(self, lesson: str) -> str:
        rows = self._database.read((str,), "SELECT checkpoint FROM lessons WHERE id = ?", lesson)
        return str(rows[0][0]) if rows else ""

    def pictures(self, lesson: str) -> dict[str, bytes]:
        sql = "SELECT name, data FROM lesson_pictures WHERE lesson = ?"
        return dict(self._database.read((str, bytes), sql, lesson))

    def _here(self) -> set[str]:
        return set(self._settings.get(HERE).split())

    def _note(self, lesson: str, *, unfinished: bool) -> None:
        if (lesson in self._here()) != unfinished:
            self._settings.set(HERE, " ".join(sorted(self._here() ^ {lesson})), wait=False)


def _ending(lesson: str) -> list[Statement]:
    return [
        ("UPDATE lessons SET checkpoint = '' WHERE id = ?", (lesson,)),
        ("DELETE FROM lesson_pictures WHERE lesson = ?", (lesson,)),
    ]
