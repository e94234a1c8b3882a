"""Carries what can be read of a damaged file into a new one, and says what could not."""

import contextlib
import itertools
import os
import sqlite3
from collections.abc import Iterable, Iterator
from pathlib import Path

from tkgames.storage.database import sides
from tkgames.storage.disk import sqlite_file
from tkgames.storage.disk.pages import Pages, Record
from tkgames.storage.disk.sqlite_file import PAGE, TROUBLE, NewerError, Row
from tkgames.storage.files import write_whole
from tkgames.storage.problems import DataProblem

TYPES: dict[str, type | tuple[type, ...]] = {"INTEGER": int, "REAL": (int, float), "TEXT": str}


def mend(path: str, tables: list[str]) -> DataProblem | None:
    """Replace a damaged file, and keep it beside the new one. Return None if it is sound."""
    # The lock keeps a second computer from mending the file again, and losing newer writes.
    with alone(f"{path}.lock"):
        data = Path(path).read_bytes()
        connection, lost = opened(data, tables)
        with contextlib.closing(connection):
            if lost is None:
                return None
            kept = set_aside(path, data)
            write_whole(path, connection.serialize())
    return DataProblem("data-damaged", lost, kept)


def set_aside(path: str, data: bytes) -> str:
    """Keep a damaged file's bytes, once. Return where."""
    names = (f"{path}.damaged-{number}" for number in itertools.count(1))
    kept = next(n for n in names if not os.path.exists(n) or Path(n).read_bytes() == data)
    write_whole(kept, data)
    return kept


@contextlib.contextmanager
def alone(lock: str, seconds: float = sqlite_file.BUSY_SECONDS) -> Iterator[None]:
    """Keep out all others who name this file. The system lifts the lock if we crash."""
    with contextlib.closing(sqlite3.connect(lock, timeout=seconds)) as connection:
        connection.execute("BEGIN EXCLUSIVE")
        yield


def opened(
    data: bytes, tables: list[str], page: int = PAGE
) -> tuple[sqlite3.Connection, set[str] | None]:
    """Return a file's bytes as a database in memory; if damaged, with the tables that lost rows."""
    connection = sqlite_file.connect()
    try:
        connection.deserialize(data or b"\0")
        sqlite_file.migrate(connection)
        if (
            not sqlite_file.header_forbids_writing(data)
            and sqlite_file.has_our_tables(connection)
            and connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
        ):
            return connection, None
    except NewerError:
        connection.close()
        raise
    except (*TROUBLE, MemoryError):  # SQLite may ask for as much memory as a damaged size says
        pass
    connection.close()
    return rescue(data, tables, page)


def rescue(data: bytes, tables: list[str], page: int = PAGE) -> tuple[sqlite3.Connection, set[str]]:
    """Return a new database with every row that can be read, and the tables that lost some."""
    pages, new = Pages(data, page), sqlite_file.blank(page)
    listing = list(pages.table(1))
    listed = {row[1]: row[3] for each in listing if each and len(row := each.values) == 5}
    # Without the file's own list, a table most likely starts where it does in a new file.
    likely = dict(new.execute("SELECT name, rootpage FROM sqlite_master"))
    roots = {name: root for name, root in listed.items() if isinstance(root, int)}
    with new:
        new.execute("DELETE FROM profiles")
        new.execute("DELETE FROM sqlite_sequence")
        found = {name: _Table(new, name) for name in tables}
        for name in sorted(tables, key=lambda name: name not in roots):
            if name in roots or None in listing:
                found[name].take(pages.table(roots.get(name, likely[name])))
        cut_off = [table for name, table in found.items() if table.lost or name not in roots]
        for records in pages.strays():
            _find_owner(records, cut_off)
        _keep_nameless_players(new)
    return new, {name for name, table in found.items() if table.lost}


class _Table:
    def __init__(self, connection: sqlite3.Connection, name: str) -> None:
        self.lost = False
        self._connection, self._name = connection, name
        sql = 'SELECT name, type, "notnull", pk FROM pragma_table_info(?)'
        self._columns = connection.execute(sql, [name]).fetchall()
        # A key of one integer is the rowid, and the record has nothing in its place.
        keys = [(at, kind) for at, (_, kind, _, key) in enumerate(self._columns) if key]
        self._rowid_at = keys[0][0] if [kind for _, kind in keys] == ["INTEGER"] else None

    def row_of(self, record: Record | None) -> Row | None:
        """Return None if the record is not one of this table's."""
        if record is None or len(record.values) != len(self._columns):
            return None
        row = tuple(
            record.rowid if at == self._rowid_at else v for at, v in enumerate(record.values)
        )
        fits = all(
            not (required or key) if value is None else isinstance(value, TYPES.get(kind, object))
            for value, (_, kind, required, key) in zip(row, self._columns, strict=True)
        )
        return row if fits else None

    def take(self, records: Iterable[Record | None]) -> None:
        names = ", ".join(f'"{column[0]}"' for column in self._columns)
        marks = ", ?" * len(self._columns)
        sql = f"INSERT OR IGNORE INTO {self._name} (rowid, {names}) VALUES (?{marks})"
        for record in records:
            row = self.row_of(record)
            if not (
                record and row and self._connection.execute(sql, (record.rowid, *row)).rowcount
            ):
                self.lost = True


def _find_owner(records: list[Record | None], tables: list[_Table]) -> None:
    """Give a stray page to the table that its rows fit, if that is only one."""
    owners = [table for table in tables if any(map(table.row_of, records))]
    if len(owners) == 1:
        owners[0].take(records)
    else:
        for table in owners:
            table.lost = True


def _keep_nameless_players(new: sqlite3.Connection) -> None:
    """Make up a name for each player whose profile was lost, so that their rows still show."""
    for table in sides.tables_of("players"):
        if table != "replays":
            new.execute(
                f"""INSERT OR IGNORE INTO profiles SELECT profile, '#' || hex(randomblob(3))
                    FROM (SELECT DISTINCT profile FROM {table})"""
            )
    new.execute("DELETE FROM player_files")  # so that the players' own files fill the gaps
