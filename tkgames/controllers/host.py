"""Runs a classroom on a thread of its own, and carries out its effects."""

import contextlib
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from queue import Empty, Queue
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from tkgames.controllers.lessons import store_lessons
from tkgames.i18n import _, language
from tkgames.lan.awake import awake
from tkgames.lan.discovery import Beacon
from tkgames.model.address import EVERY_ADAPTER, Address
from tkgames.model.rudeness import is_rude
from tkgames.network import JSON_LINES, Event, Framing, Heard, Lost, NetworkError, Server
from tkgames.rooms.activity import Opening
from tkgames.rooms.checkpoint import Unfinished
from tkgames.rooms.classroom import Classroom
from tkgames.rooms.effects import Effect, HangUp, Keep, Save, Send, Think
from tkgames.rooms.seat import HOST_PEER
from tkgames.storage.store import Store

if TYPE_CHECKING:
    from tkgames.controllers.browsers import Browsers

TICK = 0.02
# Long work runs for this many seconds, then pauses as long so that the window can draw.
SLICE = 0.004
GAP = 1.5  # seconds between two ticks that mean that the computer slept, or we were stopped
DISK_PATIENCE = 0.2  # seconds that a round's points wait to be stored before they are told

T = TypeVar("T")


class _Saved(NamedTuple):
    worked: bool


class _Close(NamedTuple):
    keep: bool


def new_token() -> str:
    return secrets.token_hex(16)


def screened_name(name: str, number: int) -> str:
    return _("Player {number}", number=number) if is_rude(name, language()) else name


def new_classroom(
    games: Sequence[Opening], players_needed: int | None = None, resume: Unfinished | None = None
) -> Classroom:
    return Classroom(
        games, new_token, players_needed=players_needed, resume=resume, screened=screened_name
    )


def _drain(queue: Queue[T]) -> Iterator[T]:
    while not queue.empty():
        yield queue.get()


class RoomClock:
    """Time as a classroom counts it: without the gaps in which its host stood still."""

    def __init__(self) -> None:
        self._left_out = 0.0
        self._read = (time.perf_counter(), time.time())

    def read(self) -> tuple[float, float]:
        """Return the time, and the length of the gap that has just ended, if there was one."""
        before, self._read = self._read, (time.perf_counter(), time.time())
        # On Linux only the calendar's clock runs on while the computer sleeps.
        steady, calendar = (now - then for now, then in zip(self._read, before, strict=True))
        self._left_out += steady if steady > GAP else 0
        gap = max(steady, calendar)
        return self._read[0] - self._left_out, gap if gap > GAP else 0


class Host:
    """With no address it opens no socket. The host's own window is one more client, by queue.

    Its owner writes to the disk, on the owner's thread, so that the disk never stops the class.
    """

    def __init__(
        self,
        make_room: Callable[[], Classroom],
        address: Address | None,
        *,
        on_broadcast: Callable[[dict[str, Any]], None] | None = None,
        on_keep: Callable[[], None] | None = None,
        framing: Framing = JSON_LINES,
        browsers: bool = True,
    ) -> None:
        self.events: Queue[Event] = Queue()  # for the host's own window
        self.crash: Exception | None = None
        self.address: Address | None = None
        self._saves: Queue[Save] = Queue()
        self._kept: Queue[Keep] = Queue()
        self._stored = threading.Event()
        self._thoughts: deque[Iterator[None]] = deque()
        self._inbox: Queue[Any] = Queue()
        self._framing, self._on_broadcast, self._on_keep = framing, on_broadcast, on_keep
        self._server: Server | None = None
        self._beacon: Beacon | None = None
        self._browsers: Browsers | None = None
        if address:
            self._open(address, browsers=browsers)
        self._thread = threading.Thread(target=self._run, args=[make_room], daemon=True)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def send(self, message: dict[str, Any]) -> None:
        self._inbox.put(Heard(HOST_PEER, message))

    def switch(self, game: Opening) -> None:
        self._inbox.put(game)

    def move_to(self, address: Address) -> None:
        """Listen there instead, or raise a NetworkError. It is for a room that has no guests."""
        self._inbox.put(self._new_server(address))

    def let_browsers_in(self, on: bool) -> None:
        if self._browsers:
            self._browsers.let_in(on)

    def saved(self, worked: bool) -> None:
        """Tell the room how its final save went."""
        self._inbox.put(_Saved(worked))

    def latest_save(self) -> Save | None:
        return next(reversed(list(_drain(self._saves))), None)

    def store_lesson(self, store: Store) -> None:
        if kept := list(_drain(self._kept)):
            store_lessons(store, kept)
            if self._kept.empty():
                self._stored.set()

    def close(self, *, keep: bool = True, wait: bool = True) -> None:
        """Unless told to end it, keep the lesson so that it can go on."""
        self._inbox.put(_Close(keep))
        if wait:
            self._thread.join()

    def _open(self, address: Address, *, browsers: bool) -> None:
        if self._framing is JSON_LINES:  # in another framing the server may speak first
            # It is imported here because it loads slowly, and a game alone does not need it.
            from tkgames.controllers import browsers as web

            self._browsers = web.Browsers(self._inbox, on=browsers)
        try:
            self._listen_on(self._new_server(address))
        except NetworkError:
            self._close_sockets()
            raise

    def _new_server(self, address: Address) -> Server:
        on_http = self._browsers.adopt if self._browsers else None
        server = Server(address, self._inbox, framing=self._framing, on_http=on_http)
        self.address = server.address
        return server

    # All below runs on the room's thread, once that has started.

    def _listen_on(self, server: Server | None) -> None:
        if self._beacon:
            self._beacon.close()
        if self._server:
            self._server.close()
        self._server, self._beacon = server, None
        # One that keeps to a single adapter must not listen for searches on the others.
        if server and server.address.host == EVERY_ADAPTER and self._framing is JSON_LINES:
            self._beacon = Beacon(server.address.port)

    def _run(self, make_room: Callable[[], Classroom]) -> None:
        try:
            with awake() if self._server else contextlib.nullcontext():
                self._drive(make_room())  # made here, because loading its data takes a while
        except Exception as error:
            self.crash = error
            self.events.put(Lost(HOST_PEER, "crashed"))
        finally:
            self._close_sockets()

    def _close_sockets(self) -> None:
        self._listen_on(None)
        if self._browsers:
            self._browsers.close()

    def _drive(self, room: Classroom) -> None:
        clock, next_tick, next_slice = RoomClock(), 0.0, 0.0
        while True:
            event, due = None, min(next_tick, next_slice) if self._thoughts else next_tick
            with contextlib.suppress(Empty):
                event = self._inbox.get(timeout=max(0, due - time.perf_counter()))
            now, gap = clock.read()
            if gap:
                self._carry_out(room.wake(gap, now))
            self._carry_out(self._effects_of(event, room, now))
            if isinstance(event, _Close):
                return
            # Waiting messages go before the tick, so that an answer that came in time counts. They
            # may delay it by ten ticks at most.
            if time.perf_counter() - next_tick >= (0 if self._inbox.empty() else 10 * TICK):
                self._carry_out(room.tick(now))
                if self._beacon:
                    self._beacon.poll(room.listing)
                next_tick = time.perf_counter() + TICK
            if self._thoughts and time.perf_counter() >= next_slice:
                self._think()
                next_slice = time.perf_counter() + SLICE

    def _effects_of(self, event: object, room: Classroom, now: float) -> list[Effect]:
        match event:
            case Heard(peer, message, address):
                return room.hear(peer, message, now, address)
            case Lost(peer):
                return room.lose(peer, now)
            case Opening():
                return room.switch(event, now)
            case _Saved(worked):
                return room.saved(worked, now)
            case _Close(keep):
                return room.close(now, keep=keep)
            case Server():
                self._listen_on(event)
        return []

    def _think(self) -> None:
        until = time.perf_counter() + SLICE
        if not any(time.perf_counter() >= until for _step in self._thoughts[0]):
            self._thoughts.popleft()

    def _carry_out(self, effects: list[Effect]) -> None:
        for effect in sorted(effects, key=lambda effect: not isinstance(effect, Keep)):
            match effect:
                case Send():
                    self._deliver(effect)
                case Save():
                    self._saves.put(effect)
                case Think(steps):
                    self._thoughts.append(steps)
                case Keep() if self._server:
                    # A game that is not on the network is not stored as a lesson.
                    self._keep(effect)
                case HangUp(peer) if self._browsers and self._browsers.has(peer):
                    self._browsers.hang_up(peer)
                case HangUp(peer) if self._server:
                    self._server.hang_up(peer)

    def _keep(self, kept: Keep) -> None:
        """Give a quick disk the time to store points before the class sees them."""
        self._stored.clear()
        self._kept.put(kept)
        if self._on_keep:
            self._on_keep()
        if kept.first:
            self._stored.wait(DISK_PATIENCE)

    def _deliver(self, send: Send) -> None:
        if HOST_PEER in send.peers:
            self.events.put(Heard(HOST_PEER, send.message))
        if self._server and (windows := [peer for peer in send.peers if peer > HOST_PEER]):
            self._server.send_to(windows, send.message)
        if self._browsers:
            self._browsers.send_to(send.peers, send.message)
        if self._on_broadcast and send.to_all:
            self._on_broadcast(send.message)
