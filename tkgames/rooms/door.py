"""Who gets a new seat: the PIN, the lock, and the addresses that are kept out."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from tkgames.rooms import messages as msg
from tkgames.rooms.activity import RefusalError

FREE_GUESSES = 5
GUESS_GAP = 2.0  # seconds between the wrong guesses of one address, after those
FORGIVEN_AFTER = 60
LONGEST_QUEUE = 40  # of one address


class Knock(NamedTuple):
    peer: int
    address: str
    hello: msg.Hello


@dataclass
class _Guesser:
    wrong: int = 0
    guessed_at: float = 0.0
    queue: deque[Knock] = field(default_factory=deque)

    def may_guess(self, now: float) -> bool:
        return self.wrong < FREE_GUESSES or now >= self.guessed_at + GUESS_GAP


class Door:
    """A guesser's address is slowed and never barred, because a whole class may share it."""

    def __init__(self) -> None:
        self.rules = msg.Door()
        self.kept_out: set[str] = set()
        self._guessers: dict[str, _Guesser] = {}

    def holds_back(self, knock: Knock, now: float) -> bool:
        """Queue a knock if it must wait. A right PIN waits too, or a delay would mean "wrong"."""
        guesser = self._guessers.get(knock.address)
        if not (guesser and knock.hello.pin) or (guesser.may_guess(now) and not guesser.queue):
            return False
        if len(guesser.queue) >= LONGEST_QUEUE:
            raise RefusalError("flood")
        guesser.queue.append(knock)
        return True

    def holds(self, peer: int) -> bool:
        return any(knock.peer == peer for g in self._guessers.values() for knock in g.queue)

    def forget(self, peer: int) -> None:
        for guesser in self._guessers.values():
            guesser.queue = deque(knock for knock in guesser.queue if knock.peer != peer)

    def in_turn(self, now: float) -> Iterator[Knock]:
        """Yield the knocks that have waited long enough."""
        for address, guesser in list(self._guessers.items()):
            while guesser.queue and guesser.may_guess(now):
                yield guesser.queue.popleft()
            if now > guesser.guessed_at + FORGIVEN_AFTER:
                del self._guessers[address]

    def check(self, knock: Knock, now: float, *, despite_lock: bool = False) -> None:
        if knock.address in self.kept_out or (self.rules.locked and not despite_lock):
            raise RefusalError("locked")
        if self.rules.pin in ("", knock.hello.pin):
            return
        if not knock.hello.pin:
            raise RefusalError("pin")
        guesser = self._guessers.setdefault(knock.address, _Guesser())
        guesser.wrong, guesser.guessed_at = guesser.wrong + 1, now
        raise RefusalError("wrong-pin")
