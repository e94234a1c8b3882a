"""Brings two copies of one player's rows into agreement.

Each change is stamped in `player_changes`, and of two versions of a row the later one wins. A
deletion is a version too. A row that is merely missing never deletes another copy's, so copies can
be merged in any order and any number of times, and one that has lost rows gets them back.
"""

import contextlib
import functools
import os
import sqlite3
from collections.abc import Callable
from typing import NamedTuple

from tkgames.storage.database import sides
from tkgames.storage.disk import layout, sqlite_file
from tkgames.storage.disk.sqlite_file import Row, Statement
from tkgames.storage.files import write_whole
from tkgames.storage.problems import DataProblem

TABLES = [table for table in sides.tables_of("players") if table != "replays"]
PAGE = 1024  # bytes, in a player's file: most of its tables are empty, and each takes a page
ONLY_PROFILE = 1  # the player's id in their own file

_NOW = "(SELECT now FROM clock)"
# A stamp never goes back, so a change wins over what it changed, whatever the clocks say.
# It is no upsert, because the OR REPLACE of the statement that fires it would override that.
_TRIGGER = f"""CREATE TEMP TRIGGER {{table}}_{{event}} AFTER {{event}} ON {{table}} BEGIN
    UPDATE player_changes SET stamp = max(stamp + 1, {_NOW}), gone = {{gone}}
        WHERE profile = {{row}}.profile AND row = {{key}};
    INSERT INTO player_changes SELECT id, {{key}}, {_NOW}, {{gone}}
        FROM profiles WHERE id = {{row}}.profile AND changes() = 0;
    DELETE FROM player_files WHERE profile = {{row}}.profile;
    END"""


class Version(NamedTuple):
    stamp: int
    table: str
    row: Row | None  # with None for its profile; None if it was deleted
    replay: bytes | None = None  # which goes wherever its score goes

    def is_later_than(self, other: "Version | None") -> bool:
        if other is None or self.stamp != other.stamp:
            return other is None or self.stamp > other.stamp
        # Equal stamps: any tie-break will do, as long as all computers use the same.
        return self.row != other.row and repr(self.row) > repr(other.row)


Rows = dict[str, Version]  # by the table's name and the row's key


def note_changes(connection: sqlite3.Connection, now: int) -> None:
    """Stamp what this connection changes next, and mark its player's file as behind.

    `now` is in milliseconds since 1970.
    """
    if not connection.execute("SELECT 1 FROM sqlite_temp_master").fetchall():
        setting_up = ["CREATE TEMP TABLE clock AS SELECT 0 AS now", *_triggers()]
        sqlite_file.execute(connection, [(sql, ()) for sql in setting_up])
    sqlite_file.execute(connection, [("UPDATE clock SET now = ?", [now])])


def read(connection: sqlite3.Connection, profile: int) -> Rows:
    sql = """SELECT row, stamp, gone FROM player_changes
        WHERE profile = ? AND typeof(row) = 'text' AND typeof(stamp) = 'integer'"""
    changes = connection.execute(sql, [profile]).fetchall()
    stamps = {key: stamp for key, stamp, _gone in changes}
    deleted = ((key, stamp, key.partition(" ")[0]) for key, stamp, gone in changes if gone)
    rows = {key: Version(stamp, table, None) for key, stamp, table in deleted if table in TABLES}
    for table in TABLES:
        columns = ", ".join("NULL" if c == "profile" else f'"{c}"' for c, _ in _columns(table))
        replay = "(SELECT data FROM replays WHERE score = id)" if table == "scores" else "NULL"
        sql = f"SELECT {key_of(table)}, {replay}, {columns} FROM {table} WHERE profile = ?"
        for key, data, *row in connection.execute(sql, [profile]):
            rows[key] = Version(stamps.get(key, 0), table, tuple(row), data)
    return rows


def later(rows: Rows, than: Rows) -> Rows:
    return {key: version for key, version in rows.items() if version.is_later_than(than.get(key))}


def storing(rows: Rows, profile: int) -> list[Statement]:
    """Return the statements that store these versions under a profile."""
    statements: list[Statement] = []
    for key, (stamp, table, row, replay) in rows.items():
        if row is None:
            sql = f"DELETE FROM {table} WHERE profile = ? AND {key_of(table)} = ?"
            statements.append((sql, (profile, key)))
        else:
            columns = zip(_columns(table), row, strict=True)
            row = tuple(profile if name == "profile" else value for (name, _), value in columns)
            statements += sqlite_file.inserting(table, [row], "REPLACE")
            if replay is not None:
                statements += sqlite_file.inserting("replays", [(row[0], replay)], "REPLACE")
        change = (profile, key, stamp, row is None)
        statements += sqlite_file.inserting("player_changes", [change], "REPLACE")
    return statements


def exchange(path: str, ours: Rows, tell: Callable[[DataProblem], object]) -> tuple[Rows, str]:
    """Put our later rows into a player's file. Return its later rows, and its new state."""
    state = layout.state_of(path)
    theirs, whole = _read_file(path, tell)
    if (news := later(ours, theirs)) or not whole:
        with contextlib.closing(sqlite_file.blank(PAGE)) as new:
            sqlite_file.execute(new, storing(theirs | news, ONLY_PROFILE))
            os.makedirs(os.path.dirname(path), exist_ok=True)
            write_whole(path, new.serialize())
        state = layout.state_of(path)
    return later(theirs, ours), state


def _read_file(path: str, tell: Callable[[DataProblem], object]) -> tuple[Rows, bool]:
    """Return its rows, and whether it is there and sound."""
    from tkgames.storage.disk import salvage

    try:
        with open(path, "rb") as file:
            data = file.read()
    except FileNotFoundError:
        return {}, False
    connection, lost = salvage.opened(data, [*sides.tables_of("players"), "player_changes"], PAGE)
    with contextlib.closing(connection):
        if lost is not None:
            tell(DataProblem("data-damaged", lost, salvage.set_aside(path, data)))
        return read(connection, ONLY_PROFILE), lost is None


@functools.cache
def key_of(table: str, row: str = "") -> str:
    """Return the SQL for the text that names a row among all of its player's."""
    keys = [name for name, is_key in _columns(table) if is_key and name != "profile"]
    return " || ".join([f"'{table} '", *(f"quote({row}\"{name}\") || ','" for name in keys)])


def _columns(table: str) -> list[Row]:
    return _all_columns()[table]


@functools.cache
def _all_columns() -> dict[str, list[Row]]:
    with contextlib.closing(sqlite_file.blank()) as model:
        sql = "SELECT name, pk FROM pragma_table_info(?)"
        return {table: model.execute(sql, [table]).fetchall() for table in TABLES}


def _triggers() -> list[str]:
    return [
        _TRIGGER.format(table=table, event=event, row=row, key=key_of(table, f"{row}."), gone=gone)
        for table in TABLES
        for event, row, gone in (("INSERT", "NEW", 0), ("UPDATE", "NEW", 0), ("DELETE", "OLD", 1))
    ]
