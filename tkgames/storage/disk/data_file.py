"""One SQLite file, written by a thread of its own.

Writes reach the file in the order in which they were made. One that fails is tried again until it
works, and the later ones wait behind it. Meanwhile reads are answered by a copy in memory that has
all of them.

`_disk` is held while the file is used, and is taken before `lock`, which guards the queue and the
copy. Nothing waits for the disk while it holds `lock`.
"""

import contextlib
import errno
import os
import sqlite3
import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import TypeVar

from tkgames.storage.database import sides
from tkgames.storage.disk import sqlite_file
from tkgames.storage.disk.sqlite_file import TROUBLE, NewerError, Row, Statement, code_of
from tkgames.storage.problems import DataProblem

PATIENCE = 0.5  # seconds for which a caller waits for its write
LATE = 1.0  # seconds after which the user hears of a write that still waits
BUSY = 0.1  # seconds for which one try waits for a lock
LONGEST_PAUSE = 2.0  # seconds between tries
FAILURES = (OSError, NewerError, *TROUBLE)
_HINDRANCES: dict[int | None, str] = {sqlite3.SQLITE_BUSY: "locked", sqlite3.SQLITE_FULL: "full"}

T = TypeVar("T")


class Write:
    def __init__(self, statements: Sequence[Statement]) -> None:
        self.statements = statements
        self.made_at = time.perf_counter()
        # It is fixed here, so that the copy in memory and the file get the same stamp.
        self.stamp = time.time_ns() // 10**6
        self.rows: list[Row] | None = None  # its result, once it has left the queue


class DataFile:
    def __init__(self, path: str, tables: list[str], tell: Callable[[DataProblem], object]) -> None:
        self.path = path
        self.lock = threading.Condition()
        self.writes = 0  # how many there have been
        self.has_written = False
        self.frozen = False  # nothing is written to a frozen file
        self._tables, self._tell = tables, tell
        self._disk = threading.Lock()
        self._connection: sqlite3.Connection | None = None
        self._memory: sqlite3.Connection | None = None
        self._waiting: deque[Write] = deque()
        self._writing = self._closed = False
        self._behind = False  # a caller has waited in vain, so the next ones do not wait
        self._failure: Exception | None = None  # of the last try
        self._mistake: Exception | None = None  # in a statement of ours; the caller gets it

    def read(self, statements: Sequence[Statement]) -> list[Row]:
        raise NotImplementedError

    def write(self, statements: Sequence[Statement], *, wait: bool = True) -> list[Row]:
        """Queue a transaction. If the disk is well, it is there when this returns."""
        write = Write(statements)
        with self.lock:
            try:
                rows = self._apply(self._memory, write) if self._memory else []
            except sqlite3.IntegrityError:
                return []  # the name is taken, or the profile has been deleted
            self.writes += 1
            self._waiting.append(write)
            self._start_writing()
            if wait and not self._behind:
                self.lock.wait_for(lambda: write.rows is not None or self._failure, PATIENCE)
                self._behind = write.rows is None
            if mistake := self._mistake:
                self._mistake = None
                raise mistake
            return rows if write.rows is None else write.rows

    def unsaved(self, *, late: bool = False) -> set[str]:
        """Return the tables whose writes wait. With `late`, a short delay does not count."""
        with self.lock:
            if late and self._waiting and self._may_pass():
                late_from = self._waiting[0].made_at + LATE
                if time.perf_counter() < late_from:
                    return set()
            return {sides.table_in(sql) for write in self._waiting for sql, _ in write.statements}

    def hindrance(self) -> str:
        """Return the code of the problem that keeps writes waiting."""
        failure = self._failure
        if failure is None:
            return "unwritable" if self.frozen else "slow"
        if getattr(failure, "errno", None) == errno.ENOSPC:
            return "full"
        return _HINDRANCES.get(code_of(failure), "unwritable")

    def finish(self, seconds: float) -> None:
        """Retry the waiting writes now, and wait for them while the disk is only slow or locked."""
        with self.lock:
            self._failure = None
            self.lock.notify_all()
            self.lock.wait_for(lambda: not (self._waiting and self._may_pass()), seconds)

    def close(self) -> None:
        with self.lock:
            self._closed = True
            self.lock.notify_all()
        if self._disk.acquire(timeout=LATE):
            self._hang_up()
            self._disk.release()

    def _apply(
        self, connection: sqlite3.Connection, write: Write, begin: str = "BEGIN"
    ) -> list[Row]:
        return sqlite_file.execute(connection, write.statements, begin)

    def _written(self, connection: sqlite3.Connection) -> None:
        """Called on the writing thread, with the disk held, when a write has left the queue."""

    def _may_pass(self) -> bool:
        """Whether the disk is only slow or locked."""
        is_busy = self._failure is None or code_of(self._failure) == sqlite3.SQLITE_BUSY
        return is_busy and not (self.frozen or self._closed)

    def _start_writing(self) -> None:
        if self.frozen or self._closed:
            self._behind = True
        elif not self._writing:
            self._writing = True
            threading.Thread(target=self._write_all, name="disk", daemon=True).start()

    def _write_all(self) -> None:
        pause = BUSY
        while True:
            with self.lock:
                if not self._waiting or self.frozen or self._closed:
                    self._writing, self._behind = False, bool(self._waiting)
                    return
                write = self._waiting[0]
            try:
                with self._disk:
                    self._write_one(write)
                pause = BUSY
            except FAILURES as failure:
                with self.lock:
                    self._failure = failure
                    self.lock.notify_all()
                    self.lock.wait_for(lambda: self._closed or not self._failure, pause)
                pause = min(2 * pause, LONGEST_PAUSE)

    def _write_one(self, write: Write) -> None:
        rows, mistake = [], None
        try:
            rows = self._on_disk(lambda disk: self._apply(disk, write, "BEGIN EXCLUSIVE"))
        except sqlite3.IntegrityError:
            # Another copy of the app has taken the name or deleted the profile.
            pass
        except Exception as error:
            if not is_our_mistake(error):
                raise
            mistake = error
        with self.lock:
            self._waiting.popleft()
            self.has_written = True
        try:
            if self._connection:
                self._written(self._connection)
        finally:
            with self.lock:
                write.rows, self._failure, self._mistake = rows, None, mistake or self._mistake
                self._behind = self._behind and bool(self._waiting)
                self.lock.notify_all()

    def _on_disk(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do something with the file, which is mended first if that shows it to be damaged."""
        try:
            return work(self._connect())
        except sqlite3.IntegrityError:
            raise
        except FAILURES as error:
            damaged = self._is_damage(error)
            self._hang_up()  # after a laptop's sleep, only a new connection finds the drive again
            if not damaged:
                raise
        from tkgames.storage.disk import salvage

        if problem := salvage.mend(self.path, self._tables):
            self._tell(problem)
        try:
            return work(self._connect())
        except FAILURES:
            self._hang_up()
            raise

    def _is_damage(self, error: Exception) -> bool:
        if code_of(error) == sqlite3.SQLITE_READONLY:
            with contextlib.suppress(OSError), open(self.path, "rb") as file:
                return sqlite_file.header_forbids_writing(file.read(100))
        return bool(self._connection and sqlite_file.is_damage(error, self._connection))

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
            self._connection = sqlite_file.connect(self.path, BUSY)
        try:
            sqlite_file.migrate(self._connection)  # each time: a newer release may have run
        except NewerError:
            if not self.frozen:
                self.frozen = True
                self._tell(DataProblem("data-newer"))
            raise
        return self._connection

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _copy(self, seconds: float) -> sqlite3.Connection:
        """Return a copy of the file, waiting so long for a lock. The disk must be held."""
        return self._patiently(sqlite_file.copy_of, seconds)

    def _patiently(self, work: Callable[[sqlite3.Connection], T], seconds: float) -> T:
        deadline = time.perf_counter() + seconds
        while True:
            try:
                return self._on_disk(work)
            except sqlite3.OperationalError as error:
                if code_of(error) != sqlite3.SQLITE_BUSY or time.perf_counter() > deadline:
                    raise
                time.sleep(0.01)  # some locks are refused with no wait at all

    def _with_waiting(self, copy: sqlite3.Connection) -> sqlite3.Connection:
        """Add the waiting writes to a copy of the file."""
        with self.lock:
            for write in self._waiting:
                # The writing thread gets the same error, and reports it.
                with contextlib.suppress(*TROUBLE):
                    self._apply(copy, write)
        return copy


def is_our_mistake(error: Exception) -> bool:
    """Whether a statement is wrong, so that no later try can work. The file must be sound."""
    if isinstance(error, OSError | NewerError | UnicodeDecodeError):
        return False
    return code_of(error) in (None, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_TOOBIG)
