"""A file that any computer may need, such as the teacher's.

A computer opens it only when it has something to read or write there, and lets go of it at once.
So computers take turns, and one that only joins games never touches it.
"""

import contextlib
import os
import sqlite3
import threading
import time
from collections.abc import Iterator, Sequence

from tkgames.storage.database import sides
from tkgames.storage.disk import sqlite_file
from tkgames.storage.disk.data_file import FAILURES, LATE, DataFile, is_our_mistake
from tkgames.storage.disk.sqlite_file import Row, Statement
from tkgames.storage.problems import DataProblem

LINGER = 0.25  # seconds for which it stays open, since a screen makes many reads in a row
REST = 3.0  # seconds for which a file that could not be read is not tried again


class SharedFile(DataFile):
    patience = LATE  # seconds for which a read waits for its turn
    _lingering = False
    _unreadable_until = 0.0  # 0 while it can be read

    def read(self, statements: Sequence[Statement]) -> list[Row]:
        """Return the rows. If the file cannot be read, the user is told, and it counts as empty."""
        with self.lock:
            if self._memory:
                return sqlite_file.execute(self._memory, statements)
        if time.perf_counter() > self._unreadable_until:
            try:
                if (rows := self._read(statements)) is not None:
                    self._unreadable_until = 0
                    return rows
            except FAILURES as error:
                if is_our_mistake(error):
                    raise
                if not (self._unreadable_until or self.frozen):
                    self._tell(DataProblem("unreadable", {sides.table_in(statements[0][0])}))
                self._unreadable_until = time.perf_counter() + REST
        with contextlib.closing(self._with_waiting(sqlite_file.blank())) as only_waiting:
            return sqlite_file.execute(only_waiting, statements)

    def unsaved_rows(self) -> Iterator[Statement]:
        """Yield statements that store the rows which the waiting writes would add or change."""
        try:
            with self._turn():
                before = self._copy(LATE) if self._exists() else sqlite_file.blank()
                after = self._with_waiting(sqlite_file.copy_of(before))
        except FAILURES:
            before, after = sqlite_file.blank(), self._with_waiting(sqlite_file.blank())
        for table in self._tables:
            sql = f"SELECT * FROM {table} ORDER BY rowid"
            saved = set(before.execute(sql))
            rows = [row for row in after.execute(sql) if row not in saved]
            yield from sqlite_file.inserting(table, rows, "REPLACE")

    def _read(self, statements: Sequence[Statement]) -> list[Row] | None:
        """Return None if there is no file."""
        with self._turn():
            if not self._exists():
                return None
            if not self.unsaved():
                return self._patiently(
                    lambda disk: sqlite_file.execute(disk, statements), self.patience
                )
            copy = self._copy(self.patience)
            with self.lock:
                self._memory = self._with_waiting(copy)
                return sqlite_file.execute(self._memory, statements)

    def _exists(self) -> bool:
        if self.frozen and not self._connection:
            return False
        return bool(self._connection) or os.path.exists(self.path)

    @contextlib.contextmanager
    def _turn(self) -> Iterator[None]:
        if not self._disk.acquire(timeout=self.patience):
            raise TimeoutError
        try:
            yield
        finally:
            if self._connection and not self._lingering:
                self._lingering = True
                timer = threading.Timer(LINGER, self._let_go)
                timer.name, timer.daemon = "disk", True
                timer.start()
            self._disk.release()

    def _let_go(self) -> None:
        with self._disk:
            self._lingering = False
            self._hang_up()

    def _written(self, connection: sqlite3.Connection) -> None:
        with self.lock:
            if self._waiting:
                return
            if self._memory:
                self._memory.close()
                self._memory = None
            self._unreadable_until = 0
        self._hang_up()
