"""One player's place in a classroom: who else is there, and which game is on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from queue import Queue
from typing import TYPE_CHECKING, Any

from tkgames.catalog import GAMES
from tkgames.controllers.hosted_game import hosted_game
from tkgames.model.address import Address
from tkgames.model.classroom.class_list import Pupil, shortened
from tkgames.network import Event, Heard
from tkgames.rooms import messages as msg
from tkgames.rooms import wire
from tkgames.storage.store import Store

if TYPE_CHECKING:
    from tkgames.controllers.room_game import RoomGame

# After these errors the connection stays open.
_MILD_ERRORS = ("not-allowed", "too-long", "unknown-type")
RESENT = 4  # messages, at most, on each return


class Session(ABC):
    """Call `poll` often. Its `game` is a new one after each switch."""

    hosting = False
    address: Address | None
    _events: Queue[Event]

    def __init__(self, store: Store, name: str) -> None:
        self.store = store
        self.profile = store.profiles.current.id
        self.name = name
        self.now, self.has_news = 0.0, False  # at the last poll
        self.game: RoomGame | None = None
        self.welcome: msg.Welcome | None = None
        self.members: tuple[msg.Member, ...] = ()
        self.lesson: msg.Lesson | None = None  # a board game has none, nor has an old host
        self.reconnecting = False
        self.name_sent = False  # and not yet confirmed by the host
        self.problem: str | None = None  # once set, the session is over
        self._resent: dict[Hashable, object] = {}
        self._handlers: dict[type, Callable[[Any], None]] = {
            msg.Welcome: self._on_welcome,
            msg.Lobby: self._on_lobby,
            msg.Lesson: self._on_lesson,
            msg.Renamed: self._on_renamed,
            msg.Error: self._on_error,
        }

    @property
    def player(self) -> str:
        return self.welcome.player if self.welcome else ""

    @property
    def me(self) -> msg.Member:
        return self.member(self.player) or msg.Member(self.player, self.name, host=self.hosting)

    @property
    def host(self) -> msg.Member | None:
        return next((member for member in self.members if member.host), None)

    @property
    def watching(self) -> bool:
        return self.me.watching

    def member(self, player: str) -> msg.Member | None:
        return next((member for member in self.members if member.player == player), None)

    def players(self) -> list[msg.Member]:
        """Return those who are here to play."""
        return [member for member in self.members if not (member.away or member.watching)]

    def guests(self) -> list[msg.Member]:
        """Return the people who are here over the network."""
        return [m for m in self.members if not (m.away or m.host or m.computer)]

    def poll(self, now: float) -> bool:
        """Exchange news with the host, and say whether there is something to draw."""
        self.now, self.has_news = now, False
        while not self.problem and not self._events.empty():
            self.has_news = True
            event = self._events.get()
            if isinstance(event, Heard):
                self._hear(event.message)
            else:
                self._lose(event.reason)
        return bool(self.game and self.game.keep_up()) or self.has_news

    def send_on_return(self, key: Hashable, message: object) -> None:
        """Send this after each new welcome, whatever is played by then, in case it was lost."""
        self._resent[key] = message
        self._resent = dict(list(self._resent.items())[-RESENT:])

    def say_who(self, pupil: Pupil) -> None:
        """Take a name of the class list, or with no id a name of one's own."""
        self.name_sent, self.name = True, self.name or shortened(pupil.name)
        self.send(msg.Iam(pupil.id, shortened(pupil.name)))
        if not self.store.profiles.current.name:
            self.store.profiles.use(self.name)

    def leave(self) -> None:
        """Say goodbye, and hang up."""
        self.close()

    def fail(self, problem: str) -> None:
        self.problem, self.reconnecting = problem, False
        self.close(wait=False)

    def _hear(self, data: dict[str, Any]) -> None:
        try:
            if kind := wire.by_type(self._handlers).get(data["type"]):
                self._handlers[kind](wire.decode(kind, data))
            elif self.game:
                self.game.hear(data)
        except wire.NonsenseError:
            self.fail("bad-message")

    def _on_welcome(self, welcome: msg.Welcome) -> None:
        before, self.welcome, self.reconnecting = self.welcome, welcome, False
        self.name_sent = False
        for message in self._resent.values():
            self.send(message)
        if self.game and (
            not before or (before.game, before.opened) == (welcome.game, welcome.opened)
        ):
            self.game.on_return()
        elif welcome.game in GAMES and GAMES[welcome.game].on_lan:
            self.game = hosted_game(welcome.game).player(self)
        else:
            self.fail("version")

    def _on_lobby(self, message: msg.Lobby) -> None:
        self.members = message.players
        self.name_sent &= self.me.unnamed

    def _on_lesson(self, message: msg.Lesson) -> None:
        self.lesson = message

    def _on_renamed(self, message: msg.Renamed) -> None:
        self.name = message.name or self.name

    def _on_error(self, error: msg.Error) -> None:
        if error.code not in _MILD_ERRORS:
            self.fail(error.code or "lost")

    @abstractmethod
    def send(self, message: object) -> None: ...

    @abstractmethod
    def close(self, *, wait: bool = True) -> None:
        """Hang up. A guest's seat stays theirs, and a host's lesson can go on."""

    @abstractmethod
    def _lose(self, reason: str) -> None: ...
