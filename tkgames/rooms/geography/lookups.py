"""Looks answers up while the pupils write, so that the end of a round only has to add up."""

from collections.abc import Iterator

from tkgames.model.gazetteer import Finding
from tkgames.model.geography.marker import Marker
from tkgames.model.geography.round import Round
from tkgames.rooms.classroom import Classroom
from tkgames.rooms.effects import Think


class Lookups:
    """A cache of one round's findings. It sends nothing, so no player learns a mark early."""

    def __init__(self, room: Classroom, marker: Marker, played: Round) -> None:
        self._room, self._marker, self._round = room, marker, played
        self._found: dict[tuple[str, str], Finding] = {}
        self._waiting: dict[str, None] = {}  # the players whose sheets have changed, in order
        self._thinking = False

    def check(self, category: str, text: str) -> Finding:
        if not (finding := self._found.get((category, text))):
            played = self._round
            finding = self._marker.check(played.options, played.letter, category, text)
            self._found[category, text] = finding
        return finding

    def note(self, player: str) -> None:
        self._waiting[player] = None
        if not self._thinking:
            self._thinking = True
            self._room.order(Think(self._work()))

    def start_afresh(self) -> None:
        """The host has ruled on something, and what was found may no longer hold."""
        self._found.clear()
        for player in self._round.sheets:
            self.note(player)

    def _work(self) -> Iterator[None]:
        while self._waiting:
            del self._waiting[player := next(iter(self._waiting))]
            for category, text in self._round.sheets.get(player, {}).items():
                self.check(category, text)
                yield
            self._drop_half_typed_words()
        self._thinking = False

    def _drop_half_typed_words(self) -> None:
        sheets = self._round.sheets.values()
        if len(self._found) > 2 * len(sheets) * len(self._round.options.columns):
            written = {entry for sheet in sheets for entry in sheet.items()}
            self._found = {entry: found for entry, found in self._found.items() if entry in written}
