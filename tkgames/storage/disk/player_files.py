"""A file for each named player, by which progress and saves follow them to another computer.

A computer works in its own file. When a player is chosen, and a moment after each change, it
merges that player's rows with their file. That file is only ever replaced whole, so nobody holds
it or locks it. If two computers replace it at once, the loser's rows go in at its next merge.
"""

import contextlib
import os
import threading
from collections.abc import Callable

from tkgames.storage.disk import layout
from tkgames.storage.disk.computer_file import ComputerFile
from tkgames.storage.disk.data_file import FAILURES
from tkgames.storage.problems import DataProblem

DELAY = 5.0  # seconds from a change to the merge
PATIENCE = 2.0  # seconds for which a player waits for their file

_PLAYERS = """SELECT id, name, seen FROM profiles LEFT JOIN player_files ON profile = id
    WHERE name != '' AND typeof(name) = 'text'"""


class PlayerFiles:
    def __init__(
        self, folder: str, computer: ComputerFile, tell: Callable[[DataProblem], object]
    ) -> None:
        self._folder, self._computer, self._tell = folder, computer, tell
        self._merging = threading.Lock()
        self._timer: threading.Timer | None = None

    def has(self, name: str) -> bool:
        return os.path.exists(self._path(name))

    def catch_up(self, current: int) -> None:
        """At the start: fetch what this player did elsewhere, and send what a crash left here."""
        players = self._computer.read([(_PLAYERS, ())])
        if any(id == current and self._state(name) not in (seen, "") for id, name, seen in players):
            self.fetch(current)
        elif any(seen is None for *_, seen in players):
            self.merge_soon()

    def fetch(self, profile: int) -> None:
        """Merge now. If the drive is slow, the merge finishes in the background."""
        thread = threading.Thread(target=self._merge_all, args=[profile], name="disk", daemon=True)
        thread.start()
        thread.join(PATIENCE)

    def merge_soon(self) -> None:
        if not self._timer:
            self._timer = threading.Timer(DELAY, self._when_due)
            self._timer.name, self._timer.daemon = "disk", True
            self._timer.start()

    def forget(self, name: str) -> None:
        """Delete a player's file. Other computers at which they have played keep their rows."""
        if not self._computer.frozen and self._merging.acquire(timeout=PATIENCE):
            with contextlib.suppress(OSError):
                os.remove(self._path(name))
            self._merging.release()

    def close(self) -> None:
        if timer := self._timer:
            timer.cancel()
        if self._behind():
            self.fetch(0)

    def _when_due(self) -> None:
        self._timer = None
        self._merge_all(0)

    def _behind(self) -> bool:
        return any(seen is None for *_, seen in self._computer.read([(_PLAYERS, ())]))

    def _merge_all(self, chosen: int) -> None:
        """Merge the chosen player, and all who have changes. One that fails stays marked."""
        with self._merging:
            players = self._computer.read([(_PLAYERS, ())])
            for profile, name, seen in sorted(players, key=lambda player: player[0] != chosen):
                if (seen is None or profile == chosen) and not self._computer.frozen:
                    with contextlib.suppress(*FAILURES):
                        while not self._merge(profile, name):
                            pass

    def _merge(self, profile: int, name: str) -> bool:
        """Return False if it must be done again, because the player has gone on meanwhile."""
        from tkgames.storage.disk import player_rows

        snapshot, writes = self._computer.snapshot()
        with contextlib.closing(snapshot):
            ours = player_rows.read(snapshot, profile)
        theirs, state = player_rows.exchange(self._path(name), ours, self._tell)
        statements = player_rows.storing(theirs, profile)
        statements.append(("INSERT OR REPLACE INTO player_files VALUES (?, ?)", (profile, state)))
        with self._computer.lock:
            if self._computer.writes != writes:
                return not theirs  # with nothing to fetch, the next merge is soon enough
            self._computer.write(statements, wait=False)
        return True

    def _path(self, name: str) -> str:
        return layout.player_file(self._folder, name)

    def _state(self, name: str) -> str:
        return layout.state_of(self._path(name))
