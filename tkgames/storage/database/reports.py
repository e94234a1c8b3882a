"""The results of the class games that were hosted with this data folder, round by round."""

import json
import time
from typing import NamedTuple

from tkgames.model.classroom.report import Asked, Given, ReportRound
from tkgames.storage.database.connection import Database, Statement

LAST_TIME = 2**32  # the latest time that is listed, so that every system can show it as a date

# A round is stored as JSON: [questions, answers], each a list of its fields in this order.
_ASKED = ([str, str, str], [str, str, str, str])
_ALL_GIVEN = [str, str, int, str, bool, int, str, int, bool, int, int, int]
_GIVEN = (_ALL_GIVEN[:6], _ALL_GIVEN[:10], _ALL_GIVEN)
# As bytes: SQLite's own decoding would fail the whole query for one damaged row.
_HEADING = """CAST(report_rounds.game AS BLOB), CAST(title AS BLOB),
    CAST(coalesce(lesson, '') AS BLOB)"""
_ROUNDS = "report_rounds LEFT JOIN lesson_reports USING (report)"


class Listed(NamedTuple):
    report: str
    game: str
    title: str
    played_at: int  # seconds since 1970
    rounds: int
    lesson: str = ""  # empty if the game was no part of one
    class_id: str = ""
    class_name: str = ""


def storing(played: ReportRound) -> list[Statement]:
    """Return the statements that store a round. Stored again, it keeps its first time."""
    questions = [(q.kind, q.text, q.solution, q.draft) for q in played.questions]
    answers = [
        (
            *(a.player, a.name, a.question, a.text, bool(a.right), a.points),
            *(a.pupil, a.team, a.late, a.missed, int(a.footing), a.same),
        )
        for a in played.answers
    ]
    results = json.dumps([questions, answers], ensure_ascii=False)
    sql = """INSERT INTO report_rounds VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT (report, number) DO UPDATE SET results = excluded.results"""
    values = (played.report, played.number, played.game, played.title, int(time.time()), results)
    grouping = "INSERT OR IGNORE INTO lesson_reports VALUES (?, ?)"
    picture = "INSERT OR IGNORE INTO report_pictures VALUES (?, ?)"
    return [
        (sql, values),
        *([(grouping, (played.report, played.lesson))] if played.lesson else []),
        *((picture, each) for each in played.pictures.items()),
    ]


class Reports:
    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, played: ReportRound) -> None:
        self._database.run_together(storing(played))

    def latest(self, count: int = -1) -> list[Listed]:
        """Return that many reports, or all, the newest first."""
        sql = f"""SELECT CAST(report AS BLOB), {_HEADING},
            CAST(coalesce(class, '') AS BLOB), CAST(coalesce(class_name, '') AS BLOB),
            MIN(CAST(report_rounds.played_at AS INTEGER)) AS begun, COUNT(*)
            FROM {_ROUNDS} LEFT JOIN lessons ON lessons.id = lesson
            GROUP BY report ORDER BY begun DESC, MIN(report_rounds.rowid) DESC LIMIT ?"""
        listed = []
        for *texts, begun, rounds in self._database.run(sql, count):
            report, game, title, *lesson = map(_text, texts)
            begun = min(max(begun, 0), LAST_TIME)
            listed.append(Listed(report, game, title, begun, rounds, *lesson))
        return listed

    def rounds(self, report: str) -> list[ReportRound]:
        """Return the rounds that are sound. `Listed.rounds` counts the damaged ones too."""
        sql = f"""SELECT {_HEADING}, CAST(number AS INTEGER), CAST(results AS BLOB)
            FROM {_ROUNDS} WHERE report = ? ORDER BY number"""
        return [
            ReportRound(report, _text(game), _text(title), number, *results, _text(lesson))
            for game, title, lesson, number, stored in self._database.run(sql, report)
            if (results := _results(stored))
        ]

    def picture(self, name: str) -> bytes:
        rows = self._database.read(
            (bytes,), "SELECT data FROM report_pictures WHERE name = ?", name
        )
        return bytes(rows[0][0]) if rows else b""

    def rename(self, report: str, title: str) -> None:
        self._database.run("UPDATE report_rounds SET title = ? WHERE report = ?", title, report)

    def move(self, listed: Listed, class_id: str, class_name: str) -> None:
        """Put a report's whole lesson under a class. A report of release 0.2 gets a lesson."""
        lesson = listed.lesson or listed.report
        sql = """INSERT INTO lessons VALUES (?, ?, ?, ?, ?, '')
            ON CONFLICT (id) DO UPDATE
            SET class = excluded.class, class_name = excluded.class_name"""
        self._database.run_together(
            [
                (sql, (lesson, listed.game, class_id, class_name, listed.played_at)),
                ("INSERT OR IGNORE INTO lesson_reports VALUES (?, ?)", (listed.report, lesson)),
            ]
        )

    def delete(self, report: str) -> None:
        """Its pictures go too, unless another report has them."""
        pictures = """DELETE FROM report_pictures WHERE
            EXISTS (SELECT 1 FROM report_rounds WHERE report = ? AND instr(results, name)) AND NOT
            EXISTS (SELECT 1 FROM report_rounds WHERE report != ? AND instr(results, name))"""
        tables = ("report_rounds", "lesson_reports", "report_corrections")
        self._database.run_together(
            [
                (pictures, (report, report)),
                *((f"DELETE FROM {table} WHERE report = ?", (report,)) for table in tables),
            ]
        )


def _text(stored: bytes) -> str:
    return stored.decode(errors="ignore")


def _results(stored: bytes) -> tuple[tuple[Asked, ...], tuple[Given, ...]] | None:
    try:
        questions, answers = json.loads(stored)
        for rows, types in ((questions, _ASKED), (answers, _GIVEN)):
            if any(type(row) is not list or list(map(type, row)) not in types for row in rows):
                return None
    except (ValueError, TypeError, RecursionError):
        return None
    asked, given = tuple(Asked(*q) for q in questions), tuple(Given(*a) for a in answers)
    return (asked, given) if all(0 <= a.question < len(asked) for a in given) else None
