"""The reports as they count: with the teacher's corrections, and under today's names.

What the pupils answered is never changed, so every correction can be taken back.
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from tkgames.model.classroom.gradebook import Column, Gradebook, Mark, Register, Who, unlisted
from tkgames.model.classroom.lesson import seat_of
from tkgames.model.classroom.report import Given
from tkgames.model.classroom.report_summary import Correction, Summary, summarise
from tkgames.storage.database.classes import Classes
from tkgames.storage.database.connection import Database
from tkgames.storage.database.reports import Listed, Reports

UNMARKED = ("tournament",)  # these have points, but no right or wrong
READ_TOGETHER = 10  # reports


class Marks:
    def __init__(self, database: Database) -> None:
        self._database, self._reports, self._classes = (
            database,
            Reports(database),
            Classes(database),
        )

    def summary(self, listed: Listed) -> tuple[Summary, int]:
        """Return a report added up, and how many of its rounds are damaged."""
        summary, sound = self._summary(listed.report, self._register(listed.class_id))
        return summary, max(0, listed.rounds - sound)

    def correct(self, report: str, correction: Correction, on: bool) -> None:
        sql = """DELETE FROM report_corrections
            WHERE report = ? AND number = ? AND question = ? AND answer = ?"""
        if on:
            sql = "INSERT OR REPLACE INTO report_corrections VALUES (?, ?, ?, ?, ?)"
        self._database.run(sql, report, *(correction if on else correction[:3]))

    # The gradebook

    def gradebooks(self) -> list[Gradebook]:
        """Return one for each class with a report, the latest first. `fill` enters the marks."""
        names = {each.id: each.name for each in self._classes.all()}
        by_class: dict[str, list[Listed]] = defaultdict(list)
        for listed in self._reports.latest():
            by_class[listed.class_id].append(listed)
        return [
            Gradebook(
                id,
                names.get(id, reports[0].class_name),
                [Column(*listed[:4], listed.lesson) for listed in reversed(reports)],
                self._register(id),
            )
            for id, reports in by_class.items()
        ]

    def fill(self, book: Gradebook) -> Iterator[None]:
        """Enter the marks in short steps, the newest first."""
        sql = "SELECT DISTINCT report FROM report_corrections"
        corrected = {report for (report,) in self._database.read((str,), sql)}
        columns = book.columns[::-1]
        for start in range(0, len(columns), READ_TOGETHER):
            some = columns[start : start + READ_TOGETHER]
            stored = self._stored([column.report for column in some])
            for report, game, *_ in some:
                quick = None if report in corrected else _added_up(stored[report], book.register)
                for who, mark in (quick or self._marks_in(report, book.register)).items():
                    book.enter(report, who, mark._replace(asked=0) if game in UNMARKED else mark)
                yield

    def rename(self, book: Gradebook, who: Who, name: str) -> None:
        if who.key in book.register.listed:
            self._classes.rename_pupil(who.key, name)
            if book.register.who("", who.name).key == who.key:  # they may have typed the old name
                self.merge(book, unlisted(who.name), Who(who.key, name))
        else:
            self.merge(book, who, unlisted(name))

    def merge(self, book: Gradebook, gone: Who, kept: Who) -> None:
        """Count `gone` as `kept`, and likewise all who were merged into `gone` before."""
        onward = "UPDATE report_aliases SET pupil = ?, name = ? WHERE class = ? AND pupil = ?"
        alias = "INSERT OR REPLACE INTO report_aliases VALUES (?, ?, ?, ?)"
        self._database.run_together(
            [(onward, (*kept, book.class_id, gone.key)), (alias, (book.class_id, gone.key, *kept))]
        )

    def separate(self, book: Gradebook, kept: Who) -> None:
        """Take back the merges and renamings that lead to this pupil."""
        sql = "DELETE FROM report_aliases WHERE class = ? AND pupil = ?"
        self._database.run(sql, book.class_id, kept.key)

    def _register(self, class_id: str) -> Register:
        sql = "SELECT alias, pupil, name FROM report_aliases WHERE class = ?"
        rows = self._database.read((str, str, str), sql, class_id)
        listed = self._classes.find(class_id) if class_id else None
        return Register(listed.pupils if listed else (), {row[0]: Who(*row[1:]) for row in rows})

    def _summary(self, report: str, register: Register) -> tuple[Summary, int]:
        rounds = self._reports.rounds(report)
        # A seat's last name stands for all of its answers.
        latest = {given.who: given for played in rounds for given in played.answers}
        today = {seat: register.who(given.pupil, given.name) for seat, given in latest.items()}

        def named(given: Given) -> Given:
            key, name = today[given.who]
            pupil = "" if key.startswith(unlisted("").key) else key
            return replace(given, name=name, pupil=pupil, player=key, seat=seat_of(given))

        sql = "SELECT number, question, answer, counts FROM report_corrections WHERE report = ?"
        corrections = [
            Correction(*row) for row in self._database.read((int, int, str, int), sql, report)
        ]
        renamed = (replace(played, answers=tuple(map(named, played.answers))) for played in rounds)
        return summarise(renamed, corrections), len(rounds)

    def _marks_in(self, report: str, register: Register) -> dict[Who, Mark]:
        return {
            Who(p.id, p.name) if p.id else unlisted(p.name): Mark(p.points, p.right, len(p.answers))
            for p in self._summary(report, register)[0].pupils
        }

    def _stored(self, reports: list[str]) -> dict[str, list[bytes]]:
        sql = f"""SELECT report, CAST(results AS BLOB) FROM report_rounds
            WHERE report IN ({", ".join("?" * len(reports))}) ORDER BY report, number"""
        stored = defaultdict(list)
        for report, results in self._database.read((str, bytes), sql, *reports):
            stored[report].append(results)
        return stored


def _added_up(rounds: list[bytes], register: Register) -> dict[Who, Mark] | None:
    """Add up a plain report without making objects of its answers, of which a year has 100,000.

    Return None where that would not give what `summarise` does.
    """
    totals: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0])
    latest = {}
    try:
        for stored in rounds:
            for answer in json.loads(stored)[1]:
                seat = answer[6] or answer[0]
                total, latest[seat] = totals[seat], answer
                total[0] += answer[5]
                total[1] += answer[4]
                total[2] += 1
        marks = {register.who(a[6], a[1]): Mark(*totals[seat]) for seat, a in latest.items()}
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return None  # it is damaged, or from before there were class lists
    sound = all(type(mark.points + mark.right) is int for mark in marks.values())
    return marks if sound and len({who.key for who in marks}) == len(totals) else None
