"""The I/O thread for browsers. It serves files, and makes each browser a peer like any other.

A browser's *link* is a stream of server-sent events. Its first event is a secret key, under which
the browser posts its own lines. Links count down from -1, so no TCP peer has the same number.
"""

import itertools
import secrets
import socket
import time
from collections import Counter
from collections.abc import Callable
from http import HTTPStatus
from queue import Queue
from typing import Any

from tkgames.assets import AssetError
from tkgames.lan.requests import File, Request, RequestError
from tkgames.network import (
    FROM_GUESTS,
    Allowance,
    Connection,
    Event,
    Framing,
    Limits,
    LineReader,
    Switchboard,
    frame,
)
from tkgames.problems import explain, explain_missing

MAX_CONNECTIONS = 480  # Windows can select on 512
KEPT_OPEN = 240  # with more connections than this, each is closed after its answer
RATE, BURST = 500, 5000  # requests of one address, which a whole class may share


def _event(message: dict[str, Any]) -> bytes:
    return b"data: " + frame(message) + b"\n"


class Web(Switchboard):
    def __init__(
        self,
        events: Queue[Event],
        find: Callable[[str], File | None],
        *,
        on: bool = True,
        limits: Limits = FROM_GUESTS,
    ) -> None:
        """`find` returns the file at a path. It is called on this thread."""
        super().__init__(events, limits, Framing(_event, LineReader))
        self._find, self._on = find, on
        self._peers = itertools.count(-1, -1)
        self._requests: dict[int, Request] = {}  # each connection that is no link has one
        self._links: dict[str, int] = {}  # by key
        self._allowances: dict[str, Allowance] = {}
        self._thread.start()

    def adopt(self, sock: socket.socket, address: str, data: bytes) -> None:
        self._order(lambda: self._admit(sock, address, data))

    def let_in(self, on: bool) -> None:
        self._order(lambda: self._turn(on))

    # All below runs on the I/O thread.

    def _turn(self, on: bool) -> None:
        self._on = on
        if not on:
            self._each(list(self._links.values()), lambda link: self._refuse(link, "no-browsers"))

    def _admit(self, sock: socket.socket, address: str, data: bytes) -> None:
        if self._closing or not self._make_room():
            sock.close()
            return
        self._add(peer := next(self._peers), sock, address)
        self._requests[peer] = Request()
        self._each([peer], lambda connection: self._take(connection, data))

    def _make_room(self) -> bool:
        """When full, drop the oldest connection with no hello, of the address with the most."""
        if len(self._connections) < MAX_CONNECTIONS:
            return True
        strangers = [each for each in self._connections.values() if not each.introduced]
        if strangers:
            crowds = Counter(stranger.address for stranger in strangers)
            self._drop(max(strangers, key=lambda stranger: crowds[stranger.address]), "silent")
        return bool(strangers)

    def _take(self, connection: Connection, data: bytes) -> None:
        request = self._requests.get(connection.peer)
        if request is None or connection.unsent:
            raise ConnectionError("the peer speaks out of turn")
        try:
            if not request.feed(data):
                return
            request.close_connection |= len(self._connections) > KEPT_OPEN
            answer = self._answer(connection, request)
        except RequestError as error:
            answer = request.refusal(error)
        connection.heard_at = time.perf_counter()
        for part in filter(None, answer):
            self._write(connection, part)
        if connection.peer in self._requests:
            self._requests[connection.peer] = Request()
            if request.close_connection:
                self._finish(connection)

    def _answer(self, connection: Connection, request: Request) -> tuple[bytes, bytes]:
        if not self._on:
            raise RequestError(HTTPStatus.FORBIDDEN, explain("no-browsers"))
        asked = (request.command, request.path.partition("?")[0])
        link = self._links.get(request.headers.get("X-Link", ""))
        if asked == ("POST", "/say") and link is not None:
            self._each([link], lambda link: self._hear(link, request.body))
            return request.head_of_answer(HTTPStatus.NO_CONTENT, {}), b""
        self._count_request(connection.address)  # a link's lines have a rate of their own
        match asked:
            case "GET", "/link":
                return self._open_link(connection, request)
            case "GET" | "HEAD", path:
                return request.answer_with(self._file(path))
            case "POST", "/say":
                raise RequestError(HTTPStatus.GONE)
        raise RequestError(HTTPStatus.METHOD_NOT_ALLOWED)

    def _hear(self, link: Connection, lines: bytes) -> None:
        if link.close_by is None:
            super()._take(link, lines + b"\n")

    def _count_request(self, address: str) -> None:
        now = time.perf_counter()
        if not self._allowances.setdefault(address, Allowance(RATE, BURST, now)).take_one(now):
            raise RequestError(HTTPStatus.TOO_MANY_REQUESTS)

    def _open_link(self, connection: Connection, request: Request) -> tuple[bytes, bytes]:
        del self._requests[connection.peer]
        self._links[key := secrets.token_hex(16)] = connection.peer
        request.close_connection = True  # that is how the stream ends
        head = request.head_of_answer(HTTPStatus.OK, {"Content-Type": "text/event-stream"})
        return head, _event({"type": "link", "key": key})

    def _file(self, path: str) -> File:
        try:
            if file := self._find(path):
                return file
        except AssetError as error:
            raise RequestError(HTTPStatus.INTERNAL_SERVER_ERROR, explain_missing(error)) from error
        raise RequestError(HTTPStatus.NOT_FOUND)

    def _check_pulse(self, connection: Connection) -> None:
        if connection.peer not in self._requests:
            self._ping_if_due(connection)
        super()._check_pulse(connection)

    def _drop(self, connection: Connection, reason: str) -> None:
        # It was a plain request, so the classroom need not hear that it has gone.
        if self._requests.pop(connection.peer, None):
            self._let_go(connection)
            connection.socket.close()
        else:
            self._links = {key: p for key, p in self._links.items() if p != connection.peer}
            super()._drop(connection, reason)
