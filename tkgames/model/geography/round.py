"""One round while the players write: their sheets and the clock."""

from collections.abc import Mapping, Set

from tkgames.model.geography.options import Options

LAST_SECONDS = 10

Sheet = dict[str, str]


class Round:
    def __init__(self, number: int, letter: str, options: Options, now: float) -> None:
        self.number = number
        self.letter = letter
        self.options = options
        self.sheets: dict[str, Sheet] = {}
        self.finished: set[str] = set()
        self.hurrying = False
        self._started = now
        self._deadline = now + options.seconds
        self._paused_at: float | None = None

    @property
    def paused(self) -> bool:
        return self._paused_at is not None

    def seconds_left(self, now: float) -> float:
        return max(0.0, self._deadline - self._playing_time(now))

    def seconds_used(self, now: float) -> float:
        return self._playing_time(now) - self._started

    def pause(self, now: float) -> None:
        self._paused_at = self._playing_time(now)

    def resume(self, now: float) -> None:
        rested = now - self._playing_time(now)
        self._started += rested
        self._deadline += rested
        self._paused_at = None

    def deal(self, player: str) -> None:
        """Give a player a sheet, unless they have one."""
        self.sheets.setdefault(player, {})

    def write(self, player: str, answers: Mapping[str, str], *, done: bool = False) -> None:
        """Replace a player's sheet. One that was handed in stays as it is."""
        if player in self.finished:
            return
        self.sheets[player] = self.sheet_of(answers)
        if done:
            self.finished.add(player)

    def sheet_of(self, answers: Mapping[str, str]) -> Sheet:
        return {c: answers[c] for c in self.options.columns if answers.get(c)}

    def withdraw(self, player: str) -> None:
        self.sheets.pop(player, None)
        self.finished.discard(player)

    def merge(self, kept: str, gone: str) -> None:
        """Lay the answers of `gone` over those of `kept`, unless `kept` has handed in."""
        if gone in self.sheets:
            answers = self.sheets.get(kept, {}) | self.sheets[gone]
            self.write(kept, answers, done=gone in self.finished)

    def hurry_if_due(self, playing: Set[str], now: float) -> bool:
        """Start the last seconds if enough players have finished. Say whether they began now."""
        needed = 1 if self.options.first_hurries else max(1, (len(playing) + 1) // 2)
        handed_in = sum(1 for player in self.finished if self.sheets[player])
        if self.hurrying or handed_in < needed:
            return False
        self.hurrying = True
        self._deadline = min(self._deadline, self._playing_time(now) + LAST_SECONDS)
        return True

    def is_over(self, playing: Set[str], now: float) -> bool:
        return self.seconds_left(now) == 0 or (bool(playing) and playing <= self.finished)

    def _playing_time(self, now: float) -> float:
        return now if self._paused_at is None else self._paused_at
