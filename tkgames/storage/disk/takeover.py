"""Sorts loose files into the data folder.

Releases 0.1 and 0.2 kept one file for each computer, and began it as a copy of another's, so most
rows stand in several. What was saved elsewhere comes back as a loose file too.

One computer does it all, and the others wait. Each step can be done twice with no harm, and a file
is put away only after the last, so the next start finishes what a crash has cut short.
"""

import binascii
import contextlib
import itertools
import os
import sqlite3
from collections.abc import Callable
from pathlib import Path

from tkgames.storage.database import schema, sides
from tkgames.storage.disk import layout, player_rows, salvage, sqlite_file
from tkgames.storage.disk.data_file import FAILURES
from tkgames.storage.disk.layout import WAITING
from tkgames.storage.disk.sqlite_file import SUFFIX, TROUBLE, NewerError, Statement
from tkgames.storage.files import replace, write_whole
from tkgames.storage.problems import DataProblem

TURN = 60.0  # seconds for which a computer waits for another one's takeover
GLANCE = 0.3  # seconds for which a starting computer may hold a file, to read its version
SORTED_SINCE = 3  # the first schema version with a file for each side

# Old rows have no stamps. These tell which of two copies is the later, and are below any real one.
_PROGRESS = {
    "saves": "saved_at",
    "matches": "played_at",
    "learning": "due",
    "badges": "1000000000 + CASE kind WHEN 'milliseconds' THEN -value ELSE value END",
}

Tell = Callable[[DataProblem], object]


def take_over(folder: str, computer: str, tell: Tell) -> None:
    """Raise NewerError if this computer's own loose file is from a later release."""
    if _version_of(os.path.join(folder, computer + SUFFIX)) > schema.VERSION:
        raise NewerError
    if not _known_files(folder):
        return
    try:
        os.makedirs(layout.old_files(folder), exist_ok=True)
        with salvage.alone(layout.old_files(folder) + ".lock", TURN):
            claimed = [waiting for path in _known_files(folder) if (waiting := _claim(path))]
            merged: dict[str, player_rows.Rows] = {}
            for path in sorted(claimed, key=_authority, reverse=True):
                _take(path, folder, merged, tell)
            if not _known_files(folder):
                return
    except FAILURES:
        pass
    tell(DataProblem("not-taken-over"))


def _known_files(folder: str) -> list[str]:
    return [path for path in layout.loose_files(folder) if _version_of(path) <= schema.VERSION]


def _version_of(path: str) -> int:
    with contextlib.suppress(OSError), open(path, "rb") as file:
        if (header := file.read(64)).startswith(b"SQLite format 3\0"):
            return int.from_bytes(header[60:], signed=True)
    return 0


def _claim(path: str) -> str | None:
    """Rename a file, so that no earlier release opens it. Windows refuses if one has it open."""
    if path.endswith(WAITING):
        return path
    try:
        if os.path.exists(f"{path}-journal"):  # a crash has left half a transaction
            with (
                contextlib.suppress(*TROUBLE),
                contextlib.closing(sqlite_file.connect(path)) as file,
            ):
                sqlite_file.version_of(file)  # any read rolls it back
        replace(path, waiting := _unused(path, WAITING), GLANCE)
    except OSError:
        return None
    return waiting


def _unused(stem: str, suffix: str) -> str:
    names = (f"{stem}{f'.{n}' if n > 1 else ''}{suffix}" for n in itertools.count(1))
    return next(name for name in names if not os.path.exists(name))


def _authority(path: str) -> tuple[int, int, float]:
    """Rank a file. The host's is trusted most: it has the most rounds, and no guest's seats."""
    rounds = joined = 0
    with contextlib.closing(sqlite_file.connect(path)) as file, contextlib.suppress(*TROUBLE):
        rounds = file.execute("SELECT count(*) FROM report_rounds").fetchone()[0]
        sql = "SELECT count(*) FROM seats WHERE computer = ?"
        joined = file.execute(sql, [_computer_of(path)]).fetchone()[0]
    return rounds, -joined, os.path.getmtime(path)


def _computer_of(path: str) -> str:
    return os.path.basename(path).partition(".")[0] or "computer"


def _take(path: str, folder: str, merged: dict[str, player_rows.Rows], tell: Tell) -> None:
    data, is_old = Path(path).read_bytes(), _version_of(path) < SORTED_SINCE
    lost = None
    if data:  # a crash or a full disk has left many an empty one
        source, lost = salvage.opened(data, list(sides.SIDES))
        with contextlib.closing(source):
            source.execute("PRAGMA foreign_keys = OFF")
            if is_old:
                _number_scores(source)
                _stamp(source)
            _take_shared(source, folder, "IGNORE" if is_old else "REPLACE")
            _take_players(source, folder, merged, tell)
            _take_computer(source, layout.computer_file(folder, _computer_of(path)))
    stem = os.path.basename(path).partition(SUFFIX)[0]
    suffix = SUFFIX if lost is None else f"{SUFFIX}.damaged"
    replace(path, kept := _unused(os.path.join(layout.old_files(folder), stem), suffix))
    if lost is not None:
        tell(DataProblem("data-damaged", lost, kept))


def _number_scores(source: sqlite3.Connection) -> None:
    """Give each score an id like a new one's: in order of time, and the same in all its copies."""
    sql = """SELECT scores.id, max(1, min(CAST(played_at AS INTEGER), 4000000000)),
        name, game, mode, value, details FROM scores LEFT JOIN profiles ON profiles.id = profile"""
    statements: list[Statement] = []
    for score in source.execute(sql).fetchall():
        old, played_at, *_ = score
        checksum = binascii.crc32(repr(score).casefold().encode())
        new = played_at << 30 | old % 1024 << 20 | checksum >> 12
        statements.append(("UPDATE OR IGNORE scores SET id = ? WHERE id = ?", (new, old)))
        statements.append(("UPDATE OR IGNORE replays SET score = ? WHERE score = ?", (new, old)))
    sqlite_file.execute(source, statements)


def _stamp(source: sqlite3.Connection) -> None:
    with source:
        for table, progress in _PROGRESS.items():
            key = player_rows.key_of(table)
            source.execute(
                f"""INSERT OR IGNORE INTO player_changes SELECT profile, {key},
                    max(0, min(CAST({progress} AS INTEGER), 32000000000)), 0 FROM {table}"""
            )


def _take_shared(source: sqlite3.Connection, folder: str, on_conflict: str) -> None:
    for side in ("teacher", "school"):
        statements = []
        for table in sides.tables_of(side):
            rows = source.execute(f"SELECT * FROM {table} ORDER BY rowid").fetchall()
            statements += sqlite_file.inserting(table, rows, on_conflict)
        if statements:
            with contextlib.closing(_open(layout.shared_file(folder, side))) as target:
                # With foreign keys on, replacing a class would delete its pupils.
                target.execute("PRAGMA foreign_keys = OFF")
                sqlite_file.execute(target, statements, "BEGIN IMMEDIATE")


def _take_players(
    source: sqlite3.Connection, folder: str, merged: dict[str, player_rows.Rows], tell: Tell
) -> None:
    """`merged` has what each player's file has been given so far. Most copies add nothing."""
    for profile, name in _profiles(source):
        given = merged.setdefault(name, {})
        if name and (news := player_rows.later(player_rows.read(source, profile), given)):
            player_rows.exchange(layout.player_file(folder, name), news, tell)
            given |= news


def _take_computer(source: sqlite3.Connection, path: str) -> None:
    if os.path.exists(path):
        with contextlib.closing(_open(path)) as target:
            for profile, name in _profiles(source):
                _merge_profile(player_rows.read(source, profile), name, target)
        return
    # Row by row into a new file, so that no trace of the teacher's is in it.
    statements: list[Statement] = [("DELETE FROM profiles", ())]
    for table in sides.tables_of("computer", "players"):
        rows = source.execute(f"SELECT * FROM {table} ORDER BY rowid").fetchall()
        statements += sqlite_file.inserting(table, rows, "IGNORE")
    statements += [
        ("DELETE FROM seats WHERE computer != ?", (_computer_of(path),)),
        ("INSERT OR REPLACE INTO player_files SELECT id, 'taken over' FROM profiles", ()),
    ]
    with contextlib.closing(sqlite_file.blank()) as new:
        sqlite_file.execute(new, statements)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        write_whole(path, new.serialize())


def _merge_profile(rows: player_rows.Rows, name: str, target: sqlite3.Connection) -> None:
    known = {other.casefold(): profile for profile, other in _profiles(target)}
    if rows or name:
        add = [("INSERT INTO profiles (name) VALUES (?) RETURNING id", (name,))]
        profile = known.get(name.casefold()) or sqlite_file.execute(target, add)[0][0]
        news = player_rows.later(rows, player_rows.read(target, profile))
        sqlite_file.execute(target, player_rows.storing(news, profile), "BEGIN IMMEDIATE")


def _profiles(connection: sqlite3.Connection) -> list[tuple[int, str]]:
    return connection.execute("SELECT id, CAST(name AS TEXT) FROM profiles").fetchall()


def _open(path: str) -> sqlite3.Connection:
    os.makedirs(os.path.dirname(path), exist_ok=True)
    connection = sqlite_file.connect(path)
    try:
        sqlite_file.migrate(connection)
    except FAILURES:
        connection.close()
        raise
    return connection
