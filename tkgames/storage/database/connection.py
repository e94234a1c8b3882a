"""All tables as one database, whichever file holds each. Whatever the disk does, play goes on."""

import contextlib
import itertools
import os
import time
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from tkgames.storage.database import sides
from tkgames.storage.database.sides import Side
from tkgames.storage.disk import layout, sqlite_file
from tkgames.storage.disk.computer_file import ComputerFile
from tkgames.storage.disk.data_file import DataFile
from tkgames.storage.disk.player_files import PlayerFiles
from tkgames.storage.disk.sqlite_file import NewerError, Row, Statement
from tkgames.storage.files import write_whole

if TYPE_CHECKING:
    from tkgames.storage.disk.shared_file import SharedFile
from tkgames.storage.problems import DataProblem, kinds_of

__all__ = ["PLAYED_AT", "Database", "Row", "Statement"]

# The column as a date that every system can show, whatever the clock said.
PLAYED_AT = "max(0, min(CAST(played_at AS INTEGER), 32000000000))"
CLOSING = 10.0  # seconds for which the last writes wait for a locked or slow disk


class Database:
    def __init__(self, folders: Sequence[str], computer: str) -> None:
        self.computer = computer
        self.problems: list[DataProblem] = []  # that the user has not been told yet
        self.on_trouble: Callable[[], object] = lambda: None  # called when `news` may have some
        self._told: set[str] = set()  # the tables that the user knows to be unsaved
        self.folder: str | None = None  # None if none could be opened
        for folder in folders:
            self.problems.clear()
            self.wanted_folder = folder
            if self._open(folder):
                self.folder = folder
            if self.folder or self._is_newer():
                break
        if not self.folder:
            self._told = set(sides.SIDES)
            if not self._is_newer():
                self.problems = [DataProblem("not-saved", file=self.wanted_folder)]
        self.players = PlayerFiles(self.wanted_folder, self._own, self.problems.append)
        self._shared: dict[Side, SharedFile] = {}  # those that have been needed
        self._is_left_alone = self._is_newer()
        self._patience: float | None = None

    def read(self, shape: tuple[type, ...], sql: str, *values: object) -> list[Row]:
        """Return the rows whose values have these types. SQLite does not notice a damaged one."""
        return [row for row in self.run(sql, *values) if tuple(map(type, row)) == shape]

    def run(self, sql: str, *values: object) -> list[Row]:
        return self.run_many(sql, [values])

    def run_soon(self, sql: str, *values: object) -> None:
        """Write with no wait for the disk."""
        self._run([(sql, values)], wait=False)

    def run_many(self, sql: str, rows: Sequence[Sequence[object]]) -> list[Row]:
        """Run a statement for each row of values, all in one transaction."""
        return self.run_together([(sql, values) for values in rows])

    def run_together(self, statements: Sequence[Statement]) -> list[Row]:
        """Run all of the statements, or none. That holds among those for one side's tables.

        A write may reach the disk later, so make new ids yourself, and do not ask for them back.
        """
        return self._run(statements, wait=True)

    def news(self) -> list[DataProblem]:
        """Return what the user should hear now: each problem once, and when all is saved again."""
        news = [self.problems.pop(0) for _ in list(self.problems)]
        for file in self._files():
            late = file.unsaved(late=True)
            if kinds_of(late) - kinds_of(self._told):
                self._told |= late
                news.append(DataProblem(file.hindrance(), late))
        if self._told and not self.unsaved() and any(file.has_written for file in self._files()):
            self._told, self.folder = set(), self.wanted_folder
            news.append(DataProblem("saved"))
        return news

    def unsaved(self) -> set[str]:
        """Return the tables whose writes are still waiting."""
        return {table for file in self._files() for table in file.unsaved()}

    def finish(self, seconds: float) -> bool:
        """Wait up to so long for a locked or slow disk. Return whether everything is saved."""
        deadline = time.perf_counter() + seconds
        for file in self._files():
            file.finish(max(0, deadline - time.perf_counter()))
        return not self.unsaved()

    def be_patient(self) -> None:
        """For commands with no window: let reads wait long for a lock. Call it before any read."""
        self._patience = CLOSING

    def save_elsewhere(self, folder: str) -> str:
        """Write what is unsaved into one file, and return its path. A data folder takes it over."""
        own = self._own.snapshot()[0] if self._own.unsaved() else sqlite_file.blank()
        with contextlib.closing(own):
            own.execute("PRAGMA foreign_keys = OFF")
            for file in self._shared.values():
                if file.unsaved():
                    sqlite_file.execute(own, list(file.unsaved_rows()))
            name = f"{self.computer}.unsaved-{time.strftime('%Y-%m-%d-%H%M%S')}{sqlite_file.SUFFIX}"
            write_whole(path := os.path.join(folder, name), own.serialize())
        return path

    def close(self, seconds: float = CLOSING) -> None:
        self.players.close()
        self.finish(seconds)
        for file in self._files():
            file.close()

    def _open(self, folder: str) -> bool:
        tell = self.problems.append
        path = layout.computer_file(folder, self.computer)
        self._own = ComputerFile(path, sides.tables_of("computer", "players"), tell)
        if layout.loose_files(folder):
            from tkgames.storage.disk.takeover import take_over

            try:
                take_over(folder, self.computer, tell)
            except NewerError:
                self._own.frozen = True
                tell(DataProblem("data-newer"))
        return self._own.load()

    def _is_newer(self) -> bool:
        return DataProblem("data-newer") in self.problems

    def _files(self) -> list[DataFile]:
        return [*self._shared.values(), self._own]

    def _run(self, statements: Sequence[Statement], *, wait: bool) -> list[Row]:
        rows = []
        for file, group in itertools.groupby(statements, lambda each: self._file_for(each[0])):
            own = list(group)
            if not any(sides.is_write(sql) for sql, _ in own):
                rows += file.read(own)
                continue
            rows += file.write(own, wait=wait)
            if file is self._own:
                self.players.merge_soon()
            if file.unsaved():
                self.on_trouble()
        if self.problems:
            self.on_trouble()
        return rows

    def _file_for(self, sql: str) -> DataFile:
        side = sides.SIDES.get(sides.table_in(sql), "computer")
        if side in ("computer", "players"):
            return self._own
        if side not in self._shared:
            # It is imported here, because most starts open no shared file.
            from tkgames.storage.disk.shared_file import SharedFile

            path = layout.shared_file(self.wanted_folder, side)
            file = self._shared[side] = SharedFile(
                path, sides.tables_of(side), self.problems.append
            )
            file.frozen, file.patience = self._is_left_alone, self._patience or file.patience
        return self._shared[side]
