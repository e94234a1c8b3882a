"""Finding games on the LAN: a search asks by UDP broadcast, and each host answers only the asker.

So only a host needs a firewall rule, and nothing is sent while nobody searches. Neither end has
a thread: its owner polls it.
"""

import contextlib
import json
import socket
import sys
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from tkgames.lan.own_addresses import own_addresses
from tkgames.model.address import DEFAULT_PORT, MAX_PORT, Address
from tkgames.model.classroom.listing import Listing
from tkgames.model.text import MAX_NAME, tidy

PORT = DEFAULT_PORT
EVERYBODY = "255.255.255.255"
SIZE = 320  # bytes in a question. No answer is longer, so a host cannot amplify forged traffic
QUESTION = b'{"type":"search","protocol":1}'.ljust(SIZE)
ASK_EVERY = 1.0
FORGET_AFTER = 4.5  # Wi-Fi loses broadcasts
AT_ONCE = 50  # datagrams in one poll
MAX_FOUND = 100


class Found(NamedTuple):
    address: Address
    listing: Listing


def answer_for(listing: Listing, port: int) -> bytes:
    message = {"type": "here", "port": port, **listing._asdict()}
    return json.dumps(message, ensure_ascii=False, separators=(",", ":")).encode()


def read_answer(data: bytes, sender: str) -> Found | None:
    message = _message(data, "here")
    fields = {name: message.get(name) for name in ("port", *Listing._fields)}
    kinds = {"port": int, **Listing.__annotations__}
    if any(type(value) is not kinds[name] for name, value in fields.items()):
        return None
    listing = Listing._make(message[name] for name in Listing._fields)
    if not (0 < message["port"] <= MAX_PORT and 0 <= listing.players < 1000):
        return None
    host = tidy(listing.host)[:MAX_NAME]
    return Found(Address(sender, message["port"]), listing._replace(host=host))


def is_question(data: bytes) -> bool:
    return len(data) >= SIZE and bool(_message(data, "search"))


class Beacon:
    """Answers searches. If the UDP port is taken it stays silent; a typed address still works."""

    def __init__(self, game_port: int) -> None:
        self._game_port = game_port
        self._socket = socket.socket(type=socket.SOCK_DGRAM)
        self._socket.setblocking(False)
        with contextlib.suppress(OSError):
            # Two games on one computer must both hear the question.
            self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            if sys.platform == "darwin":
                self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
            self._socket.bind(("", PORT))

    def poll(self, describe: Callable[[], Listing | None]) -> None:
        askers = [sender for data, sender in _arrived(self._socket) if is_question(data)]
        if askers and (listing := describe()):
            answer = answer_for(listing, self._game_port)
            for asker in askers:
                with contextlib.suppress(OSError):
                    self._socket.sendto(answer, asker)

    def close(self) -> None:
        self._socket.close()


class Search:
    def __init__(self) -> None:
        self._sockets: dict[str, socket.socket] = {}  # by our own address, the likeliest first
        self._found: dict[str, tuple[Found, float]] = {}  # by room, with when it was heard
        self._ask_at = 0.0

    def poll(self, now: float) -> list[Found]:
        """Return the games that have answered lately, in the order of their first answers."""
        if now >= self._ask_at:
            self._ask_at = now + ASK_EVERY
            self._ask()
        self._found = {
            room: heard for room, heard in self._found.items() if now - heard[1] < FORGET_AFTER
        }
        for sock in self._sockets.values():
            for data, (sender, _port) in _arrived(sock):
                if found := read_answer(data, sender):
                    self._note(found, now)
        return [found for found, _heard in self._found.values()]

    def close(self) -> None:
        while self._sockets:
            self._sockets.popitem()[1].close()

    def _note(self, found: Found, now: float) -> None:
        known, _heard = self._found.get(found.listing.room, (None, 0))
        # A host with two adapters answers twice; the first address stands while it answers.
        if known.address == found.address if known else len(self._found) < MAX_FOUND:
            self._found[found.listing.room] = (found, now)

    def _ask(self) -> None:
        # Ask from each address, or the system would pick one adapter. They are read anew each
        # time, because a cable may have been plugged in.
        for own in own_addresses() or ["127.0.0.1"]:
            with contextlib.suppress(OSError):
                if own not in self._sockets:
                    self._sockets[own] = _asking_socket(own)
                self._sockets[own].sendto(QUESTION, (EVERYBODY, PORT))


def _asking_socket(own: str) -> socket.socket:
    with contextlib.ExitStack() as on_error:
        sock = on_error.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        sock.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, 1)
        sock.setblocking(False)
        sock.bind((own, 0))
        on_error.pop_all()
    return sock


def _arrived(sock: socket.socket) -> Iterator[tuple[bytes, tuple[str, int]]]:
    for _ in range(AT_ONCE):
        try:
            yield sock.recvfrom(2 * SIZE)
        except BlockingIOError:
            return
        except OSError:  # Windows reports here that a datagram was too long, or was not taken
            continue


def _message(data: bytes, kind: str) -> dict[str, Any]:
    with contextlib.suppress(ValueError, RecursionError):
        message = json.loads(data.decode())
        if isinstance(message, dict) and message.get("type") == kind:
            return message
    return {}
