"""When a room that no person hosts goes on."""

from collections.abc import Collection, Iterable

from tkgames.rooms.seat import Seat

WAIT_FOR_RETURN = 30  # seconds after the first is back from a restart
NEXT_GAME_AFTER = 30  # seconds after the totals


class Readiness:
    def __init__(self, players_needed: int, expected: Iterable[str] = ()) -> None:
        self._needed = players_needed
        self._expected = set(expected)  # they were here before a restart
        self._since: dict[str, float] = {}

    def class_is_back(self, people: Collection[Seat], now: float) -> bool:
        """Whether all are back after a restart, or have been awaited for long enough."""
        self._expected -= {seat.player for seat in people}
        if self._lasted("first back", bool(people), WAIT_FOR_RETURN, now):
            self._expected.clear()
        return bool(people) and not self._expected

    def are_enough(self, people: Collection[Seat]) -> bool:
        return len(people) >= self._needed

    def for_a_round(
        self,
        people: Collection[Seat],
        awaited: Collection[Seat],
        now: float,
        *,
        under_way: bool,
        patience: float,
    ) -> bool:
        """All who are awaited are ready, or more than half have been for long enough."""
        ready = sum(seat.ready for seat in awaited)
        enough = self.class_is_back(people, now) and (under_way or self.are_enough(people))
        most = enough and ready * 2 > len(awaited)
        return self._lasted("most ready", most, patience, now) or (most and ready == len(awaited))

    def for_the_next_game(
        self, people: Collection[Seat], awaited: Collection[Seat], now: float, *, over: bool
    ) -> bool:
        over = over and self.class_is_back(people, now)
        all_ready = over and bool(awaited) and all(seat.ready for seat in awaited)
        return self._lasted("totals", over, NEXT_GAME_AFTER, now) or all_ready

    def start_afresh(self) -> None:
        self._since.clear()

    def _lasted(self, what: str, holds: bool, seconds: float, now: float) -> bool:
        if not holds:
            self._since.pop(what, None)
        return holds and now - self._since.setdefault(what, now) >= seconds
