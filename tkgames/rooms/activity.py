"""What a classroom runs: Fast Geography, a quiz, a tournament or a board game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, NamedTuple

from tkgames.model.classroom.scoreboard import Scoreboard
from tkgames.rooms.checkpoint import Saved
from tkgames.rooms.seat import Seat

if TYPE_CHECKING:
    from tkgames.rooms.classroom import Classroom

IDLE_WAIT = 30  # seconds that a room with no host waits for the last few to be ready


class RefusalError(Exception):
    """Raised by a handler. Its argument is the error code for the sender."""


def require(allowed: bool) -> None:
    if not allowed:
        raise RefusalError("not-allowed")


class Sender(Enum):
    """Who may send a message."""

    ANYBODY = auto()
    HOST = auto()
    GUEST = auto()
    PLAYER = auto()  # anybody who does not just watch

    def is_met_by(self, seat: Seat) -> bool:
        allowed = {Sender.HOST: seat.host, Sender.GUEST: not seat.host}
        return not seat.watching if self is Sender.PLAYER else allowed.get(self, True)


class Handler(NamedTuple):
    sender: Sender
    act: Callable[[Seat, Any], None]
    late: bool = False  # it is heard even when the class has gone on to another game


class Opening(NamedTuple):
    """A game with its options and its data, ready to be opened in a classroom."""

    game: str
    open: "Callable[[Classroom, Saved | None], Activity]"


class Activity(ABC):
    game: str
    for_a_class = True  # it is part of a lesson, which is kept; a board game is not
    # Whether browsers can play it. If not, they watch.
    for_browsers = True
    idle_wait: float = IDLE_WAIT

    def __init__(self, room: "Classroom") -> None:
        self.room = room
        self.seats = room.seats
        self.handlers: dict[type, Handler] = {}
        self.scoreboard = Scoreboard("", self.game)  # of the match that is on, or was last
        self.interrupted = False  # a match from before a restart waits in the lobby

    @property
    def now(self) -> float:
        return self.room.now

    def tell(self, seat: Seat, message: object) -> None:
        if self.room.activity is self:
            self.room.tell(seat, message)

    def tell_all(self, message: object) -> None:
        if self.room.activity is self:
            self.room.tell_all(message)

    # The course of the game

    @abstractmethod
    def under_way(self) -> bool:
        """Whether a match has begun and not ended."""

    @abstractmethod
    def can_start(self) -> bool:
        """Whether the game waits for its start, or for that of its next round."""

    @abstractmethod
    def start(self) -> None: ...

    @abstractmethod
    def tick(self) -> None: ...

    @abstractmethod
    def view_for(self, seat: Seat) -> Iterable[object]:
        """Return the messages that show the game as it stands. It changes nothing."""

    def has_totals(self) -> bool:
        return False

    def has_players(self) -> bool:
        return bool(self.room.players())

    def has_work_of(self, seat: Seat) -> bool:
        """Whether the seat has something in the game that no finished round holds yet."""
        return False

    def snapshot(self) -> Saved | None:
        """Return what it takes to go on after the last finished round, beside the scoreboard."""
        return None

    def end(self) -> None:  # noqa: B027
        """End the match that is under way, and tell the totals."""

    def reset(self) -> None:  # noqa: B027
        """Go back to the lobby, and tell nobody."""

    # What happens in the classroom

    def on_arrival(self, seat: Seat) -> None:  # noqa: B027
        """Let a new or returning player take part. They are shown their view next."""

    def on_leaving(self, seat: Seat) -> None:  # noqa: B027
        """Stop waiting for a player who has said goodbye."""

    def on_removal(self, seat: Seat) -> None:  # noqa: B027
        """Forget a seat that is gone for good."""

    def on_merge(self, kept: Seat, gone: Seat) -> None:  # noqa: B027
        """Give one seat the work of another, which is removed next."""

    def on_rename(self, seat: Seat) -> None:  # noqa: B027
        """Tell again whatever showed the old name."""

    def on_gap(self, seconds: float) -> None:  # noqa: B027
        """The host slept or froze for these seconds, which `now` leaves out."""

    def on_saved(self, worked: bool) -> None:  # noqa: B027
        """Hear how a final `Save` went."""
