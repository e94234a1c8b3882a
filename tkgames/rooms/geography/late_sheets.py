"""The sheets of pupils who were cut off when a round ended."""

from collections.abc import Mapping

from tkgames.model.geography.marking import Marking
from tkgames.model.geography.round import Sheet

CROSSING = 1.0  # seconds after the end in which a sheet on the same connection is not called late


class LateSheets:
    """Only one who was cut off may send a sheet, and only once. The host may strike it."""

    def __init__(self, marking: Marking, cut_off: Mapping[str, int | None], now: float) -> None:
        """`cut_off` maps each player to their peer, or to None if the connection has dropped."""
        self.awaited = dict(cut_off)
        self.in_time: dict[str, Sheet] = {}  # each late player's sheet as it was at the round's end
        self.struck: dict[str, Sheet] = {}
        self._marking, self._ended_at = marking, now
        self._merged: dict[str, list[Sheet]] = {}  # what each of a pupil's two seats had written

    def counts_late(self, player: str) -> bool:
        return player in self.in_time and player not in self.struck

    def take(self, player: str, sheet: Sheet, peer: int | None, now: float) -> bool:
        """Mark a sheet if it is awaited. Say whether that has changed anything."""
        # A client repeats its sheet after a merge, while the other seat's may be yet to come.
        if player not in self.awaited or sheet in self._merged.get(player, ()):
            return False
        same_connection = self.awaited.pop(player) == peer
        before = self._marking.sheets[player]
        if sheet == before or not sheet:
            return False
        worth_before = self._worth(player)
        self._marking.replace_sheet(player, sheet)
        if player in self._merged and self._worth(player) <= worth_before:
            self._marking.replace_sheet(player, before)
            return False
        if not (same_connection and now - self._ended_at < CROSSING):
            self.in_time[player] = before
        return True

    def merge(self, kept: str, gone: str) -> None:
        """Give `kept` the better of two seats' sheets, and await what was awaited of either."""
        sheets = self._marking.sheets
        both = [player for player in (kept, gone) if player in sheets]
        self._merged[kept] = [sheets[player] for player in both]
        if gone in self.awaited:
            self.awaited[kept] = self.awaited[gone]
        if max(both, key=self._worth) == gone:
            for known in (self.in_time, self.struck):
                known.pop(kept, None)
                if gone in known:
                    known[kept] = known[gone]
            self._marking.replace_sheet(kept, sheets[gone])

    def _worth(self, player: str) -> tuple[int, int]:
        sheet = self._marking.sheets[player]
        return sum(self._marking.points(player, category) for category in sheet), len(sheet)

    def strike(self, player: str, struck: bool) -> None:
        if struck and self.counts_late(player):
            self.struck[player] = self._marking.sheets[player]
            self._marking.replace_sheet(player, self.in_time[player])
        elif not struck and player in self.struck:
            self._marking.replace_sheet(player, self.struck.pop(player))

    def forget(self, player: str) -> None:
        for known in (self.awaited, self.in_time, self.struck):
            known.pop(player, None)
