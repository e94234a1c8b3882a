"""The file that only this computer uses. Screens read it as they draw, so it is kept in memory."""

import contextlib
import functools
import os
import sqlite3
from collections.abc import Callable, Sequence

from tkgames.storage.database import sides
from tkgames.storage.disk import sqlite_file
from tkgames.storage.disk.data_file import FAILURES, DataFile, Write
from tkgames.storage.disk.sqlite_file import TROUBLE, Row, Statement

OPENING = 10.0  # seconds for which the start waits for a lock


class ComputerFile(DataFile):
    _seen: tuple[sqlite3.Connection, int] | None = None  # the state that the copy was made from

    def load(self) -> bool:
        """Read the file, or make it. Return whether that worked; if not, it counts as empty."""
        with contextlib.suppress(*FAILURES), self._disk:
            if not self.frozen:
                self._patiently(self._catch_up, OPENING)
        if loaded := self._memory is not None:
            return loaded
        self._memory = sqlite_file.copy_of(sqlite_file.blank())
        # What is written now suits an empty file only: a profile's number may be somebody else's.
        with contextlib.suppress(OSError):
            self.frozen = self.frozen or os.path.getsize(self.path) > 0
        return False

    def read(self, statements: Sequence[Statement]) -> list[Row]:
        return self._mending(lambda: self._read(statements))

    def write(self, statements: Sequence[Statement], *, wait: bool = True) -> list[Row]:
        return self._mending(functools.partial(super().write, statements, wait=wait))

    def snapshot(self) -> tuple[sqlite3.Connection, int]:
        """Return a copy of all that it holds, and the number of writes that are in it."""
        with self.lock:
            assert self._memory
            return sqlite_file.copy_of(self._memory), self.writes

    def _read(self, statements: Sequence[Statement]) -> list[Row]:
        with self.lock:
            assert self._memory
            return sqlite_file.execute(self._memory, statements)

    def _apply(
        self, connection: sqlite3.Connection, write: Write, begin: str = "BEGIN"
    ) -> list[Row]:
        if any(sides.SIDES.get(sides.table_in(sql)) == "players" for sql, _ in write.statements):
            # It is imported here to keep the start quick, which writes nothing.
            from tkgames.storage.disk import player_rows

            player_rows.note_changes(connection, write.stamp)
        return super()._apply(connection, write, begin)

    def _written(self, connection: sqlite3.Connection) -> None:
        # If this fails, it is tried again after the next write.
        with contextlib.suppress(*TROUBLE):
            self._catch_up(connection)

    def _catch_up(self, disk: sqlite3.Connection) -> None:
        """Copy the file again if a second window on this computer has written to it."""
        state = (disk, disk.execute("PRAGMA data_version").fetchone()[0])
        if state != self._seen:
            self._use(sqlite_file.copy_of(disk))
            self._seen = state

    def _use(self, copy: sqlite3.Connection) -> None:
        with self.lock:
            old, self._memory = self._memory, self._with_waiting(copy)
            self.writes += 1
            if old:
                old.close()

    def _mending(self, work: Callable[[], list[Row]]) -> list[Row]:
        """Do the work, and mend the file if that fails: the copy in memory shares its damage."""
        try:
            return work()
        except TROUBLE as error:
            with self.lock:
                assert self._memory
                by_header = sqlite_file.code_of(error) == sqlite3.SQLITE_READONLY
                if not (by_header or sqlite_file.is_damage(error, self._memory)):
                    raise
        from tkgames.storage.disk import salvage

        with self._disk:
            self._hang_up()
            try:
                if not self.frozen and (problem := salvage.mend(self.path, self._tables)):
                    self._tell(problem)
                self._on_disk(self._catch_up)
            except FAILURES:  # the file cannot be mended yet, but its copy can
                with self.lock:
                    assert self._memory
                    rescued = salvage.rescue(self._memory.serialize(), self._tables)[0]
                    self._memory = sqlite_file.copy_of(rescued)
        return work()
