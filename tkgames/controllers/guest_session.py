"""A guest's session: joining over the network, and joining again by itself after a drop."""

from queue import Queue

from tkgames.controllers.session import Session
from tkgames.lan.discovery import Search
from tkgames.model.address import Address
from tkgames.network import Client
from tkgames.rooms import messages as msg
from tkgames.rooms import wire
from tkgames.storage.store import Store

RETRY_AFTER = 1.0
SEARCH_AFTER = 3.0  # seconds away, after which the host may have another address
GIVE_UP_AFTER = 180.0  # unless it is a lesson, which is waited for as long as the window is open


class GuestSession(Session):
    address: Address

    def __init__(self, store: Store, name: str, address: Address, pin: str = "") -> None:
        super().__init__(store, name)
        self.address = address
        self.on_hold = False  # the host has closed the room, and kept the lesson
        # The teacher's next room is at the same address, with the same PIN and names.
        self._typed_pin, self._pin = pin, pin or store.until_closed.get(("pin", address), "")
        self.name = store.until_closed.get(("name", address, name), name)
        self._own_name = name
        self._lost_at = 0.0
        self._retry_at: float | None = None
        self._search: Search | None = None
        token, last = (
            store.seats.token(self.profile, str(address)),
            store.seats.last_token(self.profile),
        )
        self._connect(token, room=None, other_token=None if last == token else last)

    def poll(self, now: float) -> bool:
        if self.welcome and self.reconnecting:
            self._look_for_host(self.welcome.room, now)
            if self._retry_at and now >= self._retry_at:
                self._retry_at = None
                self._connect(self.welcome.token, self.welcome.room or None)
        return super().poll(now)

    def send(self, message: object) -> None:
        if not self.reconnecting:
            self._client.send(wire.encode(message))

    def leave(self) -> None:
        if self.game and not self.problem:
            self.game.hand_in()
        self.send(msg.Leave())
        self.close()

    def close(self, *, wait: bool = True) -> None:
        if self.game and not self.problem:
            self.game.hand_in()
        # Do not wait while connecting: the look-up of a host name cannot be interrupted.
        self._client.close(wait=wait and self.welcome is not None and not self.reconnecting)
        self._retry_at, self.reconnecting = None, False
        self._stop_searching()

    def fail(self, problem: str) -> None:
        if problem == "removed":
            self.store.seats.forget(self.profile, str(self.address))
        super().fail("pin" if problem == "wrong-pin" and not self._typed_pin else problem)

    def _connect(self, token: str | None, room: str | None, other_token: str | None = None) -> None:
        self._events = Queue()
        self._client = Client(self.address, self._events)
        hello = msg.Hello(msg.PROTOCOL, self.name, token, room, self._pin, True, other_token)
        self._client.send(wire.encode(hello))

    def _look_for_host(self, room: str, now: float) -> None:
        if now - self._lost_at < SEARCH_AFTER or self.address.is_this_computer:
            return
        self._search = self._search or Search()
        for found in self._search.poll(now):
            if found.listing.room == room and found.address != self.address:
                self._client.close(wait=False)
                self.address, self._retry_at, self._events = found.address, now, Queue()

    def _stop_searching(self) -> None:
        if self._search:
            self._search.close()
            self._search = None

    def _on_welcome(self, welcome: msg.Welcome) -> None:
        self._stop_searching()
        self.on_hold = False
        self.store.until_closed["pin", self.address] = self._pin
        self.store.seats.keep(self.profile, str(self.address), welcome.token)
        self.store.settings.set("last-host", str(self.address))
        super()._on_welcome(welcome)

    def _on_renamed(self, message: msg.Renamed) -> None:
        super()._on_renamed(message)
        self.store.until_closed["name", self.address, self._own_name] = self.name

    def _on_error(self, error: msg.Error) -> None:
        if error.kept and self.welcome:
            self.on_hold = True
        else:
            super()._on_error(error)

    def _lose(self, reason: str) -> None:
        if self.welcome is None:
            answered = reason in ("lost", "silent", "bad-message", "flood")
            self.fail("not-a-game" if answered else reason)
        elif reason in ("bad-message", "flood"):
            self.fail(reason)
        elif self.reconnecting and not self.lesson and self.now - self._lost_at > GIVE_UP_AFTER:
            self.fail("lost")
        elif reason == "refused" and not self.lesson:
            # Only a lesson can be resumed, so this host has gone for good.
            self.fail("closed")
        else:
            if not self.reconnecting:
                self.reconnecting, self._lost_at = True, self.now
            self._retry_at = self.now + RETRY_AFTER
