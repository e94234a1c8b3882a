"""Lines of JSON over TCP. One I/O thread for each server or client; it knows no game.

The thread owns its sockets. Other threads give it orders through `send` and `hang_up`, and hear
from it through a queue of `Heard` and `Lost`. It answers and sends pings by itself. A server can
hand a connection that begins like HTTP to somebody else.
"""

import contextlib
import errno
import itertools
import json
import selectors
import socket
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from queue import Queue
from typing import Any, NamedTuple

from tkgames.model.address import Address

CHUNK = 32 * 1024
LINGER = 1.0  # seconds that a closing connection gets to read its last line
MAX_CONNECTIONS = 400  # more than a full room, and fewer than Windows can select on
HTTP_OPENINGS = (b"GET ", b"HEAD ", b"POST ", b"PUT ", b"DELETE ", b"OPTIONS ")
TLS_OPENING = b"\x16\x03"

# What the I/O thread tells its owner


class Heard(NamedTuple):
    peer: int
    message: dict[str, Any]
    address: str = ""  # of the peer, if it came to a server


class Lost(NamedTuple):
    peer: int
    reason: str


Event = Heard | Lost


class NetworkError(Exception):
    """Its argument is the reason, as a code."""


# From messages to bytes and back


class Limits(NamedTuple):
    """What one end puts up with from the other."""

    line: int  # bytes
    rate: int  # lines a second
    burst: int  # lines at once
    backlog: int = 4 * 2**20  # bytes that the peer has not read
    silence: float = 15  # seconds
    connect: float = 6  # seconds


FROM_GUESTS = Limits(line=8 * 1024, rate=60, burst=300)
FROM_HOST = Limits(line=2**20, rate=2000, burst=5000)


def frame(message: dict[str, Any]) -> bytes:
    return json.dumps(message, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"


class Allowance:
    """A rate limit: `rate` a second on average, and up to `burst` at once."""

    def __init__(self, rate: int, burst: int, now: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._asked_at = float(burst), now

    def take_one(self, now: float) -> bool:
        earned = (now - self._asked_at) * self._rate
        self._left, self._asked_at = min(self._burst, self._left + earned), now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class LineReader:
    """Makes messages of bytes, however they were split."""

    def __init__(self, limits: Limits, now: float) -> None:
        self._limits = limits
        self._rest = b""
        self._allowance = Allowance(limits.rate, limits.burst, now)

    def feed(self, data: bytes, now: float) -> Iterable[dict[str, Any]]:
        *lines, self._rest = self._split(self._rest + data)
        for line in lines:
            if not self._allowance.take_one(now):
                raise NetworkError("flood")
            if line.strip():
                yield self._parse(line)
        if len(self._rest) > self._limits.line:
            raise NetworkError("bad-message")

    def _split(self, data: bytes) -> list[bytes]:
        """Return the whole messages, and last what is left over."""
        return data.split(b"\n")

    def _parse(self, line: bytes) -> dict[str, Any]:
        with contextlib.suppress(ValueError, RecursionError):
            message = json.loads(line.decode()) if len(line) <= self._limits.line else None
            if isinstance(message, dict) and isinstance(message.get("type"), str):
                return message
        raise NetworkError("bad-message")


class Framing(NamedTuple):
    """How a server's messages become bytes and back."""

    frame: Callable[[dict[str, Any]], bytes]
    reader: Callable[[Limits, float], LineReader]
    greeting: bytes = b""
    limits: Limits | None = None  # in place of the server's own


JSON_LINES = Framing(frame, LineReader)


# The I/O thread


class Connection:
    def __init__(self, peer: int, sock: socket.socket, limits: Limits, framing: Framing) -> None:
        self.peer = peer
        self.socket = sock
        self.heard_at = self.pinged_at = time.perf_counter()
        self.reader = framing.reader(limits, self.heard_at)
        self.address = ""
        self.opening = b""  # its first few bytes
        self.introduced = False  # it has sent a message other than a ping or a pong
        self.unsent: deque[memoryview] = deque()
        self.backlog = 0
        self.close_by: float | None = None
        self.watched = 0  # the events that the selector waits for


class Switchboard:
    """The I/O thread, and the part that servers and clients share."""

    _pings_show_life = False  # even before the peer's first message

    def __init__(self, events: Queue[Event], limits: Limits, framing: Framing = JSON_LINES) -> None:
        self._events = events
        self._limits = framing.limits or limits
        self._framing = framing
        self._connections: dict[int, Connection] = {}
        self._orders: Queue[Callable[[], None]] = Queue()
        self._closing = False
        # A byte sent through this pair wakes the thread from `select` when there is an order.
        self._bell, self._bell_pull = socket.socketpair()
        self._bell_pull.setblocking(False)
        self._selector = selectors.DefaultSelector()
        self._selector.register(self._bell, selectors.EVENT_READ, lambda _: self._obey())
        self._thread = threading.Thread(target=self._run, name="network", daemon=True)

    def send_to(self, peers: Iterable[int], message: dict[str, Any]) -> None:
        data = self._framing.frame(message)
        self._order(lambda: self._each(peers, lambda connection: self._write(connection, data)))

    def hang_up(self, peer: int) -> None:
        """Close a connection once what was sent to it has gone out."""
        self._order(lambda: self._each([peer], self._finish))

    def close(self, *, wait: bool = True) -> None:
        self._order(self._shut_down)
        if wait:
            self._thread.join(LINGER * 2)

    def _order(self, order: Callable[[], None]) -> None:
        self._orders.put(order)
        # It fails if a wake-up is waiting already, or if the thread has ended.
        with contextlib.suppress(OSError):
            self._bell_pull.send(b"!")

    # All below runs on the I/O thread.

    def _run(self) -> None:
        try:
            self._open()
            checked_at = 0.0
            while self._connections or not self._closing:
                for key, ready in self._selector.select(0.1):
                    key.data(ready)
                if (now := time.perf_counter()) - checked_at >= 0.1:
                    checked_at = now
                    self._each(list(self._connections), self._check_pulse)
        finally:
            self._each(list(self._connections), lambda each: self._drop(each, "lost"))
            for closable in (self._selector, self._bell, self._bell_pull):
                closable.close()

    def _open(self) -> None:
        """Do what must come before the loop."""

    def _obey(self) -> None:
        self._bell.recv(CHUNK)
        while not self._orders.empty():
            self._orders.get()()

    def _shut_down(self) -> None:
        self._closing = True
        self._each(list(self._connections), self._finish)

    def _each(self, peers: Iterable[int], action: Callable[[Connection], None]) -> None:
        for peer in peers:
            if connection := self._connections.get(peer):
                try:
                    action(connection)
                except BlockingIOError:
                    pass
                except OSError:
                    self._drop(connection, "lost")

    def _add(self, peer: int, sock: socket.socket, address: str = "") -> None:
        sock.setblocking(False)
        with contextlib.suppress(OSError):  # the peer has gone already; reading will tell
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._connections[peer] = Connection(peer, sock, self._limits, self._framing)
        self._connections[peer].address = address
        self._watch(self._connections[peer])
        if greeting := self._framing.greeting:
            self._each([peer], lambda connection: self._write(connection, greeting))

    def _watch(self, connection: Connection) -> None:
        wanted = selectors.EVENT_READ | (selectors.EVENT_WRITE if connection.unsent else 0)
        if wanted != connection.watched:
            watch = self._selector.modify if connection.watched else self._selector.register
            watch(connection.socket, wanted, lambda ready: self._serve(connection.peer, ready))
            connection.watched = wanted

    def _serve(self, peer: int, ready: int) -> None:
        if ready & selectors.EVENT_READ:
            self._each([peer], self._read)
        if ready & selectors.EVENT_WRITE:
            self._each([peer], self._flush)

    def _read(self, connection: Connection) -> None:
        data = connection.socket.recv(CHUNK)
        if not data:
            self._drop(connection, "lost")
        elif connection.close_by is None:
            self._take(connection, data)

    def _take(self, connection: Connection, data: bytes) -> None:
        now = time.perf_counter()
        try:
            for message in connection.reader.feed(data, now):
                if message["type"] == "ping":
                    self._write(connection, self._framing.frame({"type": "pong"}))
                elif message["type"] != "pong":
                    connection.introduced = True
                    self._events.put(Heard(connection.peer, message, connection.address))
                # A guest that never says hello times out, even if it answers pings.
                if connection.introduced or self._pings_show_life:
                    connection.heard_at = now
        except NetworkError as error:
            self._refuse(connection, str(error))

    def _refuse(self, connection: Connection, code: str) -> None:
        self._events.put(Lost(connection.peer, code))
        self._write(connection, self._framing.frame({"type": "error", "code": code}))
        self._finish(connection)

    def _write(self, connection: Connection, data: bytes) -> None:
        if connection.close_by is not None:
            return
        connection.unsent.append(memoryview(data))
        connection.backlog += len(data)
        if connection.backlog > self._limits.backlog:
            raise ConnectionError("the peer does not read")
        if len(connection.unsent) == 1:
            self._flush(connection)

    def _flush(self, connection: Connection) -> None:
        with contextlib.suppress(BlockingIOError):
            while connection.unsent:
                sent = connection.socket.send(connection.unsent[0])
                connection.backlog -= sent
                if rest := connection.unsent.popleft()[sent:]:
                    connection.unsent.appendleft(rest)
            if connection.close_by is not None:
                # Closing outright could reset the connection and lose the last line.
                connection.socket.shutdown(socket.SHUT_WR)
        self._watch(connection)

    def _finish(self, connection: Connection) -> None:
        if connection.close_by is None:
            connection.close_by = time.perf_counter() + LINGER
            self._flush(connection)

    def _ping_if_due(self, connection: Connection) -> None:
        if (now := time.perf_counter()) - connection.pinged_at >= self._limits.silence / 3:
            connection.pinged_at = now
            self._write(connection, self._framing.frame({"type": "ping"}))

    def _check_pulse(self, connection: Connection) -> None:
        now = time.perf_counter()
        too_late = connection.close_by is not None and now > connection.close_by
        if too_late or now - connection.heard_at > self._limits.silence:
            self._drop(connection, "silent")

    def _drop(self, connection: Connection, reason: str) -> None:
        self._let_go(connection)
        connection.socket.close()
        if connection.close_by is None:
            self._events.put(Lost(connection.peer, reason))

    def _let_go(self, connection: Connection) -> None:
        del self._connections[connection.peer]
        self._selector.unregister(connection.socket)


# The host's end


class Server(Switchboard):
    """Listens at once, or raises `NetworkError`. Its peers are numbered from 1."""

    def __init__(
        self,
        address: Address,
        events: Queue[Event],
        limits: Limits = FROM_GUESTS,
        framing: Framing = JSON_LINES,
        on_http: Callable[[socket.socket, str, bytes], None] | None = None,
    ) -> None:
        """`on_http` is given a socket to keep, its peer's address, and what it has sent so far."""
        self._on_http = on_http
        self._listener = _listen(address)
        self.address = Address(*self._listener.getsockname())
        self._peers = itertools.count(1)
        super().__init__(events, limits, framing)
        self._selector.register(self._listener, selectors.EVENT_READ, lambda _: self._accept())
        self._thread.start()

    def _accept(self) -> None:
        with contextlib.suppress(OSError):
            sock, (address, _) = self._listener.accept()
            if len(self._connections) >= MAX_CONNECTIONS:
                # Drop one that has not said hello, so that idle connections cannot keep pupils out.
                stranger = next((c for c in self._connections.values() if not c.introduced), None)
                if stranger is None:
                    sock.close()
                    return
                self._drop(stranger, "silent")
            self._add(next(self._peers), sock, address)

    def _take(self, connection: Connection, data: bytes) -> None:
        start = connection.opening + data
        connection.opening = start[: max(map(len, HTTP_OPENINGS))]
        if self._on_http and start.startswith(HTTP_OPENINGS):
            self._let_go(connection)
            self._on_http(connection.socket, connection.address, start)
        elif self._on_http and start.startswith(TLS_OPENING):
            self._refuse(connection, "bad-message")  # at once, so that a browser tries plain HTTP
        else:
            super()._take(connection, data)

    def _check_pulse(self, connection: Connection) -> None:
        # A browser opens connections ahead of need, and would take a ping for a broken answer.
        if connection.opening:
            self._ping_if_due(connection)
        super()._check_pulse(connection)

    def _shut_down(self) -> None:
        if not self._closing:
            self._selector.unregister(self._listener)
            self._listener.close()
        super()._shut_down()


def _listen(address: Address) -> socket.socket:
    try:
        # This sets SO_REUSEADDR except on Windows, where it would let two hosts share a port.
        # Two hosts clash there without SO_EXCLUSIVEADDRUSE, which can block the port after a game.
        sock = socket.create_server(address, backlog=MAX_CONNECTIONS)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
        reasons = {errno.EADDRINUSE: "port-in-use", errno.EACCES: "port-forbidden"}
        raise NetworkError(reasons.get(getattr(error, "errno", 0), "cannot-listen")) from error
    sock.setblocking(False)
    return sock


# A guest's end


class Client(Switchboard):
    """Connects in the background. A failure arrives as `Lost`, with its reason."""

    HOST = 1
    _pings_show_life = True  # a host sends nothing else while a guess at its PIN waits its turn

    def __init__(self, address: Address, events: Queue[Event], limits: Limits = FROM_HOST) -> None:
        super().__init__(events, limits)
        self._address = address
        self._cancelled = threading.Event()
        self._thread.start()

    def send(self, message: dict[str, Any]) -> None:
        self.send_to([self.HOST], message)

    def close(self, *, wait: bool = True) -> None:
        self._cancelled.set()
        super().close(wait=wait)

    def _open(self) -> None:
        try:
            sock = _connect(self._address, self._limits.connect, self._cancelled)
        except NetworkError as error:
            self._closing = True
            self._events.put(Lost(self.HOST, str(error)))
        else:
            self._add(self.HOST, sock)

    def _drop(self, connection: Connection, reason: str) -> None:
        self._closing = True
        super()._drop(connection, reason)


def _connect(address: Address, seconds: float, cancelled: threading.Event) -> socket.socket:
    try:
        found = socket.getaddrinfo(*address, socket.AF_INET, socket.SOCK_STREAM)
    except (OSError, UnicodeError) as error:
        raise NetworkError("unknown-host") from error
    outcomes = []
    # A computer's name may stand for several adapters, of which only one can be reached.
    for *_, target in found:
        sock = socket.socket()
        outcome = _try_connect(sock, target, seconds / len(found), cancelled)
        if outcome == 0:
            return sock
        sock.close()
        outcomes.append(outcome)
    if errno.ECONNREFUSED in outcomes:
        raise NetworkError("refused")
    raise NetworkError("timed-out" if errno.ETIMEDOUT in outcomes else "unreachable")


def _try_connect(
    sock: socket.socket, target: tuple[Any, ...], seconds: float, cancelled: threading.Event
) -> int:
    """Return 0, or the error's number."""
    sock.setblocking(False)
    outcome = sock.connect_ex(target)
    if outcome not in (errno.EINPROGRESS, errno.EWOULDBLOCK):
        return outcome
    deadline = time.perf_counter() + seconds
    with selectors.DefaultSelector() as selector:
        selector.register(sock, selectors.EVENT_WRITE)
        while time.perf_counter() < deadline and not cancelled.is_set():
            if selector.select(0.05):
                return sock.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR)
    return errno.ETIMEDOUT
